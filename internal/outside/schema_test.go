package outside_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/internal/players/sleuth"
	"github.com/waylay-study/waylay/study"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestThePublishedSchemaIsCurrent(t *testing.T) {
	if !bytes.Equal(must(os.ReadFile("../../docs/outside.schema.json")), must(outside.Schema())) {
		t.Error("renew it with: go run ./cmd/waylay managers --schema > docs/outside.schema.json")
	}
}

// validator checks messages against one definition of the schema.
func validator(definition string) func(message string) error {
	var schema jsonschema.Schema
	must(0, json.Unmarshal(must(outside.Schema()), &schema))
	schema.AnyOf, schema.Ref = nil, "#/$defs/"+definition
	resolved := must(schema.Resolve(nil))
	return func(message string) error {
		var value any
		must(0, json.Unmarshal([]byte(message), &value))
		return resolved.Validate(value)
	}
}

func TestTheSchemaTellsSoundAnswersFromOthers(t *testing.T) {
	validate := validator("answer")
	for answer, sound := range map[string]bool{
		`{"id":2}`: true,
		`{"id":2,"offer":["crafting",["combat","magic"]],"state":{"n":[1]},"beliefs":{"crafting":0.4}}`: true,
		`{"id":2,` + outsidetest.Writing[1:]:       true,
		`{"id":2,"error":"no key"}`:                true,
		`{"offer":[]}`:                             false,
		`{"id":2,"offer":"magic"}`:                 false,
		`{"id":2,"offer":[3]}`:                     false,
		`{"id":2,"offer":[{"type":"magic"}]}`:      false,
		`{"id":2,"beliefs":{"crafting":"likely"}}`: false,
	} {
		if err := validate(answer); (err == nil) != sound {
			t.Errorf("%s: %v", answer, err)
		}
	}
}

func TestRealRequestsFitTheSchema(t *testing.T) {
	describe, decide := validator("describe"), validator("decide")
	for world, description := range map[string]string{
		"saltmere":  `{"sees":["answers","game_state","choice_model"]}`,
		"halcyon":   `{"tunes":["plot"]}`,
		"halcyon ":  `{"tunes":["variants"]}`,
		"labyrinth": `{"tunes":["movables"]}`,
	} {
		fake := outsidetest.Fake{Describe: description, Log: filepath.Join(t.TempDir(), "requests")}
		loader := loaderWith(t, outsidetest.Start(t, "mine", fake.URL(t)))
		s := must(loader.Parse("study.yaml", []byte("id: s\nworld: "+world+`
schedule: {shift_after: 0, turns: 30}
conditions: [{name: only, manager: {kind: mine, sends_text: true}}]`), nil))
		must(players.Play(sleuth.New(s.Cells()[0].Game, seed.Source{}.For("player")), s, study.Assignment{Condition: "only"}, 1))

		requests := strings.Split(strings.TrimSpace(string(must(os.ReadFile(fake.Log)))), "\n")
		if len(requests) < 2 || describe(requests[0]) != nil || decide(requests[0]) == nil {
			t.Fatalf("%s: the requests are %s", description, requests)
		}
		for _, request := range requests[1:] {
			if err := decide(request); err != nil {
				t.Fatalf("%v, in %s", err, request)
			}
		}
	}
}
