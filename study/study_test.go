package study

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func parse(t testing.TB, file string) *Study {
	t.Helper()
	s, err := Parse("study.yaml", []byte(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAnIDAloneIsTheMainPapersStudy(t *testing.T) {
	s := parse(t, "id: pilot")
	when, m := s.Schedule, s.Conditions[0].Manager
	if when.Prefer != "diplomacy" || when.ShiftTo != "crafting" || when.ShiftAfter != 20 || when.ManagerFrom() != 26 || when.Turns != 75 {
		t.Errorf("schedule %+v", when)
	}
	if len(s.Conditions) != 1 || m.Kind != "cucb" || *m.K != 2 || len(s.Stages) != 2 || s.Aids.TappableThings || !s.Aids.TappableExits {
		t.Errorf("protocol %+v", s.Protocol)
	}
	if !strings.Contains(s.Prompts.Shift, "gathering materials") || !strings.Contains(s.Prompts.Opening, "Keep exploring") {
		t.Errorf("prompts %+v", s.Prompts)
	}
	if len(s.Missing()) != 2 {
		t.Errorf("it must admit nobody without consent and a code: %v", s.Missing())
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	want := parse(t, "id: pilot\nschedule: {shift_to: magic, detection_offset: 0}\ncompletion: {completed: '00123E45'}\n")
	got := parse(t, "\uFEFF---\r\nID: Pilot\r\nSchedule:\r\n  shift-to: Magic \r\n  detection_offset: 0\r\ncompletion: 00123E45")
	if !bytes.Equal(got.Freeze().Protocol, want.Freeze().Protocol) || got.Schedule.ManagerFrom() != 21 {
		t.Errorf("got\n%s", got.Freeze().Protocol)
	}
}

func TestMistakesNameTheLineTheCauseAndTheFix(t *testing.T) {
	for file, want := range map[string]string{
		"title: x":                                       `study.yaml:1: id: this is missing`,
		"id: a\nshedule: {}":                             `study.yaml:2: shedule: unknown key "shedule"; did you mean "schedule"?`,
		"id: a\nplaces: many":                            `study.yaml:2: places: "many" is not a whole number`,
		"id: a\nplaces: 0":                               `study.yaml:2: places: 0 places admit nobody`,
		"id: a\nworld: my.yaml":                          `write world: {file: my.yaml}`,
		"id: a\nstages: [play]":                          `study.yaml:2: stages: the first stage is not consent`,
		"id: a\nconditions: []":                          `study.yaml:2: conditions: there are 0 conditions`,
		"id: a\nschedule:\n\tturns: 3":                   `study.yaml:3: this is not valid YAML`,
		"id: a\nschedule:\n  shift_to: crafts":           `study.yaml:3: schedule.shift_to: there is no action type "crafts"`,
		"id: a\nschedule:\n  turns: 26":                  `study.yaml:3: schedule.turns: the run ends on turn 26`,
		"id: a\nconditions:\n- {name: x, manager: cubc}": `study.yaml:3: conditions[0].manager.kind: there is no manager "cubc"; did you mean "cucb"?`,
		"id: a\nconditions:\n- name: x\n  manager: {kind: cucb, k: 0}":               `study.yaml:4: conditions[0].manager.k: 0 is out of range; give a number from 1 to 5`,
		"id: a\nconditions:\n- name: x\n  manager: {kind: none, k: 2}":               `the manager none has no parameter k`,
		"id: a\nconditions:\n- {name: x, manager: none}\n- {name: X, manager: none}": `study.yaml:4: conditions[1].name: "x" is used twice`,
		"id: a\ncompletion: {completed: 'https://app.prolific.com/?cc=C1'}":          `give only the code`,
		"id: a\ncompletion: {completed: C1, no_consent: C1}":                         `this code is also the one for completed`,
		"id: a\nconsent: {text: Hello, world}":                                       `put text that holds a comma in quotes`,
	} {
		if _, err := Parse("study.yaml", []byte(file), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", file, err, want)
		}
	}
}

func TestAFrozenStudyNeedsNoFiles(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"study.yaml": "id: a\nconsent: {file: consent.md}\ncompletion: C1\nconditions: [{name: 'no', manager: {kind: epsilon-greedy, epsilon: 0}}]",
		"consent.md": "\uFEFF# Terms: \"all\"\r\n\r\n    indented  \r\n- é\t#1\r\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, err := Load(filepath.Join(dir, "study.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	thawed, err := Thaw(s.Freeze())
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(thawed.Protocol, s.Protocol) || thawed.Consent.Text != "# Terms: \"all\"\n\n    indented  \n- é\t#1" || len(thawed.Missing()) > 0 {
		t.Errorf("got %+v", thawed.Protocol)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(demoFile)
	f.Add([]byte("id: a\nconditions: [{name: x, manager: {kind: cucb, replace: yes}}]\nconsent: &a text\ntitle: *a"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse("study.yaml", data, nil)
		if err != nil {
			return
		}
		if _, err := Thaw(s.Freeze()); err != nil {
			t.Fatalf("a valid study does not thaw: %v", err)
		}
	})
}

func TestOnlyInterruptedMayShareACodeAndOnlyWithCompleted(t *testing.T) {
	parse(t, "id: a\ncompletion: {completed: C1, interrupted: C1}")
	for codes, want := range map[string]string{
		"no_consent: C2, interrupted: C2":   "completion.interrupted: this code is also the one for no_consent",
		"failed_check: C2, interrupted: c2": "completion.interrupted: this code is also the one for failed_check",
		"full: C2, interrupted: C2":         "completion.interrupted: this code is also the one for full",
		"full: c1":                          "completion.full: this code is also the one for completed",
	} {
		if _, err := Parse("study.yaml", []byte("id: a\ncompletion: {completed: C1, "+codes+"}"), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", codes, err, want)
		}
	}
}
