package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/speech"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// personalMatters are what anyone may be asked about themselves, the most particular first. Each answer suits any
// speaker in any world, and a question of any form.
var personalMatters = []struct {
	words   map[string]bool
	answers []string
}{
	{english.Set("old age born birthday"), []string{`"I'm old enough not to say," says NAME.`}},
	{english.Set("married wife husband children kids family parents single boyfriend girlfriend sweetheart"),
		[]string{`"Family is a long story," says NAME, "and I'll keep it for another day."`}},
	{english.Set("lived long always years"), []string{`"It feels like always," says NAME. "I stopped counting."`}},
	{english.Set("from local"), []string{`"This is home, as much as anywhere is," says NAME.`}},
	{english.Set("dislike hate enemy enemies"), []string{`"I try to speak ill of nobody," says NAME.`}},
	{english.Set("favourite favorite prefer"), []string{`"I never could choose," says NAME.`}}, //nolint:misspell // typed both ways
	{english.Set("enjoy love happy job"), []string{`"I have my grumbles," says NAME, "but I wouldn't change places with anyone."`}},
	{english.Set("busy business work working"), []string{`"There's enough to keep me busy," says NAME, "but I can stop for a talk."`}},
	{english.Set("sad worried upset unhappy wrong matter trouble troubled troubles troubling bothering problem ails mind"),
		[]string{`"It's nothing that a talk won't help," says NAME.`}},
	{english.Set("news new happened happening gossip rumours rumors up"), //nolint:misspell // typed both ways
		[]string{`"I've no news but my own," says NAME.`}},
	{english.Set("ok okay alright right well fine feel feeling keeping things life"),
		[]string{`"I'm bearing up, thank you for asking," says NAME.`, `"I mustn't grumble," says NAME.`}},
}

// answerOfSelf answers an everyday question about the listener, and reports false for any other.
func answerOfSelf(s *State, e *world.Entity, said speech.Said, res *Result) bool {
	about := speech.Content(said.Words)
	if said.AsksTaste() {
		said.Words = append(slices.Clone(said.Words), "prefer")
	} else if at := slices.Index(said.Words, "like"); at > 0 && said.Words[at-1] == "you" {
		said.Words = append(slices.Clone(said.Words), "enjoy")
	} else if said.Sociable && (slices.Contains(said.Words, "how") || slices.Contains(said.Words, "hows")) {
		said.Words = append(slices.Clone(said.Words), "well")
	}
	isGeneral := !slices.ContainsFunc(about, func(word string) bool { return !generalities[word] })
	if !said.Personal && !said.Sociable && (!isGeneral || len(about) == 0 || said.FollowUp && s.Conversation.Topic != "") {
		return false
	}
	for _, matter := range personalMatters {
		isOther := func(word string) bool { return !matter.words[word] && !generalities[word] }
		if slices.ContainsFunc(said.Words, func(word string) bool { return matter.words[word] }) && !slices.ContainsFunc(about, isOther) {
			res.say(inVoice(s, e, matter.answers))
			return true
		}
	}
	return false
}
