package ifgame

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/seed"
)

func labyrinth(t *testing.T) *player {
	t.Helper()
	data, _ := Bundled("labyrinth")
	w, err := ParseWorld("labyrinth.yaml", data)
	if err != nil {
		t.Fatal(err)
	}
	lexicon, err := adventure()
	if err != nil {
		t.Fatal(err)
	}
	return &player{Game: &Game{w, Options{AutomaticHelp: true}}, lexicon: lexicon, state: w.Start(1)}
}

func TestAGuardBarsRewardsAndTheWayOn(t *testing.T) {
	p := labyrinth(t)
	if err := p.Move(&p.state, "sword", "mint"); err != nil {
		t.Fatal(err)
	}
	for _, step := range [][2]string{
		{"n", "Rotunda"}, {"w", "Cistern"}, {"n", "bars the way"},
		{"take egg", `You could "fight the giant spider" or "go back"`}, {"east", `move on with "go back"`},
		{"attack the monster", "Two more"}, {"south", "Cistern"}, {"north", "bars the way"}, {"hit spider", "One more"}, {"east", "will not let you"},
		{"kill it", "runs off"}, {"take treasure", "You take the jade egg"}, {"east", "Long Stair"},
		{"east", "bars the way"}, {"south", "will not let you"}, {"go back", "Long Stair"},
		{"w", "Aviary"}, {"s", "Cistern"}, {"e", "Rotunda"}, {"e", "Forge"}, {"s", "Mint"}, {"take sword", "one blow"}, {"n", "Forge"}, {"n", "Belfry"},
		{"attack troll with sword", "appointment"}, {"w", "Long Stair"}, {"n", "The End"},
	} {
		if got := p.reply(step[0]); !strings.Contains(got, step[1]) {
			t.Fatalf("%q: got %q, want %q", step[0], got, step[1])
		}
	}
}

func TestNoLayoutOfTheLabyrinthTrapsAPlayer(t *testing.T) {
	p := labyrinth(t)
	rooms := p.Rooms()
	for trial := range uint64(100) {
		draws := seed.Source{Seed: trial}.For("layout")
		p.state = p.Start(trial)
		for _, m := range p.Movables(&p.state) {
			if err := p.Move(&p.state, m.ID, rooms[draws.IntN(len(rooms))].ID); err != nil {
				t.Fatal(err)
			}
		}
		for p.state.Ending == "" {
			choices := p.Choices(&p.state)
			if c := choices[draws.IntN(len(choices))]; c.Kind != ChooseExamine {
				p.play(c.Text)
			}
			if p.state.Turn > 5000 {
				t.Fatalf("layout %d: a random player is still in %s", trial, p.state.Room)
			}
		}
	}
}

func TestAGuardThatCannotBeDrivenOffIsRefused(t *testing.T) {
	data, _ := Bundled("labyrinth")
	for want, edit := range map[string][2]string{
		"could be stuck behind this guard": {"out of sight., leaves: true", "out of sight."},
		"only a danger can guard":          {"tag: reward, text: It fits", "tag: reward, guards: true, text: It fits"},
	} {
		_, err := ParseWorld("labyrinth.yaml", []byte(strings.Replace(string(data), edit[0], edit[1], 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
