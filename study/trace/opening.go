package trace

// Turn gives a block's opening the form of a run's. Its number is that of the turns played before the block.
func (o *Opening) Turn(number, block int) Turn {
	return Turn{Number: number, Block: block, Reply: o.Reply, Room: o.Room, Detail: Detail{Prompt: o.Prompt, Layout: o.Layout}}
}
