package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
)

// phrase is a run of words that may name something.
type phrase struct {
	preposition string
	words       []string
	topic       bool // what is talked about, and not who is talked to
}

// head is the noun that the other words describe.
func (ph phrase) head() string { return ph.words[len(ph.words)-1] }

func wordsIn(list []phrase) []string {
	if len(list) == 1 {
		return list[0].words
	}
	var words []string
	for _, ph := range list {
		words = append(words, ph.words...)
	}
	return words
}

var (
	articles     = english.Set("a an the some my your his their our any")
	topicOpeners = english.Set("about regarding concerning if whether what where who why how when")
	reasons      = english.Set("so because since cause cos while whilst before until without coz cuz bc as")
	vessels      = english.Set("cup mug glass pot")
	instruments  = english.Set("with using")
	// Words that stand for a thing without saying which.
	vagueWords = english.Set(`it that this these those them one ones something anything thing things stuff object item
		someone somebody anyone anybody all everything everyone everybody both other`)
	allWords = english.Set("all everything everyone everybody both")
	// Words that add nothing to a command.
	padding = english.Set(`please pls plz thanks thx now again here there too also instead first more bit little while
		myself me us just very really right away nearby already then and or lol ok okay closer anyway around today deep quick fast asap haha hehe`)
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
		case word == "of", vessels[word] && i+1 < len(words) && words[i+1] == "of": // "a cup of tea" is no goblet
		case word == "first" && i+1 < len(words):
			now.words = append(now.words, word)
		case english.IsPreposition(word):
			flush(phrase{preposition: word, topic: now.topic})
		case articles[word]:
			if len(now.words) > 0 && words[i-1] != "of" {
				flush(phrase{topic: now.topic})
			}
		case padding[word] && i > 0 && words[i-1] == "the":
			now.words = append(now.words, word) // "the little one"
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
		if strength >= byAlias && e.hasNameWord(word) {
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

func fitsBetter(words []string, e, rival *entity) bool {
	return fit(words, e, byAlias) > fit(words, rival, byAlias)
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
	return p.isNoun(word) && slices.ContainsFunc(p.scope, func(e *entity) bool { return e.words[word] >= byAlias })
}

// isNoun reports whether a word is a name or an alias of anything, here or elsewhere.
func (p *parser) isNoun(word string) bool {
	return p.nouns[word] || slices.ContainsFunc(p.visitors, func(e *entity) bool { return e.words[word] >= byAlias })
}

// namedBy lists the things and distractions, here or elsewhere, that a word names outright.
func (p *parser) namedBy(word string) []*entity {
	if here := filter(p.visitors, func(e *entity) bool { return e.words[word] >= byName }); here != nil {
		return append(here, p.named[word]...)
	}
	return p.named[word]
}

func isVague(words []string) bool {
	return !slices.ContainsFunc(words, func(w string) bool { return !vagueWords[w] })
}

// resolve finds what a phrase refers to, preferring entities that suit the verb. It may return ones that do not
// suit it, when those are plainly what was named.
func (p *parser) resolve(ph phrase, suits func(*entity) bool) []*entity {
	if n, ok := ordinal(ph.words, len(p.listed)); ok && !p.namesSomething(ph.words[0]) {
		return p.listed[n : n+1]
	}
	if len(ph.words) == 1 && p.focus != nil && p.refersBack(ph.words[0]) {
		return []*entity{p.focus}
	}
	best := p.match(ph.words, p.scope, byText)
	if len(best) == 0 {
		return p.onlyOne(ph.words)
	}
	if len(best) > 1 || !suits(best[0]) {
		suited := p.match(ph.words, filter(p.scope, suits), byText)
		if len(suited) > 0 && (suits(best[0]) || p.namesToo(ph.words, suited[0], best[0])) {
			best = suited
		}
	}
	if p.namesAnother(ph.words, best[0]) {
		return nil
	}
	if len(best) > 1 && slices.Contains(best, p.focus) && fit(ph.words, p.focus, byAlias) == 0 {
		return []*entity{p.focus} // "the man" is the one just spoken to
	}
	return best
}

var placeholders = english.Set("thing things thingy stuff")

// onlyOne resolves words that fit nothing, when they can mean only one of what is listed: "him" for a mayor whose
// name gives no clue, and "the big ugly thing".
func (p *parser) onlyOne(words []string) []*entity {
	var found []*entity
	switch head := words[len(words)-1]; {
	case len(words) == 1 && (head == "him" || head == "her") && len(p.listed) == 1 && (p.focus == nil || p.isHere(p.focus)):
		found = filter(p.listed, func(e *entity) bool { return e.kind == aThing && e.actionType != nil || e.isPerson() })
	case placeholders[head] && !isVague(words) && !mentions(words, p.thingWords):
		found = filter(p.listed, func(e *entity) bool { return !e.isPerson() })
	}
	if len(found) != 1 {
		return nil
	}
	return found
}

// refersBack reports whether a pronoun means the focus. It may have gone, and then nothing else is taken for it.
func (p *parser) refersBack(word string) bool {
	if p.focus.isPerson() {
		return pronouns[word] && p.focus.words[word] > 0
	}
	return word == "it" || word == "that" || word == "this" || word == "them" && !slices.ContainsFunc(p.listed, (*entity).isPerson)
}

// namesToo reports whether words may name e although they fit rival better: either e has a word of its own
// ("give odo letter"), or a shared word names it nearly as well.
func (p *parser) namesToo(words []string, e, rival *entity) bool {
	if head := words[len(words)-1]; !rival.isListed() && e.words[head] >= byClass && rival.words[head] < byClass {
		return true // "the lighthouse lady"
	}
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
	if slices.Contains(words, e.headNoun()) || e.isPerson() && fit(words, e, byName) > 0 {
		return false
	}
	answersTo := func(other *entity) bool {
		return other.headNoun() == head || other.kind == aThing && other.isPerson() && other.nameWords[0] == head
	}
	return slices.ContainsFunc(p.named[head], answersTo) && (e.words[head] == 0 || p.elsewhere(words) != nil)
}

// elsewhere returns the one thing in another room that words name outright.
func (p *parser) elsewhere(words []string) *entity {
	if !slices.ContainsFunc(words, func(w string) bool { return p.named[w] != nil }) {
		return nil
	}
	away := filter(p.things, func(e *entity) bool { // a world with a plot keeps its secrets
		return p.isAway(p.state, e) && (len(p.def.Plot) == 0 || slices.Contains(p.state.Visited, p.state.where(e)))
	})
	if found := p.match(words, away, byName); len(found) == 1 && found[0].words[words[len(words)-1]] >= byClass {
		return found[0]
	}
	return nil
}
