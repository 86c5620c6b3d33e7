package analysis

import (
	"strings"

	"github.com/waylay-study/waylay/study/trace"
)

// Update is an adaptive manager's model of one player, as it was recorded. Update 0 is the initial model.
type Update struct {
	Hypotheses []Standing // in the order of the study file
	Top        string
	Applied    bool // the top hypothesis was certain enough to change the world
}

// Standing is a hypothesis's certainty factor and its rank, from 1.
type Standing struct {
	ID        string
	Certainty float64
	Rank      int
}

// InForce is the hypothesis whose changes held after the update, if any did.
func (u *Update) InForce() string {
	if !u.Applied {
		return ""
	}
	return u.Top
}

// Outing is one finished play of a world with rewards and dangers.
type Outing struct {
	Turns, Rewards int
	Dangers        int // each counts once, however often it was met
	Ended          bool
	Under          string // the hypothesis in force as it began, if any
}

// Adaptation reads a run's updates, in order, and its finished plays.
func Adaptation(run *trace.Run) (updates []Update, plays []Outing) {
	var play Outing
	met := map[string]bool{}
	for i := range run.Turns {
		t := &run.Turns[i]
		if play.Turns == 0 {
			updates = believe(updates, t.Beliefs, trace.AtStart)
			if len(updates) > 0 {
				play.Under = updates[len(updates)-1].InForce()
			}
		}
		updates = believe(updates, t.Beliefs, trace.AfterMechanics)
		play.Turns++
		for _, e := range t.Encounters {
			if e.Tag == trace.Reward {
				play.Rewards++
			} else {
				met[e.Thing] = true
			}
		}
		if t.Done || t.Ending != "" || i+1 < len(run.Turns) && run.Turns[i+1].Play != t.Play {
			play.Dangers, play.Ended = len(met), t.Ending != ""
			plays, play, met = append(plays, play), Outing{}, map[string]bool{}
		}
	}
	return updates, plays
}

func believe(updates []Update, beliefs []trace.Belief, when string) []Update {
	for _, b := range beliefs {
		if b.When == when && b.Name == trace.BeliefUpdate {
			updates = append(updates, Update{})
		}
		if b.When != when || len(updates) == 0 {
			continue
		}
		u := &updates[len(updates)-1]
		if id, ok := strings.CutPrefix(b.Name, trace.BeliefCertainty); ok {
			u.Hypotheses = append(u.Hypotheses, Standing{ID: id, Certainty: b.Value})
		}
		for i, h := range u.Hypotheses {
			if b.Name == trace.BeliefRank+h.ID {
				if u.Hypotheses[i].Rank = int(b.Value); b.Value == 1 {
					u.Top = h.ID
				}
			}
		}
		u.Applied = u.Applied || b.Name == trace.BeliefApplied && b.Value == 1
	}
	return updates
}
