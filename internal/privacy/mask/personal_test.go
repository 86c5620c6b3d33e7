package mask

import (
	"strings"
	"testing"
)

// Every word of these tests is on the list, so only its neighbours can get it masked.
var villageList = Allow(strings.Fields(`name names mark baker mill lane market square go talk ask take give rob cook rose stone live call
	mr mrs pike green road first march two three seven years old born n e s w coins oh double open door flat hill nell look turn`)).
	InWorld("Market Square. Mrs Pike sells a rose.")

func TestPersonalThingsMadeOfAllowedWordsAreMasked(t *testing.T) {
	for typed, want := range map[string]string{
		"my name is Mark Baker":           "my name is [word] [word]",
		"MY NAME'S WILL. GO N":            "MY NAME'S [word]. GO N",
		"call me rose then open door":     "call me [word] then open door",
		"I'm Will Stone":                  "I'm [word] [word]",
		"mark baker was here":             "[word] [word] was here",
		"ask Nell about Green Hill":       "ask Nell about [word] [word]",
		"Siobhan Baker":                   "[word] [word]",
		"talk to mr baker":                "talk to mr [word]",
		"12 Mill Lane":                    "[number] [word] [word]",
		"flat 3, green hill road":         "flat [number], [word] [word] [word]",
		"i live at the old mill":          "i live at [word] [word] [word]",
		"3/4/19":                          "[number]/[number]/[number]",
		"3.4.19":                          "[number].[number].[number]",
		"the first of march":              "the [word] of [word]",
		"may 3":                           "[word] [number]",
		"oh seven double two one - three": "[word] [number] [word] [number] [number] - [number]",
		"i am 19":                         "i am [number]",
		"19 years old":                    "[number] years old",
		"a n n e":                         "[word] [word] [word] [word]",
	} {
		if got := villageList.Examine(typed); got != (Kept{want, strings.Count(want, "["), true}) {
			t.Errorf("%q: got %+v, want %q", typed, got, want)
		}
	}
}

func TestCommandsThatOnlyResembleThemAreKept(t *testing.T) {
	for _, typed := range []string{"go to Market Square", "go 2 market square", "talk to Mrs Pike", "rob baker", "I will cook",
		"mark the stone", "Take Stone", "Give Nell Stone", "GO TO MILL LANE", "go to mill lane", "take 3 coins", "take the first one",
		"n e n w", "may I go", "what is your name", "I am at the mill", "give 2 coins to the baker"} {
		if got := villageList.Examine(typed); got != (Kept{Text: typed}) {
			t.Errorf("%q became %+v", typed, got)
		}
	}
}
