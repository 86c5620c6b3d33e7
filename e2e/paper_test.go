package e2e

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

var actionTypes = []string{"combat", "crafting", "diplomacy", "magic", "stealth"}

func TestTheMainPapersStudyRunsFromLinkToTables(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot())
	b.Join(s.Link("ann"))
	contains(t, b.Text("#instruction"), "Diplomacy")
	player := &obedientPlayer{s: s}
	for turn := 1; turn <= 75; turn++ {
		b.Say(turn, player.next(turn))
		switch turn {
		case 20:
			acknowledgeTheShift(t, b)
		case 40:
			story := b.Text("#transcript")
			b.Reload()
			b.WaitTurn(40)
			equal(t, "the story after a reload", b.Text("#transcript"), story)
			equal(t, "the counter", b.Text("#turns-left"), "35 turns left")
			contains(t, b.Text("#instruction"), "Crafting")
		}
	}
	b.WaitVisible("#finish")
	equal(t, "a line after the last", eval[string](b, `fetch(document.querySelector("#game").dataset.http,
		{method: "POST", body: '{"seq":76,"text":"look"}'}).then(r => r.json()).then(m => m.code)`), "finished")
	b.Click("#finish a")
	b.WaitText("#completion-code", pilotCode)
	equal(t, "the way back", eval[string](b, element("a[href*=prolific]")+".href"), "https://app.prolific.com/submissions/complete?cc="+pilotCode)

	tables := s.Export(pilotID)
	turns := tables.Table("turns.csv")
	checkNumbering(t, turns, 75)
	for i, turn := range turns {
		equal(t, fmt.Sprint("the command of turn ", i+1), turn.Get("command"), player.typed[i])
		equal(t, fmt.Sprint("a prompt with turn ", i+1), turn.Get("prompt") != "", i+1 == 20)
	}
	checkOffers(t, turns)
	checkDistances(t, turns, tables.Table("distances.csv"))
	checkExposure(t, turns, tables.Only("participants.csv"))
}

func acknowledgeTheShift(t *testing.T, b *browser) {
	t.Helper()
	b.WaitVisible("#shift")
	contains(t, b.Text("#shift"), "Crafting")
	b.Press(kb.Enter + kb.Escape + kb.Escape)
	b.settle()
	b.WaitVisible("#shift") // no key meant for the game dismisses it
	b.Click("#acknowledge")
	b.Wait(`document.activeElement.id === "command"`)
	equal(t, "the counter after acknowledging", b.Text("#turns-left"), "55 turns left")
}

// obedientPlayer mostly does as it is asked. It learns what is in each room from a terminal run with the same seed.
type obedientPlayer struct {
	s     *server
	typed []string
	twin  *terminal
}

func (p *obedientPlayer) next(turn int) string {
	if p.twin == nil {
		p.twin = p.s.Terminal()
	}
	room := p.twin.Last
	line := "go " + room.Exits[turn*turn/3%len(room.Exits)]
	for _, thing := range room.Things {
		liked := thing.ActionType == "crafting" || turn%5 == 0
		if turn <= 20 && turn%2 == 0 && thing.ActionType == "diplomacy" || thing.Distraction && liked && turn != 75 {
			line = thing.Command
		}
	}
	switch turn {
	case 22, 50:
		line = "craft a sword" // counted, but not carried out
	case 33:
		line = "qqq zzz"
	}
	p.typed = append(p.typed, line)
	p.twin.Say(line)
	return line
}

func checkNumbering(t *testing.T, turns []row, want int) {
	t.Helper()
	if len(turns) != want {
		t.Fatalf("%d turns were exported, want %d", len(turns), want)
	}
	for i, turn := range turns {
		equal(t, "the turn's number", turn.Int("turn"), i+1)
	}
}

