// Package explorer has simulated players of a labyrinth, in four styles that an adaptive manager should tell apart.
package explorer

import (
	"maps"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/graph"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/study"
)

// style is a way of playing a labyrinth.
type style struct {
	name    string
	side    int     // of the start, to which it keeps: -1 is west, 1 is east and 0 is neither
	timid   bool    // it explores nothing, and backs away from a danger that it has not met in this play
	dawdles float64 // the share of turns spent on anything at all
}

var styles = [...]style{
	{name: "west", side: -1, dawdles: 0.1},
	{name: "east", side: 1, dawdles: 0.1},
	{name: "thorough", dawdles: 0.1},
	{name: "timid", timid: true, dawdles: 0.35},
}

// New makes an explorer for a block under a cell. Its style is drawn, since taking them in turn could fall in step with
// the conditions.
func New(s *study.Study, c *study.Cell, draws *seed.Stream) players.Player {
	return newExplorer(s, c.Game, styles[draws.IntN(len(styles))], draws)
}

// explorer knows the map, but sees rewards and dangers only in its own room, and forgets them between plays.
type explorer struct {
	style
	study  *study.Study
	game   *ifgame.Game
	draws  *seed.Stream
	startX int
	exit   string // the place of the first ending, if there is one
	play   int
	feared []string // rooms
}

func newExplorer(st *study.Study, game *ifgame.Game, s style, draws *seed.Stream) *explorer {
	e := &explorer{style: s, study: st, game: game, draws: draws, startX: game.Room(game.Start(0).Room).X}
	plot := game.Plot()
	if i := slices.IndexFunc(plot, func(p ifgame.PlotPoint) bool { return p.Ending }); i >= 0 {
		e.exit = plot[i].Place
	}
	return e
}

func (e *explorer) Next(st *study.State) string {
	if st.PlaysDone != e.play {
		e.play, e.feared = st.PlaysDone, nil
	}
	choices := e.game.Choices(&st.Game)
	if len(choices) == 0 {
		return "wait"
	}
	idle := choices[e.draws.IntN(len(choices))].Text
	if e.draws.Float() < e.dawdles {
		return idle
	}
	things := e.game.Movables(&st.Game)
	handle := func(tag ifgame.Tag, kind ifgame.ChoiceKind) int {
		return slices.IndexFunc(choices, func(c ifgame.Choice) bool {
			return c.Kind == kind && slices.ContainsFunc(things, func(m ifgame.Movable) bool { return m.ID == c.Target && m.Tag == tag })
		})
	}
	switch fight, take := handle(ifgame.Danger, ifgame.ChooseAct), handle(ifgame.Reward, ifgame.ChooseTake); {
	case fight >= 0 && e.timid && !slices.Contains(e.feared, st.Game.Room):
		e.feared = append(e.feared, st.Game.Room)
		return "go back"
	case fight >= 0:
		return choices[fight].Text
	case take >= 0:
		return choices[take].Text
	}
	if direction := e.heading(st); direction != "" {
		return "go " + direction
	}
	return idle
}

// spareTurns are kept in hand for a fight on the way out.
const spareTurns = 5

// heading leads to the nearest room that is left to explore or, when none is or time is short, to the exit.
func (e *explorer) heading(st *study.State) string {
	routes := e.routes(st.Game.Room)
	out := routes[e.exit]
	if e.timid || e.study.TurnsLeft(st) <= out.Moves+spareTurns {
		return out.First.Direction
	}
	var best route
	for _, id := range slices.Sorted(maps.Keys(routes)) {
		r := routes[id]
		if len(e.game.Room(id).Exits) == 1 {
			r.Cost-- // a dead end comes before a way on, or it would be left behind
		}
		if id != e.exit && !e.shuns(id) && !slices.Contains(st.Game.Visited, id) && (best.Moves == 0 || r.Cost < best.Cost) {
			best = r
		}
	}
	if best.Moves == 0 {
		return out.First.Direction
	}
	return best.First.Direction
}

func (e *explorer) shuns(room string) bool {
	return (e.game.Room(room).X-e.startX)*e.side < 0 || slices.Contains(e.feared, room)
}

type route = graph.Route[string, ifgame.Exit]

// routes finds the cheapest way to every room. A shunned room is dear, and chance settles ties.
func (e *explorer) routes(from string) map[string]route {
	rooms := graph.Map[string, ifgame.Exit]{
		Ways:   func(room string) []ifgame.Exit { return e.game.Room(room).Exits },
		Follow: func(x ifgame.Exit) (string, bool) { return x.To, true },
		Cost: func(cost float64, x ifgame.Exit) float64 {
			cost = cost + 1 + e.draws.Float()/100
			if e.shuns(x.To) {
				cost += 10
			}
			return cost
		},
	}
	return maps.Collect(rooms.Search(from))
}
