package exports

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/study/trace"
)

// crossover has blocks of 30 turns, with shifts after 6 and 18. Runs 0 and 1 have their manager first, and 2 and 3 second.
func crossover(t *testing.T) *reporttest.Dataset {
	d := &reporttest.Dataset{}
	d.Of.Documents = []trace.Documents{frozen(d.Publish(t, reporttest.Within, 4))}
	return d
}

func TestBlocksAndPhasesSayWhatEachTurnWasPlayedUnder(t *testing.T) {
	d := crossover(t)
	left, gone := &d.All[2], &d.All[0]
	left.Status, left.Turns, gone.Status = trace.Stopped, left.Turns[:7], trace.Withdrawn
	dir := write(t, d, Options{})

	wantCells(t, rows(dir, participantsFile, "p0003")[0], row{"condition": "turns", "factor_pace": "turns", "order": "2", "turns": "60"})
	wantCells(t, rows(dir, participantsFile, "p0000")[0], row{"factor_pace": "rooms", "order": "1", "rounds": ""})
	if strings.Contains(read(dir, participantsFile), "factor_policy") || rows(dir, "blocks.csv", "p0000") != nil {
		t.Error("a within-subject factor is in participants.csv, or someone who withdrew has blocks")
	}
	blocks := rows(dir, "blocks.csv", "p0003")
	wantCells(t, blocks[0], row{"block": "1", "factor_pace": "turns", "factor_policy": "control", "first_turn": "1", "rounds": "0"})
	wantCells(t, blocks[1], row{"block": "2", "cell": "turns-cucb", "first_turn": "31", "turns": "30", "finished": "true"})
	wantCells(t, rows(dir, "blocks.csv", "p0002")[1], row{"cell": "rooms-cucb", "first_turn": "", "turns": "0", "finished": "false"})

	const phases = `p0002,1,0,diplomacy,1,6,
p0002,1,1,crafting,7,7,
p0003,1,0,diplomacy,1,6,
p0003,1,1,crafting,7,18,9
p0003,1,2,magic,19,30,21
p0003,2,0,diplomacy,31,36,
p0003,2,1,crafting,37,48,39
p0003,2,2,magic,49,60,51
`
	if got := read(dir, "phases.csv"); !strings.HasSuffix(got, phases) {
		t.Errorf("phases.csv is\n%s", got)
	}
	turns := rows(dir, "turns.csv", "p0003")
	wantCells(t, turns[29], row{"turn": "30", "block": "1", "block_turn": "30", "phase": "2"})
	wantCells(t, turns[35], row{"turn": "36", "block": "2", "block_turn": "6", "phase": "0"})
	wantCells(t, turns[36], row{"block_turn": "7", "phase": "1"})
	wantCells(t, rows(dir, "rounds.csv", "p0003")[0], row{"round": "1", "turn": "39", "phase": "1"})
	for _, round := range rows(dir, "rounds.csv", "p0003") {
		wantCells(t, round, row{"block": "2", "phase": turns[must(strconv.Atoi(round["turn"]))-1]["phase"]})
	}
	answers := rows(dir, "answers.csv", "p0003")
	wantCells(t, answers[3], row{"item": "fun", "block": "2", "turn": "35"})
	wantCells(t, answers[5], row{"item": "liked", "block": "2", "turn": ""})

	offered := 0
	for _, turn := range turns[30:] {
		offered += strings.Count(turn["offered"], map[string]string{"0": "crafting", "1": "crafting", "2": "magic"}[turn["phase"]])
	}
	if offered == 0 {
		t.Error("the new types were never offered")
	}
	wantCells(t, blocks[1], row{"new_type_offered": strconv.Itoa(offered)})
	wantCells(t, rows(dir, participantsFile, "p0003")[0], row{"new_type_offered": strconv.Itoa(offered)})
}

// distance is from the frequency model of some turns, with its prior of one for each type, to a type's reference.
func distance(turns []row, reference string) float64 {
	counts, total := map[string]float64{}, 5.0
	for _, turn := range turns {
		if turn["counted_as"] != "" {
			counts[turn["counted_as"]]++
			total++
		}
	}
	divergence := 0.0
	for _, name := range []string{"diplomacy", "combat", "crafting", "magic", "stealth"} {
		p, q := (counts[name]+1)/total, 1.0/15
		if name == reference {
			q = 11.0 / 15
		}
		divergence += p*math.Log(2*p/(p+q))/2 + q*math.Log(2*q/(p+q))/2
	}
	return math.Sqrt(divergence)
}

