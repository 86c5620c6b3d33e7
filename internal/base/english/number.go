package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	pluralsWithoutS = Set("men women children people geese mice teeth feet oxen fungi cacti cattle police folk dice")
	singularsWithS  = Set("canvas atlas gas lens news chaos bias alias pancreas thermos cosmos rhinoceros series species " +
		"iris trellis axis basis oasis tennis chassis mantis ibis debris portcullis chrysalis metropolis billiards")
)

// IsPlural reports whether a noun phrase takes a plural verb: "the cobbles" and "some dry reeds" do, and "a set of
// spoons" and "the canvas" do not. "A jailer's keys" does, since the article is the jailer's.
func IsPlural(phrase string) bool {
	words := Words(phrase)
	if first, _ := utf8.DecodeRuneInString(phrase); len(words) == 0 || unicode.IsUpper(first) && words[0] != "the" {
		return false // a proper name
	}
	if at := slices.IndexFunc(words[1:], IsPreposition); at >= 0 {
		words = words[:at+1]
	}
	if (words[0] == "a" || words[0] == "an") && !strings.ContainsAny(phrase, "'’") {
		return false
	}
	head := words[len(words)-1]
	if pluralsWithoutS[head] || slices.Contains(words, "and") {
		return true
	}
	return strings.HasSuffix(head, "s") && !strings.HasSuffix(head, "ss") && !strings.HasSuffix(head, "us") &&
		!singularsWithS[head]
}
