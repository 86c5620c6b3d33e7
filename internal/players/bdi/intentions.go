package bdi

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
)

// The paper's agent drops a plan after ten seconds. Turns do not depend on the speed of the machine.
const (
	patience = 5 // turns that a player of low persistence gives to a goal
	rest     = 8 // turns for which a goal that was dropped, or whose plan failed, is left alone
)

// desire is one of the world's goals, with the plan that suits the player.
type desire struct {
	ifgame.Goal
	plan      []ifgame.PlanStep
	arose     int // the turn on which it came to mind, or 0
	restUntil int
	failures  int // each doubles its rest
}

// intention is the desire that the player is committed to.
type intention struct {
	*desire
	steps []ifgame.PlanStep // still to take
	spent int               // turns
}

func desiresOf(profile Profile, goals []ifgame.Goal) (desires []*desire) {
	for _, g := range goals {
		if i := slices.IndexFunc(g.Plans, profile.suits); i >= 0 {
			desires = append(desires, &desire{Goal: g, plan: g.Plans[i].Steps})
		}
	}
	return desires
}

// reconsider brings goals to mind, and lets go of an intention that is achieved or has gone on for too long.
func (m *mind) reconsider() {
	for _, d := range m.desires {
		if d.arose == 0 && !slices.ContainsFunc(d.Needs, func(point string) bool { return !m.witnessed(point) }) {
			d.arose = m.turn
		}
	}
	switch i := m.intention; {
	case i == nil:
	case m.witnessed(i.Until):
		m.achieved, m.intention = i.Until, nil
	case m.profile.low(Persistence) && i.spent >= patience:
		m.drop()
	}
}

func (m *mind) drop() { m.intention.restUntil, m.intention = m.turn+rest<<m.intention.failures, nil }

// commit picks a goal. The persistent follow on from their last, or else take the oldest; others take the newest
// ("Player profile"). The uninformed agent takes any.
func (m *mind) commit() bool {
	open := slices.DeleteFunc(slices.Clone(m.desires), func(d *desire) bool {
		return d.arose == 0 || d.restUntil > m.turn || m.witnessed(d.Until)
	})
	if len(open) == 0 {
		return false
	}
	seed.Shuffle(seed.Source{Seed: m.chance.For("goals").Uint64(), Turn: m.turn}.For("ties"), open)
	rank := func(d *desire) int {
		switch {
		case m.profile == Uninformed:
			return 0
		case m.profile.low(Persistence):
			return -d.arose
		case slices.Contains(d.Needs, m.achieved):
			return 0
		}
		return d.arose
	}
	d := slices.MinFunc(open, func(a, b *desire) int { return rank(a) - rank(b) })
	m.intention = &intention{desire: d, steps: d.plan}
	return true
}

func (m *mind) pursueStory() (ifgame.Choice, bool) {
	for m.intention != nil || m.commit() {
		if c, ok := m.advance(m.intention); ok {
			m.intention.spent++
			return c, true
		}
		failed := m.intention
		m.drop()
		failed.failures++
	}
	return ifgame.Choice{}, false
}

// advance takes a plan's next step, or moves towards it, or searches for a target that they have never seen. It is
// false once the plan has run out or is stuck.
func (m *mind) advance(i *intention) (ifgame.Choice, bool) {
	for ; len(i.steps) > 0; i.steps = i.steps[1:] {
		step := i.steps[0]
		isStep := func(c ifgame.Choice) bool { return stepOf(c) == step }
		if c, ok := m.here(isStep); ok {
			i.steps = i.steps[1:]
			return c, true
		}
		room, seen := m.where[step.Target]
		switch {
		case step.Do == ifgame.ChooseGo && m.room == step.Target:
			continue
		case step.Do == ifgame.ChooseGo || !seen:
			return m.search(isStep)
		case room == m.room || step.Object == "" && !slices.ContainsFunc(m.rooms[room], isStep):
			continue // it is not on offer, as when a box is open already
		}
		return m.seek(func(c ifgame.Choice) bool { return c.Kind == ifgame.ChooseExamine && c.Target == step.Target })
	}
	return ifgame.Choice{}, false
}

// search looks for something in new rooms, then behind doors that were locked, and then in containers.
func (m *mind) search(wanted wish) (ifgame.Choice, bool) {
	onceLocked := func(c ifgame.Choice) bool { return c.Kind == ifgame.ChooseGo && !m.visited(c.Target) && !m.barred(c) }
	for _, w := range []wish{wanted, m.unexplored, onceLocked, m.untried(ifgame.ChooseOpen)} {
		if c, ok := m.seek(w); ok {
			return c, true
		}
	}
	return ifgame.Choice{}, false
}
