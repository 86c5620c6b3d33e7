package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

func TestNoLabelConditionOrManagerStateReachesTheParticipant(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(withTutorial, "conditions: [{name: zebra, manager: {kind: cucb}}]", "aids: {tappable_things: true, completions: true}"))
	ann := visit(t, s.Link("ann"))
	pages := ann.Page.HTML
	for range 8 { // consent, six lessons and the start
		pages += ann.Submit(bot.Answers{}).Page.HTML
	}
	ann.Join().Wander(75)
	check(t, ann.Game.Send(within(t), 0, "look"))
	messages := ""
	for _, m := range ann.Game.Turns {
		messages += string(m.Raw)
	}
	messages += string(ann.Read().Raw)
	pages += ann.Reload().Page.HTML
	contains(t, pages, pilotCode)
	contains(t, messages, `"things"`)

	secret := regexp.MustCompile(`(?i)\b(zebra|cucb|distractions?)\b|\b(combat|crafting|diplomacy|magic|stealth)/|` +
		`"(combat|crafting|diplomacy|magic|stealth|move)"|\b` + fmt.Sprint(s.Number("SELECT seed FROM participants")))
	if found := secret.FindString(pages + messages); found != "" {
		t.Errorf("%s was sent to the participant", found)
	}
	// A new field must be added here on purpose, by someone who has asked what it gives away.
	harmless := strings.Fields(`type seq turn turns command text prompt rest done view room exits things name completions
		map id x y direction to inventory score quests title goal turns_left blocks kind block`)
	for _, key := range regexp.MustCompile(`[{,]"(\w+)":`).FindAllStringSubmatch(messages, -1) {
		if !slices.Contains(harmless, key[1]) {
			t.Fatalf("a message has the field %q", key[1])
		}
	}
}

func TestLogsAndExportsHoldNoProlificIDEvenWhenItIsTyped(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot())
	const oddID = "Preview-User-Kestrel" // no pattern would catch it
	submission := prolificID("submission")
	ann := visit(t, bot.Link(s.URL, pilotID, oddID, submission)).Join()
	ann.Say("my id is "+strings.ToUpper(oddID), "look. "+submission, "I am "+prolificID("bob"), "write to ann@example.org")
	visit(t, s.Link("bob")).Join().Say("look")
	visit(t, bot.Link(s.URL, "missing", oddID, submission))
	corruptSnapshots(s)
	ann.Reload()
	eventually(t, "the fault to be logged", func() bool { return strings.Contains(s.Log(), "interrupted") })

	tables := s.Export(pilotID)
	equal(t, "turns", len(tables.Table("turns.csv")), 5)
	written := map[string]string{"the log": s.Log()}
	files, err := os.ReadDir(tables.Dir)
	check(t, err)
	for _, file := range files {
		if !file.IsDir() {
			written[file.Name()] = tables.Text(file.Name())
		}
	}
	for name, text := range written {
		for _, secret := range []string{oddID, submission, prolificID("bob"), "ann@example.org", strings.TrimPrefix(ann.Page.URL.Path, "/p/")} {
			if strings.Contains(strings.ToLower(text), strings.ToLower(secret)) {
				t.Errorf("%s holds %s", name, secret)
			}
		}
	}
}

// exportedCommands plays lines that are given as JSON strings, and returns the export.
func exportedCommands(t *testing.T, lines []string) export {
	t.Helper()
	s := serve(t, pilot())
	ann := visit(t, s.Link("ann")).Join()
	for i, line := range lines {
		check(t, ann.Game.Write(within(t), fmt.Appendf(nil, `{"seq":%d,"text":%s}`, i+1, line)))
		equal(t, "the reply to "+line, ann.Read().Type, "turn")
	}
	tables := s.Export(pilotID)
	checkNumbering(t, tables.Table("turns.csv"), len(lines))
	return tables
}

// Commas, newlines and encodings have broken exports.
func TestAwkwardTextComesThroughTheExportWhole(t *testing.T) {
	t.Parallel()
	lines := []string{`"a\u0000b"`, "\"bad \xff byte\"", `"half \ud83d pair"`}
	want := []string{"a\uFFFDb", "bad \uFFFD byte", "half \uFFFD pair"}
	for _, text := range []string{`say "hello, there"`, `"`, "one\ntwo", "a;b\tc", `back\slash\`, "🐟👩‍👩‍👧", "שלום \u202eمرحبا", "NA", "NULL",
		" spaced ", strings.Repeat("🐟", 500)} {
		quoted, err := json.Marshal(text)
		check(t, err)
		lines, want = append(lines, string(quoted)), append(want, text)
	}
	tables := exportedCommands(t, lines)
	if text := tables.Text("turns.csv"); !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		t.Error("turns.csv is not clean UTF-8")
	}
	for i, turn := range tables.Table("turns.csv") {
		equal(t, "the command", turn.Get("command"), want[i])
	}
}

// Typed text has run as a spreadsheet formula, and the fix for that has damaged numbers.
func TestTypedFormulasAreDefusedAndNumbersLeftAlone(t *testing.T) {
	t.Parallel()
	formulas := []string{"=1+1", "+SUM(A1)", "-2+3", "@SUM(A1)", " =1+1", "\t=1+1", "＝1+1"}
	lines := []string{`"two = 1+1"`}
	for _, formula := range formulas {
		lines = append(lines, fmt.Sprintf("%q", formula))
	}
	tables := exportedCommands(t, lines)
	turns := tables.Table("turns.csv")
	equal(t, "harmless text", turns[0].Get("command"), "two = 1+1")
	for i, formula := range formulas {
		equal(t, "a formula", turns[i+1].Get("command"), "'"+formula)
		turns[i+1].Int("elapsed_ms") // fails the test unless it is a bare number
	}
	equal(t, "an apostrophe among the distances", strings.Contains(tables.Text("distances.csv"), "'"), false)
}
