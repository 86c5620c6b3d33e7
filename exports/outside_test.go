package exports

import (
	"encoding/json"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/study/trace"
)

// scribed has six runs, of which the even ones had the outside manager.
func scribed(t *testing.T, keys string) *reporttest.Dataset {
	d := &reporttest.Dataset{}
	d.Of.Documents = []trace.Documents{frozen(d.PublishWith(t, reporttest.Scribe{Version: "=0.1"}, reporttest.OutsideFile(keys), 6))}
	for i := range d.All {
		d.All[i].MayPublish = true
	}
	return d
}

// filesWith lists the files of an export that hold some text, in any case.
func filesWith(dir, text string) (files []string) {
	for _, f := range must(os.ReadDir(dir)) {
		if strings.Contains(strings.ToLower(read(dir, f.Name())), strings.ToLower(text)) {
			files = append(files, f.Name())
		}
	}
	return files
}

func TestEveryDecisionHasARow(t *testing.T) {
	dir := write(t, scribed(t, ""), Options{})
	if !strings.HasPrefix(read(dir, "decisions.csv"), "participant,turn,outcome,latency_ms,manager_version,") {
		t.Errorf("decisions.csv begins %.100q", read(dir, "decisions.csv"))
	}
	decisions, fallbacks := rows(dir, "decisions.csv", "p0000"), 0
	for i, r := range decisions {
		turn := 6 + i
		want := row{"turn": strconv.Itoa(turn), "outcome": []string{"ok", "ok", "ok", "timeout", "error", "invalid"}[turn%6],
			"manager_version": "'=0.1", "round": strconv.Itoa(i + 1), "when": "after", "phase": "1", "state": ""}
		if turn%6 < 3 {
			want["state"] = `{"mean":0.123456789,"heard":"Siobhan ann@example.org"}`
		} else {
			fallbacks++
		}
		wantCells(t, r, want)
	}
	if len(decisions) != 24 {
		t.Errorf("%d decisions, want one for each of turns 6 to 29", len(decisions))
	}
	for _, file := range []string{participantsFile, "blocks.csv"} {
		wantCells(t, rows(dir, file, "p0000")[0], row{"decisions": "24", "fallbacks": strconv.Itoa(fallbacks)})
		wantCells(t, rows(dir, file, "p0001")[0], row{"decisions": "0", "fallbacks": "0"})
	}
	for _, r := range rows(dir, "rounds.csv", "p0000") {
		wantCells(t, r, row{"fallback": strconv.FormatBool(must(strconv.Atoi(r["turn"]))%6 >= 3), "offered": r["pulled"]})
	}
	if files := filesWith(dir, "KeyError"); files != nil {
		t.Errorf("the program's error is in %v", files)
	}
	if want := "| outside | scribe | =0.1 | 2000 | cucb (k = 2) | false |"; !strings.Contains(read(dir, codebookFile), want) {
		t.Errorf("the codebook lacks %q", want)
	}
}

// Each row of distractions.csv is checked against turns.csv, which is made without it.
func TestDistractionsJoinTheirTurns(t *testing.T) {
	for _, c := range []struct {
		keys    string
		options Options
	}{{"", Options{}}, {"sends_text: true", Options{}}, {"sends_text: true", Options{Public: true}}} {
		dir := write(t, scribed(t, c.keys), c.options)
		turns, offers, uses := map[string]row{}, 0, 0
		for _, r := range rows(dir, "turns.csv", "") {
			turns[r["participant"]+r["turn"]] = r
			offers += strings.Count(r["offered_items"], "/")
			if r["used"] != "" {
				uses++
			}
		}
		table, usedKinds := rows(dir, "distractions.csv", ""), map[string]bool{}
		for _, r := range table {
			turn, offered := must(strconv.Atoi(r["turn"])), turns[r["participant"]+r["turn"]]
			wantCells(t, r, row{"written": strconv.FormatBool(turn%6 == 0), "combined": strconv.FormatBool(turn%6 == 1)})
			if turn%6 < 3 {
				types := []string{"crafting", "crafting;magic", "combat"}[turn%6]
				wantCells(t, r, row{"types": types})
				wantCells(t, offered, row{"offered": types, "offered_items": r["item"]})
			}
			if r["used"] != "" {
				uses, usedKinds[r["written"]+r["combined"]] = uses-1, true
				wantCells(t, r, row{"used_turn": strconv.Itoa(turn + 1)}) // they last one turn
				wantCells(t, turns[r["participant"]+r["used_turn"]], row{"used": r["used"], "target": r["item"], "success": r["success"]})
			}
		}
		if len(table) != offers || uses != 0 || len(usedKinds) != 3 {
			t.Errorf("%+v: %d rows for %d offers, %d uses unmatched, and uses of %v", c, len(table), offers, uses, usedKinds)
		}
	}
}

