package ifgame

import (
	"slices"
	"strings"
	"testing"
)

// Ways into scenes of the mystery.
const (
	atDesk     = "west | west"
	atHamper   = "talk to pim | north | east"
	hasFeather = atHamper + " | search hamper | take feather | west | south"
	atCook     = "south | east | examine cage | north | east"
	hasKey     = atCook + " | ask cook about footprints"
	hasCake    = hasFeather + " | show feather to pim | east | east | steal cake | west | west"
	hasWire    = "west | south | talk to crake | north | ask judge about sale | south | search coat | east | south | ask ines about surveyor"
	atTrunk    = hasWire + " | read telegram | north | north | north | west"
)

//nolint:misspell // slips, on purpose
func TestStoryCommandsAreForgiving(t *testing.T) {
	for _, tc := range []struct{ scene, want, lines string }{
		{atDesk, "you find an old photograph", "open desk | open | search the desk | look in the drawer | look inside desk | rummage through the desk | " +
			"opne the dsek | can I open up the desk please | check the desk | go through the desk | take the picture from the desk | use desk | force the desk open"},
		{atDesk + " | examine desk", "you find an old photograph", "open it | look inside it | search it | look inside"},
		{atDesk, "You now have an old photograph", "open desk | take the picture from the desk"},
		{atDesk + " | open desk", "You already have the old photograph", "take it | get photo | pick up the picture | take all | take the photo from the desk | steal the photo"},
		{atHamper, "you find a brass feather", "open the basket | dig through the laundry | empty the hamper | search"},
		{atCook, "The cellar door is locked", "south | open door | unlock the cellar | go to the cellar"},
		{atCook, "You now have an iron key", "ask about the footprints | ask her about the flour | talk to bettina about the prints | ask cook footprints | " +
			"what do you know about the footprints? | tell me about the footprints | footprints | who made the footprints? | ask cook about footprnts | mention the tracks"},
		{atCook, "You now have a slice", "take cake | steal a slice of cake | get some ginger cake | steal from the cake stand"},
		{hasKey, "You unlock the cellar door with the iron key", "south | open door | unlock | use key | use the key on the door | unlock door with iron key | " +
			"put the key in the lock | go through the door | open cellar | try the key | unlock the south door | enter the cellar"},
		{hasFeather, "There's no ghost", "show feather | show pim the feather | give feather to pim | ask pim about the feather | " +
			"confront pim with the feather | use the feather on pim | show the boy the brass feather | show fether to pim"},
		{hasFeather + " | x feather", "There's no ghost", "show it to him | show it to pim"},
		{hasFeather, "You could ask about the nightingale or the ghost", "talk to pim"},
		{hasCake, "You now have a sticky key", "give cake | give pim the cake | offer him some cake | bribe pim with the cake | feed the boy cake"},
		{hasCake, `You could "give the slice`, "show cake to pim | ask pim about the cake"},
		{hasWire, "COMBINATION 1904", "read telegram | open the envelope | look at the telegram | read it"},
		{atTrunk, "you find the real survey", "open the safe | unlock trunk | enter the combination | use the code | 1904 | enter 1904 | dial 1904 on the trunk"},
		{"north", "Which do you mean?", "open door"},
		{"north", "The loft hatch is locked", "unlock the hatch | open north door"},
		{"", "nothing by that name", "look at tobias | look at the nightingale"},
	} {
		for line := range strings.SplitSeq(tc.lines, " | ") {
			if got := begin(t, halcyon, tc.scene).reply(line); !strings.Contains(got, tc.want) {
				t.Errorf("%q: got %q, want %q", line, got, tc.want)
			}
		}
	}
}

func TestChoicesRevealNothingUnseen(t *testing.T) {
	texts := func(p *player) (list []string) {
		for _, c := range p.Choices(&p.state) {
			if list = append(list, c.Text); c.Locked {
				list[len(list)-1] += " (locked)"
			}
		}
		return list
	}
	p := begin(t, halcyon, "east | east")
	want := []string{"ask Bettina the cook about the nightingale", "examine Bettina the cook", "examine the cake stand", "examine the cat",
		"examine the cellar door (locked)", "examine the range", "go south (locked)", "go west", "steal from the cake stand",
		"talk to Bettina the cook", "unlock the cellar door (locked)"}
	first := texts(p)
	if got := slices.Sorted(slices.Values(first)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if err := p.Manipulate(&p.state, &Result{}, "cake-stolen", TemporarilyDeny); err != nil || !slices.Equal(texts(p), first) {
		t.Errorf("a denial shows: %q, %v", texts(p), err)
	}
	if p.state.Seed++; slices.Equal(texts(p), first) {
		t.Error("another seed gives the same order")
	}
	if got := strings.Join(texts(begin(t, halcyon, atDesk)), ";"); strings.Contains(got, "photograph") {
		t.Errorf("a shut desk shows its contents: %s", got)
	}
}
