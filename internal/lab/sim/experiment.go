// Package sim runs the main paper's experiment on its agents.
package sim

import (
	"fmt"
	"slices"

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
	// Models are measured on every run. If there are none, probes get choice and other managers frequency, since a
	// frequency model drifts back to the room's contents once a probe stops. Beside a manager of the user's, all get both.
	Models      []string
	Trials      int
	Seed        uint64
	Preferences string
	Offers      string
	// Detect, if set, starts the manager on a detected shift, and is the number of probes at a time until then.
	Detect *float64

	// Loader and Defined hold the user's own managers, which play if Managers names them.
	Loader  study.Loader
	Defined []Definition
	// Against is the one of Managers with which the others are compared. If it is empty, that is cucb-2-replace if it
	// plays, and otherwise the first that is built in.
	Against string
}

// Paper is the main paper's experiment.
func Paper() Experiment {
	return Experiment{Groups: Groups(), Agents: names(agent.PaperKinds()), Managers: namesOf(builtIn())[:5],
		Trials: 100, Seed: 1, Preferences: Peaked, Offers: study.OffersTurn}
}

// Groups lists the groups of scenarios, by whether the old and the new favourite are in the world or missing from it.
func Groups() []string { return []string{"env-env", "env-missing", "missing-env", "missing-missing"} }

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
	if err := e.checkOwn(); err != nil {
		return err
	}
	for _, setting := range []struct {
		flag         string
		given, known []string
	}{
		{"group", e.Groups, Groups()},
		{"agents", e.Agents, names(agent.Kinds())},
		{"managers", e.Managers, namesOf(append(builtIn(), e.own()...))},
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
	if e.Against != "" && !slices.Contains(e.Managers, e.Against) {
		return fmt.Errorf("--against: %q does not play; add it to --managers, or use %s", e.Against, english.List(e.Managers, "or"))
	}
	if e.Trials < 1 || e.Trials > maxTrials {
		return fmt.Errorf("--trials: %d is out of range; give 1 to %d", e.Trials, maxTrials)
	}
	if e.Detect != nil && !(*e.Detect >= 0 && *e.Detect <= 5) {
		return fmt.Errorf("--detect: %g probes cannot be offered at a time; give 0 to 5", *e.Detect)
	}
	return nil
}

func isProbe(manager string) bool { return manager == "probe" || manager == "probe-combo" }

func (e Experiment) modelsFor(manager string) []analysis.Model {
	wanted := e.Models
	switch {
	case len(wanted) > 0:
	case slices.ContainsFunc(e.Managers, func(name string) bool { return !isBuiltIn(name) }):
		wanted = []string{"frequency", "choice"}
	case isProbe(manager):
		wanted = []string{"choice"}
	default:
		wanted = []string{"frequency"}
	}
	var models []analysis.Model
	for _, name := range wanted {
		models = append(models, analysis.Models()[slices.Index(ModelNames(), name)])
	}
	return models
}
