package bdi

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players"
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

// NewPlayer makes a player for a cell.
func NewPlayer(c *study.Cell, profile Profile, playerSeed uint64) *Player {
	return &Player{world: c.Game.World, profile: profile, seed: playerSeed}
}

// Next is the line to type. Call it once a turn. Each play begins with no beliefs, as in the paper.
func (p *Player) Next(st *study.State) string {
	if play := st.PlaysDone + 1; play != p.play {
		p.play, p.mind = play, newMind(p.profile.InPlay(play), p.world.Goals(), seed.Source{Seed: p.seed, Turn: play})
	}
	return p.mind.decide(percept{room: st.Game.Room, choices: p.world.Choices(&st.Game), events: st.Game.PlotPoints()})
}

// FirstPlay runs a player to the end of a study's first play.
func FirstPlay(s *study.Study, condition string, profile Profile, runSeed uint64) ([]trace.Turn, error) {
	st, _, err := s.Start(condition, runSeed)
	if err != nil {
		return nil, err
	}
	game := players.Memory{Study: s, State: st, Until: func(st *study.State) bool { return st.PlaysDone > 0 }}
	err = players.Drive(NewPlayer(s.CellOf(st), profile, runSeed), &game)
	return game.Turns, err
}
