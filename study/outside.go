package study

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

const maxLeastReply = 30 * time.Second

// Outside reports whether the cell's manager is another program, for which Begin and Step may have to wait.
func (c *Cell) Outside() bool { return c.Manager.Described != nil }

// Absent names the kinds of manager that the study needs and that this process cannot run now. While there are any,
// nobody new should begin, and the decisions of runs under way fall back.
func (s *Study) Absent() (kinds []string) {
	for _, c := range s.cells {
		if !c.manager.Runs() && !slices.Contains(kinds, c.Manager.Kind) {
			kinds = append(kinds, c.Manager.Kind)
		}
	}
	return kinds
}

// Replaying returns a copy of the study that plays one run again. Its outside managers are not asked: each takes the
// next of these decisions, which are those of the run's turns in order, and then those of its snapshot's Began.
func (s *Study) Replaying(decisions []trace.Decision) *Study {
	again := *s
	again.cells = make([]*Cell, len(s.cells))
	for i, c := range s.cells {
		again.cells[i] = new(*c)
		again.cells[i].recorded = &decisions
	}
	return &again
}

// opaqueName is what an outside manager knows a run by. It is a hash, so that it gives away neither the game's draws
// nor the condition, and it differs between simulated runs that share a seed.
func (st *State) opaqueName() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %s", st.firstSeed(), st.Order, st.Condition))
	return hex.EncodeToString(sum[:8])
}

func (st *State) firstSeed() uint64 {
	if st.BlocksDone > 0 {
		return st.FirstSeed
	}
	return st.Game.Seed
}

func (s *Study) warnOfFallbackRule(doc *yamldoc.Doc) {
	if s.Exclusions.MaxFallbacks != nil && !s.anyCell((*Cell).Outside) {
		doc.Warn("exclusions.max_fallbacks", "no condition has an outside manager, so no decision can fall back", "remove it")
	}
}

func (c *Cell) describeOutside() *trace.Outside {
	if !c.Outside() {
		return nil
	}
	spec, said := c.Manager, c.Manager.Described
	return &trace.Outside{Version: said.Version, About: said.About, Tunes: said.Tunes, Sees: said.Sees,
		TimeoutMS: spec.Timeout.Milliseconds(), Fallback: spec.Fallback.String(), SendsText: spec.SendsText}
}
