package ifgame

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
)

var (
	saltmere = sync.OnceValues(func() (*World, error) {
		data, _ := Bundled("saltmere")
		return ParseWorld("saltmere.yaml", data)
	})
	adventure = sync.OnceValues(func() (*classifier.Lexicon, error) {
		data, _ := classifier.Bundled("adventure")
		return classifier.Parse("adventure.yaml", data)
	})
)

// player plays the bundled world as a study does, with every aid on.
type player struct {
	*Game
	lexicon *classifier.Lexicon
	state   State
}

// enter starts in a room, with the named distractions beside its own things.
func enter(t testing.TB, room string, distractions ...string) *player {
	t.Helper()
	w, err := saltmere()
	if err != nil {
		t.Fatal(err)
	}
	lexicon, err := adventure()
	if err != nil {
		t.Fatal(err)
	}
	if w.roomByID[room] == nil {
		t.Fatalf("no room %q", room)
	}
	p := &player{Game: &Game{w, Options{SuccessRate: 1, Spelling: true, Hints: true, AutomaticHelp: true}}, lexicon: lexicon,
		state: State{Seed: 1, Room: room, Visited: []string{room}}}
	all := w.allDistractions()
	for _, name := range distractions {
		i := slices.IndexFunc(all, func(e *world.Entity) bool { return strings.HasSuffix(e.Listed, name) })
		if i < 0 {
			t.Fatalf("no distraction %q", name)
		}
		p.state.Distractions = append(p.state.Distractions, all[i].ID)
	}
	return p
}

func (w *World) allDistractions() []*world.Entity {
	var all []*world.Entity
	for _, t := range w.types {
		all = append(all, t.Distractions...)
	}
	return all
}

func (p *player) parse(line string) reading.Command {
	line = p.Expand(&p.state, line)
	return p.Parse(&p.state, line, p.lexicon.Classify(line).Label).meant
}

func (p *player) play(line string) Result { return p.Do(&p.state, Command{p.parse(line)}) }

func (p *player) reply(line string) string { return p.Describe(&p.state, p.play(line)) }

// world is the state without the turn counter and the parser's memory, which every line changes.
func (p *player) world() string {
	s := p.state
	s.Turn, s.Conversation = 0, conversation{}
	data, _ := json.Marshal(s) // plain data
	return string(data)
}
