package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
)

const managerExamples = "../examples/managers/"

// inPython is the value of --manager for a Python file.
func inPython(t *testing.T, name, file string) string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		lacking(t, "python3 is not installed")
	}
	return name + "=python3 " + file
}

func requireEveryDecisionOK(t *testing.T, tables export, least int) {
	t.Helper()
	decisions := tables.Table("decisions.csv")
	if len(decisions) < least {
		t.Errorf("%d decisions were exported, want at least %d", len(decisions), least)
	}
	for _, d := range decisions {
		equal(t, "the outcome on turn "+d.Get("turn"), d.Get("outcome"), "ok")
	}
}

func TestOnePythonFileGoesFromSimulationToAParticipant(t *testing.T) {
	t.Parallel()
	flag, file := inPython(t, "thompson", managerExamples+"thompson.py"), managerExamples+"study.yaml"
	run := func(args ...string) string { return waylay(t, "", append(args, "--manager", flag)...) }
	run("managers", "--try", "thompson")
	run("check", file)
	contains(t, run("simulate", "--managers", "cucb-2", "--group", "env-missing", "--offers", "room", "--trials", "2",
		"--out", t.TempDir()), "none fell back")
	contains(t, run("power", file, "--runs", "100", "--out", t.TempDir()), "thompson")
	rehearsal := export{t.TempDir(), t}
	run("rehearse", file, "--players", "4", "--out", rehearsal.Dir)
	requireEveryDecisionOK(t, rehearsal, 4)

	example, err := os.ReadFile(file)
	check(t, err)
	s := newServer(t, pilot(strings.Replace(string(example), "id: thompson", "", 1)))
	s.Flags = append(s.Flags, "--manager", flag)
	s.Start()
	b := newBrowser(t)
	for _, name := range []string{"ann", "bo"} { // assignment is balanced, so each has a different manager
		b.Join(s.Link(name))
		for turn := 1; turn <= 30; turn++ {
			b.Say(turn, []string{"go south", "go north"}[turn%2])
			if turn == 20 {
				b.WaitVisible("#shift")
				b.Click("#acknowledge")
			}
		}
	}
	s.Kill()

	tables := s.Export(pilotID)
	var onThompson string
	for _, p := range tables.Table("participants.csv") {
		if p.Get("condition") == "thompson" {
			onThompson = p.Get("participant")
		}
	}
	var want []string
	for turn := 26; turn <= 30; turn++ {
		want = append(want, fmt.Sprintf("%s,%d,ok,1", onThompson, turn))
	}
	equal(t, "the decisions", cellsOf(tables.Table("decisions.csv"), "participant", "turn", "outcome", "manager_version"),
		strings.Join(want, "\n"))
	for _, turn := range tables.Table("turns.csv") {
		equal(t, "two offers on turn "+turn.Get("turn"), len(turn.List("offered")) == 2, turn.Int("turn") > 25)
	}
	contains(t, waylay(t, "", "verify", "--data", s.Data), "2 runs")
}

func TestAPythonCopyOfCUCBPicksWhatTheRuleSays(t *testing.T) {
	t.Parallel()
	flags := []string{"--manager", inPython(t, "copy", "testdata/cucb.py")}
	s := newServer(t, pilot("conditions: [{name: adaptive, manager: copy}]"))
	s.Flags = append(s.Flags, flags...)
	s.Start()
	p := visit(t, s.Link("ann")).Join()
	player := &obedientPlayer{s: s, twin: s.Terminal(flags...)}
	for turn := 1; turn <= 75; turn++ {
		if turn == 50 { // its counts are in the stored state alone
			s.Kill()
			s.Start()
			p.Reload().Join()
		}
		p.Say(player.next(turn))
	}
	p.Reload().Advance()
	tables := s.Export(pilotID)
	requireEveryDecisionOK(t, tables, 15)
	checkOffers(t, tables.Table("turns.csv"))
}

var invitedType = regexp.MustCompile(`must invite (\w+)`)

