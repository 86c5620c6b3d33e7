package classifier

import (
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// Limits that keep the work on any line small.
const (
	maxSkipped = 6 // words before the verb that are not known framing
	maxDepth   = 4 // lead-ins, greetings and corrections in front of the verb
)

// line finds the command in a clause, past its framing and a few words that mean nothing to the lexicon.
func (l *Lexicon) line(all tokens, depth int) (Result, bool) {
	ts, role := utterance.Unframe(all)
	framed := role != utterance.Request || len(ts) < len(all)
	if greeting, span := longest(l.greeting, all); framed && span > len(all)-len(ts) {
		return Result{l.speech, `greeting "` + greeting.text + `"`}, true // it only looks like framing: "what's up"
	}
	if len(ts) == 0 {
		return Result{}, false
	}
	if role != utterance.Request && !l.opensWithLeadIn(ts) {
		return Result{None, role.String()}, true
	}
	frame := all[:len(all)-len(ts)]
	if result, rank := l.command(frame, ts, depth); rank > 0 {
		return result, true
	}
	if len(l.rules[ts[0].Word]) == 0 {
		if result, ok := l.respell(frame, ts, depth); ok {
			return result, true
		}
	}
	if result, ok := l.laterVerb(all, len(frame), depth); ok {
		return result, true
	}
	// What was taken for framing may be the verb: "I need wood".
	if n := len(frame) - 1; n >= 0 {
		result, rank := l.command(all[:n], all[n:], depth)
		return result, rank > 0
	}
	return Result{}, false
}

// opensWithLeadIn recognises a lead-in that has the form of a question: "are you able to ...".
func (l *Lexicon) opensWithLeadIn(ts tokens) bool {
	_, span := longest(l.leadIns, ts)
	return span >= 3
}

// laterVerb looks past the unknown word all[start]: "bot build a hut".
func (l *Lexicon) laterVerb(all tokens, start, depth int) (Result, bool) {
	for i := start + 1; i < len(all) && i <= start+maxSkipped; i++ {
		before := all[i-1]
		if before.Word == "and" || before.Word == "then" {
			break // what follows is a second command
		}
		ts, role := utterance.Unframe(all[i:])
		if role == utterance.Negated || role == utterance.Supposed || role != utterance.Request && before.IsMark() {
			return Result{None, role.String()}, true
		}
		if len(ts) == 0 || role != utterance.Request || isDeterminer(before.Word) || before.Possessive {
			continue
		}
		at := len(all) - len(ts)
		verb := ts[0].Word
		announced := before.IsMark() || at > i || strings.HasSuffix(before.Word, "ly")
		asVerb := l.onlyVerb(verb) || len(ts) > 1 && (i == start+1 || isDeterminer(ts[1].Word))
		if !announced && (!asVerb || strings.HasSuffix(verb, "s") || strings.HasSuffix(verb, "ed")) {
			continue
		}
		result, rank := l.command(all[:at], ts, depth)
		// Words of movement are everywhere in prose, so they count only close to the start.
		near := i == start+1 && !english.IsFunctionWord(before.Word) && !english.IsPreposition(verb)
		if rank > 0 && (result.Label != Move || near || before.IsMark() || at > i && !english.IsPreposition(verb)) {
			return result, true
		}
	}
	return Result{}, false
}

// command labels ts by its first word, and returns the rank of the rule, which is 0 if there is none.
func (l *Lexicon) command(frame, ts tokens, depth int) (Result, int) {
	if depth > maxDepth {
		return Result{}, 0
	}
	best := l.read(frame, ts)
	if greeting, span := longest(l.greeting, ts); span > 0 && span >= best.span {
		if span < len(ts) {
			// "hi, could you build a hut" is a request with a polite opening.
			if rest, ok := l.line(ts[span:], depth+1); ok && rest.Label != None {
				return rest, rankWord
			}
		}
		return Result{l.speech, `greeting "` + greeting.text + `"`}, rankWord * span
	}
	if second := l.secondVerb(ts, best); len(second) > 0 {
		if result, rank := l.command(frame, second, depth+1); rank > 0 && best.yieldsTo(result.Label) {
			return result, rank
		}
	}
	if best.rank == 0 {
		return Result{}, 0
	}
	if !isType(best.rule.label) {
		if result, ok := l.manner(frame, ts); ok {
			return result, best.rank
		}
	}
	return Result{best.rule.label, l.explain(best)}, best.rank
}

func isType(label string) bool { return label != Move && label != None }

// secondVerb returns the command that ts only leads up to, if any: "go and [talk to him]", "use it to [dig]".
func (l *Lexicon) secondVerb(ts tokens, first reading) tokens {
	_, span := longest(l.leadIns, ts)
	if span == 0 || span < first.span {
		span = l.purpose(ts)
	}
	if span == 0 || span == len(ts) || ts[span].IsMark() {
		return nil
	}
	switch next := ts[span].Word; {
	case first.rank == 0 && isDeterminer(next) && span+1 < len(ts):
		span++ // "do some fighting"
	case ts[span-1].Word == "to" && isGerund(next):
		return nil // "go to trading post"
	case first.span == span && first.object.classes != 0 && l.read(nil, ts[:span+1]).object.classes != 0:
		return nil // "go to forge" names a place, though "go to forge a sword" does not
	}
	if second, role := utterance.Unframe(ts[span:]); role == utterance.Request {
		return second
	}
	return nil
}

func isGerund(word string) bool { return len(word) > len("bring") && strings.HasSuffix(word, "ing") }

// purpose returns where the purpose starts in a command such as "use the saw to make a stool", or 0.
func (l *Lexicon) purpose(ts tokens) int {
	_, span := longest(l.means, ts)
	for i := span; span > 0 && i < len(ts); i++ {
		if ts[i].Word == "to" {
			return i + 1
		}
	}
	return 0
}
