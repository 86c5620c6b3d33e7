package monitor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study/trace"
)

// Order counts those of a condition who play its cells in one order.
type Order struct {
	Funnel
	Number int    // from 1
	Cells  string // their names, in that order
}

func ordersOf(d trace.Design) (orders []Order) {
	for _, c := range d.Conditions {
		for order := range d.Orders {
			orders = append(orders, Order{Funnel{Condition: c.Name}, order + 1, sequence(d.Blocks(c.Name, order))})
		}
	}
	return orders
}

// countOrder passes over someone whose older version had other cells.
func (b *Board) countOrder(r *Row) {
	cells := sequence(r.Cells)
	if i := slices.IndexFunc(b.Orders, func(o Order) bool { return o.Condition == r.Condition && o.Cells == cells }); i >= 0 {
		b.Orders[i].count(r)
	}
}

func sequence(cells []trace.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.Name
	}
	return strings.Join(names, ", then ")
}

// place fills in what follows from someone's version, and the number of their stage.
func (r *Row) place(d trace.Design, stage int) {
	r.Cells, r.pastPlay = d.Blocks(r.Condition, r.Order), !slices.Contains(d.Stages[stage:], "play")
	for _, c := range r.Cells {
		r.Turns += c.Schedule.MostTurns()
	}
	if d.StageBlocks != nil {
		r.Block = d.StageBlocks[stage]
	}
}

// passedAShift reports whether they have played a turn after one, in any block.
func (r *Row) passedAShift() bool {
	left := r.TurnsPlayed
	for i, c := range r.Cells {
		lines := min(left, cmp.Or(r.BlockLines[i+1], c.Schedule.MostTurns())) // erasure leaves only their total
		if c.Schedule.PhaseAt(lines) > 0 {
			return true
		}
		left -= lines
	}
	return false
}

// request is a style that a shift asks for, and when a manager may offer it.
type request struct{ newType, offers string }

func (a request) compare(b request) int {
	return cmp.Or(cmp.Compare(a.newType, b.newType), cmp.Compare(a.offers, b.offers))
}

// requests lists those of the blocks that they played in full under a manager, and whether each was met with an offer.
func (r *Row) requests() map[request]bool {
	met, before := map[request]bool{}, 0
	for i, c := range r.Cells {
		lines := r.BlockLines[i+1]
		if analysis.Managed(c) && c.Schedule.Shifts() && lines >= c.Schedule.MostTurns() {
			newTypes := analysis.NewTypes(c.Schedule)
			for turn := 1; turn <= lines; turn++ {
				asked := request{newTypes[c.Schedule.PhaseAt(turn)], c.Offers}
				met[asked] = met[asked] || r.wasOffered(before+turn, asked.newType)
			}
		}
		before += lines
	}
	return met
}

// wasOffered reports whether the reply to a turn brought a distraction of some type, alone or combined with others.
func (r *Row) wasOffered(turn int, actionType string) bool {
	return r.Offers[turn] != "" && slices.ContainsFunc(strings.Split(r.Offers[turn], ";"), func(id string) bool {
		return slices.Contains(trace.TypesOf(id), actionType)
	})
}
