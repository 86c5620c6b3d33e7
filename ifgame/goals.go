package ifgame

import (
	"maps"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// Goal is something that a player of this story may come to want, for simulated players to pursue (Rivera-Villicana
// et al., "BDI player model for Anchorhead"). The game itself never reads one.
type Goal struct {
	Until string   `yaml:"until" doc:"name"` // the plot point that achieves it
	Needs []string `yaml:"needs" doc:"name"` // the plot points that bring it to mind
	Plans []Plan   `yaml:"plans"`            // the first that suits the player is used
}

// Plan is one way to a goal.
type Plan struct {
	When  map[string]string `yaml:"when" doc:"name"` // "high" or "low", by one of ProfileFactors
	Steps []PlanStep        `yaml:"steps"`
}

// PlanStep names a Choice. It does not say where its target is, which a player has to find out.
type PlanStep struct {
	Do     ChoiceKind `yaml:"do" doc:"name"`
	Target string     `yaml:"target" doc:"name"`
	Object string     `yaml:"object" doc:"name"`
}

// ProfileFactors lists the factors of a player profile, in the paper's order.
func ProfileFactors() []string {
	return []string{"familiarity", "experience", "explore", "persistence"}
}

// Goals lists the goals that the world declares. They must not be changed.
func (w *World) Goals() []Goal { return w.def.Goals }

func (v *validator) goals(def *worldDef) {
	var points []string
	for _, p := range def.Plot {
		points = append(points, p.ID)
	}
	for i, g := range def.Goals {
		path := yamldoc.Index("goals", i)
		v.known(path+".until", "plot point", g.Until, points)
		for _, point := range g.Needs {
			v.known(path+".needs", "plot point", point, points)
		}
		if slices.Contains(g.Needs, g.Until) {
			v.Fail(path+".needs", "the goal would be achieved before it came to mind", "remove "+g.Until+" from the list")
		}
		if len(g.Plans) == 0 {
			v.Fail(path+".plans", "the goal has no plan", "add one, such as {steps: [{do: talk, target: ID}]}")
		}
		for j, plan := range g.Plans {
			v.plan(yamldoc.Index(path+".plans", j), plan)
			if j > 0 && len(g.Plans[j-1].When) == 0 {
				v.Fail(yamldoc.Index(path+".plans", j), "the plan before this suits everyone, so this is never used", "put the plan without a when last")
			}
		}
	}
}

func (v *validator) plan(path string, p Plan) {
	for _, factor := range slices.Sorted(maps.Keys(p.When)) {
		v.known(path+".when."+factor, "factor", factor, ProfileFactors())
		v.known(path+".when."+factor, "level", p.When[factor], []string{"high", "low"})
	}
	if len(p.Steps) == 0 {
		v.Fail(path+".steps", "the plan has no steps", "add one, such as {do: talk, target: ID}")
	}
	for i, step := range p.Steps {
		at := yamldoc.Index(path+".steps", i)
		v.known(at+".do", "kind of step", string(step.Do), []string{"go", "examine", "take", "open", "unlock", "talk", "act", "ask", "show", "give"})
		if step.Do == ChooseGo {
			v.known(at+".target", "room", step.Target, v.rooms)
		} else {
			v.known(at+".target", "thing", step.Target, v.things)
		}
		switch {
		case step.Do == ChooseAsk:
			v.known(at+".object", "subject", step.Object, v.subjects)
			p.Steps[i].Object = subjectID(step.Object) // as a Choice has it
		case step.Do == ChooseShow || step.Do == ChooseGive:
			v.known(at+".object", "item", step.Object, v.portable)
		case step.Object != "":
			v.Fail(at+".object", "only ask, show and give take an object", "remove it")
		}
	}
}
