package utterance

import "github.com/waylay-study/waylay/internal/base/english"

// isPlainCommand recognises "north", "go north" and "hit the wolf with a stick", which have nothing to divide or explain.
// People type many, and simulations millions.
func isPlainCommand(ts tokens) bool {
	if len(ts) == 1 && !ts[0].Quoted && directions[ts[0].Word] {
		return true
	}
	if len(ts) == 0 || len(ts) > 8 || ts[0].Quoted || !commandOpeners[ts[0].Word] {
		return false
	}
	for i := 1; i < len(ts); i++ {
		if t := ts[i]; t.Quoted || t.Word == ts[0].Word || t.Start != ts[i-1].End+1 || needsReading(ts, i) {
			return false
		}
	}
	return true
}

// needsReading reports whether the word at i, after a command's verb, may be respelt, end a clause or change its role.
func needsReading(ts tokens, i int) bool {
	word, before := ts[i].Word, ts[i-1].Word
	switch {
	case word == "the":
		return false
	case word == "a":
		return i == 1 || before != "with" && before != "on" && before != "at" // "take a bow"
	case before == "to" && verbs[word], i == 1 && word == "on" && at(ts, 2) == "to":
		return true
	}
	_, n := reworded(ts, i)
	return n > 0 || notPlain[word] || misplacedManner(ts, i) > 0 || english.Irregular(word) != ""
}

var (
	// These open a request, whatever follows.
	plainOpeners = english.Set(`go attack fight kill hit talk gather collect steal examine
		look touch read eat open take cast`)
	// These do so in a plain command.
	commandOpeners = union(plainOpeners, english.Set(`punch kick stab slay shoot strike smash chase grab pick fetch harvest
		chop cut dig craft build mend rob pickpocket snatch swipe nick loot pray enchant rub zap speak chat greet comfort calm
		inspect search check find smell investigate explore visit unlock push pull use drink play knock listen climb enter
		follow buy show sneak hide ask help walk head run put throw light pocket admire shove watch study observe
		view scare shoo defend bless summon conjure mine salvage scoop repair fix lift catch wear ring polish feed`))
	notPlain = union(slangWords, intensifiers, oaths, subjects, askers, cutWords, laterWords, studyWords, gameWords,
		dataWords, ownStudyWords, bodyAndDress, foreignWords, listener, feelings, linking, scorn,
		english.Set(`, . ? u y r n w c 2 4 their sum too ya wtf for go head walk as while whilst urge after no thanks thank
			wait breath moment gdpr typed me quit stop delete erase withdraw button link completion paid`))
)
