package english

import (
	"slices"
	"testing"
)

func TestWords(t *testing.T) {
	got, want := Words("Don’t take Zoë's one-eyed CAT & run!"), []string{"dont", "take", "zoe", "one", "eyed", "cat", "and", "run"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLikeness(t *testing.T) {
	for _, tc := range []struct {
		typed, name    string
		edits          int // up to 3
		sound, related bool
	}{
		{"tlak", "talk", 1, false, false},
		{"bore", "boar", 2, true, false},
		{"bear", "boar", 1, false, false},
		{"neckless", "necklace", 3, true, false},
		{"fizzy", "fizzing", 3, false, true},
		{"box", "strongbox", 3, false, true},
		{"ring", "whispering", 3, false, false},
	} {
		edits, sound, related := Edits(tc.typed, tc.name, 2), SoundAlike(tc.typed, tc.name), Related(tc.typed, tc.name)
		if edits != tc.edits || sound != tc.sound || related != tc.related {
			t.Errorf("%+v: got %d, %v, %v", tc, edits, sound, related)
		}
	}
}

func TestSlipsOfVowels(t *testing.T) {
	for _, tc := range []struct {
		typed, meant         string
		swaps, drops, sounds bool
	}{
		{"flex", "flax", true, false, false},
		{"flat", "flax", false, false, false},
		{"con", "coin", false, true, false},
		{"cap", "cape", false, false, false},
		{"skool", "school", false, false, true},
		{"litehouse", "lighthouse", false, false, true},
	} {
		swaps, drops, sounds := SwapsVowel(tc.typed, tc.meant), DropsVowel(tc.typed, tc.meant), SoundsSame(tc.typed, tc.meant)
		if swaps != tc.swaps || drops != tc.drops || sounds != tc.sounds {
			t.Errorf("%+v: got %v, %v, %v", tc, swaps, drops, sounds)
		}
	}
}

func TestCapital(t *testing.T) {
	for text, want := range map[string]string{"": "", "a": "A", "élan vital": "Élan vital"} {
		if got := Capital(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
