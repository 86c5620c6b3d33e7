package utterance

import (
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

// phrases holds runs of words by their first. Each later place may be filled by one of several words.
type phrases map[string][][][]string

// newPhrases reads a list with commas between its phrases and bars between choices: "good morning|evening, hello".
func newPhrases(list string) phrases {
	p := phrases{}
	for entry := range strings.SplitSeq(list, ",") {
		var places [][]string
		for place := range strings.FieldsSeq(entry) {
			places = append(places, strings.Split(place, "|"))
		}
		for _, first := range places[0] {
			p[first] = append(p[first], places[1:])
		}
	}
	return p
}

// opening returns the length of the longest phrase that ts begins with, or 0.
func (p phrases) opening(ts tokens) int {
	longest := 0
	for _, rest := range p[at(ts, 0)] {
		n := 0
		for n < len(rest) && slices.Contains(rest[n], at(ts, n+1)) {
			n++
		}
		if n == len(rest) {
			longest = max(longest, n+1)
		}
	}
	return longest
}

func (p phrases) opens(ts tokens) bool { return p.opening(ts) > 0 }

// covers reports whether ts is one phrase and nothing else.
func (p phrases) covers(ts tokens) bool {
	n := p.opening(ts)
	return n > 0 && onlyMarks(ts[n:])
}

func (p phrases) within(ts tokens) bool {
	for i := range ts {
		if p.opens(ts[i:]) {
			return true
		}
	}
	return false
}

// at returns the word at i, or "" beyond either end.
func at(ts tokens, i int) string {
	if i < 0 || i >= len(ts) {
		return ""
	}
	return ts[i].Word
}

func mentions(ts tokens, set map[string]bool) bool {
	return slices.ContainsFunc(ts, func(t english.Token) bool { return set[t.Word] })
}

func contains(ts tokens, word string) bool {
	return slices.ContainsFunc(ts, func(t english.Token) bool { return t.Word == word })
}

// only reports whether every word of ts is in the set.
func only(ts tokens, set map[string]bool) bool {
	return !slices.ContainsFunc(ts, func(t english.Token) bool { return !t.IsMark() && !set[t.Word] })
}

func onlyMarks(ts tokens) bool { return only(ts, nil) }

// unmarked returns ts without the marks at its end.
func unmarked(ts tokens) tokens {
	for len(ts) > 0 && ts[len(ts)-1].IsMark() {
		ts = ts[:len(ts)-1]
	}
	return ts
}

func lastWord(ts tokens) string { return at(ts, len(unmarked(ts))-1) }

func union(sets ...map[string]bool) map[string]bool {
	all := map[string]bool{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}
