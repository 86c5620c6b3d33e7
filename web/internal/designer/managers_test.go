package designer

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

// richServer has a program that declares its parameters, one that takes any, and a kind written in Go.
func richServer(t *testing.T) study.Loader {
	declared := outsidetest.Fake{Describe: `{"about":"samples","params":{"k":2,"prompt":"Be brief.","eager":false,"order":["magic"],"C":null}}`}
	type params struct {
		K    int     `yaml:"k" default:"1"`
		Rate float64 `yaml:"rate" default:"0.5"`
	}
	kind := manager.Kind{Name: "compiled", Tunes: []manager.Tuneable{manager.Distractions}, Acts: manager.AfterMechanics}
	compiled := manager.Taking(kind, nil, func(manager.Setting, params) manager.Policy {
		return manager.Stateless(func(*manager.Handle) {})
	})
	registry, err := manager.Registry{}.With(compiled,
		manager.Outside("declared", outsidetest.Start(t, "declared", declared.URL(t))),
		manager.Outside("loose", outsidetest.Start(t, "loose", outsidetest.Fake{}.URL(t))))
	if err != nil {
		t.Fatal(err)
	}
	return study.Loader{Managers: registry}
}

func under(t *testing.T, loader study.Loader, spec string) *study.Study {
	t.Helper()
	s, err := loader.Parse("s.yaml", []byte(`{id: a, least_reply: 1.5s, exclusions: {max_fallbacks: 0}, world: seven-rooms,
		lexicon: seven-rooms, schedule: {prefer: talk, shift_to: look}, conditions: [{name: a, manager: `+spec+`}]}`), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

const firstManager = "conditions[0].manager."

// setManager is typeIn for the keys of the first condition's manager.
func setManager(loader study.Loader, s *study.Study, changes ...string) *Form {
	values := submitted(Open(loader, s))
	for pair := range slices.Chunk(changes, 2) {
		values.Set(firstManager+pair[0], pair[1])
	}
	return Read(loader, s.ID, values, nil)
}

func TestAnUntouchedFormKeepsEveryParameter(t *testing.T) {
	loader := richServer(t)
	for _, spec := range []string{
		"declared", "loose", "compiled",
		`{kind: compiled, params: {k: 3, rate: 0.25}}`,
		`{kind: loose, params: {k: 3, "Odd name": {a: [1, "2"]}}, sends_text: true}`,
		`{kind: declared, timeout: 750ms, fallback: {kind: cucb, k: 3}, params: {eager: true, order: [], k: 9007199254740993}}`,
		`{kind: declared, params: {prompt: ""}}`,
		`{kind: declared, params: {prompt: "007", C: "1"}}`,
		`{kind: declared, params: {prompt: "\"Quoted\""}}`,
		`{kind: declared, params: {prompt: "One: <b> # é\nTwo"}}`,
		`{kind: declared, params: {prompt: " Ends a line.\n"}}`,
	} {
		s := under(t, loader, spec)
		if back := valid(t, setManager(loader, s)); !reflect.DeepEqual(s.Freeze(), back.Freeze()) {
			differences, _ := Differences(s, back)
			t.Errorf("%s changed: %+v", spec, differences)
		}
	}
}

func TestEachKindShowsItsOwnSettings(t *testing.T) {
	loader := richServer(t)
	s := under(t, loader, "none")
	for kind, want := range map[string]string{
		"none":     "kind",
		"compiled": "kind params.k params.rate params",
		"declared": "kind params.k params.C params.eager params.order params.prompt timeout fallback sends_text",
		"loose":    "kind params timeout fallback sends_text",
	} {
		var got []string
		for _, field := range setManager(loader, s, "kind", kind).Field("conditions[0].manager").Children {
			if field.Applies && !field.Fixed {
				got = append(got, field.key)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s shows %q, want %s", kind, got, want)
		}
	}
	form := Open(loader, s)
	if help := form.Field(firstManager + "params.k").Help; help != "Empty for 1 under compiled or 2 under declared." {
		t.Errorf("the help is %q", help)
	}
	if slices.ContainsFunc(form.Field(firstManager+"fallback.kind").Choices, func(c Choice) bool { return c.Value == "loose" }) {
		t.Error("a program is offered as a fallback")
	}
	if !Open(shipped, s).Field(firstManager + "timeout").Fixed {
		t.Error("a server without programs offers a timeout")
	}
}

func TestParametersAreReadAsPeopleTypeThem(t *testing.T) {
	loader := richServer(t)
	s := valid(t, setManager(loader, under(t, loader, "compiled"), "kind", "declared", "params.k", "",
		"params.order", "[talk, look]", "params.prompt", "Say: 12\r\nwords", "timeout", "500 ms", "fallback.kind", "cucb"))
	spec := s.Conditions[0].Manager
	const want = `C = null; eager = false; k = 2; order = ["talk","look"]; prompt = "Say: 12\nwords"` // the rate was another kind's
	if got := strings.Join(spec.Params.Pairs(), "; "); got != want || spec.Timeout.String() != "500ms" || spec.Fallback.Kind != "cucb" {
		t.Errorf("got %s", s.Freeze().Protocol)
	}
}

func TestAManagersMistakeStandsBesideItsField(t *testing.T) {
	loader := richServer(t)
	for _, c := range []struct{ kind, key, typed string }{
		{"compiled", "params.rate", "fast"},
		{"compiled", "params", "{colour: red}"},
		{"declared", "params.k", "[1,"},
		{"declared", "params", "{dropped: 1}"},
		{"loose", "params", "{k: "},
		{"loose", "timeout", "soon"},
		{"loose", "fallback.kind", "declared"},
		{"loose", "kind", "python3 mine.py"},
		{"loose", "kind", "http://127.0.0.1:9/decide"},
	} {
		f := setManager(loader, under(t, loader, c.kind), c.key, c.typed)
		typedIn, shownAt := f.Field(firstManager+c.key), f.Field(firstManager+strings.TrimSuffix(c.key, ".kind"))
		if f.Study() != nil || shownAt.Problems == nil || typedIn.Value != strings.TrimSpace(c.typed) {
			t.Errorf("%s with %s = %q: got %+v", c.kind, c.key, c.typed, f.Problems)
		}
	}
}

func TestTheSettingsOfAMissingProgramStayInSight(t *testing.T) {
	stored, err := study.Thaw(under(t, richServer(t), "{kind: declared, params: {k: 4}, timeout: 3s}").Freeze())
	if err != nil {
		t.Fatal(err)
	}
	f := setManager(shipped, stored)
	params, timeout := f.Field(firstManager+"params"), f.Field(firstManager+"timeout")
	if !params.Applies || !strings.Contains(params.Value, `"k":4`) || timeout.Value != "3s" {
		t.Errorf("params %q, timeout %q", params.Value, timeout.Value)
	}
	if f.Study() != nil || f.Field(firstManager+"kind").Problems == nil {
		t.Errorf("got %+v", f.Problems)
	}
	valid(t, setManager(shipped, stored, "kind", "cucb"))
}
