package ifgame

import (
	"slices"
	"strconv"

	"github.com/waylay-study/waylay/internal/english"
)

// phrase is a run of words that may name something.
type phrase struct {
	preposition string
	words       []string
	topic       bool // what is talked about, and not who is talked to
}

var (
	articles     = english.Set("a an the some my your his their our any")
	topicOpeners = english.Set("about regarding concerning if whether what where who why how when")
	reasons      = english.Set("so because since cause cos while before until")
	instruments  = english.Set("with using")
	// Words that stand for a thing without saying which.
	vagueWords = english.Set(`it that this these those them one ones something anything thing things stuff object item
		someone somebody anyone anybody all everything everyone everybody both other`)
	allWords = english.Set("all everything everyone everybody both")
	// Words that add nothing to a command.
	padding = english.Set(`please pls plz thanks thx now again here there too also instead first more bit little while
		myself me us just very really right away nearby already then and or lol ok okay closer anyway around`)
	pronouns = english.Set("him her he she they them")
)

// phrases cuts the words after a verb at prepositions and articles, and drops padding and trailing reasons.
func phrases(words []string) []phrase {
	var list []phrase
	var now phrase
	flush := func(next phrase) {
		if len(now.words) > 0 {
			list = append(list, now)
		}
		now = next
	}
	for i, word := range words {
		switch {
		case reasons[word] && i > 0:
			flush(phrase{})
			return list
		case topicOpeners[word]:
			flush(phrase{topic: true})
		case word == "of", word == "first" && i+1 < len(words):
			if word == "first" {
				now.words = append(now.words, word)
			}
		case english.IsPreposition(word):
			flush(phrase{preposition: word, topic: now.topic})
		case articles[word]:
			if len(now.words) > 0 && words[i-1] != "of" {
				flush(phrase{topic: now.topic})
			}
		case padding[word] || english.IsAdverb(word):
		case vagueWords[word] || pronouns[word] || !english.IsFunctionWord(word):
			now.words = append(now.words, word)
		}
	}
	flush(phrase{})
	return list
}

// fit scores how well words name an entity. At least one must reach the given strength.
func fit(words []string, e *entity, least int) int {
	score, strongest, named := 0, 0, 0
	for _, word := range words {
		strength := e.words[word]
		score, strongest = score+strength, max(strongest, strength)
		if slices.Contains(e.nameWords, word) {
			named++
		}
	}
	if strongest < least {
		return 0
	}
	if named > 0 && named >= len(e.nameWords) && e.isListed() {
		score++ // "wolf" is the wolf, and not the wolf cub
	}
	return score
}

// match returns the entities that words name best. Listed things win ties with scenery.
func (p *parser) match(words []string, among []*entity, least int) []*entity {
	var best []*entity
	top := 1
	for _, e := range among {
		score := 4 * fit(words, e, least)
		if score > 0 {
			score += int(aPlace - max(e.kind, aDistraction))
		}
		switch {
		case score > top:
			best, top = append(best[:0], e), score
		case score == top:
			best = append(best, e)
		}
	}
	return best
}

func (p *parser) namesSomething(word string) bool {
	return slices.ContainsFunc(p.scope, func(e *entity) bool { return e.words[word] >= byAlias })
}

func isVague(words []string) bool {
	return !slices.ContainsFunc(words, func(w string) bool { return !vagueWords[w] })
}

// resolve finds what a phrase refers to, preferring entities that suit the verb. It may return ones that do not
// suit it, when those are plainly what was named.
func (p *parser) resolve(ph phrase, suits func(*entity) bool) []*entity {
	if n, ok := ordinal(ph.words, len(p.listed)); ok {
		return p.listed[n : n+1]
	}
	if len(ph.words) == 1 && p.focus != nil && p.refersBack(ph.words[0]) {
		return []*entity{p.focus}
	}
	best := p.match(ph.words, p.scope, byText)
	suited := p.match(ph.words, filter(p.scope, suits), byText)
	if len(suited) > 0 && (suits(best[0]) || p.namesToo(ph.words, suited[0], best[0])) {
		best = suited
	}
	if len(best) == 0 || p.namesAnother(ph.words, best[0]) {
		return nil
	}
	if len(best) > 1 && slices.Contains(best, p.focus) && fit(ph.words, p.focus, byAlias) == 0 {
		return []*entity{p.focus} // "the man" is the one just spoken to
	}
	return best
}

func (p *parser) refersBack(word string) bool {
	if p.focus.isPerson() {
		return pronouns[word] && p.focus.words[word] > 0 && slices.Contains(p.scope, p.focus)
	}
	return word == "it" || word == "that" || word == "this" || word == "them" && !slices.ContainsFunc(p.listed, (*entity).isPerson)
}

// namesToo reports whether words may name e although they fit rival better: either e has a word of its own
// ("give odo letter"), or a shared word names it nearly as well.
func (p *parser) namesToo(words []string, e, rival *entity) bool {
	outright := false
	for _, word := range words {
		mine, theirs := e.words[word], rival.words[word]
		if mine >= byClass && theirs < byClass {
			return true
		}
		if theirs >= byAlias && mine < byClass {
			return false
		}
		outright = outright || mine >= byAlias || mine >= theirs && mine > 0 || mine == byClass && !rival.isListed()
	}
	return outright
}

// namesAnother reports whether the phrase's head noun belongs to something that is not here, so that "the grey
// goose" is not taken for the grey wolf.
func (p *parser) namesAnother(words []string, e *entity) bool {
	head := words[len(words)-1]
	if e.words[head] >= byClass || p.namesSomething(head) || !e.isListed() {
		return false
	}
	if len(e.nameWords) > 0 && slices.Contains(words, e.nameWords[len(e.nameWords)-1]) || e.isPerson() && fit(words, e, byName) > 0 {
		return false
	}
	return slices.ContainsFunc(p.named[head], func(other *entity) bool {
		return other.nameWords[len(other.nameWords)-1] == head || other.kind == aThing && other.isPerson() && other.nameWords[0] == head
	}) && (e.words[head] == 0 || p.elsewhere(words) != nil)
}

// elsewhere returns the one thing in another room that words name outright.
func (p *parser) elsewhere(words []string) *entity {
	away := filter(p.things, func(e *entity) bool {
		at := p.state.where(e)
		return at != p.state.Room && p.roomByID[at] != nil
	})
	if found := p.match(words, away, byName); len(found) == 1 && found[0].words[words[len(words)-1]] >= byClass {
		return found[0]
	}
	return nil
}

var ordinals = map[string]int{"first": 1, "1st": 1, "former": 1, "second": 2, "2nd": 2, "two": 2, "third": 3, "3rd": 3,
	"three": 3, "fourth": 4, "4th": 4, "four": 4, "fifth": 5, "5th": 5, "five": 5}

// ordinal reads "2", "second one" or "the last" as an index into n choices.
func ordinal(words []string, n int) (int, bool) {
	words = filter(words, func(w string) bool { return w != "the" && w != "number" && w != "option" && w != "please" })
	if len(words) == 0 || len(words) > 2 || !isVague(words[1:]) {
		return 0, false
	}
	position, err := strconv.Atoi(words[0])
	switch {
	case words[0] == "last" || words[0] == "latter":
		position = n
	case err != nil:
		position = ordinals[words[0]]
	}
	return position - 1, position >= 1 && position <= n
}
