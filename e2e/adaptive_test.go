package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const adaptiveExample = "../examples/adaptive.yaml"

// adaptiveStudy is the example as a pilot that admits people, all of whom get the manager.
func adaptiveStudy(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(adaptiveExample)
	check(t, err)
	return strings.NewReplacer("id: adaptive", "id: "+pilotID, "- {name: fixed, manager: none}", "").Replace(string(data)) +
		"consent: You will play a maze.\ncompletion: " + pilotCode + "\n"
}

// tapMaze plays by tapping the button for each step, from a turn on, and returns the replies.
func (b *browser) tapMaze(turn *int, steps string) (replies string) {
	b.t.Helper()
	for step := range strings.SplitSeq(steps, ", ") {
		for _, word := range slices.Backward(strings.Fields(step)) { // a thing, and then what to do with it
			button := fmt.Sprintf(`[...document.querySelectorAll(".taps button")].find(e => !e.disabled && e.textContent.includes(%q))`, word)
			b.Wait(button)
			b.Eval(`document.getElementById("next-tap")?.removeAttribute("id"); ` + button + `.id = "next-tap"`)
			b.Click("#next-tap")
		}
		*turn++
		b.WaitTurn(*turn)
		replies += b.Reply() + "\n"
	}
	return replies
}

func TestTheMazeAdaptsToAPlayerOnAPhone(t *testing.T) {
	s := serve(t, adaptiveStudy(t))
	b := newBrowser(t)
	b.Resize(phone)
	b.Goto(s.Link("ann"))
	b.Click("main form button")
	b.WaitText("h1", "Before you go in")
	for _, answer := range [][2]string{{"finds_way", "Disagree"}, {"avoids_fights", "Agree"}, {"approach", "Look around a little"}, {"turning", "Either"}} {
		b.Click(fmt.Sprintf(`input[name="q.%s"][value=%q]`, answer[0], answer[1]))
	}
	b.Click("main form button")
	b.WaitTurn(0)

	// Her answers make the first game easier. She finds the west wing easy, so the later ones put monsters in it.
	turn := 0
	contains(t, b.tapMaze(&turn, "north"), "a bright sword")
	b.Screenshot("adaptive-easier")
	easier := b.tapMaze(&turn, "take sword, west, take pearl, south, take crown, north, north, take egg, east, north")
	equal(t, "a monster in the easier game", strings.Contains(easier, "bars the way"), false)
	contains(t, easier, "Game 2 of 4")
	contains(t, b.tapMaze(&turn, "north, west"), "A sooty troll folds its arms")
	contains(t, b.tapMaze(&turn, "take pearl"), "will not let you")
	b.Screenshot("adaptive-harder")
	b.Axe("adaptive-play")
	const pastTheMonsters = "fight troll, fight troll, fight troll, north, fight spider, fight spider, fight spider, east, north"
	b.tapMaze(&turn, pastTheMonsters)
	b.tapMaze(&turn, "north, west, "+pastTheMonsters)
	contains(t, b.tapMaze(&turn, "north, west, "+pastTheMonsters), "The End")
	b.Reload()
	b.WaitText("h1", "How was it?")
	b.Click(`input[name="q.right_level"][value="Agree"]`)
	b.Click(`input[name="q.stayed_fresh"][value="Agree"]`)
	b.Click("main form button")
	b.WaitText("main", "decided by chance")
	b.Click("main form button")
	b.WaitText("#completion-code", pilotCode)

	export, factors := s.Export(pilotID), map[string][]float64{}
	for _, row := range export.Table("beliefs.csv") {
		factors[row.Get("belief")] = append(factors[row.Get("belief")], row.Float("value"))
	}
	// 0.5 to 0.7 is 0.4, and half of that cancels -0.2. 0.5 to 0.8 is 0.6, and with 0.3 it is 0.72; then 0.36 with 0.6.
	equal(t, "struggling", fmt.Sprint(factors["certainty:struggling"][:2]), "[0.4 0]")
	equal(t, "west-is-easy", fmt.Sprint(factors["certainty:west-is-easy"][:3]), "[0 0.72 0.744]")
	equal(t, "changes", len(export.Table("interventions.csv")), 4*3)
	equal(t, "encounters", len(export.Table("encounters.csv")), 4+3*2)
	contains(t, waylay(t, "", "verify", "--data", s.Data), fmt.Sprint(turn, " turns"))

	console := takeUpInvitation(t, s, s.Log)
	console.Resize(desktop)
	for turn, want := range map[int]string{1: "certainty:west-is-easy 0.000", 11: "certainty:west-is-easy 0.720 +0.720"} {
		console.Goto(fmt.Sprintf("%s/admin/s/%s/runs/%s?turn=%d", s.URL, pilotID, export.Only("participants.csv").Get("participant"), turn))
		contains(t, strings.Join(strings.Fields(console.Text("main")), " "), want)
	}
	console.Eval(`[...document.querySelectorAll("h2")].find(h => h.textContent.includes("believes")).scrollIntoView()`)
	console.Screenshot("adaptive-replay")

	file := filepath.Join(t.TempDir(), "report.html")
	waylay(t, "", "report", "--data", s.Data, "--study", pilotID, "--out", file)
	for _, want := range []string{"Begun under struggling 1 11.0 4.0 0.0 100%", "Begun under west-is-easy 1 11.3 0.0 2.0 100%", "move troll cistern 3 1"} {
		contains(t, reportText(t, file), want)
	}
}

func TestTheAdaptiveExampleIsRehearsed(t *testing.T) {
	contains(t, waylay(t, "", "check", adaptiveExample), "4 games of up to 25 turns")
	out := export{t.TempDir(), t}
	waylay(t, "", "rehearse", adaptiveExample, "--players", "8", "--out", out.Dir)
	for _, table := range []string{"beliefs.csv", "interventions.csv", "encounters.csv"} {
		if len(out.Table(table)) == 0 {
			t.Errorf("%s is empty", table)
		}
	}
	text := reportText(t, filepath.Join(out.Dir, "report.html"))
	contains(t, out.Text("report.html"), "Lines of each hypothesis’s certainty factor")
	for _, want := range []string{"Adapting to the player", "Ranking (adaptive)", "Changes made (adaptive)", "fixed All"} {
		contains(t, text, want)
	}
}
