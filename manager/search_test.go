package manager

import (
	"math"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study/trace"
)

func mysteryGraph(t *testing.T) *plotGraph {
	return newPlotGraph(Setting{World: bundledGame(t, "halcyon").World, Evaluation: trace.Evaluation{Places: 1, Topics: 1, Cost: 0.25}})
}

func TestASearchKeepsToItsBudgetAndFindsTheOneGoodOption(t *testing.T) {
	g := mysteryGraph(t)
	now := g.replay([]ifgame.PlotEvent{{Point: "commission", Kind: ifgame.Happened}}, 6)
	for _, count := range []int{2, 3, 8, 9, 30} {
		// The options differ only in cost, and one is a refund.
		options := make([]option, count)
		for i := range options {
			options[i] = option{{now, 1}}
			options[i][0].story.Cost = float64(i)
		}
		options[count-1][0].story.Cost = -1
		for _, budget := range []int{1, 5000, 50_000} {
			v := g.search(options, budget, seed.Source{Seed: 1}.For("search"))
			oneSample := count * len(g.points) // which is taken whatever the budget
			if v.best != count-1 || v.nodes > max(budget, oneSample) || v.nodes < budget/2 {
				t.Errorf("%d options, budget %d: %+v", count, budget, v)
			}
		}
	}
	if v := g.search([]option{{{now, 1}}, {{now, 1}}}, 5000, seed.Source{}.For("")); v.best != 0 {
		t.Errorf("it acts for no gain: %+v", v)
	}
}

func TestASampledStoryObeysDenialsAndScoresAsAnalysisWould(t *testing.T) {
	g := mysteryGraph(t)
	// With the sale's thread cut and the feather gone, all that is left of this history is the last two points.
	history := []ifgame.PlotEvent{{Point: "met-crake", Kind: ifgame.Deny, Cost: 1}, {Point: "feather-found", Kind: ifgame.Deny, Cost: 3}}
	for _, id := range []string{"commission", "empty-cage", "cooks-secret", "winder-found", "photograph-found", "brother-named",
		"ghost-rumour", "pim-confesses", "cake-stolen", "pim-bribed", "ghost-found", "tobias-story"} {
		history = append(history, ifgame.PlotEvent{Point: id, Kind: ifgame.Happened})
	}
	// 13 steps with bird-mended and the-song: 4 stay in a place and 11 on a topic, so (4 + 11 − 0.25 × 4) / (13 × 2).
	if score, nodes := g.playOut(g.replay(history, 6), new([maxPoints]float64)); math.Abs(score-14.0/26) > 1e-12 || nodes != 3 {
		t.Errorf("scored %g in %d nodes", score, nodes)
	}
}
