package inventory

import (
	"slices"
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

func TestTheInventorySaysWhatAProgramIsSent(t *testing.T) {
	claims := []string{"Each decision of an outside manager", "In a and b, the server sends data during play to “llm”", "nothing that was typed",
		"lines as they were typed", "may repeat what was typed", "answers to closed questions given", "free text included"}
	for _, c := range []struct {
		outside *trace.Outside
		want    []int
	}{
		{nil, nil},
		{&trace.Outside{}, []int{0, 1, 2}},
		{&trace.Outside{SendsText: true}, []int{0, 1, 3, 4}},
		{&trace.Outside{Sees: []string{"answers"}}, []int{0, 1, 5}},
		{&trace.Outside{Sees: []string{"answers"}, SendsText: true}, []int{0, 1, 3, 4, 6}},
	} {
		page := Of(trace.Design{Cells: []trace.Cell{{Name: "a", ManagerKind: "llm", Outside: c.outside},
			{Name: "b", ManagerKind: "llm", Outside: c.outside}, {Name: "control", ManagerKind: "none"}}}).Markdown()
		for i, claim := range claims {
			if got := strings.Contains(page, claim); got != slices.Contains(c.want, i) {
				t.Errorf("%+v: that it says %q is %v", c.outside, claim, got)
			}
		}
	}
}
