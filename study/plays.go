package study

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study/trace"
)

// A run has one or more blocks, and a block one or more plays. Each play begins with the world as new, and ends at an
// ending or when its turns run out. Turns are numbered through the whole run. The manager remembers from one play to
// the next, but not from one block to the next.

// TurnsLeft is the most turns that the current play can still have.
func (s *Study) TurnsLeft(st *State) int { return s.CellOf(st).turnsLeft(st) }

// Done reports whether a run's last block is over.
func (s *Study) Done(st *State) bool {
	return st.BlocksDone+1 == len(s.orders[0]) && s.CellOf(st).blockOver(st)
}

func (c *Cell) turnsLeft(st *State) int { return c.Schedule.Turns - (st.Game.Turn - st.PlayBegan) }

func (c *Cell) playOver(st *State) bool { return st.Game.Ending != "" || c.turnsLeft(st) <= 0 }

func (c *Cell) blockOver(st *State) bool { return c.playOver(st) && st.PlaysDone+1 >= c.Schedule.Plays }

// recordPlot notes in a turn where the story has come to. A manager may have caused a plot point, so call it after.
func (c *Cell) recordPlot(st *State, res *ifgame.Result, turn *trace.Turn) {
	turn.Play, turn.PlotPoints, turn.Ending = st.PlaysDone+1, res.PlotPoints, res.Ending
	for _, met := range res.Encounters {
		turn.Encounters = append(turn.Encounters, trace.Encounter{Tag: string(met.Tag), Thing: met.Thing})
	}
	turn.Done = c.blockOver(st)
}

// endPlay sums up a play and begins the next, if one is due. It returns what that adds to the turn's reply.
func (c *Cell) endPlay(st *State, turn *trace.Turn) (added reply.Blocks) {
	summary := c.Game.Summary(&st.Game)
	if turn.Done {
		return summary
	}
	if st.Game.Ending == "" {
		added = append(added, reply.Block{Kind: reply.Prose, Text: "That was the last turn of this game."})
	}
	added = append(added, summary...)
	fresh := c.Game.Start(st.Game.Seed)
	fresh.Turn, fresh.EnteredOn, fresh.Dealt = st.Game.Turn, st.Game.Turn, st.Game.Dealt
	st.Game, st.PlayBegan = fresh, fresh.Turn
	st.PlaysDone++
	c.beginPlay(st, nil)
	turn.Rest = ""
	notice := fmt.Sprintf("Game %d of %d\nThe story begins again.", st.PlaysDone+1, c.Schedule.Plays)
	added = append(added, reply.Block{Kind: reply.Notice, Text: notice})
	return append(added, c.Game.OpeningBlocks(&st.Game)...)
}

// nextBlock starts the world, the manager and the player model afresh, with draws of their own.
func (s *Study) nextBlock(st *State) *trace.Opening {
	if slices.ContainsFunc(s.cellsOf(st.Condition), (*Cell).Outside) {
		st.FirstSeed = st.firstSeed()
	}
	st.BlocksDone++
	c, played := s.CellOf(st), st.Game.Turn
	st.Game = c.Game.Start(seed.Source{Seed: st.Game.Seed}.For("next block").Uint64())
	st.Game.Turn, st.Game.EnteredOn, st.PlayBegan, st.BlockBegan = played, played, played, played
	st.Manager, st.Counts = c.manager.StartAfter(st.Manager), make([]int, len(c.types))
	c.beginPlay(st, st.Answers)
	opening := c.Game.OpeningBlocks(&st.Game)
	return &trace.Opening{Reply: opening.Text(), Layout: opening.Layout(), Prompt: c.Prompts[0], Room: st.Game.Room}
}
