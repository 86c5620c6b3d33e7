package judging_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func stage(settings string) string {
	return "id: a\nstages:\n- consent\n- {kind: judging, " + settings + "}\n"
}

func cut(t *testing.T, settings string, lines ...string) (judging.Replay, bool) {
	t.Helper()
	return cutUnder(t, stage(settings+", stimuli: [{id: b, bot: novice}]"), lines...)
}

func cutUnder(t *testing.T, file string, lines ...string) (judging.Replay, bool) {
	t.Helper()
	s, err := study.Parse("a.yaml", []byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	st, opening, _ := s.Start("judges", 1)
	turns := []trace.Turn{opening}
	for _, line := range lines {
		turn, err := s.Step(st, study.Input{Text: line})
		if err != nil {
			t.Fatal(err)
		}
		turns = append(turns, turn)
	}
	return s.Judging().Cut(turns, s.Vocabulary())
}

func TestASloppyTypistLooksLikeACarefulOne(t *testing.T) {
	careful, _ := cut(t, "replay_turns: 4", "talk to Nell the crier", "go west", "go east", "examine Nell the crier", "wait")
	sloppy, long := cut(t, "replay_turns: 4", "asdf", "tlak to nell", "xyzzy", "craft a sword", "W!!", "go back", "x nell")
	if !long || len(careful.Moves) != 4 || !slices.Equal(careful.Moves, sloppy.Moves) {
		t.Errorf("they differ:\n%q\n%q", careful.Moves, sloppy.Moves)
	}
	if _, long := cut(t, "replay_turns: 2", "look", "asdf", "qwer"); long {
		t.Error("a run with one turn to show made a replay of two")
	}
}

func TestAskingForHelpDoesNotGiveAPersonAway(t *testing.T) {
	bot, _ := cut(t, "replay_turns: 3", "look", "go west", "inventory")
	person, long := cut(t, "replay_turns: 3", "help", "map", "look", "quests", "what should I do", "exits", "look west",
		"where is the lighthouse", "go west", "how many turns are left", "what is a crier", "quit", "inventory")
	if !long || !slices.Equal(bot.Moves, person.Moves) {
		t.Errorf("they differ:\n%q\n%q", bot.Moves, person.Moves)
	}
}

func TestAFarWalkLooksLikeItsSteps(t *testing.T) {
	person, long := cut(t, "replay_turns: 2", "ferry steps", "continue")
	if !long {
		t.Fatal("the walk's steps were left out")
	}
	bot, _ := cut(t, "replay_turns: 2", person.Moves[0].Command, person.Moves[1].Command)
	if !slices.Equal(bot.Moves, person.Moves) || strings.Contains(strings.ToLower(person.Moves[0].Command), "ferry") {
		t.Errorf("the walk shows:\n%q\n%q", bot.Moves, person.Moves)
	}
}

func TestAReplayDoesNotShowThatItsRunEnded(t *testing.T) {
	replayOf := func(turns string) []judging.Move {
		file := stage("replay_turns: 2, stimuli: [{id: b, bot: novice}]") + "schedule: {shift_after: 0, turns: " + turns + "}\n" +
			"conditions: [{name: judges, manager: none}]\n"
		replay, _ := cutUnder(t, file, "go west", "go east")
		return replay.Moves
	}
	if ended, going := replayOf("2"), replayOf("20"); len(ended) != 2 || !slices.Equal(ended, going) {
		t.Errorf("they differ:\n%q\n%q", ended, going)
	}
}

func TestNoAsideShowsHowALineWasPhrased(t *testing.T) {
	s := judging.Settings{ReplayTurns: 1}
	replay, _ := s.Cut([]trace.Turn{{}, {Outcome: trace.OK, Detail: trace.Detail{Reading: "attack the rat"},
		Reply: "(You have nothing like that to use, so you manage without.)\n\n(You keep the key for now.)\n\nIt flees. (+5 XP)"}}, nil)
	if got := replay.Moves[0].Reply; got != "It flees. (+5 XP)" {
		t.Errorf("judges would see %q", got)
	}
}

func TestTypedTextIsMasked(t *testing.T) {
	replay, _ := cut(t, "commands: typed, replay_turns: 3", "N", "mail kim@example.com", "talk to Zbigniew")
	var shown []string
	for _, move := range replay.Moves {
		shown = append(shown, move.Command)
	}
	if len(shown) != 3 || shown[0] != "N" || !strings.HasSuffix(shown[1], " [email]") || shown[2] != "talk to [word]" {
		t.Errorf("judges would see %q", shown)
	}
}

func TestAReplayIsGradedForSkill(t *testing.T) {
	turn := func(room string) trace.Turn {
		return trace.Turn{Room: room, Outcome: trace.OK, Detail: trace.Detail{Reading: "go"}}
	}
	s := judging.Settings{ReplayTurns: 5}
	for rooms, want := range map[string]string{"abcaaa": trace.Novice, "abcdaa": trace.Intermediate, "abcdea": trace.Expert} {
		var turns []trace.Turn
		for _, room := range rooms {
			turns = append(turns, turn(string(room)))
		}
		if replay, _ := s.Cut(turns, nil); replay.Skill != want {
			t.Errorf("the walk %s is graded %q, want %s", rooms, replay.Skill, want)
		}
	}
}

func TestAReplayHasNothingThatMarksItsStudy(t *testing.T) {
	s := judging.Settings{ReplayTurns: 2}
	for what, mark := range map[string]func([]trace.Turn){
		"nothing":                      func([]trace.Turn) {},
		"a distraction":                func(turns []trace.Turn) { turns[2].Offered = []string{"magic/wand"} },
		"a hint":                       func(turns []trace.Turn) { turns[2].Interventions = []trace.Intervention{{Kind: "hint"}} },
		"the opening of a second play": func(turns []trace.Turn) { turns[3].Play = 2 },
	} {
		turns := slices.Repeat([]trace.Turn{{Outcome: trace.OK, Detail: trace.Detail{Reading: "wait", Play: 1}}}, 4)
		mark(turns)
		if _, long := s.Cut(turns, nil); long != (what == "nothing") {
			t.Errorf("with %s in the second turn's reply, shown: %t", what, long)
		}
	}
}

func TestMistakesNameThePlaceAndTheFix(t *testing.T) {
	dir := t.TempDir()
	for name, data := range map[string]string{"a.mp4": "\x00\x00\x00\x10ftypisom0000", "b.webm": "\x1a\x45\xdf\xa3",
		"c.mov": "\x00\x00\x00\x10ftypqt  0000", "d.mkv": "\x1a\x45\xdf\xa3\xa3\x42\x82\x88matroska", "notes.txt": "hello", "big.mp4": ""} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Truncate(filepath.Join(dir, "big.mp4"), judging.MaxVideoBytes+1); err != nil {
		t.Fatal(err)
	}
	video := func(id, file string) string {
		return "{id: " + id + ", source: human, skill: expert, video: " + file + "}"
	}
	list := func(stimuli ...string) string { return stage("stimuli: [" + strings.Join(stimuli, ", ") + "]") }
	const bot = "{id: b, bot: novice}"
	for file, want := range map[string]string{
		list(video("a", "lost.mp4")):                                                  "a.yaml:4: stages[1].stimuli[0].video: there is no video at " + filepath.Join(dir, "lost.mp4") + "; put the file there",
		list(video("a", "lost.mp4, sha256: abc")):                                     "there is no video",
		list(video("a", "big.mp4")):                                                   "limit of 32 MB",
		list(video("a", "notes.txt")):                                                 "neither an MP4 nor a WebM",
		list(video("a", "a.mp4"), video("b", "b.webm")):                               "stimuli[1].video: b.webm is in another format",
		list(video("a", "c.mov")):                                                     "neither an MP4 nor a WebM",
		list(video("a", "d.mkv")):                                                     "neither an MP4 nor a WebM",
		list(video("a", "a.mp4"), "{id: b, video: a.mp4, source: ai, skill: expert}"): "stimuli[1].source: the stimulus a has the same video",
		list("{id: a, study: s, participants: [p_1]}", "{id: b, study: s, participants: [p_2, p_1]}"): "stimuli[1].participants[1]",
		list(video("a", "a.mp4"), bot):                    "whether a replay is a video would tell",
		list("{id: a, video: a.mp4, skill: expert}"):      "the source is missing",
		list("{id: a, bot: expret}"):                      `"expert"`,
		list("{id: a, bot: expert, source: human}"):       "a bot stimulus has no source",
		list("{id: a, bot: expert, study: pilot}"):        "exactly one of",
		list("{id: a, bot: expert, count: -1}"):           "stimuli[0].count",
		list(bot, bot):                                    "stimuli[1].id",
		list():                                            "there are 0 replays",
		stage("replay_turns: 76, stimuli: [" + bot + "]"): "replay_turns",
		list(bot) + "- {kind: debrief, order: fixed}":     "a debrief stage has no order",
		list(bot) + "- {kind: questionnaire, id: q, items: [{id: verdict, kind: text}]}": "the ID verdict too",
		list(bot) + "exclusions: {min_seconds: 60}":                                      "there is no play stage",
	} {
		path := filepath.Join(dir, "a.yaml")
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := study.Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", file, err, want)
		}
	}
}

func TestPaddingIsOneElementThatPlayersSkip(t *testing.T) {
	for mediaType, want := range map[string]string{
		"video/mp4":  "film\x00\x00\x00\x0bfree\x00\x00\x00",
		"video/webm": "film\xec\x01\x00\x00\x00\x00\x00\x00\x02\x00\x00",
	} {
		var padded io.Reader = judging.Pad(bytes.NewReader([]byte("film")), mediaType, 4, 6)
		if err := iotest.TestReader(padded, []byte(want)); err != nil {
			t.Errorf("%s: %v", mediaType, err)
		}
	}
}
