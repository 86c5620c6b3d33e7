package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/reply"
)

// Quest is an entry in the player's log.
type Quest struct {
	Title string `json:"title"`
	Goal  string `json:"goal"` // the next step, or the ending once it is done
	Done  bool   `json:"done"`
}

// Quests lists the quests that the player knows of. One with a step that is denied for good drops out.
func (w *World) Quests(s *State) []Quest {
	var log []Quest
	for _, q := range w.def.Quests {
		if !s.hasFlags(q.Needs) || len(s.Plot) > 0 && slices.ContainsFunc(q.Steps, func(step stepDef) bool { return w.isLost(s, step.Done) }) {
			continue
		}
		entry := Quest{Title: q.Title, Goal: q.Ending, Done: true}
		if i := slices.IndexFunc(q.Steps, func(step stepDef) bool { return !slices.Contains(s.Flags, step.Done) }); i >= 0 {
			entry.Goal, entry.Done = q.Steps[i].Goal, false
		}
		log = append(log, entry)
	}
	return log
}

func (q Quest) line() string {
	if q.Done {
		return strings.TrimSpace("Quest complete: " + q.Title + ". " + q.Goal)
	}
	return "Quest: " + q.Title + ". " + q.Goal
}

func (w *World) announce(before, after []Quest, res *Result) {
	for _, q := range after {
		if !slices.Contains(before, q) {
			res.tellAs(reply.Quest, q.line())
		}
	}
}
