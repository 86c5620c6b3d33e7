package classifier

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

const senses = `format: 1
speech: talk
classes:
  food: [apple, "loaf, plum pie"]
labels:
  - name: Talk
    rules: ["ask, chat"]
  - name: eat
    rules:
      - verbs: devour
      - {verbs: have, object: food}
  - name: move
    rules:
      - words: n, s
`

func TestOtherTypes(t *testing.T) {
	l, err := Parse("senses.yaml", []byte(senses))
	if err != nil {
		t.Fatal(err)
	}
	if got := l.Types(); !slices.Equal(got, []string{"talk", "eat"}) {
		t.Errorf("types are %v", got)
	}
	for line, want := range map[string]string{
		"chatting": "talk", "who are you?": "talk", "eat": "eat", "have two plum pies": "eat", "having loaves": "eat",
		"have a seat": None, "attack": None, "n": Move,
	} {
		if got := l.Classify(line).Label; got != want {
			t.Errorf("%q is %s, want %s", line, got, want)
		}
	}
	words := l.Vocabulary()
	if !slices.IsSorted(words) || !slices.Contains(words, "devoured") || !slices.Contains(words, "pies") {
		t.Errorf("vocabulary is %v", words)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ old, typed, want string }{
		{"format: 1", "format: 2", "senses.yaml:1: format: the format number is missing or unknown; write format: 1"},
		{"speech: talk", "speech: tlak", `:2: speech.label: there is no label "tlak"; did you mean "talk"?`},
		{"object: food", "object: fod", `:11: labels[1].rules[1].object: there is no class "fod"; did you mean "food"?`},
		{"object: food", "with: nothing", `there is no class "nothing"`},
		{"object: food", "after: at", "but the rule has none"},
		{"object: food", "object: food, after: lunch", `"lunch" is not a preposition`},
		{"verbs: have, object: food", "object: anything", "this rule has no verbs"},
		{"verbs: devour", "verbs: chat", `:10: labels[1].rules[0]: "chat" already means talk`},
		{"verbs: devour", "verbs: devour, +", `"+" has no letters or digits`},
		{"verbs: devour", "verb: devour", `unknown key "verb"; did you mean "verbs"?`},
		{"name: eat", "name: talk", `"talk" is used twice`},
		{"  food:", "  unknown: x\n  food:", `"unknown" is used twice`},
		{`["ask, chat"]`, "[]", "this label has no rules"},
		{senses, "format: 1\nlabels: []", "there is no action type"},
	} {
		_, err := Parse("senses.yaml", []byte(strings.Replace(senses, c.old, c.typed, 1)))
		if _, ok := errors.AsType[yamldoc.Problems](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.typed, err, c.want)
		}
	}
}

func TestBundled(t *testing.T) {
	if _, ok := Bundled("other"); ok {
		t.Error("found a lexicon that is not bundled")
	}
	if got := adventureLexicon(t).Types(); !slices.Equal(got, []string{"diplomacy", "combat", "crafting", "stealth", "magic"}) {
		t.Errorf("types are %v", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(senses, "have a loaf")
	f.Add("format: 1\nlabels: [{name: a, rules: [the the]}]", "the")
	f.Fuzz(func(_ *testing.T, file, line string) {
		if l, err := Parse("fuzz.yaml", []byte(file)); err == nil {
			l.Classify(line)
		}
	})
}
