package power

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/waylay-study/waylay/study"
)

const (
	short     = "id: p\nschedule: {shift_after: 4, detection_offset: 1, turns: 24}\n"
	identical = "conditions: [{name: a, manager: {kind: cucb}}, {name: b, manager: {kind: cucb}}]"
	different = "conditions: [{name: a, weight: 2, manager: {kind: one-of-each}}, {name: b, manager: {kind: none}}]"
)

func plan(file string, change func(*Assumptions)) (*Estimate, error) {
	st, err := study.Parse("study.yaml", []byte(file), nil)
	if err != nil {
		return nil, err
	}
	a := Assumptions{[]string{"exploration", "goal", "novelty"}, 0.2, 0.15, "frequency", "shift", 400, 1}
	change(&a)
	return Plan(st, a)
}

func estimate(t testing.TB, file string, change func(*Assumptions)) *Estimate {
	t.Helper()
	e, err := plan(file, change)
	if err == nil {
		err = e.Run(t.Context(), func(int, int) {})
	}
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func sampleOf(values ...float64) (s sample) {
	for _, x := range values {
		s.add(x)
	}
	return s
}

// The values are from t.test in R 4.2.2.
func TestWelch(t *testing.T) {
	for _, c := range []struct {
		a, b     sample
		t, df, p float64
	}{
		{sampleOf(.21, .35, .18, .42, .30), sampleOf(.52, .47, .61, .39, .58, .66, .44), -4.03718042961260, 8.68951283350988, 0.00316127555424},
		{sampleOf(1, 2), sampleOf(3, 7, 20), -1.648595868780, 2.037787612392, 0.238708953992},
		{sampleOf(1, 1, 1), sampleOf(2, 3, 4, 5), -3.8729833462074, 3, 0.0304662916622},
	} {
		got, df := welch(c.a, c.b)
		if p := pValue(got, df); !(math.Abs(got-c.t)+math.Abs(df-c.df)+math.Abs(p-c.p) < 1e-9) || differ(c.a, c.b) != (c.p < alpha) {
			t.Errorf("t = %v, df = %v, p = %v; want %v", got, df, p, c)
		}
	}
	if differ(sampleOf(1), sampleOf(5, 6)) || differ(sampleOf(1, 1), sampleOf(2, 2)) {
		t.Error("a test that cannot be made found a difference")
	}
}

// R's power.t.test(delta = 0.5) gives n = 63.8 for 80% and 85.0 for 90%, and 33.8% at n = 20.
func TestPowerOfNormalOutcomesIsTheTextbooks(t *testing.T) {
	a, b := pool{name: "a", weight: 1}, pool{name: "b", weight: 1}
	for i := range 1000 {
		x := distuv.UnitNormal.Quantile((float64(i) + 0.5) / 1000)
		a.outcomes, b.outcomes = append(a.outcomes, x), append(b.outcomes, x+0.5)
	}
	p := compareBetween(a, b, 1)
	n80, _ := p.Batches(0.8)
	n90, _ := p.Batches(0.9)
	if at20 := p.Power[19].Value; n80 < 61 || n80 > 67 || n90 < 81 || n90 > 89 || math.Abs(at20-0.338) > 0.02 {
		t.Errorf("80%% at %d, 90%% at %d, and %v at 20", n80, n90, at20)
	}
}

func TestIdenticalConditionsDifferOneTimeInTwenty(t *testing.T) {
	for seed := range uint64(3) {
		p := estimate(t, short+identical, func(a *Assumptions) { a.Seed, a.Runs = seed, 200 }).Pairs[0]
		for _, n := range []int{15, 30, 50} {
			if rate := p.Power[n-1].Value; math.Abs(rate-alpha) > 0.012 {
				t.Errorf("seed %d, %d a condition: %v of studies find a difference", seed, n, rate)
			}
		}
		if _, enough := p.Batches(0.8); enough {
			t.Error("some size is said to be enough")
		}
	}
}

// The estimate resamples one pool. Here its answer is put to studies of fresh players, each of whom plays once.
func TestFreshStudiesOfTheSizeGivenHaveThatPower(t *testing.T) {
	const fresh = 80
	batches, enough := estimate(t, short+different, func(*Assumptions) {}).Pairs[0].Batches(0.8)
	e, err := plan(short+different, func(a *Assumptions) { a.Seed, a.Runs = 2, 3*batches*fresh })
	if err != nil || !enough {
		t.Fatal(batches, err)
	}
	pools, err := e.simulate(t.Context(), func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for first := 0; first < e.Runs; first += 3 * batches {
		if differ(sampleOf(pools[0].outcomes[first:][:2*batches]...), sampleOf(pools[1].outcomes[first+2*batches:][:batches]...)) {
			found++
		}
	}
	if share := float64(found) / fresh; share < 0.68 || share > 0.94 {
		t.Errorf("%v of fresh studies with %d batches find the difference", share, batches)
	}
}

func TestRecruitsAllowForWeightsAndDropout(t *testing.T) {
	for dropout, want := range map[float64]int{0: 21, 0.3: 30, 0.15: 25} {
		if e, err := plan(short+different, func(a *Assumptions) { a.Dropout = dropout }); err != nil || e.recruits(7) != want {
			t.Errorf("dropout %v: want %d recruits; error %v", dropout, want, err)
		}
	}
}

func TestOnlyThoseWhoHeedThePromptShift(t *testing.T) {
	e, err := plan(short+different, func(*Assumptions) {})
	if err != nil {
		t.Fatal(err)
	}
	design, ignoring := e.study.Design(), 0
	for n := range 1000 {
		p := e.player(n)
		before, after := p.preference(design.Types, "diplomacy"), p.preference(design.Types, "crafting")
		share := after[slices.Index(design.Types, "crafting")]
		if total := sampleOf(after...); math.Abs(total.mean*total.n-1) > 1e-9 {
			t.Fatalf("%v is no preference", after)
		} else if slices.Equal(before, after) {
			ignoring++
		} else if share < weakest || share > strongest {
			t.Fatalf("the new type has %v", share)
		}
	}
	if ignoring < 160 || ignoring > 240 {
		t.Errorf("%d in 1000 ignore the prompts", ignoring)
	}
}

func TestMistakesNameTheFix(t *testing.T) {
	if _, err := plan("id: p", func(*Assumptions) {}); err == nil || !strings.Contains(err.Error(), "one condition") {
		t.Errorf("one condition: %v", err)
	}
	for want, change := range map[string]func(*Assumptions){
		"--dropout is 15":   func(a *Assumptions) { a.Dropout = 15 },
		"--ignore is NaN":   func(a *Assumptions) { a.Ignore = math.NaN() },
		"--runs is 0":       func(a *Assumptions) { a.Runs = 0 },
		"--agents is empty": func(a *Assumptions) { a.Agents = nil },
		"novelty":           func(a *Assumptions) { a.Agents = []string{"novelti"} },
		"frequency":         func(a *Assumptions) { a.Model = "frequncy" },
		"--from":            func(a *Assumptions) { a.From = "end" },
	} {
		if _, err := plan(short+different, change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkPower(b *testing.B) {
	for b.Loop() {
		estimate(b, "id: p\nconditions: [{name: cucb, manager: {kind: cucb}}, {name: control, manager: {kind: none}}]", func(a *Assumptions) { a.Runs = 2000 })
	}
}
