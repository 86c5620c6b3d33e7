package ifgame

import (
	"os"
	"strings"
	"testing"
)

// The head of testdata/journeys.txt describes its format.
func TestJourneysInAnyWords(t *testing.T) {
	data, err := os.ReadFile("testdata/journeys.txt")
	if err != nil {
		t.Fatal(err)
	}
	var w *World
	var start string
	for row := range strings.SplitSeq(string(data), "\n") {
		if fields := strings.Fields(row); len(fields) == 0 || fields[0] == "#" {
			continue
		} else if fields[0] == "=" {
			w, start = walkedWorld(t, fields[1]), fields[2]
			continue
		}
		want, lines, _ := strings.Cut(row, ": ")
		p := walker(t, w, start)
		var last Result
		var why string
		for line := range strings.SplitSeq(lines, "|") {
			why = p.parse(line).Why
			last = p.play(line)
		}
		if at := p.state.Room; at != want && (want != "any" || at == start) && (want != "stay" || at != start) {
			t.Errorf("%s: %q ends in %s, want %s: %s: %.50q", start, lines, at, want, why, p.Describe(&p.state, last))
		}
	}
}