// checkOffers follows the run with its own CUCB, made from the table alone.
func checkOffers(t *testing.T, turns []row) {
	t.Helper()
	pulls, rewards, round := map[string]float64{}, map[string]float64{}, 0
	var open []string
	for i, turn := range turns {
		number, offered := i+1, turn.List("offered")
		if used := turn.Get("used"); used != "" {
			equal(t, fmt.Sprintf("%s was on offer on turn %d", used, number), slices.Contains(open, used), true)
			rewards[used]++
		}
		if number < 26 || number == 75 || turn.Get("room") == turns[i-1].Get("room") {
			equal(t, fmt.Sprint("distractions with turn ", number), len(offered), 0)
			continue
		}
		for _, arm := range open {
			pulls[arm]++
		}
		if open, round = offered, round+1; len(offered) != 2 || offered[0] == offered[1] {
			t.Fatalf("round %d offered %v, want two types", round, offered)
		}
		score := func(arm string) float64 {
			if round <= 5 {
				return -pulls[arm]
			}
			return rewards[arm]/pulls[arm] + math.Sqrt(3*math.Log(float64(round))/(2*pulls[arm]))
		}
		for _, arm := range actionTypes {
			if round == 6 {
				equal(t, "offers of "+arm+" in the first five rounds", pulls[arm], 2)
			}
			if !slices.Contains(offered, arm) && score(arm) > min(score(offered[0]), score(offered[1]))+1e-8 {
				t.Errorf("round %d offered %v, but %s scored higher; pulls %v, rewards %v", round, offered, arm, pulls, rewards)
			}
		}
	}
	if round < 15 || rewards["crafting"] < 3 || turns[74].Get("room") == turns[73].Get("room") {
		t.Errorf("the run proves little: %d rounds, rewards %v, and it should end on entering a room", round, rewards)
	}
}

// jensenShannon is the distance by way of entropies: sqrt(H(mean) - the mean of the H).
func jensenShannon(counts map[string]float64, favourite string) float64 {
	total, divergence := float64(len(actionTypes)), 0.0
	for _, arm := range actionTypes {
		total += counts[arm]
	}
	h := func(p float64) float64 { return -p * math.Log(p) }
	for _, arm := range actionTypes {
		p, q := (counts[arm]+1)/total, 1.0/15
		if arm == favourite {
			q = 11.0 / 15
		}
		divergence += h((p+q)/2) - (h(p)+h(q))/2
	}
	return math.Sqrt(max(divergence, 0))
}

func checkDistances(t *testing.T, turns, distances []row) {
	t.Helper()
	want := map[string]float64{}
	for window, from := range map[string]int{"start": 1, "shift": 21, "manager": 26} {
		for _, model := range []string{"frequency", "performed"} {
			counts := map[string]float64{}
			for _, turn := range turns[from-1:] {
				counted := turn.Get("action_type")
				if counted == "" && model == "frequency" && turn.Get("asked") == "false" && turn.Get("no_attempt") == "false" {
					counted = turn.Get("label")
				}
				counts[counted]++
				for _, reference := range actionTypes {
					want[strings.Join([]string{window, model, reference, turn.Get("turn")}, " ")] = jensenShannon(counts, reference)
				}
			}
		}
	}
	for _, d := range distances {
		key := strings.Join([]string{d.Get("measured_from"), d.Get("model"), d.Get("reference"), d.Get("turn")}, " ")
		if model := d.Get("model"); model != "frequency" && model != "performed" {
			// The paper has no such model, and its own package checks its values.
			if js := d.Get("js"); js != "" && !(d.Float("js") >= 0 && d.Float("js") <= math.Sqrt(math.Ln2)) {
				t.Fatalf("%s: %s is no Jensen–Shannon distance", key, js)
			}
			continue
		}
		if js, ok := want[key]; !ok || !(math.Abs(js-d.Float("js")) < 1e-6) {
			t.Fatalf("%s: got %s, want %v (expected: %v)", key, d.Get("js"), js, ok)
		}
		delete(want, key)
	}
	equal(t, "distances missing", len(want), 0)
}

func checkExposure(t *testing.T, turns []row, participant row) {
	t.Helper()
	want := map[string]int{"turns": 75}
	for i, turn := range turns {
		for column, counts := range map[string]bool{
			"rounds":              turn.Get("offered") != "",
			"new_type_offered":    slices.Contains(turn.List("offered"), "crafting"),
			"new_type_used":       turn.Get("used") == "crafting",
			"counted_after_shift": i+1 > 20 && turn.Get("counted_as") != "",
			"not_understood":      turn.Get("outcome") == "not_understood",
		} {
			if counts {
				want[column]++
			}
		}
	}
	equal(t, "kinds of exposure that the run had", len(want), 6)
	for column, n := range want {
		equal(t, column, participant.Int(column), n)
	}
	equal(t, "status", participant.Get("status"), "completed")
	equal(t, "device", participant.Get("device"), "desktop")
}

func TestTheDemoCanBeFinishedByABotThatKnowsNoStages(t *testing.T) {
	t.Parallel()
	s := serve(t)
	link := strings.Replace(s.Link("ann"), pilotID, "demo", 1)
	equal(t, "the code", visit(t, link).Join().Finish().Page.Code, "DEMO0000")
	tables := s.Export("demo")
	equal(t, "status", tables.Only("participants.csv").Get("status"), "completed")
	checkNumbering(t, tables.Table("turns.csv"), 75)
}
