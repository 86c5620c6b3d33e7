package ifgame

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

const tinyWorld = `title: Tiny
types:
  - {name: chat, verb: greet, about: greeting people, spoken: true}
  - name: tidy
    verb: sweep
    about: sweeping up
    distractions:
      - {name: some dust, text: Grey., success: Gone.}
rooms:
  - id: hall
    name: Hall
    text: A hall.
    exits: {north: attic}
    things:
      - id: ada
        name: Ada
        text: She waits.
        type: chat
        acts:
          - {say: Hello., sets: [met]}
  - id: attic
    name: Attic
    text: An attic.
    exits: {south: hall}
quests:
  - id: meet
    title: Meet Ada
    steps:
      - {goal: Greet Ada., done: met}
walkthrough: [greet ada]
`

func TestParseWorldRefusals(t *testing.T) {
	for _, tc := range []struct {
		name, old, new string
		line           int
		want           string
	}{
		{"unreachable room", "exits: {north: attic}", "exits: {}", 21, "cannot be reached"},
		{"one-way exit", "exits: {south: hall}", "exits: {}", 13, "one-way"},
		{"exit to nowhere", "north: attic", "north: atic", 13, "attic"},
		{"unwinnable quest", "sets: [met]", "sets: [met], needs: [met]", 29, "cannot be won"},
		{"flag never set", "done: met", "done: mett", 29, "no act sets"},
		{"name clash", "name: some dust", "name: Ada", 8, "clashes"},
		{"name with a direction", "name: some dust", "name: north dust", 8, "direction"},
		{"unknown key", "text: A hall.", "txet: A hall.", 12, "txet"},
		{"unknown type", "type: chat", "type: chatt", 18, "chat"},
		{"failing walkthrough", "[greet ada]", "[go west]", 30, "fails"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			_, err := ParseWorld("w.yaml", []byte(strings.Replace(tinyWorld, tc.old, tc.new, 1)))
			if err == nil {
				t.Fatal("accepted")
			}
			if at := fmt.Sprintf("w.yaml:%d:", tc.line); !strings.Contains(err.Error(), at) || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %q, want %q at %s", err, tc.want, at)
			}
		})
	}
}

func TestParseWorldAcceptsHowPeopleSave(t *testing.T) {
	for name, text := range map[string]string{
		"plain": tinyWorld,
		"BOM":   "\uFEFF" + tinyWorld,
		"CRLF":  strings.ReplaceAll(tinyWorld, "\n", "\r\n"),
		"upper case": strings.NewReplacer("title:", "Title:", "north: attic", "North: Attic", "type: chat", "type: CHAT").
			Replace(tinyWorld),
	} {
		if w, err := ParseWorld("w.yaml", []byte(text)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if w.Title() != "Tiny" || w.Room("hall").Exits[0] != (Exit{"north", "attic"}) {
			t.Errorf("%s: read as %q with %+v", name, w.Title(), w.Rooms())
		}
	}
}

func TestExampleWorld(t *testing.T) {
	data, err := os.ReadFile("../examples/worlds/night-museum/world.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := ParseWorld("world.yaml", data); err != nil { // which plays its walkthrough
		t.Error(err)
	}
}

func FuzzParseWorld(f *testing.F) {
	f.Add([]byte(tinyWorld))
	f.Add([]byte(vaultWorld))
	f.Fuzz(func(t *testing.T, data []byte) {
		w, err := ParseWorld("w.yaml", data)
		if err != nil {
			return
		}
		g, s := &Game{World: w, Options: Options{Spelling: true, Hints: true}}, w.Start(1)
		for _, at := range w.Types() {
			w.Place(&s, at.Name)
		}
		lines := []string{g.Opening(&s), "help", "take all", "keep exploring"}
		for _, thing := range w.Things(&s) {
			lines = append([]string{thing.Command}, lines...)
		}
		for _, line := range lines {
			if g.Describe(&s, g.Do(&s, g.Parse(&s, line, ""))) == "" {
				t.Errorf("%q has no reply", line)
			}
		}
	})
}
