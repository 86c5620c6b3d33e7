package classifier

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
)

type tokens = []english.Token

var (
	determiners = english.Set(`a an the some any my your his its our their this these those another`)
	// Words that end a noun phrase, besides prepositions and marks.
	boundaries = english.Set(`and or but then so if because as while whilst before after until till when where which who
		whose like without beside besides between beneath underneath below above along past next outside atop within
		among amongst via is are was were i we`)
	// Words that may stand in a noun phrase and are never its head.
	fillers = english.Set(`please pls plz thanks here there now again too also more first instead already anyway nearby
		together apart away back asap ok okay fast quick hard once twice some all both just very much lying sitting
		standing`)
	// What can stand after the object and still belong to the verb: "knock the guard out".
	particles = english.Set(`up down out off in on over together apart away back`)
)

func isDeterminer(word string) bool { return determiners[word] }

func contains(ts tokens, word string) bool {
	return slices.ContainsFunc(ts, func(t english.Token) bool { return t.Word == word })
}

// span returns how many tokens the phrase covers, given that the first is its first word, or 0 if it is not there.
// Determiners and adverbs may come between its words, so "make way" covers "make my way".
func (p *phrase) span(ts tokens) int {
	n := 1
	for _, word := range p.rest {
		for n+1 < len(ts) && ts[n].Word != word && (isDeterminer(ts[n].Word) || english.IsAdverb(ts[n].Word)) {
			n++
		}
		if n == len(ts) || ts[n].Word != word {
			return 0
		}
		n++
	}
	return n
}

// longest returns the longest phrase of a table that ts begins with, and its span.
func longest(table map[string][]phrase, ts tokens) (best phrase, span int) {
	for _, p := range table[ts[0].Word] {
		if n := p.span(ts); n > span {
			best, span = p, n
		}
	}
	return best, span
}

// onlyVerb reports whether a word is a verb that cannot be a noun, as "guard" and "forge" can.
func (l *Lexicon) onlyVerb(word string) bool { return len(l.rules[word]) > 0 && !l.isNoun(word) }

func (l *Lexicon) isNoun(word string) bool {
	return slices.ContainsFunc(l.nouns[word], func(n noun) bool { return len(n.rest) == 0 })
}

// nounPhrase returns the first noun phrase of ts, up to its head, and what follows it.
func nounPhrase(ts tokens) (np, rest tokens) {
	skippable := func(word string) bool { return fillers[word] || english.IsAdverb(word) }
	for len(ts) > 0 && (english.IsPreposition(ts[0].Word) || skippable(ts[0].Word)) {
		ts = ts[1:]
	}
	end := 0
	for ; end < len(ts); end++ {
		word := ts[end].Word
		relative := end > 0 && (word == "that" || word == "you" || word == "he" || word == "she")
		if relative || ts[end].IsMark() || boundaries[word] || english.IsPreposition(word) {
			break
		}
	}
	np, rest = ts[:end], ts[end:]
	for len(np) > 0 && (skippable(np[len(np)-1].Word) || len(np) > 1 && isNumber(np[len(np)-1].Word)) {
		np = np[:len(np)-1]
	}
	return np, rest
}

func isNumber(word string) bool { return word[0] >= '0' && word[0] <= '9' }

// object is what a verb acts on.
type object struct {
	classes classSet
	nouns   []noun // the entries that its head matched
	head    string // as typed
}

// objectOf reads the first noun phrase of ts. Its head is its last word, unless that is a portion: the head of
// both "lump of ore" and "ore lump" is "ore".
func (l *Lexicon) objectOf(ts tokens) object {
	np, rest := nounPhrase(ts)
	for len(np) > 0 && len(rest) > 1 && rest[0].Word == "of" && l.portions[np[len(np)-1].Word] {
		np, rest = nounPhrase(rest)
	}
	if len(np) == 0 {
		return object{classes: nothing}
	}
	if last := len(np) - 1; last > 0 && l.portions[np[last].Word] && l.isNoun(np[last-1].Word) {
		np = np[:last]
	}
	o := object{classes: anything, head: np[len(np)-1].Word}
	// The longest entry that ends the phrase wins, so that "crystal ball" is not a ball.
	for i := max(len(np)-3, 0); i < len(np) && len(o.nouns) == 0; i++ {
		o.add(l.nouns[np[i].Word], np[i:])
	}
	if len(o.nouns) == 0 {
		o.classes |= unknown
	}
	return o
}

// add gives the object the classes of those entries that cover ts exactly.
func (o *object) add(entries []noun, ts tokens) {
	for _, n := range entries {
		if n.span(ts) == len(ts) {
			o.classes |= n.classes
			o.nouns = append(o.nouns, n)
		}
	}
}

// mention finds a word or phrase of the wanted classes anywhere in ts.
func (l *Lexicon) mention(ts tokens, wanted classSet) (noun, bool) {
	for i, t := range ts {
		for _, n := range l.nouns[t.Word] {
			if n.classes&wanted != 0 && n.span(ts[i:]) > 0 {
				return n, true
			}
		}
	}
	return noun{}, false
}
