package manager

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
)

// gem is generalized experience management (Thue and Bulitko, section 5): it picks the mechanics by which the
// player's action takes effect.
var gem = searching(Kind{
	Name:     "gem",
	About:    "picks how the player's action turns out, or stops it, if a search of sampled stories expects a better one",
	Tunes:    []Tuneable{Variants},
	Sees:     []Sight{GameState, PlotHistory, Action},
	Acts:     BeforeMechanics,
	Keeps:    "what its variants have cost; how often the player insists when stopped",
	Validate: needsVariants,
	New: func(s Setting) Policy {
		g := newPlotGraph(s)
		return Keeping(func(h *Handle, own *gemState) { own.mediate(h, g, *s.Spec.Nodes) })
	},
})

type gemState struct {
	Cost     float64 `json:"cost,omitempty"`    // in this play
	Stopped  string  `json:"stopped,omitempty"` // the plot point last prevented, until it is clear how the player took that
	Stops    int     `json:"stops,omitempty"`
	Insisted int     `json:"insisted,omitempty"` // stops after which that point was still the next to happen
}

// KeepFrom keeps the cost, which still counts against the story.
func (own *gemState) KeepFrom(before gemState) { own.Cost = before.Cost }

// insistence is the player model: the chance that stopping the player changes nothing, by Laplace's rule.
func (own *gemState) insistence() float64 { return float64(own.Insisted+1) / float64(own.Stops+2) }

// putOff is the number of plot points for which a player who does not insist is taken to stay away.
const putOff = 2

func (own *gemState) mediate(h *Handle, g *plotGraph, budget int) {
	if h.Begins() {
		own.Cost, own.Stopped = 0, ""
		return
	}
	action := h.Action()
	if own.Stopped != "" && len(action.PlotPoints) > 0 {
		if own.Stops++; slices.Contains(action.PlotPoints, own.Stopped) {
			own.Insisted++
		}
		own.Stopped = ""
		h.Believe("insistence", own.insistence())
	}
	// A variant that leaves the plot as it would be cannot raise the score.
	variants := slices.DeleteFunc(action.Variants, func(v ifgame.Variant) bool {
		return v.PlotPoint == "" && (!v.Prevents || len(action.PlotPoints) == 0)
	})
	if len(variants) == 0 {
		return
	}
	now := g.replay(h.PlotHistory(), 1) // the pace only times denials, and there are none
	now.story.Cost, now.pull = own.Cost, g.pull[h.State().Room]
	usual := now
	for _, point := range action.PlotPoints {
		g.reach(&usual, g.index[point])
	}
	options := []option{{{usual, 1}}}
	for _, v := range variants {
		through, away := usual, now
		through.story.Cost, away.story.Cost = own.Cost+v.Cost, own.Cost+v.Cost
		if v.Prevents {
			away.hold(g.index[action.PlotPoints[0]], putOff)
			options = append(options, option{{through, own.insistence()}, {away, 1 - own.insistence()}})
		} else {
			g.reach(&through, g.index[v.PlotPoint])
			options = append(options, option{{through, 1}})
		}
	}
	found := g.search(options, budget, h.Draws("search"))
	if found.report(h); found.best == 0 {
		return
	}
	if v := variants[found.best-1]; h.SetVariant(v.ID) == nil {
		if own.Cost += v.Cost; v.Prevents {
			own.Stopped = action.PlotPoints[0]
		}
	}
}
