package bdi

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Player plays one run. It holds the world only to be shown it: its mind has no way to it.
type Player struct {
	world   *ifgame.World
	profile Profile
	seed    uint64
	play    int
	mind    *mind
}

// NewPlayer makes a player for a study.
func NewPlayer(st *study.Study, profile Profile, playerSeed uint64) *Player {
	return &Player{world: st.Game.World, profile: profile, seed: playerSeed}
}

// Next is the line to type. Call it once a turn. Each play begins with no beliefs, as in the paper.
func (p *Player) Next(st *study.State) string {
	if play := st.PlaysDone + 1; play != p.play {
		p.play, p.mind = play, newMind(p.profile.inPlay(play), p.world.Goals(), seed.Source{Seed: p.seed, Turn: play})
	}
	return p.mind.decide(percept{room: st.Game.Room, choices: p.world.Choices(&st.Game), events: st.Game.PlotPoints()})
}

// firstPlay runs a player to the end of a study's first play.
func firstPlay(st *study.Study, condition string, profile Profile, runSeed uint64) (turns []trace.Turn, err error) {
	state, _, err := st.Start(condition, runSeed)
	player := NewPlayer(st, profile, runSeed)
	for err == nil && state.PlaysDone == 0 && !st.Done(state) {
		var turn trace.Turn
		turn, err = st.Step(state, study.Input{Text: player.Next(state)})
		turns = append(turns, turn)
	}
	return turns, err
}
