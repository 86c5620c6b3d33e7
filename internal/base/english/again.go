//nolint:misspell // slips, on purpose
package english

import (
	"slices"
	"strings"
)

var (
	repeaters = Set(`again agian agen agan agin agn agaim agsin aagain againn againnn repeat retry redo reattempt encore harder
		agane anew afresh newly x2 x3 2x 3x`)
	// Pairs of words that ask for a repeat.
	repeatPairs = Set(`once+more more+time other+time another+time second+time another+go another+try another+attempt
		another+shot more+try more+go more+attempt second+try second+attempt keep+trying last+try round+2 round+two
		the+same same+thing one+more 1+more do+over of+new`)
	// Words that may surround those and add nothing: "oh no, I try one more time".
	aroundRepeats = Set(`i ill im we lets let me will shall can want wanna gonna going need must have give make do try trying
		tries keep it that this the a an to at one 1 once more time other another second last go attempt shot round 2 two same
		thing action command step please pls plz ok okay k fine well so then now and but just yes yeah oh ah aw no ugh argh
		hmm damn dammit oops lol bruh cmon right alright undeterred determined stubbornly carefully really strong
		stronger with force care over of new guess suppose better for luck lucky feeling`)
)

// MayOpenAgain reports whether a line that begins with a word could be one that IsAgain accepts.
func MayOpenAgain(word string) bool {
	return word != "go" && (word == "g" || repeaters[word] || aroundRepeats[word])
}

// IsAgain reports whether a line only asks for the one before it to be repeated.
func IsAgain(line string) bool {
	words := Words(line)
	if len(words) > 0 && words[0] == "g" {
		return len(words) == 1 || len(words) == 2 && words[1] == "please"
	}
	if len(words) == 0 || !MayOpenAgain(words[0]) || slices.ContainsFunc(words[1:], func(word string) bool { return !repeaters[word] && !aroundRepeats[word] }) {
		return false
	}
	asks, tries := false, false
	for i, word := range words {
		tries = tries || word == "try" || word == "do"
		asks = asks || repeaters[word] || i > 0 && repeatPairs[words[i-1]+"+"+word]
	}
	return asks && !isReluctant(line, words, tries)
}

// isReluctant recognises "again??", "oh no, again", "no try again" and "another time", which ask for nothing.
func isReluctant(line string, words []string, tries bool) bool {
	no := slices.Index(words, "no")
	isOutcry := no > 0 && words[no-1] == "oh" && tries
	isPutOff := !tries && strings.Contains(strings.Join(words, " "), "another time")
	return no >= 0 && !isOutcry || isPutOff || !tries && strings.Contains(line, "??")
}
