package manager_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

type tuning struct {
	Rate    float64            `yaml:"learning_rate" default:"0.5"`
	K       int                `yaml:"k" default:"2"`
	Note    string             `yaml:"note,omitempty"`
	Skip    []string           `yaml:"skip,omitempty"`
	Weights map[string]float64 `yaml:"weights,omitempty"`
}

// tuned returns a loader that knows a kind with parameters, and where that kind leaves those that it was last given.
func tuned() (study.Loader, *tuning) {
	given := new(tuning)
	kind := manager.Taking(manager.Kind{Name: "tuned", Acts: manager.AfterMechanics},
		func(c *manager.Check, p tuning) {
			if p.K > len(c.World.Types()) {
				c.Fail("k", "there are not so many types", "lower it")
			}
		},
		func(_ manager.Setting, p tuning) manager.Policy {
			*given = p
			return manager.Stateless(func(*manager.Handle) {})
		})
	return study.Loader{Managers: must(manager.Registry{}.With(kind))}, given
}

func TestAKindGetsItsOwnParametersAndPublishingFreezesThem(t *testing.T) {
	for params, want := range map[string]tuning{
		"":                                  {Rate: 0.5, K: 2},
		"{K: 0, learning-rate: 0.0000001}":  {Rate: 1e-7},
		`"{k: 3}"`:                          {Rate: 0.5, K: 3},
		"{note: 007, skip: magic}":          {Rate: 0.5, K: 2, Note: "007", Skip: []string{"magic"}},
		"{weights: {a: &w 1500000, b: *w}}": {Rate: 0.5, K: 2, Weights: map[string]float64{"a": 1.5e6, "b": 1.5e6}},
		`{note: "<é>: 'a', \"b\" # 12:30 \\\n- {c}"}`: {Rate: 0.5, K: 2, Note: "<é>: 'a', \"b\" # 12:30 \\\n- {c}"},
	} {
		loader, given := tuned()
		s, err := loader.Parse("s.yaml", []byte("id: a\nmanager:\n  kind: tuned\n  params: "+params), nil)
		if err != nil || !reflect.DeepEqual(*given, want) {
			t.Errorf("%s gave %+v, and the error %v", params, *given, err)
			continue
		}
		*given = tuning{}
		thawed, err := loader.Thaw(s.Freeze())
		frozen := string(s.Freeze().Protocol)
		if err != nil || !reflect.DeepEqual(*given, want) || thawed.Manager.String() != s.Manager.String() ||
			!strings.Contains(frozen, `"learning_rate": `) {
			t.Errorf("%s thawed as %+v, with the error %v, from\n%s", params, *given, err, frozen)
		}
	}
}

func TestAManagerIsWordedWithItsParameters(t *testing.T) {
	loader, _ := tuned()
	s := must(loader.Parse("s.yaml", []byte("{id: a, manager: {kind: tuned, params: {k: 3}}}"), nil))
	if got := s.Cells()[0].Manager.String(); got != "tuned (k = 3, learning_rate = 0.5)" {
		t.Errorf("got %q", got)
	}
}

func TestAMistakeInParametersNamesItsLine(t *testing.T) {
	loader, _ := tuned()
	for settings, want := range map[string]string{
		"kind: tuned\n  params:\n    k: 1\n    learning-rate: fast": `s.yaml:6: manager.params.learning_rate: "fast" is not a number`,
		"kind: tuned\n  params:\n    k: 1\n    nose: a":             `s.yaml:6: manager.params.nose: unknown key "nose"; did you mean "note"?`,
		"kind: tuned\n  params:\n    note: a\n    k: 9":             "s.yaml:6: manager.params.k: there are not so many types; lower it",
		"kind: tuned\n  params: [1]":                                "s.yaml:4: manager.params: settings are expected here",
		"kind: tuned\n  k: 1":                                       "s.yaml:4: manager.k: the manager tuned has no parameter k; put the",
		"kind: cucb\n  params: {k: 1}":                              "s.yaml:4: manager.params: the manager cucb has no parameter params",
		"kind: tunes":                                               `s.yaml:3: manager.kind: there is no manager "tunes"; did you mean "tuned"?`,
	} {
		_, err := loader.Parse("s.yaml", []byte("id: a\nmanager:\n  "+settings), nil)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func taking[P any]() manager.Kind {
	return manager.Taking(manager.Kind{Name: "mine", Acts: manager.AfterMechanics}, nil,
		func(manager.Setting, P) manager.Policy { return manager.Stateless(func(*manager.Handle) {}) })
}

func TestParametersThatAFileCouldNotGiveAreRefused(t *testing.T) {
	type wide struct {
		Seeds []uint64 `yaml:"seeds"`
	}
	s := must(study.Parse("s.yaml", []byte("id: a"), nil))
	for want, kind := range map[string]manager.Kind{
		"int is not a struct":            taking[int](),
		".Rate is not an exported":       taking[struct{ Rate float64 }](),
		"wide.Seeds has the type uint64": taking[wide](),
	} {
		if _, err := s.WithManager(kind); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestARegistryIsAValue(t *testing.T) {
	one := must(manager.Registry{}.With(manager.Kind{Name: "one"}))
	two := must(one.With(manager.Kind{Name: "two"}))
	if ships := len(manager.Kinds()); len(one.Kinds()) != ships+1 || len(two.Kinds()) != ships+2 {
		t.Errorf("%d kinds ship, and the registries have %d and %d", ships, len(one.Kinds()), len(two.Kinds()))
	}
	if _, err := study.Parse("s.yaml", []byte("{id: a, manager: one}"), nil); err == nil {
		t.Error("a study names a kind of a registry that it was not given")
	}
	for _, name := range []string{"one", "cucb", "", "My kind"} {
		if _, err := one.With(manager.Kind{Name: name}); err == nil {
			t.Errorf("a kind called %q was added", name)
		}
	}
}
