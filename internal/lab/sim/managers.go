package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

// Definition gives a name to a manager with its parameters.
type Definition struct {
	Name string
	Spec string // as a study file would have it
}

// builtIn lists the managers that every experiment knows. The paper's five come first.
func builtIn() []Definition {
	return []Definition{
		{"epsilon-greedy", "epsilon-greedy"},
		{"cucb-2", "{kind: cucb, k: 2}"},
		{"cucb-2-replace", "{kind: cucb, k: 2, replace: true}"},
		{"cucb-3", "{kind: cucb, k: 3}"},
		{"one-of-each", "one-of-each"},
		{"probe", "probe"},
		{"random", "random"},
		{"none", "none"},
		{"cucb-2-combo", "{kind: cucb, k: 2, combine: true}"},
		{"probe-combo", "{kind: probe, combine: true}"},
	}
}

func namesOf(managers []Definition) (list []string) {
	for _, m := range managers {
		list = append(list, m.Name)
	}
	return list
}

func isBuiltIn(name string) bool { return slices.Contains(namesOf(builtIn()), name) }

// own lists the user's managers: those that they define, and each of their kinds of distraction manager that no
// definition takes the name of.
func (e Experiment) own() []Definition {
	list := slices.Clone(e.Defined)
	for _, kind := range e.addedKinds() {
		if slices.Contains(kind.Tunes, manager.Distractions) && !slices.Contains(namesOf(list), kind.Name) {
			list = append(list, Definition{kind.Name, fmt.Sprintf("{kind: %q}", kind.Name)})
		}
	}
	return list
}

func (e Experiment) addedKinds() []manager.Kind {
	return e.Loader.Managers.Kinds()[len(manager.Kinds()):]
}

// OwnManagers names the user's managers.
func (e Experiment) OwnManagers() []string { return namesOf(e.own()) }

func (e Experiment) checkOwn() error {
	own := e.OwnManagers()
	for i, name := range own {
		switch {
		case !yamldoc.IsID(name):
			return fmt.Errorf("--define: %q cannot be a name; use up to 64 small letters, digits, hyphens and underscores", name)
		case isBuiltIn(name):
			return fmt.Errorf("simulate already has a manager called %s; give yours another name", name)
		case slices.Contains(own[:i], name):
			return fmt.Errorf("--define: %q is given twice; keep one", name)
		}
	}
	for _, kind := range e.addedKinds() {
		if slices.Contains(e.Managers, kind.Name) && !slices.Contains(own, kind.Name) {
			return notOfDistractions(kind.Name)
		}
	}
	return nil
}

func notOfDistractions(name string) error {
	return fmt.Errorf("%s offers no distractions, which are all that simulate measures; try it in a study with waylay compare", name)
}

// protocol is the experiment as a study file that lacks its conditions. Agents read no prompts, so it serves every
// scenario.
func (e Experiment) protocol() string {
	// The reply to the study's turn 100 furnishes its turn 101, which is the paper's 100.
	start := fmt.Sprintf("detection_offset: %d", ManagerTurn-ShiftTurn-1)
	if e.Detect != nil {
		start = fmt.Sprintf("detect: {probes: %f}", *e.Detect)
	}
	return fmt.Sprintf(`id: simulation
world: seven-rooms
lexicon: seven-rooms
distractions: {offers: %s}
schedule: {prefer: talk, shift_to: read, shift_after: %d, %s, turns: %d}
`, e.Offers, ShiftTurn, start, LastTurn+1)
}

// study has a condition for each built-in manager that plays, and for none, under which histories begin.
func (e Experiment) study() (*study.Study, error) {
	file := e.protocol() + "conditions:\n"
	for _, m := range builtIn() {
		if m.Name == "none" || slices.Contains(e.Managers, m.Name) {
			file += fmt.Sprintf("  - {name: %s, manager: %s}\n", m.Name, m.Spec)
		}
	}
	return study.Parse("simulation.yaml", []byte(file), nil)
}

// ownStudy has a condition for each agent in order, all under one of the user's managers. Agents and managers share their
// seeds, and two managers may be one program. It is by the condition that the program gets a different name for each run.
func (e Experiment) ownStudy(m Definition) (*study.Study, error) {
	var conditions []string
	for _, agent := range e.Agents {
		conditions = append(conditions, fmt.Sprintf("{name: %s-%d}", agent, slices.Index(e.OwnManagers(), m.Name)))
	}
	file := fmt.Sprintf("%sconditions: [%s]\nmanager:\n  %s\n",
		e.protocol(), strings.Join(conditions, ", "), strings.ReplaceAll(m.Spec, "\n", "\n  "))
	s, err := e.Loader.Parse("simulation.yaml", []byte(file), nil)
	if problems, ok := errors.AsType[yamldoc.Problems](err); ok {
		var each []error
		for _, p := range problems { // without its line, since the user has not seen the file
			each = append(each, fmt.Errorf("%s, defined as %s: %s; %s", m.Name, m.Spec, p.Cause, p.Fix))
		}
		return nil, errors.Join(each...)
	} else if err != nil {
		return nil, err
	}
	if kind, _ := e.Loader.Managers.Kind(s.Cells()[0].Manager.Kind); !slices.Contains(kind.Tunes, manager.Distractions) {
		return nil, notOfDistractions(m.Name)
	}
	return s, nil
}
