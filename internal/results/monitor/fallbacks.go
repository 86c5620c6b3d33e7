package monitor

import (
	"fmt"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/study/trace"
)

// FellBack counts the run's decisions that its outside manager did not make.
func (r *Row) FellBack() (n int) {
	for _, count := range r.Fallbacks {
		n += count
	}
	return n
}

// fallbackCauses words each way for a decision to fall back.
var fallbackCauses = []struct{ outcome, words string }{
	{trace.DecisionTimeout, "came late, so speed up the program or give it a longer timeout"},
	{trace.DecisionError, "found the program failing or missing"},
	{trace.DecisionInvalid, "had an answer that could not be used"},
}

// fallbackWarning says why decisions fell back. One is enough to warn of, since it changes what its condition is.
func (b *Board) fallbackWarning() string {
	runs, byOutcome := 0, map[string]int{}
	for _, r := range b.Runs {
		if r.IsTest() || r.FellBack() == 0 {
			continue
		}
		runs++
		for outcome, n := range r.Fallbacks {
			byOutcome[outcome] += n
		}
	}
	var causes []string
	for _, cause := range fallbackCauses {
		if n := byOutcome[cause.outcome]; n > 0 {
			causes = append(causes, fmt.Sprintf("%d %s", n, cause.words))
		}
	}
	return fmt.Sprintf("%d of %s fell back, in %s: %s. A run's replay lists its own.",
		b.FellBack, english.Counted(b.Decisions, "decision"), english.Counted(runs, "run"), strings.Join(causes, "; "))
}
