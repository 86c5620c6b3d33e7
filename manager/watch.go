package manager

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/model/shift"
	"github.com/waylay-study/waylay/manager/internal/bandit"
)

// watch is what runs in a manager's stead until a shift is detected.
type watch struct {
	shift.Detector
	Chances int `json:"chances"` // to offer something, so far
}

// newWatch is a watch that has seen nothing.
func newWatch(arms int) *watch { return &watch{Detector: *shift.New(arms)} }

// probes picks the types to offer while waiting for a shift, at a mean rate for each chance. Of the types that the
// room lacks it takes the least seen; but once the detector suspects a type, it sets that against the old favourite,
// which is the quickest way to settle the matter. Probes are no round, and earn no reward. The manager "none" offers
// nothing here either.
func (s Spec) probes(w *watch, rate float64, at situation) []int {
	if s.kind().choose == nil {
		return nil
	}
	w.Chances++
	due := int(rate*float64(w.Chances)) - int(rate*float64(w.Chances-1))
	scores := make([]float64, len(w.Exposure))
	for arm, turns := range w.Exposure {
		scores[arm] = float64(-turns)
	}
	if from, to, ok := w.Suspicion(); ok {
		scores[from], scores[to] = 1, 2
	}
	order := seed.Source{Seed: at.Seed, Turn: at.Turn}.For("watch").Perm(len(scores))
	lacking := slices.DeleteFunc(order, func(arm int) bool { return at.Present[arm] })
	return bandit.Top(scores, min(due, len(lacking)), lacking)
}
