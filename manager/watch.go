package manager

import (
	"github.com/waylay-study/waylay/internal/seed"
	"github.com/waylay-study/waylay/manager/shift"
)

// Watch is what runs in a manager's stead until a shift is detected.
type Watch struct {
	shift.Detector
	Chances int `json:"chances"` // to offer something, so far
}

// NewWatch is a watch that has seen nothing.
func NewWatch(arms int) *Watch { return &Watch{Detector: *shift.New(arms)} }

// Probes picks the types to offer while waiting for a shift: the least seen that the room lacks, at a mean rate for
// each chance. They are no round, and earn no reward. The manager "none" offers nothing here either.
func (s Spec) Probes(w *Watch, rate float64, at Situation) []int {
	if s.kind().choose == nil {
		return nil
	}
	w.Chances++
	due := int(rate*float64(w.Chances)) - int(rate*float64(w.Chances-1))
	arms, _ := leastSeen(w.Exposure, at.Present, due, seed.Source{Seed: at.Seed, Turn: at.Turn}.For("watch"))
	return arms
}
