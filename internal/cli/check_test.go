package cli

import (
	"bytes"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame"
)

func checkWorld(t *testing.T, world []byte, mapFile string) (string, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "world.yaml")
	if err := os.WriteFile(file, world, 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	err := (&checkCmd{File: file, Map: mapFile}).Run(&console{out: &out, err: io.Discard})
	return strings.Join(strings.Fields(out.String()), " "), err
}

func TestCheckCountsAWorldAndDrawsItsMap(t *testing.T) {
	world, _ := ifgame.Bundled("saltmere")
	mapFile := filepath.Join(t.TempDir(), "map.svg")
	if out, err := checkWorld(t, world, mapFile); err != nil || !strings.Contains(out, "36 rooms") || !strings.Contains(out, "crafting 0 0 24") {
		t.Fatalf("%s, %v", out, err)
	}
	data, err := os.ReadFile(mapFile)
	var svg struct {
		Boxes []struct{} `xml:"rect"`
	}
	if err != nil || xml.Unmarshal(data, &svg) != nil || len(svg.Boxes) != 1+36 { // the background, and the rooms
		t.Errorf("%d boxes, %v", len(svg.Boxes), err)
	}
}

func TestCheckFindsADistractionThatWouldBeMislabelled(t *testing.T) {
	_, err := checkWorld(t, []byte(`title: Tiny
types:
  - {name: combat, verb: attack, about: fighting}
  - name: crafting
    verb: take
    about: gathering
    distractions:
      - {name: a lump of iron, text: Heavy., success: Yours.}
      - {name: a teacup, text: Chipped., success: Yours.}
rooms: [{id: hall, name: Hall, text: Bare.}]
`), "")
	if err == nil || !strings.Contains(err.Error(), `world.yaml:9: "take the teacup" is crafting in the world, but the lexicon labels it none`) || strings.Contains(err.Error(), "iron") {
		t.Errorf("got %v", err)
	}
}

func TestCheckRefusesBotsThatCouldNotBePublished(t *testing.T) {
	const judging = "stages: [consent, {kind: judging, replay_turns: 70, stimuli: [{id: b, bot: expert}]}]"
	for file, want := range map[string]string{
		"{id: a, world: labyrinth, " + judging + "}":                                       "the bot b has too few turns",
		"{id: a, world: halcyon, conditions: [{name: c, manager: sbdm}], " + judging + "}": "put first a condition with manager: none",
	} {
		if _, err := checkWorld(t, []byte(file), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", file, err)
		}
	}
}
