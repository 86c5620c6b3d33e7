package ifgame

import (
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// meaningOf words an entry of the world's glossary as a sentence.
func (w *World) meaningOf(term string) string {
	return english.Capital(term) + " means " + strings.TrimSuffix(w.def.Glossary[term], ".") + "."
}

func (v *validator) glossary(entries map[string]string) {
	for _, term := range slices.Sorted(maps.Keys(entries)) {
		path, words := "glossary."+term, english.Words(term)
		if len(words) == 0 || len(words) > reading.LongestTerm || strings.Join(words, " ") != term {
			v.Fail(path, "a glossary's entry is one to three plain words in lower case",
				"write it as in dead end: a way that leads no further")
		}
		v.Require(path, entries[term], `write what follows "means", as in stile: steps over a fence`)
	}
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