// fakeModel answers as a chat completions server does, but fails its second request.
func fakeModel(t *testing.T) *httptest.Server {
	things := map[string][2]string{
		"combat":    {"a snarling polecat", "It bares its teeth, spoiling for a fight."},
		"crafting":  {"a cracked butter churn", "It could be repaired with a little care."},
		"diplomacy": {"a homesick bargeman", "He would like someone to talk to."},
		"magic":     {"a humming astrolabe", "It waits for someone to cast a spell on it."},
		"stealth":   {"a dozing bailiff", "You could sneak past him."},
	}
	var requests atomic.Int64
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Model    string
			Messages []struct{ Content string }
		}
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) != 1 {
			t.Errorf("the request is not one message: %v", err)
			return
		}
		equal(t, "the request", r.Method+" "+r.URL.Path+" "+r.Header.Get("Authorization")+" "+request.Model,
			"POST /v1/chat/completions Bearer sesame tiny")
		if requests.Add(1) == 2 {
			http.Error(w, "slow down", http.StatusTooManyRequests)
			return
		}
		thing := things[invitedType.FindStringSubmatch(request.Messages[0].Content)[1]]
		content, _ := json.Marshal(map[string]string{"name": thing[0], "text": thing[1],
			"success": "It goes splendidly, <b>all</b> things considered.", "failure": "It goes badly, <b>all</b> things considered."})
		fmt.Fprintf(w, `{"choices": [{"message": {"role": "assistant", "content": %q}}]}`, content)
	}))
	t.Cleanup(model.Close)
	return model
}

func TestTheLanguageModelExampleWritesDistractionsWithAFakeModel(t *testing.T) {
	t.Parallel()
	s := newServer(t, pilot("conditions: [{name: written, manager: {kind: llm, timeout: 25s}}]",
		"schedule: {shift_after: 1, detection_offset: 0, turns: 9}"))
	s.Flags = append(s.Flags, "--manager", inPython(t, "llm", managerExamples+"llm.py"))
	s.Env = []string{"OPENAI_BASE_URL=" + fakeModel(t).URL + "/v1", "OPENAI_MODEL=tiny", "OPENAI_API_KEY=sesame", "no_proxy=*"}
	s.Start()
	b := newBrowser(t)
	b.Resize(phone)
	b.Join(s.Link("ann"))
	b.Say(1, "go north")
	b.WaitVisible("#shift")
	b.Click("#acknowledge")
	b.Say(2, "go south")
	name := regexp.MustCompile(`polecat|churn|bargeman|astrolabe|bailiff`).FindString(b.Reply())
	if name == "" {
		t.Fatalf("the model's thing is not in the room:\n%s", b.Reply())
	}
	verb := map[string]string{"polecat": "fight", "churn": "repair", "bargeman": "talk to", "astrolabe": "cast a spell on",
		"bailiff": "sneak past"}[name]
	b.Say(3, verb+" the "+name)
	contains(t, b.Reply(), "<b>all</b> things considered.")
	b.Screenshot("written-distraction")
	b.Say(4, "go north")
	b.Say(5, "go south")
	s.Kill()

	tables := s.Export(pilotID)
	equal(t, "the decisions", cellsOf(tables.Table("decisions.csv"), "turn", "outcome", "manager_version"),
		"2,ok,1 with tiny\n4,error,1 with tiny\n5,ok,1 with tiny")
	turns := tables.Table("turns.csv")
	equal(t, "the type used", turns[2].Get("used"), turns[1].Get("offered"))
	waylay(t, "", "verify", "--data", s.Data)
}

func TestASecondModuleAddsAManagerToTheWholeProgram(t *testing.T) {
	t.Parallel()
	check(t, watchSources())
	program, file := filepath.Join(t.TempDir(), "loyal.exe"), managerExamples+"go/study.yaml"
	build := exec.Command("go", "-C", managerExamples+"go", "build", "-buildvcs=false", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	run := func(args ...string) (string, error) {
		output, err := exec.CommandContext(within(t), program, args...).CombinedOutput()
		return string(output), err
	}
	listed, err := run("managers")
	check(t, err)
	contains(t, listed, "offers one type until it has been ignored too often")
	refused(t, "loyal", binary, "check", file)

	wrong := filepath.Join(t.TempDir(), "wrong.yaml")
	check(t, os.WriteFile(wrong, []byte("id: wrong\nmanager:\n  kind: loyal\n  params: {patience: 0}\n"), 0o600))
	complaint, _ := run("check", wrong)
	contains(t, complaint, "wrong.yaml:4")
	contains(t, complaint, "the patience is less than 1")

	s := newServer(t, pilot("conditions: [{name: loyal, manager: {kind: loyal, params: {patience: 3}}}]",
		"schedule: {shift_after: 1, detection_offset: 0, turns: 9}"))
	s.Binary = program
	s.Start()
	p := visit(t, s.Link("ann")).Join()
	for turn := 1; turn <= 9; turn++ {
		p.Say([]string{"go south", "go north"}[turn%2])
	}
	var offers []string
	for _, turn := range s.Export(pilotID).Table("turns.csv")[1:8] { // by Waylay as it ships, which lacks the kind
		offers = append(offers, turn.Get("offered"))
	}
	first, second, third := offers[0], offers[3], offers[6]
	equal(t, "the offers", strings.Join(offers, " "), strings.Join([]string{first, first, first, second, second, second, third}, " "))
	equal(t, "three different types", first != second && second != third && third != first, true)
}
