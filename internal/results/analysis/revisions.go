package analysis

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/study/trace"
)

// Revisions tallies runs by the revision of the engine that played them. The zero value is empty.
type Revisions struct {
	whole map[int]int // runs that one revision played throughout
	mixed int         // runs during which the engine changed
	seen  []int
}

// Add counts a run, unless it has no turns.
func (r *Revisions) Add(run *trace.Run) {
	own := run.Revisions()
	switch {
	case len(own) > 1:
		r.mixed++
	case len(own) == 1 && r.whole == nil:
		r.whole = map[int]int{own[0]: 1}
	case len(own) == 1:
		r.whole[own[0]]++
	}
	r.seen = slices.Compact(slices.Sorted(slices.Values(append(r.seen, own...))))
}

// List gives, in order, every revision that played a turn.
func (r *Revisions) List() []int { return r.seen }

// Pooled reports whether the turns are of more than one revision.
func (r *Revisions) Pooled() bool { return len(r.seen) > 1 }

// String is such as "3 runs under revision 1; 1 run during which it changed".
func (r *Revisions) String() string {
	var parts []string
	for _, revision := range slices.Sorted(maps.Keys(r.whole)) {
		parts = append(parts, fmt.Sprintf("%s under revision %d", english.Counted(r.whole[revision], "run"), revision))
	}
	if r.mixed > 0 {
		parts = append(parts, english.Counted(r.mixed, "run")+" during which it changed")
	}
	return strings.Join(parts, "; ")
}

// Warning says that revisions are pooled and why that matters. It is empty if they are not.
func (r *Revisions) Warning() string {
	if !r.Pooled() {
		return ""
	}
	return "Turns from different revisions of the engine are pooled (" + r.String() + "). Revisions differ in how lines " +
		"are understood, answered and counted. To separate them, use revisions in participants.csv or revision in turns.csv."
}