// checkDistances takes, for each window, the turns that it has as pairs of first and last.
func checkDistances(t *testing.T, dir, participant string, windows map[string][][2]int) {
	t.Helper()
	turns, want := rows(dir, "turns.csv", participant), 0
	for _, spans := range windows {
		for _, span := range spans {
			want += 5 * (span[1] - span[0] + 1)
		}
	}
	distances := slices.DeleteFunc(rows(dir, "distances.csv", participant), func(r row) bool { return r["model"] != "frequency" })
	if len(distances) != want {
		t.Fatalf("%d rows, want %d", len(distances), want)
	}
	for _, r := range distances {
		turn, spans := must(strconv.Atoi(r["turn"])), windows[r["measured_from"]]
		span := spans[slices.IndexFunc(spans, func(s [2]int) bool { return s[0] <= turn && turn <= s[1] })]
		if js := distance(turns[span[0]-1:turn], r["reference"]); math.Abs(must(strconv.ParseFloat(r["js"], 64))-js) > 1e-12 {
			t.Fatalf("got %v, want %v", r, js)
		}
		wantCells(t, r, row{"phase": turns[turn-1]["phase"], "block": turns[turn-1]["block"]})
	}
}

func TestWindowsStartAgainInEachPhaseAndBlock(t *testing.T) {
	checkDistances(t, write(t, crossover(t), Options{}), "p0003", map[string][][2]int{
		"start":   {{1, 30}, {31, 60}},
		"shift":   {{7, 18}, {19, 30}, {37, 48}, {49, 60}},
		"manager": {{9, 18}, {21, 30}, {39, 48}, {51, 60}},
	})
}

func TestUnderDetectionTheManagersWindowFollowsTheAlarms(t *testing.T) {
	d := crossover(t)
	for i := range d.Of.Versions[0].Cells {
		d.Of.Versions[0].Cells[i].Schedule.Detect = &trace.Detection{}
	}
	for _, turn := range []int{4, 12, 55} {
		d.All[1].Turns[turn-1].Detected = &trace.Shift{To: "magic", Since: turn - 2}
	}
	dir := write(t, d, Options{})
	checkDistances(t, dir, "p0001", map[string][][2]int{
		"start":   {{1, 30}, {31, 60}},
		"shift":   {{7, 18}, {19, 30}, {37, 48}, {49, 60}},
		"manager": {{4, 11}, {12, 18}, {55, 60}},
	})
	wantCells(t, rows(dir, participantsFile, "p0001")[0], row{"detected_turn": "4", "detected_since": "2"})
	wantCells(t, rows(dir, "turns.csv", "p0001")[54], row{"detected_type": "magic", "detected_since": "53"})
	for i, want := range []string{"4", "12", "", "", "", "55"} {
		wantCells(t, rows(dir, "phases.csv", "p0001")[i], row{"first_managed_turn": want})
	}
}

func TestEveryKeyIsUniqueAcrossBlocks(t *testing.T) {
	d := crossover(t)
	d.All[0].Turns[0].PlotPoints, d.All[0].Turns[30].PlotPoints = []string{"found"}, []string{"found"}
	dir := write(t, d, Options{})
	for _, resource := range readManifest(t, dir).Resources {
		if resource.Schema == nil || resource.Schema.PrimaryKey == nil {
			continue
		}
		seen := map[string]bool{}
		for _, r := range rows(dir, resource.Path, "") {
			key := ""
			for _, column := range resource.Schema.PrimaryKey {
				key += r[column] + " "
			}
			if seen[key] {
				t.Fatalf("%s has two rows for %s", resource.Path, key)
			}
			seen[key] = true
		}
	}
	wantCells(t, rows(dir, "plot_points.csv", "p0000")[1], row{"block": "2", "order": "1", "turn": "31"})
}

func TestTheCellsOwnFilesAreExportedWithoutSecrets(t *testing.T) {
	d := &reporttest.Dataset{}
	s := d.Publish(t, "{id: pilot, completion: {completed: C1A2B3C4}}", 0)
	documents := frozen(s)
	const prompts = `["Ask \u003clee@example.edu\u003e for C1A2B3C4"]`
	documents.Others = map[string][]byte{"prompts.json": []byte(prompts)}
	d.Of.Documents = []trace.Documents{documents}
	for public, want := range map[bool]string{
		false: `["Ask \u003clee@example.edu\u003e for REDACTED"]`,
		true:  `["Ask \u003cREDACTED\u003e for REDACTED"]`,
	} {
		if got := read(write(t, d, Options{Public: public}), "prompts-v1.json"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if string(documents.Others["prompts.json"]) != prompts {
		t.Error("the export changed its source")
	}
}
