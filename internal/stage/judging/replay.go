package judging

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/study/trace"
)

// Move is one turn as a judge sees it. It has no number and no time, which would show what was left out.
type Move struct {
	Command string `json:"command"`
	Reply   string `json:"reply"`
	Layout  string `json:"layout,omitempty"` // of the reply
}

// Replay is the start of a run, fit to be shown.
type Replay struct {
	Moves []Move
	Skill string // derived from the turns that the moves span
}

// Cut makes a replay of a run's turns, from its opening. Bots' runs and people's go through it alike. It reports false
// if the run has too few turns to show before one that would mark it as another study's.
// vocabulary is the words that typed text may keep.
func (s *Settings) Cut(turns []trace.Turn, vocabulary []string) (Replay, bool) {
	var allowed mask.AllowList
	if s.Commands == Typed {
		allowed = mask.Allow(vocabulary)
	}
	var moves []Move
	for i := 1; i < len(turns) && !marksStudy(turns[i:]); i++ {
		t := &turns[i]
		command, said := t.Reading, reply.Read(t.Reply, t.Layout)
		if s.Commands == Typed {
			command, _ = mask.Identifiers(t.Command)
			command, _ = allowed.Keep(command)
		} else if !hasPlainForm(t, said) || asksTheGame(t.Reading) {
			continue
		}
		said = slices.DeleteFunc(said, tellsOnThePlayer)
		moves = append(moves, Move{command, said.Text(), said.Layout()})
		if len(moves) == s.ReplayTurns {
			return Replay{moves, skillOf(turns[:i+1])}, true
		}
	}
	return Replay{}, false
}

// marksStudy reports whether the first of some turns has a manager's work in it, or the opening of a second play.
func marksStudy(turns []trace.Turn) bool {
	return len(turns[0].Offered)+len(turns[0].Interventions) > 0 || len(turns) > 1 && turns[1].Play > 1
}

// hasPlainForm reports whether typing the turn's reading would have had its reply.
func hasPlainForm(t *trace.Turn, said reply.Blocks) bool {
	echoesAWord := slices.ContainsFunc(said, func(b reply.Block) bool { return b.Kind == reply.Excerpt })
	return t.Reading != "" && t.Outcome != trace.NotUnderstood && !t.Asked && !echoesAWord
}

// asksTheGame reports whether a command, in the game's own words, is a way of finding one's bearings that no bot uses.
// None of these changes the world, so a replay is whole without them.
func asksTheGame(reading string) bool {
	verb, rest, _ := strings.Cut(reading, " ")
	looksAlongAnExit := verb == "look" && rest != "" && !strings.Contains(rest, " ")
	return looksAlongAnExit || slices.Contains([]string{"help", "hint", "map", "exits", "quests", "locate", "approach"}, verb)
}

// tellsOnThePlayer reports whether part of a reply shows how the line was typed, which aids its study had, or that its
// study's turns ran out here.
func tellsOnThePlayer(b reply.Block) bool {
	return b.Kind == reply.Aside || b.Kind == reply.Hint || b.Kind == reply.Tip || b.Kind == reply.Summary
}

// skillOf grades turns, from the opening, by the share that got somewhere: into a new room, or to an action not done
// before. Under a half is a novice's, and from four fifths an expert's.
func skillOf(turns []trace.Turn) string {
	rooms, acts, useful := map[string]bool{turns[0].Room: true}, map[string]bool{}, 0
	for _, t := range turns[1:] {
		if !rooms[t.Room] || t.ActionType != "" && !acts[t.Reading] {
			useful++
		}
		if rooms[t.Room] = true; t.ActionType != "" {
			acts[t.Reading] = true
		}
	}
	switch n := len(turns) - 1; {
	case 2*useful < n:
		return trace.Novice
	case 5*useful < 4*n:
		return trace.Intermediate
	}
	return trace.Expert
}
