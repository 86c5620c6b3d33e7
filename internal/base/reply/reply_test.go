package reply

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

var arrival = Blocks{{Aside, "(go north)"}, {Heading, "Café"}, {Prose, "It is warm."}, {Quest, "Quest: Tea. Find some."},
	{Things, "a cup."}, {Exits, "south to Lane."}, {Hint, `You could "take the cup".`}, {Tip, "Tip: be brief."}}

const arrivalText = "(go north)\n\nCafé\nIt is warm.\n\nQuest: Tea. Find some.\n\nHere: a cup.\nExits: south to Lane.\n\n" +
	"You could \"take the cup\".\n\nTip: be brief."

func TestAReplyIsStoredAsItsTextAndALayout(t *testing.T) {
	const layout = "a10 h5 p11 q22 t6 e14 i25 w14"
	if arrival.Text() != arrivalText || arrival.Layout() != layout {
		t.Errorf("got %q and %q", arrival.Text(), arrival.Layout())
	}
	for _, layout := range []string{layout, ""} { // the first release stored none
		if got := Read(arrivalText, layout); !slices.Equal(got, arrival) {
			t.Errorf("with the layout %q, got %q", layout, got)
		}
	}
}

func TestAnyBlocksComeBackWhateverTheirWords(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(1, 2)), slices.Sorted(maps.Keys(letters))
	words := []string{"", "\n", "\n\n", "Here: ", "Exits: x", "Tip: ", "(a)", "é", "Hall\nWide."}
	for range 2000 {
		blocks := make(Blocks, 1+random.IntN(5))
		for i := range blocks {
			blocks[i] = Block{kinds[random.IntN(len(kinds))], words[random.IntN(len(words))] + words[random.IntN(len(words))]}
		}
		if got := Read(blocks.Text(), blocks.Layout()); !slices.Equal(got, blocks) {
			t.Fatalf("%q came back as %q", blocks, got)
		}
	}
}

func TestTextThatDoesNotFitItsLayoutIsShownWhole(t *testing.T) {
	for _, layout := range []string{"p99", "p2", "z5", "p", "p-1", "t5", "p5 ", " "} {
		if got := Read("Hello", layout); !slices.Equal(got, Blocks{{Prose, "Hello"}}) {
			t.Errorf("with the layout %q, got %q", layout, got)
		}
	}
}
