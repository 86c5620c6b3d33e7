package inventory

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study/trace"
)

func TestTheInventoryFollowsTheDesign(t *testing.T) {
	bare := Of(trace.Design{}).Markdown()
	full := Of(trace.Design{KeepIDsDays: 30, AsksToShare: true, Cells: []trace.Cell{{Schedule: trace.Schedule{Turns: 15}}, {Schedule: trace.Schedule{Turns: 25}}},
		Items: []trace.Item{{ID: "age", Kind: "number"}, {ID: "comments", Kind: "text"}}}).Markdown()
	for _, want := range []string{"Destroyed 30 days after", "form asks separately", "Up to 40 typed", "questions: age |", "Free-text answers: comments"} {
		if !strings.Contains(full, want) || strings.Contains(bare, want) {
			t.Errorf("%q should be in the second only:\n%s\n%s", want, bare, full)
		}
	}
}