func TestWrittenDistractionsAreExportedAsText(t *testing.T) {
	for _, options := range []Options{{}, {Public: true}} {
		dir := write(t, scribed(t, ""), options)
		wantCells(t, rows(dir, "distractions.csv", "p0000")[0], row{"name": "a dented Siobhan kettle", "text": "'=It is marked ann@example.org.",
			"success_text": "Siobhan thanks you at ann@example.org.", "failure_text": "Siobhan sighs at ann@example.org."})
		wantCells(t, rows(dir, "beliefs.csv", "p0000")[0], row{"belief": "'=Siobhan ann@example.org"})
		if state := rows(dir, "decisions.csv", "p0000")[0]["state"]; (state == "") != options.Public {
			t.Errorf("%+v: the state is %q", options, state)
		}
	}
}

func TestWhatAProgramRepeatsOfTypedTextIsMasked(t *testing.T) {
	d := scribed(t, "sends_text: true")
	before := must(json.Marshal(d.All))
	team, public := write(t, d, Options{}), write(t, d, Options{Public: true})
	for _, files := range [][]string{filesWith(team, reporttest.EchoedEmail), filesWith(public, reporttest.EchoedEmail),
		filesWith(public, reporttest.EchoedName)} {
		if files != nil {
			t.Errorf("the program's echo is in %v", files)
		}
	}
	wantCells(t, rows(team, "distractions.csv", "p0000")[0], row{"item": "crafting/written-1", "text": "'=It is marked [email]."})
	wantCells(t, rows(team, "decisions.csv", "p0000")[0], row{"state": `{"mean":0.123456789,"heard":"Siobhan [email]"}`})
	wantCells(t, rows(public, "distractions.csv", "p0000")[0], row{"item": "crafting/written-1", "written": "true", "name": ""})
	wantCells(t, rows(public, "beliefs.csv", "p0000")[1], row{"belief": "crafting", "value": "0.5"})
	wantCells(t, rows(public, "turns.csv", "p0000")[4], row{"reply": rows(team, "turns.csv", "p0000")[4]["reply"]})
	wantCells(t, rows(public, "turns.csv", "p0001")[20], row{"reply": rows(team, "turns.csv", "p0001")[20]["reply"]})
	if !reflect.DeepEqual(before, must(json.Marshal(d.All))) {
		t.Error("the export changed its source")
	}
}

// The detector opens its own rounds, which may share a turn with a decision that came before the reply.
func TestOnlyADecisionOnTheReplyOpensARound(t *testing.T) {
	for _, when := range []string{trace.AtStart, trace.BeforeMechanics} {
		d := scribed(t, "")
		d.All[0].Turns[5].Decisions = []trace.Decision{{When: when, Outcome: trace.DecisionTimeout}}
		dir := write(t, d, Options{})
		wantCells(t, rows(dir, "rounds.csv", "p0000")[0], row{"turn": "6", "fallback": "false"})
		wantCells(t, rows(dir, "decisions.csv", "p0000")[0], row{"turn": "6", "round": ""})
	}
}

func TestEachOfARoundsLikeThingsHasItsOwnRow(t *testing.T) {
	d := scribed(t, "")
	const lamp, cart = "crafting+magic/lamp", "crafting+magic/cart"
	turns := d.All[0].Turns[:8]
	d.All[0].Turns = turns
	turns[5].Offered, turns[5].Written = []string{lamp, cart}, nil
	turns[6].Offered, turns[6].Opened, turns[6].Target, turns[6].Used, turns[6].Rewarded = nil, nil, cart, "magic", "magic"
	turns[7].Offered, turns[7].Opened, turns[7].Target, turns[7].Used, turns[7].Rewarded = nil, nil, lamp, "magic", ""
	dir := write(t, d, Options{})
	things := rows(dir, "distractions.csv", "p0000")
	wantCells(t, things[0], row{"item": lamp, "used": "magic", "used_turn": "8"})
	wantCells(t, things[1], row{"item": cart, "used": "magic", "used_turn": "7"})
	wantCells(t, rows(dir, "turns.csv", "p0000")[5], row{"offered": "crafting;crafting;magic;magic"})
}
