package utterance

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

var inversions = newPhrases(`can|could|may|will|would|do|did|are|is|have|has i|you|there|anyone, is|was it`)

// vocative returns the length of a name that opens ts before a comma or a question, or 0.
func (r *reader) vocative(ts tokens) int {
	name := 1
	if titles[ts[0].Word] {
		name++
	}
	if len(ts) > name+2 && (inversions.opens(ts[name:]) || askers[ts[name].Word]) && r.mayBeName(ts[:name]) {
		return name
	}
	comma := slices.IndexFunc(ts[:min(len(ts), 5)], english.Token.IsMark)
	if comma < 1 || ts[comma].Word != "," || onlyMarks(ts[comma:]) || ts[comma+1].IsMark() || !r.mayBeName(ts[:comma]) {
		return 0
	}
	if rest := ts[comma+1:]; cutWords[rest[0].Word] && !subjects[rest[0].Word] || !r.opensClause(rest) {
		return 0
	}
	return comma
}

// mayBeName reports whether some words could be what someone is called: "Mr Finch", "poor boy".
func (r *reader) mayBeName(ts tokens) bool {
	if len(ts) == 0 || len(ts) > 4 || courtesies.opens(ts) || r.isVerb(ts[0].Word) || verbForms[ts[0].Word] {
		return false
	}
	return !slices.ContainsFunc(ts, func(t english.Token) bool {
		w := t.Word
		if w == "my" || w == "your" || titles[w] {
			return false
		}
		return t.IsMark() || english.IsFunctionWord(w) || english.IsAdverb(w) || framing[w] || directions[w] ||
			interjections[w] || feelings[w] || answers[w] || notNames[w] || strings.HasSuffix(w, "ing") && len(w) > 6
	})
}

var notNames = english.Set(`nothing enough right left back inside outside today tonight though either anymore indeed
		good news easy wrong english`)

// nameIn returns ts without a comma in front, if it may be a name.
func (r *reader) nameIn(ts tokens) tokens {
	if at(ts, 0) == "," {
		ts = ts[1:]
	}
	if r.mayBeName(ts) {
		return ts
	}
	return nil
}
