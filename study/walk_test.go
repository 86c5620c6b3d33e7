package study

import (
	"slices"
	"testing"
)

func TestEachRoomOfALongWalkIsARoundAsItIsByTheCompass(t *testing.T) {
	s := parse(t, "id: a")
	byName, byCompass := start(t, s, 3), start(t, s, 3)
	for range 25 { // until the manager begins
		step(t, s, byName, "wait")
		step(t, s, byCompass, "wait")
	}
	for _, line := range []string{"ferry steps", "continue", "keep going"} {
		got, want := step(t, s, byName, line), step(t, s, byCompass, "go south")
		if got.Room != want.Room || len(got.Offered) != 2 || !slices.Equal(got.Offered, want.Offered) || got.CountedAs != "" {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}
