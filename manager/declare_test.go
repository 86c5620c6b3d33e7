package manager_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

func describing(description string) *program {
	p := &program{answer: rotate}
	must(0, json.Unmarshal([]byte(description), &p.description))
	return p
}

const someParams = `{"params": {"k": 2, "T": 0.5, "greedy": true, "model": "a<b", "tags": [], "learning_rate": null}}`

func TestAProgramsParametersAreReadAsTyped(t *testing.T) {
	for _, c := range []struct{ description, given, want, warning string }{
		{`{}`, `{}`, ``, ""},
		{`{}`, `{K: 2, deep: {List: [1, a]}}`, `{"K":2,"deep":{"List":[1,"a"]}}`, ""},
		{`{}`, `"k: 3"`, `{"k":3}`, ""},
		{`{}`, `{greedy: False}`, `{"greedy":"False"}`, `the program gets the text "False"; write false`},
		{`{}`, `{cap: None}`, `{"cap":"None"}`, `the program gets the text "None"; write null`},
		{`{}`, `{cap: null, mode: none}`, `{"cap":null,"mode":"none"}`, ""},
		{`{}`, `{deep: {greedy: False}}`, `{"deep":{"greedy":"False"}}`, `the program gets the text "False"; write false`},
		{`{"params": {"prior": [1, 1]}}`, `{prior: [.5, 1]}`, `{"prior":[".5",1]}`, `the program gets the text ".5"; write 0.5`},
		{`{"params": {"words": ["a"]}}`, `{words: [yes]}`, `{"words":["yes"]}`, ""},
		{someParams, `{k: }`, `{"T":0.5,"greedy":true,"k":2,"learning_rate":null,"model":"a<b","tags":[]}`, ""},
		{someParams, `{K: "3", t: .25, greedy: No, model: 4.10, tags: x, learning-rate: 1e-3}`,
			`{"T":0.25,"greedy":false,"k":3,"learning_rate":1e-3,"model":"4.10","tags":["x"]}`, ""},
	} {
		s, err := describing(c.description).parse("manager: {kind: mine, params: " + c.given + "}")
		if err != nil {
			t.Errorf("%s: %v", c.given, err)
			continue
		}
		for _, s := range []*study.Study{s, must(study.Thaw(s.Freeze()))} {
			if got := string(s.Cells()[0].Manager.Params); got != c.want {
				t.Errorf("%s gave %s; want %s", c.given, got, c.want)
			}
		}
		if warned := s.Warnings().Error(); !strings.Contains(warned, c.warning) || (warned == "") != (c.warning == "") {
			t.Errorf("%s warned %q; want %q", c.given, warned, c.warning)
		}
	}
}

func TestMistakesAboutAnOutsideManagerAreExplained(t *testing.T) {
	for _, c := range []struct{ description, file, want string }{
		{`{}`, "manager: yours", `start Waylay with --manager "yours=COMMAND"`},
		{`{}`, "manager: {kind: mine, command: ls}", `unknown key "command"`},
		{`{}`, "manager: {kind: mine, k: 2}", "put the manager's own parameters under params"},
		{`{}`, "manager: {kind: mine, params: [1]}", "settings are expected here"},
		{`{}`, "manager: {kind: mine, timeout: 2}", `"2" is not a time with its unit`},
		{`{}`, "manager: {kind: mine, timeout: 0s}", "give a time from 10ms to 60s"},
		{`{}`, "manager: {kind: mine, timeout: 2 min}", "2m0s is out of range"},
		{`{}`, "manager: {kind: mine, fallback: mine}", `no manager called "mine" ships with Waylay`},
		{`{}`, "manager: {kind: mine, fallback: sbdm}", "sbdm cannot stand in for mine, which tunes distractions"},
		{`{}`, "manager: {kind: mine, fallback: {kind: cucb, k: 9}}", "manager.fallback.k"},
		{`{}`, "manager: {kind: mine, fallback: {kind: cucb, fallback: none}}", "cucb has no parameter fallback"},
		{`{}`, "manager: {kind: cucb, timeout: 2s}", "cucb has no parameter timeout"},
		{`{}`, "manager: {kind: cucb, described: {version: a}}", "cucb has no parameter described"},
		{`{}`, "least_reply: 1 mins", "1m0s is out of range"},
		{`{}`, "least_reply: 31s", "give a time from 0s to 30s"},
		{`{}`, "least_reply: -1s", "out of range"},
		{`{}`, "exclusions: {max_fallbacks: -1}", "exclusions.max_fallbacks"},
		{`{}`, "manager: mine\nworld: halcyon", "the world has no distractions"},
		{someParams, "manager:\n  kind: mine\n  params:\n    greed: true", `s.yaml:5: manager.params.greed: the manager mine has no parameter greed; did you mean "greedy"?`},
		{someParams, "manager: {kind: mine, params: {k: two}}", `"two" is not a number`},
		{someParams, "manager: {kind: mine, params: {k: 1, K: 2}}", "given twice"},
		{`{"params": {}}`, "manager: {kind: mine, params: {k: 1}}", "takes no parameters"},
		{`{"params": ["k"]}`, "manager: mine", "something other than an object"},
		{`{"tunes": ["weather"]}`, "manager: mine", `describes itself with "weather" in tunes`},
		{`{"sees": ["condition"]}`, "manager: mine", "have it say answers, choice_model or game_state"},
		{`{"acts": "before"}`, "manager: mine", "when distractions cannot be set"},
		{`{"tunes": ["plot", "variants"]}`, "manager: mine\nworld: halcyon", "one program cannot do both"},
		{`{"tunes": ["plot"]}`, "manager: mine", "no plot point that can be manipulated"},
		{`{"tunes": ["movables"]}`, "manager: mine", "no reward or danger to move"},
	} {
		if _, err := describing(c.description).parse(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s under %s gave %v; want %q", c.file, c.description, err, c.want)
		}
	}
}

