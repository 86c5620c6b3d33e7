package rehearse

import (
	"context"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// strict has every obstacle: a cap, signed links, real codes, checks and exclusion rules.
const strict = `id: strict
places: 2
minutes: 4
prolific: {secure_url: true}
completion: {completed: REALCODE1, failed_check: REALCODE2, no_consent: REALCODE3}
schedule: {shift_after: 4, detection_offset: 1, turns: 12}
exclusions: {min_seconds: 600, failed_attention: 1}
conditions: [{name: cucb, manager: {kind: cucb}}, {name: control, manager: {kind: none}}]
stages:
  - consent
  - kind: questionnaire
    id: before
    text: You will type commands.
    items:
      - {id: how, kind: single, text: How do you play, options: [Typing, Singing], check: comprehension, accept: [Typing]}
      - {id: age, kind: number, text: Age, min: 18, max: 99}
  - play
  - kind: questionnaire
    id: after
    items:
      - {id: liked, kind: multiple, text: What did you like, options: [Map, Story, People]}
      - {id: colour, kind: single, text: Pick Blue, options: [Red, Blue], check: instruction, accept: [Blue]}
      - {id: feel, kind: likert, text: Rate these, rows: [{id: fun, text: It was fun}, {id: dull, text: It was dull}]}
    scales: [{id: enjoyment, items: [fun, dull], reverse: [dull]}]
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(file string) *study.Study { return must(study.Parse("study.yaml", []byte(file), nil)) }

func read(dir, name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }

func table(dir, name string) (rows []map[string]string) {
	records := must(csv.NewReader(strings.NewReader(read(dir, name))).ReadAll())
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func TestEveryExampleRehearses(t *testing.T) {
	files := must(filepath.Glob("../../../examples/*.yaml"))
	if len(files) == 0 {
		t.Fatal("there are no examples")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			summary, err := Run(t.Context(), must(study.Load(file)), dir, Options{Players: 5, Seed: 1})
			if err != nil || summary.Usable < 3 || !strings.Contains(read(dir, ReportFile), "Simulated") {
				t.Errorf("%+v; error %v", summary, err)
			}
		})
	}
}

func TestAStrictStudyMeetsEveryKindOfParticipant(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	summary := must(Run(t.Context(), parse(strict), dir, Options{Players: 40, Seed: 1}))
	for _, status := range []trace.Status{trace.Completed, trace.Declined, trace.Idle, trace.Stopped, trace.ScreenedOut} {
		if summary.Statuses[status] == 0 {
			t.Errorf("nobody is %s: %v", status, summary.Statuses)
		}
	}
	people := table(dir, "participants.csv")
	if len(people) != 40 || summary.Statuses[trace.Active] > 0 || summary.Usable < 24 {
		t.Errorf("%d people: %+v", len(people), summary)
	}
	for _, p := range people {
		if p["simulated"] != "true" || !strings.HasPrefix(p["participant"], "sim_") {
			t.Errorf("not marked: %v", p)
		}
	}
	for _, rule := range []string{trace.ExcludedTooFast, trace.ExcludedAttention} {
		if !strings.Contains(read(dir, "exclusions.csv"), rule) {
			t.Errorf("nobody is excluded as %s", rule)
		}
	}
	values := map[string]map[string]bool{"age": {}, "liked": {}, "fun": {}, "enjoyment": {}}
	for _, a := range table(dir, "answers.csv") {
		if seen := values[a["item"]]; seen != nil {
			seen[a["value"]+a["number"]] = true
		}
	}
	for item, seen := range values {
		if len(seen) < 3 {
			t.Errorf("the answers to %s are only %v", item, seen)
		}
	}
	counted := map[bool]map[string]int{false: {}, true: {}} // by whether the shift has come
	for _, turn := range table(dir, "turns.csv") {
		counted[must(strconv.Atoi(turn["turn"])) > 4][turn["action_type"]]++
		counted[true][turn["outcome"]]++
	}
	if before, after := counted[false], counted[true]; before["diplomacy"] <= before["crafting"] || after["crafting"] == 0 || after[trace.NotUnderstood] == 0 {
		t.Errorf("play follows no prompt, or has no slips: %v", counted)
	}
	for _, file := range must(os.ReadDir(dir)) {
		if strings.Contains(read(dir, file.Name()), "REALCODE") {
			t.Errorf("%s has a completion code", file.Name())
		}
	}
}

func TestAStudyWithNoShiftRehearses(t *testing.T) {
	summary, err := Run(t.Context(), parse("{id: free, schedule: {shift_after: 0, turns: 5, plays: 2}}"), t.TempDir(), Options{Players: 3})
	if err != nil || summary.Turns != 30 {
		t.Errorf("%+v; error %v", summary, err)
	}
}

func TestASeedFixesEveryFile(t *testing.T) {
	t.Parallel()
	st, first, second := parse("id: bare"), t.TempDir(), t.TempDir()
	must(Run(t.Context(), st, first, Options{Players: 2, Seed: 1}))
	must(Run(t.Context(), st, second, Options{Players: 2, Seed: 2}))
	if read(first, "turns.csv") == read(second, "turns.csv") {
		t.Error("the seed makes no difference")
	}
	must(Run(t.Context(), st, second, Options{Players: 2, Seed: 1}))
	for _, file := range must(os.ReadDir(first)) {
		if read(first, file.Name()) != read(second, file.Name()) {
			t.Errorf("%s differs", file.Name())
		}
	}
}

func TestRealResultsAreNeverReplaced(t *testing.T) {
	const genuine = `{"waylay": {"simulated": false}}`
	for _, name := range []string{"waylay.db", "datapackage.json", "participants.csv", ReportFile} {
		dir := t.TempDir()
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(genuine), 0o600))
		_, err := Run(t.Context(), parse("id: bare"), dir, Options{Players: 1})
		if err == nil || !strings.Contains(err.Error(), name) || read(dir, name) != genuine || len(must(os.ReadDir(dir))) != 1 {
			t.Errorf("beside %s: %v", name, err)
		}
	}
}

func TestAnInterruptionLeavesNothing(t *testing.T) {
	dir, temporary := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Run(ctx, parse(strict), dir, Options{Players: 3, Progress: func(int) { cancel() }})
	if left := append(must(os.ReadDir(dir)), must(os.ReadDir(temporary))...); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("left %v; error %v", left, err)
	}
}

func BenchmarkRehearse(b *testing.B) {
	st := must(study.Load("../../../examples/distractions.yaml"))
	for b.Loop() {
		must(Run(b.Context(), st, b.TempDir(), Options{Players: 30, Seed: 1}))
	}
}
