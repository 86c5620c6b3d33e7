package rehearse

import (
	"maps"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/ops/bot"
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

// isLabyrinth reports whether a study's world has rewards or dangers, and an adaptive manager to move them.
func isLabyrinth(st *study.Study) bool {
	return slices.ContainsFunc(st.Conditions, func(c study.Condition) bool { return len(c.Manager.Hypotheses) > 0 })
}

// explorers draws each player's style, since taking them in turn could fall in step with the conditions.
func explorers(st *study.Study) cast {
	return func(_ int, draws *seed.Stream) player { return newExplorer(st, styles[draws.IntN(len(styles))], draws) }
}

// explorer knows the map, but sees rewards and dangers only in its own room, and forgets them between plays.
type explorer struct {
	style
	study  *study.Study
	draws  *seed.Stream
	startX int
	exit   string // the place of the first ending, if there is one
	play   int
	feared []string // rooms
}

func newExplorer(st *study.Study, s style, draws *seed.Stream) *explorer {
	e := &explorer{style: s, study: st, draws: draws, startX: st.Game.Room(st.Game.Start(0).Room).X}
	plot := st.Game.Plot()
	if i := slices.IndexFunc(plot, func(p ifgame.PlotPoint) bool { return p.Ending }); i >= 0 {
		e.exit = plot[i].Place
	}
	return e
}

// answer leaves questionnaires to chance, so that the initial model is often wrong and play has to correct it.
func (*explorer) answer(*bot.Page, bot.Field) ([]string, bool) { return nil, false }

func (e *explorer) line(st *study.State) string {
	if st.PlaysDone != e.play {
		e.play, e.feared = st.PlaysDone, nil
	}
	choices := e.study.Game.Choices(&st.Game)
	if len(choices) == 0 {
		return "wait"
	}
	idle := choices[e.draws.IntN(len(choices))].Text
	if e.draws.Float() < e.dawdles {
		return idle
	}
	things := e.study.Game.Movables(&st.Game)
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
	if e.timid || e.study.TurnsLeft(st) <= out.moves+spareTurns {
		return out.first
	}
	var best route
	for _, id := range slices.Sorted(maps.Keys(routes)) {
		r := routes[id]
		if len(e.study.Game.Room(id).Exits) == 1 {
			r.cost-- // a dead end comes before a way on, or it would be left behind
		}
		if id != e.exit && !e.shuns(id) && !slices.Contains(st.Game.Visited, id) && (best.first == "" || r.cost < best.cost) {
			best = r
		}
	}
	if best.first == "" {
		return out.first
	}
	return best.first
}

func (e *explorer) shuns(room string) bool {
	return (e.study.Game.Room(room).X-e.startX)*e.side < 0 || slices.Contains(e.feared, room)
}

type route struct {
	first string // direction
	moves int
	cost  float64
}

// routes finds the cheapest way to every room. A shunned room is dear, and chance settles ties.
func (e *explorer) routes(from string) map[string]route {
	routes := map[string]route{from: {}}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		for _, x := range e.study.Game.Room(queue[0]).Exits {
			r := routes[queue[0]]
			if r.moves, r.cost = r.moves+1, r.cost+1+e.draws.Float()/100; r.first == "" {
				r.first = x.Direction
			}
			if e.shuns(x.To) {
				r.cost += 10
			}
			if known, ok := routes[x.To]; !ok || r.cost < known.cost {
				routes[x.To], queue = r, append(queue, x.To)
			}
		}
	}
	return routes
}
