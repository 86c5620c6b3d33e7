package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

const bdiExample = "../examples/bdi.yaml"

func serveBDI(t *testing.T, replacements ...string) *server {
	t.Helper()
	file, err := os.ReadFile(bdiExample)
	check(t, err)
	return serve(t, strings.NewReplacer(append(replacements, "id: bdi", "id: "+pilotID)...).Replace(string(file))+
		"consent: {text: You will play a mystery twice.}\ncompletion: {completed: "+pilotCode+"}\n")
}

// tapThrough presses the exit, or the tray's buttons one after another, going back first if the tray is open.
func (b *browser) tapThrough(buttons string) {
	b.t.Helper()
	if way, ok := strings.CutPrefix(buttons, "go "); ok {
		b.Click("#exits [value=" + way + "]")
		return
	}
	for eval[bool](b, element("#things .back")+" !== null") {
		b.Click("#things .back")
	}
	for words := range strings.SplitSeq(buttons, ">") {
		at := eval[int](b, fmt.Sprintf(`[...document.querySelectorAll("#things button")].findIndex(e => !e.matches(".back") && e.textContent.includes(%q))`, words))
		if at < 0 {
			b.t.Fatalf("no button says %q among: %s", words, b.Text("#things"))
		}
		b.Click(fmt.Sprintf("#things button:nth-child(%d)", at+1))
	}
}

const tapsToTheSong = "Pim>talk,go west,go west,desk>open,What you carry>photograph>examine,go east,go east,go south,go east,Madame>talk,cage," +
	"Madame>show>photograph,go north,go east,cook>ask about>footprints,cake stand>steal,go south,toolbox>open,go north,go west,go west," +
	"Pim>ask about>Tobias,Pim>give>cake,go north,hatch>unlock,go north,Tobias>ask about>nightingale,Tobias>give>winder,go south,go south,go south," +
	"go east,Madame>give>nightingale"

func TestTheMysteryIsPlayedToAnEndingAndBegunAgainByTappingAlone(t *testing.T) {
	t.Parallel()
	for _, size := range []screen{phone, desktop} {
		t.Run(fmt.Sprint(size.Width), func(t *testing.T) {
			b, s := newBrowser(t), serveBDI(t)
			shot := func(name string) string { return fmt.Sprintf("bdi-%s-from-%d", name, size.Width) }
			b.Resize(size)
			b.Goto(s.Link("ann"))
			b.Click("main form button")
			b.WaitText("main", "How you play")
			b.Axe(shot("profile"))
			b.Click(`[name="q.familiarity"][value=No]`)
			for item := range strings.FieldsSeq("played_much weighs_moves single_task every_corner side_tasks bare_minimum tries_again stays_stuck lured_away") {
				b.Click(`label:has([name="q.` + item + `"][value=Agree])`)
			}
			b.Click("main form button")
			b.WaitTurn(0)
			b.Screenshot(shot("opening"))
			equal(t, "the keyboard is called up", eval[bool](b, `document.activeElement.id === "command"`), size == desktop)
			taps := strings.Split(tapsToTheSong, ",")
			for i, buttons := range taps {
				b.tapThrough(buttons)
				b.WaitTurn(i + 1)
				switch buttons {
				case "Pim>ask about>Tobias":
					contains(t, b.Text("#things .back"), "Pim")
					b.Axe(shot("conversation"))
				case "cake stand>steal":
					b.Screenshot(shot("kitchen"))
				}
			}
			b.WaitText("#notice", "game 2 has begun")
			contains(t, b.Reply(), "The nightingale sings")
			equal(t, "the ending is read from its start", eval[bool](b, `(log =>
				log.lastElementChild.getBoundingClientRect().top >= log.getBoundingClientRect().top)(`+element("#transcript")+`)`), true)
			equal(t, "rooms on the new map", eval[int](b, `document.querySelectorAll("#map rect").length`), 1)
			b.Axe(shot("second-game"))
			b.tapThrough("Pim>talk")
			b.WaitTurn(len(taps) + 1)
			contains(t, b.Reply(), "It was the ghost took it")
		})
	}
}

func TestTheBDIExampleIsRehearsedToItsOwnAnalysis(t *testing.T) {
	t.Parallel()
	out := export{t.TempDir(), t}
	waylay(t, "", "rehearse", bdiExample, "--players", "3", "--out", out.Dir)
	for _, words := range []string{"Simulated results", "Player profiles and BDI agents", "of 6 games", "Where the best profile gains most and least"} {
		contains(t, out.Text("report.html"), words)
	}
}

func TestTheConsoleAndTheReportCompareStoredRunsWithAgents(t *testing.T) {
	t.Parallel()
	s := serveBDI(t, "turns: 200", "turns: 3")
	visit(t, s.Link("ann")).Advance().Join().Say("talk to Pim", "look", "look", "look", "look", "look").Reload().Advance()
	owner := visit(t, s.invitation(s.Log))
	owner.Client.Choose = func(f bot.Field) []string {
		return []string{map[bool]string{true: "lee", false: "four quite unrelated words"}[f.Name == "name"]}
	}
	contains(t, owner.Submit(bot.Answers{}).Open(s.URL+"/admin/s/pilot/results").Page.Text, "of 2 games")
	contains(t, owner.Open(s.URL+"/admin/s/pilot/results/bdi-methods.csv").Page.HTML, "jaccard,low,high,n,q1,q3")
	out := export{t.TempDir(), t}
	waylay(t, "", "report", "--data", s.Data, "--study", pilotID, "--out", out.Dir+"/report.html")
	contains(t, out.Text("report.html"), "of 2 games")
}
