// Package sim runs the main paper's experiment on its agents.
package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study"
)

// The main paper's protocol (section 4.1.5), in the paper's numbers, which count turns from 0 where a study counts
// from 1.
const (
	ShiftTurn   = 90  // the first on the new preference, and the first that the model counts
	ManagerTurn = 100 // the first with distractions in the room
	LastTurn    = 199
	EarlyTurn   = 120 // where summaries look first
)

// The kinds of preference.
const (
	Peaked = "peaked" // 11/15 on the favourite
	Random = "random" // drawn from a flat Dirichlet, with the largest share on the favourite
)

// Experiment is a grid of runs: each scenario of its groups, for each agent and manager, so many times.
type Experiment struct {
	Groups, Agents, Managers []string
	// Models are measured on every run. If there are none, probe gets choice and other managers frequency, since a
	// frequency model drifts back to the room's contents once a probe stops.
	Models      []string
	Trials      int
	Seed        uint64
	Preferences string
	Offers      string
	// Detect, if set, starts the manager on a detected shift, and is the number of probes at a time until then.
	Detect *float64
}

// Paper is the main paper's experiment.
func Paper() Experiment {
	return Experiment{Groups: Groups(), Agents: names(agent.PaperKinds()), Managers: ManagerNames()[:5], Trials: 100, Seed: 1,
		Preferences: Peaked, Offers: study.OffersTurn}
}

// Groups lists the groups of scenarios, by whether the old and the new favourite are in the world or missing from it.
func Groups() []string { return []string{"env-env", "env-missing", "missing-env", "missing-missing"} }

// managers gives each manager as a study file would. The paper's five come first.
func managers() [][2]string {
	return [][2]string{
		{"epsilon-greedy", "epsilon-greedy"},
		{"cucb-2", "{kind: cucb, k: 2}"},
		{"cucb-2-replace", "{kind: cucb, k: 2, replace: true}"},
		{"cucb-3", "{kind: cucb, k: 3}"},
		{"one-of-each", "one-of-each"},
		{"probe", "probe"},
		{"random", "random"},
		{"none", "none"},
	}
}

// ManagerNames lists the managers that an experiment can have.
func ManagerNames() (list []string) {
	for _, m := range managers() {
		list = append(list, m[0])
	}
	return list
}

// ModelNames lists the player models that an experiment can have.
func ModelNames() (list []string) {
	for _, m := range analysis.Models() {
		list = append(list, m.Name)
	}
	return list
}

func names(agents []agent.Kind) (list []string) {
	for _, a := range agents {
		list = append(list, string(a))
	}
	return list
}

const maxTrials = 100_000

// Validate reports the first mistake, by the flag of waylay simulate that holds it.
func (e Experiment) Validate() error {
	for _, setting := range []struct {
		flag         string
		given, known []string
	}{
		{"group", e.Groups, Groups()},
		{"agents", e.Agents, names(agent.Kinds())},
		{"managers", e.Managers, ManagerNames()},
		{"models", e.Models, ModelNames()},
		{"preferences", []string{e.Preferences}, []string{Peaked, Random}},
		{"offers", []string{e.Offers}, []string{study.OffersTurn, study.OffersRoom}},
	} {
		choices := english.List(setting.known, "or")
		if len(setting.given) == 0 && setting.flag != "models" {
			return fmt.Errorf("--%s is empty; use %s", setting.flag, choices)
		}
		for i, name := range setting.given {
			if !slices.Contains(setting.known, name) {
				return fmt.Errorf("--%s: %q is not known; use %s", setting.flag, name, choices)
			}
			if slices.Contains(setting.given[:i], name) {
				return fmt.Errorf("--%s: %q is given twice; keep one", setting.flag, name)
			}
		}
	}
	if e.Trials < 1 || e.Trials > maxTrials {
		return fmt.Errorf("--trials: %d is out of range; give 1 to %d", e.Trials, maxTrials)
	}
	if e.Detect != nil && !(*e.Detect >= 0 && *e.Detect <= 5) {
		return fmt.Errorf("--detect: %g probes cannot be offered at a time; give 0 to 5", *e.Detect)
	}
	return nil
}

func (e Experiment) modelsFor(manager string) []analysis.Model {
	wanted := e.Models
	if len(wanted) == 0 && manager == "probe" {
		wanted = []string{"choice"}
	} else if len(wanted) == 0 {
		wanted = []string{"frequency"}
	}
	var models []analysis.Model
	for _, name := range wanted {
		models = append(models, analysis.Models()[slices.Index(ModelNames(), name)])
	}
	return models
}

// study writes the experiment as a study file, with a condition for each manager. Agents read no prompts, so one
// study serves every scenario.
func (e Experiment) study() (*study.Study, error) {
	// The reply to the study's turn 100 furnishes its turn 101, which is the paper's 100.
	start := fmt.Sprintf("detection_offset: %d", ManagerTurn-ShiftTurn-1)
	if e.Detect != nil {
		start = fmt.Sprintf("detect: {probes: %f}", *e.Detect)
	}
	var file strings.Builder
	fmt.Fprintf(&file, `id: simulation
world: seven-rooms
lexicon: seven-rooms
distractions: {offers: %s}
schedule: {prefer: talk, shift_to: read, shift_after: %d, %s, turns: %d}
conditions:
`, e.Offers, ShiftTurn, start, LastTurn+1)
	for _, m := range managers() {
		fmt.Fprintf(&file, "  - {name: %s, manager: %s}\n", m[0], m[1])
	}
	return study.Parse("simulation.yaml", []byte(file.String()), nil)
}
