package analysis

import (
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// Exposure is how much of the manipulation one participant met. Where distractions come only on entering a room,
// someone who stays put can be in a manager's condition and never meet it.
type Exposure struct {
	Rounds            int
	Offered           int // distractions
	NewTypeOffered    int // distractions, combined or not, with the new type of their turn's phase: see NewTypes
	NewTypeUsed       int
	CountedAfterShift int // the first
	NotUnderstood     int
}

// ExposureOf counts the exposure of some blocks.
func ExposureOf(blocks ...trace.Block) (e Exposure) {
	for _, b := range blocks {
		for phase := range b.Cell.Schedule.Phases() {
			e.add(b.Cell.Schedule, phase, b.Turns)
		}
	}
	return e
}

// ExposureAfter counts what a block brought for one of its shifts, from 1. What came before the first counts with it.
func ExposureAfter(s trace.Schedule, shift int, turns []trace.Turn) (e Exposure) {
	if shift == 1 {
		e.add(s, 0, turns)
	}
	e.add(s, shift, turns)
	return e
}

// add counts in those of a block's turns that are in a phase.
func (e *Exposure) add(s trace.Schedule, phase int, turns []trace.Turn) {
	newType, turns := NewTypes(s)[phase], InPhase(s, phase, turns)
	for i := range turns {
		t := &turns[i]
		e.Offered += len(t.Offered)
		if t.Opened != nil {
			e.Rounds++
		}
		for _, id := range t.Offered {
			if slices.Contains(trace.TypesOf(id), newType) {
				e.NewTypeOffered++
			}
		}
		if t.Used != "" && t.Used == newType {
			e.NewTypeUsed++
		}
		if phase > 0 && t.CountedAs != "" {
			e.CountedAfterShift++
		}
		if t.Outcome == trace.NotUnderstood {
			e.NotUnderstood++
		}
	}
}

// Managed reports whether a cell has a manager.
func Managed(c trace.Cell) bool { return c.ManagerKind != "none" }