func TestAProgramCanDescribeItselfLate(t *testing.T) {
	p := &program{silent: true, description: wire.Description{About: "late"}}
	loader, file := p.loader(), []byte("{id: a, manager: mine, exclusions: {max_fallbacks: 0}}")
	if _, err := loader.Parse("s.yaml", file, nil); err == nil || !strings.Contains(err.Error(), "has not described itself") {
		t.Errorf("the error is %v", err)
	}
	p.silent = false
	if s := must(loader.Parse("s.yaml", file, nil)); s.Cells()[0].Manager.Described.About != "late" || len(s.Warnings()) > 0 {
		t.Errorf("the manager is %+v, with the warnings %v", s.Cells()[0].Manager, s.Warnings())
	}
	if s := must(loader.Parse("s.yaml", []byte("{id: a, exclusions: {max_fallbacks: 0}}"), nil)); len(s.Warnings()) != 1 {
		t.Errorf("a rule that cannot apply has the warnings %v", s.Warnings())
	}
}

func TestAPublishedStudyNeedsNoProgramAndSaysWhenItLacksOne(t *testing.T) {
	p := describing(`{"version": "1.10", "params": {"k": 2}}`)
	s := must(p.parse(eachTurn + "least_reply: 1.5 seconds\nmanager: {kind: mine, fallback: cucb, timeout: 500 ms, described: {version: stale}}"))
	want := trace.Outside{Version: "1.10", Tunes: []string{"distractions"}, TimeoutMS: 500, Fallback: "cucb (k = 2)"}
	if d := s.Design(); !reflect.DeepEqual(*d.Cells[0].Outside, want) || d.LeastReplyMS != 1500 {
		t.Errorf("the design has %+v, and holds replies for %d ms", d.Cells[0].Outside, d.LeastReplyMS)
	}
	if again := must(p.loader().Parse("s.yaml", s.Freeze().Protocol, nil)); !reflect.DeepEqual(again.Freeze(), s.Freeze()) {
		t.Errorf("read again, it is\n%s", again.Freeze().Protocol)
	}
	namesake := restless
	namesake.Name = "mine"
	for name, c := range map[string]struct {
		loader  study.Loader
		version string // empty if it is absent
	}{
		"newer":     {describing(`{"version": "2", "params": {"j": 1}}`).loader(), "2"},
		"missing":   {},
		"silent":    {loader: (&program{silent: true}).loader()},
		"of plots":  {loader: hinter().loader()},
		"a Go kind": {loader: study.Loader{Managers: must(manager.Registry{}.With(namesake))}},
	} {
		thawed := must(c.loader.Thaw(s.Freeze()))
		_, turns := playLines(thawed, "wait")
		d, absent := turns[1].Decisions[0], c.version == ""
		if slices.Equal(thawed.Absent(), []string{"mine"}) != absent || (d.Outcome == "error") != absent || d.Version != c.version {
			t.Errorf("%s: absent %v, with the decision %+v", name, thawed.Absent(), d)
		}
		if offers := map[bool]int{false: 1, true: 2}[absent]; len(turns[1].Offered) != offers || !reflect.DeepEqual(thawed.Design(), s.Design()) {
			t.Errorf("%s: it offered %v, and has the design %+v", name, turns[1].Offered, thawed.Design())
		}
	}
}

func TestARunGoesOnWithoutItsGoKind(t *testing.T) {
	for _, kind := range []string{"restless", "softmax"} {
		s := shifting(kind, "turn", "shift_after: 0")
		before, _ := playLines(s, waits(3)...)
		thawed := must(study.Thaw(s.Freeze()))
		st := must(thawed.Resume([]byte(asJSON(before))))
		turn := must(thawed.Step(st, study.Input{Text: "wait"}))
		if !slices.Equal(thawed.Absent(), []string{kind}) || s.Absent() != nil || !reflect.DeepEqual(thawed.Design(), s.Design()) {
			t.Errorf("%s: absent %v, with the design %+v", kind, thawed.Absent(), thawed.Design())
		}
		if len(turn.Offered) > 0 || turn.Decisions[0].Outcome != trace.DecisionError || string(st.Manager.Own) != string(before.Manager.Own) {
			t.Errorf("%s: the turn is %+v, and the state %s", kind, turn, st.Manager.Own)
		}
	}
}

func TestWhateverPythonWritesInADescriptionCanBeFrozen(t *testing.T) {
	const params = `{"prompt": "Say: \"caf\u00e9\" #1 \ud83d\ude00\n\t- {x} 'y' \\ \/ <b>", "rate": 1e-05, "on": "no", "blank": "",
		"space": " a ", "nested": {"Empty": {}, "lists": [[1, 2], []]}, "null": "null", "big": 12345678901234567890}`
	p := describing(`{"version": "1.0\n", "about": "a: b # c\n  d", "params": ` + params + `}`)
	spec := must(study.Thaw(must(p.parse("manager: mine")).Freeze())).Cells()[0].Manager
	var want, got any
	must(0, json.Unmarshal([]byte(params), &want))
	must(0, json.Unmarshal([]byte(spec.Params), &got))
	if !reflect.DeepEqual(got, want) || spec.Described.Version != "1.0" || spec.Described.About != "a: b # c d" {
		t.Errorf("it came back as %s, with %+v", spec.Params, spec.Described)
	}
}
