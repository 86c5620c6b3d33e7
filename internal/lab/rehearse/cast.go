package rehearse

import (
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/lab/sim"
	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/study"
)

// player is the mind of one simulated participant. Pace, slips and dropping out are added around it.
type player interface {
	// line is what to type next. It is called once a turn, and a slip may be sent in its place.
	line(*study.State) string
	// answer fills in a field of a page, or leaves it to a plausible stranger by returning false.
	answer(*bot.Page, bot.Field) (values []string, ok bool)
}

// cast makes the player for participant number, from 0. It takes any chance that it needs from draws.
type cast func(number int, draws *seed.Stream) player

// castFor chooses who plays a study. A kind of study that needs another kind of player gets a case here.
func castFor(st *study.Study) cast {
	if st.BDI != nil {
		return profiledPlayers(st)
	}
	if isLabyrinth(st) {
		return explorers(st)
	}
	if st.Evaluation != nil && !st.Schedule.Shifts() {
		return sleuths(st)
	}
	return promptedAgents(st)
}

// promptedAgents takes the main paper's three agents in turn.
func promptedAgents(st *study.Study) cast {
	simulator, agents := sim.New(st), sim.PaperAgents()
	return func(number int, _ *seed.Stream) player {
		return &prompted{agent: simulator.Player(agents[number%len(agents)], simulator.Favouring(st.Schedule.Prefer)),
			shiftAfter: st.Schedule.ShiftAfter, after: simulator.Favouring(st.Schedule.ShiftTo)}
	}
}

// prompted is an agent that prefers what the study's prompts ask it to.
type prompted struct {
	agent      *sim.Player
	shiftAfter int
	after      []float64
}

func (p *prompted) line(st *study.State) string {
	if st.Game.Turn >= p.shiftAfter {
		p.agent.Preference = p.after
	}
	return p.agent.Next(st)
}

func (*prompted) answer(*bot.Page, bot.Field) ([]string, bool) { return nil, false }
