package survey

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

func load(file string, setting Setting) (*Form, error) {
	var f Form
	doc := yamldoc.Decode("f", []byte(file), &f)
	f.FillDefaults()
	(&Checker{Doc: doc}).Check("", &f, setting)
	return &f, doc.Err()
}

func sample(t *testing.T) *Form {
	f, err := load(`
shuffle: true
items:
  - {id: played, kind: single, text: Played?, options: [Yes, No], shuffle: true}
  - {id: which, kind: multiple, text: Which?, options: [A, B, C], show_if: {item: played, is: Yes}}
  - {id: hours, kind: number, text: Hours?, min: 0, max: 100, required: false}
  - {id: grid, kind: likert, text: Agree?, shuffle: true, rows: [{id: a, text: A}, {id: b, text: B}, {id: c, text: C}]}
scales:
  - {id: mean, items: [a, b, c], reverse: c}
  - {id: unit, items: [a, b, c], reverse: c, score: unit}
`, Setting{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestReadScoresScalesAndNumbersOptionsAsWritten(t *testing.T) {
	for seed := range uint64(8) {
		answers, problems := sample(t).Read(Submission{Seed: seed, Values: map[string][]string{"played": {"Yes"}, "which": {"C", "A"},
			"hours": {" 2,5 "}, "a": {"Agree"}, "b": {"Neither"}, "c": {"Strongly disagree"}}})
		var got []string
		for _, a := range answers {
			got = append(got, fmt.Sprintf("%s=%g", a.Item, *a.Number))
		}
		slices.Sort(got)
		// (4 + 3 + (6 - 1)) / 3 = 4, which is three quarters of the way from 1 to 5.
		if want := "a=4 b=3 c=1 hours=2.5 mean=4 played=1 unit=0.75 which=1 which=3"; strings.Join(got, " ") != want || len(problems) > 0 {
			t.Fatalf("got %v, %v", got, problems)
		}
	}
}

func TestReadPointsAtEachProblem(t *testing.T) {
	for _, c := range []struct {
		values map[string][]string
		want   string
	}{
		{map[string][]string{"played": {"No"}, "which": {"nonsense"}}, "a b c"},
		{map[string][]string{"played": {"Yes"}, "hours": {"1,000"}, "a": {"Agree", "Disagree"}, "b": {"9"}, "c": {"Agree"}}, "a b hours which"},
		{map[string][]string{"hours": {"101"}}, "a b c hours played"},
	} {
		_, problems := sample(t).Read(Submission{Values: c.values})
		if got := strings.Join(slices.Sorted(maps.Keys(problems)), " "); got != c.want {
			t.Errorf("%v: got %v", c.values, problems)
		}
	}
}

func TestShufflingKeepsAConditionalItemAfterItsParent(t *testing.T) {
	orders := map[string]bool{}
	for seed := range uint64(60) {
		order := ""
		for _, item := range sample(t).Arrange(seed, "q") {
			order += item.ID + " "
		}
		if orders[order] = true; !strings.Contains(order, "played which") {
			t.Fatal(order)
		}
	}
	if len(orders) != 6 {
		t.Errorf("three groups have six orders, but got %v", orders)
	}
}

func TestChecksFollowProlificsPolicy(t *testing.T) {
	const quiz = "items: [{id: q, kind: single, text: Q, options: [A, B], check: comprehension, accept: A}]"
	for _, c := range []struct {
		file    string
		setting Setting
		want    string
	}{
		{quiz, Setting{HasInstructions: true}, "at the start"},
		{quiz, Setting{BeforePlay: true}, "read again"},
		{"items: [{id: g, kind: likert, text: G, rows: [{id: q, text: Q, check: nonsense, accept: Disagree}]}]", Setting{}, "no neutral option"},
		{"items: [{id: q, kind: single, text: Q, options: [A, B], check: instruction, accept: C}]", Setting{}, `no option "C"`},
		{"items: [{id: q, kind: text, text: Q, check: comprehension}]", Setting{}, "both to pass and to fail"},
		{"items: [{id: q, kind: text, text: Q, show_if: {item: q, is: A}}]", Setting{}, "not an earlier question"},
		{"{items: [{id: q, kind: single, text: Q, options: [A, B], check: instruction, accept: A}], scales: [{id: s, items: [q]}]}", Setting{}, "is a check"},
	} {
		if _, err := load(c.file, c.setting); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v", c.file, err)
		}
	}
}

func TestAConditionForgetsAnEarlierAttempt(t *testing.T) {
	f, err := load(`items:
  - {id: device, kind: single, text: Device?, options: [Phone, Desk]}
  - {id: how, kind: single, text: How?, options: [Tap, Shake], check: comprehension, accept: Tap, show_if: {item: device, is: Phone}}
  - {id: why, kind: text, text: Why?, show_if: {item: how, is: Shake}}`, Setting{BeforePlay: true, HasInstructions: true})
	if err != nil {
		t.Fatal(err)
	}
	first, _ := f.Read(Submission{Attempt: 1, Values: map[string][]string{"device": {"Phone"}, "how": {"Shake"}, "why": {"habit"}}})
	if _, problems := f.Read(Submission{Attempt: 2, Earlier: Misunderstood(first), Values: map[string][]string{"device": {"Desk"}}}); len(problems) > 0 {
		t.Errorf("a hidden question is demanded: %v", problems)
	}
}

func TestABoundIsWrittenAsItMustBeTyped(t *testing.T) {
	item := Item{Max: new(1e6)}
	if _, problem := item.readNumber("2000000"); problem != "Please give 1000000 or less." {
		t.Error(problem)
	}
}
