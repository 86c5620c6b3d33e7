package trace

import "slices"

// Block is the part of a run that is played under one cell.
type Block struct {
	Number int // from 1
	Cell   Cell
	Before int    // turns played in earlier blocks
	Turns  []Turn // a part of the run's, and numbered as they are; empty if the block was not reached
}

// BlocksOf divides a run's turns among the blocks that it was assigned, in their order.
func (d Design) BlocksOf(run *Run) []Block {
	cells, rest := d.Blocks(run.Condition, run.Order), run.Turns
	blocks := make([]Block, len(cells))
	for i, cell := range cells {
		end := slices.IndexFunc(rest, func(t Turn) bool { return t.Block > i+1 })
		if end < 0 {
			end = len(rest)
		}
		blocks[i] = Block{Number: i + 1, Cell: cell, Before: len(run.Turns) - len(rest), Turns: rest[:end:end]}
		rest = rest[end:]
	}
	return blocks
}

// OwnTurns returns the block's turns numbered from 1, as its schedule counts them. They must not be changed.
func (b Block) OwnTurns() []Turn {
	if b.Before == 0 {
		return b.Turns
	}
	turns := slices.Clone(b.Turns)
	for i := range turns {
		turns[i].Number -= b.Before
	}
	return turns
}
