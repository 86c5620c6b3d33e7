package console

import (
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/study/trace"
)

// decision is a question to an outside manager, with the turn that it is stored with.
type decision struct {
	trace.Decision
	turn int
}

// decisions lists those up to the chosen turn, latest first.
func (b playedBlock) decisions() (list []decision) {
	for _, t := range b.turns {
		for _, d := range t.Decisions {
			list = append(list, decision{d, t.Number})
		}
	}
	slices.Reverse(list)
	return list
}

func fallenBack(decisions []decision) []decision {
	return slices.DeleteFunc(slices.Clone(decisions), func(d decision) bool { return d.Outcome == trace.DecisionOK })
}

func (d decision) took() string {
	return latency(time.Duration(d.LatencyMS * float64(time.Millisecond)))
}

func (d decision) answer() string { return mask.InJSON(d.Answer) }

// occasion says when in its turn the manager was asked.
func (d decision) occasion() string {
	switch d.When {
	case trace.AtStart:
		return "as the game began"
	case trace.BeforeMechanics:
		return "before the line was carried out"
	}
	return "after the line was carried out"
}

// fallback names what decides in the manager's stead. A kind in Go has none, and is asked in vain while it is missing.
func (b playedBlock) fallback() string {
	if b.Manager.Fallback == nil {
		return "none"
	}
	return b.Manager.Fallback.String()
}

// written lists the distractions of the manager's own that came with its latest offer.
func (b playedBlock) written() (turn int, things []trace.Written) {
	for _, t := range slices.Backward(b.turns) {
		if len(t.Offered) > 0 {
			return t.Number, t.Written
		}
	}
	return 0, nil
}

// replyOf is what the game said. A manager that is sent what players type can repeat it there, so it is then masked.
func (v *replay) replyOf(t trace.Turn) reply.Blocks {
	blocks := reply.Read(t.Reply, t.Layout)
	if v.cells()[max(t.Block, 1)-1].Manager.SendsText {
		for i := range blocks {
			blocks[i].Text = masked(blocks[i].Text)
		}
	}
	return blocks
}
