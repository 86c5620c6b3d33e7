package classifier

import (
	"math/bits"
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// reading is a rule that holds for a command. The zero value is no reading.
type reading struct {
	rule         *rule
	object, with noun // what met the rule's conditions
	span         int  // how many tokens the verb covers
	rank         int
}

// What each part of a rule adds to its rank. Each outweighs all those below it together, so the longest verb wins,
// and then the most particular condition.
const (
	rankWord    = 32
	rankWith    = 16
	rankAfter   = 8
	rankClass   = 4
	rankBuiltIn = 2
	rankPlain   = 1 // the verb is not inflected: "left" is a direction before it is the past of "leave"
)

// read returns the highest-ranking rule for the verb that opens a command, and of equals the first in the file.
// frame is the words before the command, where an adverb may stand.
func (l *Lexicon) read(frame, command tokens) reading {
	best, misspelt := l.readAs(frame, command)
	if misspelt == "" {
		return best
	}
	// The object might have chosen another rule, had it been spelt as the lexicon has it.
	meant := l.nounSpeller.nearest(misspelt)
	if len(meant) != 1 || meant[0][0] != misspelt[0] {
		return best
	}
	command = slices.Clone(command)
	for i := 1; i < len(command); i++ {
		if command[i].Word == misspelt {
			command[i].Word = meant[0]
		}
	}
	// An unknown word is as likely a name as a slip, so a correction never takes a label away.
	if corrected, _ := l.readAs(frame, command); corrected.rank > best.rank && corrected.rule.label != None {
		return corrected
	}
	return best
}

// readAs reads a command as it is spelt. It also returns the object's head, if a rule wanted it and it is unknown.
func (l *Lexicon) readAs(frame, command tokens) (best reading, unknownHead string) {
	var direct object
	directAt := 0
	rules := l.rules[command[0].Word]
	for i := range rules {
		r := &rules[i]
		if len(r.rest) > 0 && !contains(command, r.rest[0]) {
			continue // a common verb opens dozens of phrases, and this is far cheaper than matching each
		}
		span := r.span(command)
		if span == 0 && !r.endsInParticle(command) {
			continue
		}
		found := reading{rule: r, span: max(span, 1), rank: rankWord * (1 + len(r.rest))}
		if r.plain {
			found.rank += rankPlain
		}
		if r.object != 0 {
			if directAt != found.span {
				direct, directAt = l.objectOf(command[found.span:]), found.span
			}
			o := direct
			if len(r.after) > 0 {
				o = l.objectAfter(command[found.span:], r.after)
				found.rank += rankAfter
			}
			if o.classes&unknown != 0 && r.object&^builtIn != 0 {
				unknownHead = o.head
			}
			if !found.accept(o) {
				continue
			}
		}
		if r.with != 0 {
			var ok bool
			if found.with, ok = l.mentionIn(frame, command[found.span:], r.with); !ok {
				continue
			}
			found.rank += rankWith
		}
		if found.rank > best.rank {
			best = found
		}
	}
	return best, unknownHead
}

// yieldsTo reports whether the label of a second verb replaces this reading of the first. One that is no action type
// leaves the means to decide: "use magic to open the door".
func (r *reading) yieldsTo(label string) bool {
	if r.rank == 0 || isType(label) {
		return true
	}
	named := r.object.classes|r.with.classes != 0
	return label != r.rule.label && (!named || !isType(r.rule.label))
}

// accept reports whether an object meets the rule's condition, and notes how.
func (r *reading) accept(o object) bool {
	for _, n := range o.nouns {
		if n.classes&r.rule.object != 0 {
			r.object, r.rank = n, r.rank+rankClass
			return true
		}
	}
	r.rank += rankBuiltIn
	return o.classes&r.rule.object != 0
}

// endsInParticle reports whether a two-word verb stands around its object, as in "knock the guard out".
func (p *phrase) endsInParticle(command tokens) bool {
	if len(p.rest) != 1 || !particles[p.rest[0]] {
		return false
	}
	for i := len(command) - 1; i > 1; i-- {
		last := i == len(command)-1 || english.IsPreposition(command[i+1].Word)
		if last && command[i].Word == p.rest[0] {
			return true
		}
	}
	return false
}

func (l *Lexicon) objectAfter(ts tokens, prepositions []string) object {
	for i, t := range ts {
		if slices.Contains(prepositions, t.Word) {
			return l.objectOf(ts[i:])
		}
	}
	return object{classes: nothing}
}

func (l *Lexicon) mentionIn(frame, command tokens, wanted classSet) (noun, bool) {
	if n, ok := l.mention(command, wanted); ok {
		return n, true
	}
	return l.mention(frame, wanted)
}

// explain words a reading from the lexicon's own text, so that it may be stored where typed text may not.
func (l *Lexicon) explain(r reading) string {
	text := `verb "` + r.rule.text + `"`
	for _, n := range []noun{r.object, r.with} {
		if n.classes != 0 {
			text += " + " + l.describe(n)
		}
	}
	return text
}

func (l *Lexicon) describe(n noun) string {
	return l.classes[bits.TrailingZeros64(uint64(n.classes))] + ` "` + n.text + `"`
}

// manner applies the rules that have only a with, such as "stealthily".
func (l *Lexicon) manner(frame, command tokens) (Result, bool) {
	for _, r := range l.verbless {
		if r.with == 0 {
			continue
		}
		if n, ok := l.mentionIn(frame, command, r.with); ok {
			return Result{r.label, l.describe(n)}, true
		}
	}
	return Result{}, false
}

// withoutVerb labels a line whose verb is unknown by the rest of it: whatever is done to a spell is magic.
func (l *Lexicon) withoutVerb(line tokens) (Result, bool) {
	command, _ := utterance.Unframe(line)
	if len(command) == 0 {
		return Result{}, false
	}
	if result, ok := l.manner(line[:len(line)-len(command)], command); ok {
		return result, true
	}
	for i := range l.verbless {
		found := reading{rule: &l.verbless[i]}
		o := l.objectOf(command)
		if len(found.rule.after) > 0 {
			o = l.objectAfter(command, found.rule.after)
		}
		if found.accept(o) {
			return Result{found.rule.label, l.describe(found.object)}, true
		}
	}
	return Result{}, false
}
