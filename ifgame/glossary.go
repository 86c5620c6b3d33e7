package ifgame

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// meaningOf words an entry of the world's glossary as a sentence.
func (w *World) meaningOf(term string) string { return definition(term, w.def.Glossary[term]) }

func definition(term, meaning string) string {
	return english.Capital(term) + " means " + strings.TrimSuffix(meaning, ".") + "."
}

func (v *validator) glossary(entries map[string]string) {
	for _, term := range slices.Sorted(maps.Keys(entries)) {
		path, words := "glossary."+term, english.Words(term)
		if len(words) == 0 || len(words) > reading.LongestTerm || strings.Join(words, " ") != term {
			v.Fail(path, "a glossary's entry is one to three plain words in lower case",
				"write it as in dead end: a way that leads no further")
		}
		v.Require(path, entries[term], `write what follows "means", as in stile: steps over a fence`)
		if restates(term, entries[term]) {
			v.Warn(path, fmt.Sprintf("players would read %q", definition(term, entries[term])),
				`write only what follows "means", as in stile: steps over a fence`)
		}
	}
}

var (
	termLeads = english.Set("a an the to")
	termLinks = english.Set("is are was were means mean refers")
)

// restates recognises a meaning that is a whole sentence about its term: "A weir is a low dam".
func restates(term, meaning string) bool {
	words := english.Words(meaning)
	if len(words) > 0 && termLeads[words[0]] {
		words = words[1:]
	}
	n := len(strings.Fields(term))
	if len(words) <= n {
		return false
	}
	opening := strings.Join(words[:n], " ")
	isTerm := opening == term || slices.Contains(english.NounForms(term), opening)
	isPunctuated := meaning == english.Capital(meaning) && strings.HasSuffix(meaning, ".")
	return isTerm && (termLinks[words[n]] || isPunctuated)
}

// define has someone explain a word, and reports false unless they are asked for one that the glossary has.
func (w *World) define(speaker *world.Entity, line string, res *Result) bool {
	terms := w.words.Glossary.AskedOf(english.Words(line))
	if len(terms) == 0 {
		return false
	}
	res.say(quote(speaker, w.meaningOf(terms[0])))
	return true
}
