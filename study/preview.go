package study

import (
	"fmt"

	"github.com/waylay-study/waylay/study/trace"
)

// BeginAt is Begin for a preview that leaves out the blocks before one, which counts from 1. That block's opening is
// turn 0.
func (s *Study) BeginAt(a Assignment, block int, runSeed uint64, answers ...trace.Answer) (*State, trace.Turn, error) {
	st, opening, err := s.Begin(a, runSeed, answers...)
	if err != nil {
		return nil, trace.Turn{}, err
	}
	if block < 1 || block > s.blockCount() {
		return nil, trace.Turn{}, fmt.Errorf("the study has no block %d; give 1 to %d", block, s.blockCount())
	}
	for opening.Block < block {
		opening = s.nextBlock(st).Turn(0, opening.Block+1)
		opening.Revision = Revision
	}
	return st, opening, nil
}
