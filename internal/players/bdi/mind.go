package bdi

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
)

// mind chooses among the generic goals, which are in this file, and those that the world declares.
type mind struct {
	beliefs
	profile   Profile
	chance    seed.Source
	turn      int
	desires   []*desire
	intention *intention
	achieved  string // the plot point of the last goal that they saw through
}

func newMind(profile Profile, goals []ifgame.Goal, chance seed.Source) *mind {
	return &mind{beliefs: newBeliefs(), profile: profile, chance: chance, desires: desiresOf(profile, goals)}
}

// decide revises beliefs, and acts on the first goal for which there is something to do.
func (m *mind) decide(p percept) string {
	m.turn++
	m.revise(p)
	m.reconsider()
	for _, goal := range []func() (ifgame.Choice, bool){m.decideAboutObjects, m.exploreRoom, m.exploreWorld, m.pursueStory, m.idle} {
		if c, ok := goal(); ok {
			m.note(c)
			return c.Text
		}
	}
	clear(m.tried) // everything has been tried, but something may have changed since
	return "look"
}

// decideAboutObjects turns on gaming experience. The experienced open and take whatever they come across, and the
// inexperienced leave it until they have a reason.
func (m *mind) decideAboutObjects() (ifgame.Choice, bool) {
	handy := m.untried(ifgame.ChooseOpen, ifgame.ChooseTake)
	return m.here(func(c ifgame.Choice) bool {
		return handy(c) && (m.profile.High(Experience) || m.profile == Uninformed && m.fancies(c))
	})
}

// exploreRoom turns on the preference to explore. An explorer tries each person and thing before moving on, though
// one who is familiar does not stop to read descriptions.
func (m *mind) exploreRoom() (ifgame.Choice, bool) {
	curious := m.untried(ifgame.ChooseTalk, ifgame.ChooseAct, ifgame.ChooseExamine)
	return m.here(func(c ifgame.Choice) bool {
		if c.Kind == ifgame.ChooseExamine && m.profile.High(Familiarity) {
			return false
		}
		return curious(c) && (m.profile.High(Explore) || m.profile == Uninformed && m.fancies(c))
	})
}

// fancies is the uninformed agent's one way to decide: a coin, tossed once for each thing. It thus lies between the
// profiles, and is not one of them.
func (m *mind) fancies(c ifgame.Choice) bool { return m.chance.For(c.Target).Float() < 0.5 }

// exploreWorld is how an explorer navigates: to every room that is open, before any errand.
func (m *mind) exploreWorld() (ifgame.Choice, bool) {
	if !m.profile.High(Explore) {
		return ifgame.Choice{}, false
	}
	return m.seek(m.unexplored)
}

// idle is for when no goal of the story can be pursued: the plain things first, and then everything on everyone.
// Someone who is familiar starts with the questions that a first game passes over.
func (m *mind) idle() (ifgame.Choice, bool) {
	wishes := []wish{
		m.untried(ifgame.ChooseTalk, ifgame.ChooseOpen, ifgame.ChooseTake, ifgame.ChooseAct),
		m.unexplored,
		m.untried(ifgame.ChooseAsk),
		m.untried(ifgame.ChooseUnlock, ifgame.ChooseExamine),
		m.untried(ifgame.ChooseShow, ifgame.ChooseGive),
	}
	if m.profile.High(Familiarity) {
		wishes[0], wishes[2] = wishes[2], wishes[0]
	}
	for _, wanted := range wishes {
		if c, ok := m.seek(wanted); ok {
			return c, true
		}
	}
	return ifgame.Choice{}, false
}
