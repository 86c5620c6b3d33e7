package ifgame_test

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
)

func TestAMistakenGoalIsRefusedWithItsPlace(t *testing.T) {
	world, _ := ifgame.Bundled("halcyon")
	const talk = "steps: [{do: talk, target: pim}]"
	for goal, want := range map[string]string{
		"until: elevenses, plans: [{" + talk + "}]":                 "goals[0].until",
		"until: witness, needs: [witness], plans: [{" + talk + "}]": "goals[0].needs",
		"until: witness": "the goal has no plan",
		"until: witness, plans: [{" + talk + "}, {" + talk + "}]":                       "is never used",
		"until: witness, plans: [{when: {luck: high}, " + talk + "}]":                   "when.luck",
		"until: witness, plans: [{when: {explore: some}, " + talk + "}]":                "when.explore",
		"until: witness, plans: [{steps: [{do: dance, target: pim}]}]":                  "steps[0].do",
		"until: witness, plans: [{steps: [{do: go, target: pim}]}]":                     "steps[0].target",
		"until: witness, plans: [{steps: [{do: ask, target: pim, object: cake}]}]":      "steps[0].object",
		"until: witness, plans: [{steps: [{do: give, target: pim, object: ghost}]}]":    "steps[0].object",
		"until: witness, plans: [{steps: [{do: examine, target: pim, object: ghost}]}]": "only ask, show and give",
	} {
		_, err := ifgame.ParseWorld("w.yaml", []byte(strings.Replace(string(world), "\ngoals:\n", "\ngoals:\n  - {"+goal+"}\n", 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", goal, err, want)
		}
	}
}
