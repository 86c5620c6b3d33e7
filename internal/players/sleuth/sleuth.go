// Package sleuth is a simple simulated player of worlds with a plot. It types the game's own choices, wanders, and
// tends to follow hints. It cannot read, so three things stand in for understanding the prose: it is told which plot
// point a hint is about, now and then it sees which command would get somewhere, and when stuck it makes for a point
// that is due, as the journal would tell it to. Its rates are guesses, and have not been fitted to people.
package sleuth

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study"
)

const (
	shelved = 15 // turns for which a player stays away from a command that was stopped, unless they insist
	stuck   = 8  // turns without a plot point, after which they look in the journal
)

// Player is one person's habits and memory, for one block.
type Player struct {
	game  *ifgame.Game
	plot  []ifgame.PlotPoint
	draws *seed.Stream

	heed      float64 // the chance of following a hint
	insight   float64 // of seeing, on a turn, what would get somewhere in this room
	curiosity float64 // of otherwise trying something new before moving on
	insists   float64 // of repeating at once a command that was stopped

	memory
}

// memory lasts for one play.
type memory struct {
	play          int
	last          string
	tried         map[string]bool
	avoid         map[string]int // commands, until a turn
	lastIn        map[string]int // rooms, with the turn
	events, stops int            // of the plot history and the prevented acts, those already noticed
	idle          int            // turns since a plot point, or a look in the journal
	goal          *ifgame.PlotPoint
}

// New draws a player.
func New(game *ifgame.Game, draws *seed.Stream) *Player {
	between := func(low, high float64) float64 { return low + float64((high-low)*draws.Float()) }
	return &Player{game: game, plot: game.Plot(), draws: draws,
		heed: between(0.5, 0.9), insight: between(0.3, 0.7), curiosity: between(0.3, 0.7), insists: between(0.2, 0.8)}
}

func (p *Player) rolls(chance float64) bool { return p.draws.Float() < chance }

// Next is the line to type.
func (p *Player) Next(st *study.State) string {
	s, play := &st.Game, st.PlaysDone
	if p.tried == nil || play != p.play {
		p.memory = memory{play: play, tried: map[string]bool{}, avoid: map[string]int{}, lastIn: map[string]int{}}
	}
	p.lastIn[s.Room] = s.Turn + 1
	p.readHints(s)
	p.readJournal(s)
	if stopped := len(s.Prevented) > p.stops; stopped {
		if p.stops = len(s.Prevented); p.rolls(p.insists) {
			return p.last
		}
		p.avoid[p.last] = s.Turn + shelved
	}
	p.last = p.choose(s)
	p.tried[p.last] = true
	return p.last
}

func (p *Player) readHints(s *ifgame.State) {
	for _, event := range s.Plot[p.events:] {
		if event.Kind == ifgame.Hint && p.rolls(p.heed) {
			p.goal = &p.plot[slices.IndexFunc(p.plot, func(point ifgame.PlotPoint) bool { return point.ID == event.Point })]
		} else if event.Kind == ifgame.Happened {
			p.goal, p.idle = nil, 0
		}
	}
	p.events = len(s.Plot)
}

// readJournal gives a player who is stuck a goal: any plot point whose constraints are met.
func (p *Player) readJournal(s *ifgame.State) {
	if p.idle++; p.idle <= stuck || p.goal != nil {
		return
	}
	p.idle = 0
	reached := s.PlotPoints()
	happened := func(id string) bool { return slices.Contains(reached, id) }
	for _, i := range p.draws.Perm(len(p.plot)) {
		point := &p.plot[i]
		waits := slices.ContainsFunc(point.After, func(id string) bool { return !happened(id) })
		if !happened(point.ID) && !waits && (len(point.AfterAny) == 0 || slices.ContainsFunc(point.AfterAny, happened)) {
			p.goal = point
			return
		}
	}
}

func (p *Player) choose(s *ifgame.State) string {
	var moves, acts []ifgame.Choice
	movables := p.game.Movables(s)
	for _, c := range p.game.Choices(s) {
		switch {
		case p.avoid[c.Text] > s.Turn:
		case c.Kind == ifgame.ChooseAct && slices.ContainsFunc(movables, func(m ifgame.Movable) bool { return m.ID == c.Target && m.Tag == ifgame.Danger }):
			return c.Text // it may bar the way on, and take several blows
		case c.Kind != ifgame.ChooseGo:
			acts = append(acts, c)
		case !c.Locked || p.preview(s, c).Entered:
			moves = append(moves, c)
		}
	}
	if line, ok := p.pursue(s, moves, acts); ok {
		return line
	}
	if p.rolls(p.insight) {
		for _, c := range slices.Concat(acts, moves) {
			if res := p.preview(s, c); len(res.PlotPoints) > 0 || uncovers(c, res) {
				return c.Text
			}
		}
	}
	if acts = slices.DeleteFunc(acts, func(c ifgame.Choice) bool { return p.tried[c.Text] }); len(acts) > 0 && p.rolls(p.curiosity) {
		return acts[0].Text // the choices come in random order
	}
	if len(moves) == 0 {
		return "wait"
	}
	return slices.MinFunc(moves, func(a, b ifgame.Choice) int { return p.lastIn[a.Target] - p.lastIn[b.Target] }).Text
}

// pursue works towards the goal, and gives it up when there is no way on.
func (p *Player) pursue(s *ifgame.State, moves, acts []ifgame.Choice) (string, bool) {
	if p.goal == nil {
		return "", false
	}
	for _, c := range acts {
		if res := p.preview(s, c); slices.Contains(res.PlotPoints, p.goal.ID) || s.Room == p.goal.Place && uncovers(c, res) {
			return c.Text, true
		}
	}
	away := p.game.Distances(p.goal.Place)
	for _, c := range moves {
		if away[c.Target] < away[s.Room] {
			return c.Text, true
		}
	}
	p.goal = nil
	return "", false
}

func (p *Player) preview(s *ifgame.State, c ifgame.Choice) ifgame.Result {
	return p.game.Preview(s, p.game.Parse(s, c.Text, "")).Result
}

// uncovers reports whether a choice opens or gets something.
func uncovers(c ifgame.Choice, res ifgame.Result) bool {
	return res.Outcome == ifgame.OK && (c.Kind == ifgame.ChooseOpen || c.Kind == ifgame.ChooseUnlock || c.Kind == ifgame.ChooseTake)
}
