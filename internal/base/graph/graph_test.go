package graph

import (
	"fmt"
	"maps"
	"slices"
	"testing"
)

// ring is a, b, c, d and back to a, with a shut way from a to e. A way is named by its two ends.
func ring() Map[string, string] {
	ways := map[string][]string{"a": {"ab", "ad", "ae"}, "b": {"ba", "bc"}, "c": {"cb", "cd"}, "d": {"da", "dc"}}
	return Map[string, string]{
		Ways:   func(place string) []string { return ways[place] },
		Follow: func(way string) (string, bool) { return way[1:], way != "ae" },
	}
}

func TestPlacesComeNearestFirstAndTheFirstWayWinsATie(t *testing.T) {
	var got []string
	for place, r := range ring().Search("a") {
		got = append(got, fmt.Sprintf("%s %d %s-%s %s", place, r.Moves, r.First, r.Last, r.Via))
	}
	if want := []string{"a 0 - ", "b 1 ab-ab a", "d 1 ad-ad a", "c 2 ab-bc b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADearWayIsGoneRound(t *testing.T) {
	m := ring()
	m.Cost = func(route float64, way string) float64 {
		if way == "ab" {
			return route + 10
		}
		return route + 1
	}
	want := Route[string, string]{First: "ad", Last: "cb", Via: "c", Moves: 3, Cost: 3}
	if got := maps.Collect(m.Search("a"))["b"]; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
