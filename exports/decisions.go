package exports

import (
	"github.com/waylay-study/waylay/internal/results/analysis"
	"github.com/waylay-study/waylay/study/trace"
)

// decision is a trace.Decision that has been made fit to export. It has no place for the program's error messages.
type decision struct {
	when, outcome, version string
	latencyMS              float64
	state                  string // JSON
}

func decisionsTable() table {
	type r = managedRow[decision]
	about := "One row for each question put to an outside manager. It is empty for a study without one."
	return newTable("decisions.csv", about, []string{"participant", "turn", "order"}, []column[r]{
		pseudonym(func(d r) *participant { return d.of }),
		integer("turn", "The turn.", func(d r) int { return d.Number }),
		name("outcome", "What came of the question. After any but ok, the cell's fallback decided.",
			func(d r) string { return d.item.outcome },
			value{trace.DecisionOK, "The program's answer was carried out."},
			value{trace.DecisionTimeout, "It did not answer in time."},
			value{trace.DecisionError, "It was not running, could not be reached, or failed."},
			value{trace.DecisionInvalid, "Its answer could not be used, and no part of it was."}),
		number("latency_ms", "Milliseconds for which the game waited for the program.",
			func(d r) *float64 { return &d.item.latencyMS }),
		text("manager_version", "The version that the program last gave of itself. Empty if it had given none.",
			func(d r) string { return d.item.version }),
		whenColumn(func(d r) string { return d.item.when }),
		integer("order", "Its place among that turn's rows, from 1.", func(d r) int { return d.order }),
		integer("round", "The round that the program or its fallback opened, as in rounds.csv. Empty if there was none.",
			func(d r) int { return d.Opened.Number }).
			only(func(d r) bool { return d.Opened != nil && d.item.when == trace.AfterMechanics }),
		integer("play", "The play, from 1 in each block.", func(d r) int { return d.Play }),
		phaseColumn(r.phase),
		blockColumn(r.blockNumber),
		name("state", "The state that the program returned, as JSON. Empty if it returned none, and in a public export.",
			func(d r) string { return answerCell(d.item.state) }),
	}, func(p *participant, emit func(r)) {
		for t := range p.turnRows {
			for n, d := range p.decisions[t.Number] {
				emit(r{t, n + 1, d})
			}
		}
	})
}

// decisionCounts are the columns that sum up decisions.csv for some turns.
func decisionCounts[R any](turns func(R) []trace.Turn) []column[R] {
	return []column[R]{
		integer("decisions", "Questions put to an outside manager.",
			func(r R) int { return analysis.DecisionsIn(turns(r)).Asked() }),
		integer("fallbacks", "Those of them that the fallback had to decide.",
			func(r R) int { return analysis.DecisionsIn(turns(r)).Fallbacks() }),
	}
}
