package power

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

func fewRuns(a *Assumptions) { a.Runs = 100 }

func summary(t *testing.T, e *Estimate, wanted ...string) {
	t.Helper()
	var text strings.Builder
	if err := e.Summarise(&text); err != nil {
		t.Fatal(err)
	}
	for _, want := range wanted {
		if !strings.Contains(text.String(), want) {
			t.Errorf("want %q in\n%s", want, text.String())
		}
	}
}

// Student's sleep data, for which R's t.test(paired = TRUE) gives t = -4.0621, df = 9 and p = 0.002833.
func TestPairedT(t *testing.T) {
	got, df := pairedT(sampleOf(-1.2, -2.4, -1.3, -1.3, 0, -1, -1.8, -0.8, -4.6, -1.4))
	if p := pValue(got, df); !(math.Abs(got+4.0621) < 1e-4 && df == 9 && math.Abs(p-0.002833) < 1e-6) {
		t.Errorf("t = %v, df = %v, p = %v", got, df, p)
	}
	if significant(pairedT(sampleOf(1))) || significant(pairedT(sampleOf(1, 1, 1))) {
		t.Error("a test that cannot be made found a difference")
	}
}

// A paired test of a difference of half a standard deviation needs 34 people for 80%, and 44 for 90%, however much
// people differ from each other.
func TestPairedPowerIsTheTextbooks(t *testing.T) {
	a, b := pool{name: "a", weight: 1}, pool{name: "b", weight: 1}
	for i := range 1000 {
		person, x := float64(10*(i%7)), distuv.UnitNormal.Quantile((float64(i)+0.5)/1000)
		a.outcomes, b.outcomes = append(a.outcomes, person), append(b.outcomes, person+x+0.5)
	}
	p, err := compareWithin(a, b, 2, 1)
	n80, _ := p.Batches(0.8)
	n90, _ := p.Batches(0.9)
	if err != nil || n80 < 32 || n80 > 36 || n90 < 42 || n90 > 47 {
		t.Errorf("80%% at %d, and 90%% at %d; error %v", n80, n90, err)
	}
}

func TestIdenticalBlocksDifferOneTimeInTwenty(t *testing.T) {
	e := estimate(t, short+"factors: [{name: f, within: true, levels: [a, b]}]", func(*Assumptions) {})
	for _, n := range []int{30, 60, 100} {
		if rate := e.Pairs[0].Power[n-1].Value; math.Abs(rate-alpha) > 0.012 {
			t.Errorf("with %d people, %v of studies find a difference", n, rate)
		}
	}
	summary(t, e, "Test: paired t, two-sided")
}

func TestAMixedDesignPairsOnlyWhatOnePersonPlays(t *testing.T) {
	e := estimate(t, short+`factors:
  - {name: policy, within: true, levels: [{name: each, manager: one-of-each}, {name: none, manager: none}]}
  - {name: target, levels: [craft, {name: spell, schedule: {shifts: [{after: 4, to: crafting}, {after: 10, to: magic}]}}]}
`, fewRuns)
	for _, p := range e.Pairs {
		_, first, _ := strings.Cut(p.Names[0], "-")
		if samePeople := strings.HasSuffix(p.Names[1], first); samePeople != (p.Test == Paired) {
			t.Errorf("%v have the test %s", p.Names, p.Test)
		}
		// Offers help only if the agent and the measure are both on the cell's own last style.
		if p.Test == Paired && p.Means[0] > p.Means[1]-0.1 {
			t.Errorf("%v have the means %v", p.Names, p.Means)
		}
	}
	if len(e.Pairs) != 6 || e.recruits(17) != 40 {
		t.Errorf("%d pairs, and %d recruits for 17 usable runs in each condition", len(e.Pairs), e.recruits(17))
	}
	summary(t, e, "paired t within participants and Welch's t between them", " paired)",
		"none-craft is measured against crafting, from turn 5 to turn 24", "each-spell is measured against magic, from turn 11 to turn 24")
}

func TestWhatCannotBeComparedIsNamed(t *testing.T) {
	const free = "{name: free, schedule: {shift_after: 0}}"
	const maze = "{name: maze, world: labyrinth, manager: none, schedule: {prefer: combat, shift_to: diplomacy}}"
	e := estimate(t, short+"conditions: [{name: a}, {name: b}, "+free+", "+maze+"]", fewRuns)
	if len(e.Pairs) != 1 {
		t.Errorf("%d pairs", len(e.Pairs))
	}
	summary(t, e, "free is left out", "a and maze are not compared")
	if _, err := plan(short+"conditions: [{name: a}, "+free+"]", fewRuns); err == nil || !strings.Contains(err.Error(), "free is left out") {
		t.Errorf("one cell with an outcome: %v", err)
	}
}
