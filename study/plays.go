package study

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

// A run has one or more plays. Each begins with the world as new, and ends at an ending or when its turns run out.
// Turns are numbered through the whole run, and the manager remembers from one play to the next.

// TurnsLeft is the most turns that the current play can still have.
func (s *Study) TurnsLeft(st *State) int { return s.Schedule.Turns - (st.Game.Turn - st.PlayBegan) }

func (s *Study) playOver(st *State) bool { return st.Game.Ending != "" || s.TurnsLeft(st) <= 0 }

// Done reports whether a run's last play is over.
func (s *Study) Done(st *State) bool { return s.playOver(st) && st.PlaysDone+1 >= s.Schedule.Plays }

// recordPlot notes in a turn where the story has come to. A manager may have caused a plot point, so call it after.
func (s *Study) recordPlot(st *State, res *ifgame.Result, turn *trace.Turn) {
	turn.Play, turn.PlotPoints, turn.Ending = st.PlaysDone+1, res.PlotPoints, res.Ending
	for _, met := range res.Encounters {
		turn.Encounters = append(turn.Encounters, trace.Encounter{Tag: string(met.Tag), Thing: met.Thing})
	}
	turn.Done = s.Done(st)
}

// playAgain begins the next play if one is due, and adds its opening to the turn's reply.
func (s *Study) playAgain(st *State, turn *trace.Turn) {
	if turn.Done || !s.playOver(st) {
		return
	}
	if st.Game.Ending == "" {
		turn.Reply += "\n\nThat was the last turn of this game."
	}
	fresh := s.Game.Start(st.Game.Seed)
	fresh.Turn, fresh.EnteredOn, fresh.Dealt = st.Game.Turn, st.Game.Turn, st.Game.Dealt
	st.Game, st.PlayBegan = fresh, fresh.Turn
	st.PlaysDone++
	s.beginPlay(st)
	turn.Reply += fmt.Sprintf("\n\nGame %d of %d\nThe story begins again.\n\n%s", st.PlaysDone+1, s.Schedule.Plays, s.Game.Opening(&st.Game))
	turn.Rest = ""
}

// settleSchedule empties what a schedule without a shift has no use for. A world without distractions has no shift
// unless the file asks for one.
func (s *Study) settleSchedule(doc *yamldoc.Doc) {
	when := &s.Schedule
	if !doc.Has("schedule.shift_after") && !doc.Has("schedule.shift_to") && !s.hasDistractions() {
		when.ShiftAfter = 0
	}
	if !when.Shifts() {
		if doc.Has("schedule.prefer") && !doc.Has("schedule.shift_to") && when.Prefer != "" {
			doc.Warn("schedule.prefer", "without a shift nobody is asked for a style, so this does nothing",
				"remove it, and ask for the style in prompts.opening")
		}
		when.Prefer, when.ShiftTo, when.DetectionOffset = "", "", 0
	}
}

func (s *Study) hasDistractions() bool {
	return slices.ContainsFunc(s.Game.Types(), func(t ifgame.ActionType) bool { return len(t.Distractions) > 0 })
}

const maxPlays = 20

func (s *Study) validatePlays(doc *yamldoc.Doc) {
	doc.RequireRange("schedule.plays", s.Schedule.Plays, 1, maxPlays)
	if s.Schedule.Plays > 1 && s.Schedule.Shifts() {
		doc.Fail("schedule.plays", "a run with a shift cannot be repeated", "set shift_after: 0, or remove plays")
	}
}
