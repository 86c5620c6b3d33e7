package classifier

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// Result is a line's label, and the reason for it.
type Result struct {
	// Label is one of the lexicon's Types, Move or None.
	Label string
	// Rule says in a few words what decided the label, such as `verb "take" + material "iron"`. It quotes only the
	// lexicon, never the line, so it reveals no name or other free text that a participant typed.
	Rule string
}

var offTopic = map[utterance.Topic]string{
	utterance.Word:      "question about a word",
	utterance.Game:      "about the game",
	utterance.Complaint: "complaint",
	utterance.Leaving:   "wish to leave",
	utterance.Foreign:   "another language",
}

// Classify labels any text. Of several commands on a line, the first decides. Courtesy, speech and gesture decide only
// when there is no command, and remarks, reasons and feelings never do.
func (l *Lexicon) Classify(text string) Result {
	line := utterance.ReadTokens(text, english.Tokens(text), l.onlyVerb)
	if len(line.Clauses) == 0 {
		return Result{None, "no words"}
	}
	if line.Topic != utterance.Story && !l.isOwnCommand(line) {
		return Result{None, offTopic[line.Topic]}
	}
	result, requested := l.firstRequest(line)
	if requested && result.Label != None {
		return result
	}
	if spoken, ok := l.spoken(line); ok && (!requested || slices.ContainsFunc(line.Clauses, hasHearer)) {
		return spoken
	}
	if requested {
		return result
	}
	return l.unrequested(line)
}

func hasHearer(c utterance.Clause) bool {
	return c.Role == utterance.Quoted || c.Role != utterance.Request && len(c.Called) > 0
}

// isOwnCommand reports whether a line that seems foreign opens with one of this lexicon's verbs, as it may in a lexicon
// written for another language.
func (l *Lexicon) isOwnCommand(line utterance.Line) bool {
	return line.Topic == utterance.Foreign && l.read(nil, line.Clauses[0].Body).rank > 0
}

// firstRequest labels the first command that the lexicon knows, unless that only leads up to a later one.
func (l *Lexicon) firstRequest(line utterance.Line) (first Result, found bool) {
	for i, c := range line.Clauses {
		if c.Role != utterance.Request && !l.opensWithLeadIn(c.Body) {
			continue
		}
		result, ok := l.request(c, line.Declines)
		switch {
		case !ok:
		case found && isType(result.Label):
			return result, true
		case found:
			return first, true
		case i == len(line.Clauses)-1 || !l.isPrelude(c, result, line.Clauses[i+1]):
			return result, true
		case result.Label == Move && line.Has(utterance.Quoted):
		default:
			first, found = result, true
		}
	}
	return first, found
}

// request labels one clause. Where the line declines something, nothing is guessed from a clause without a verb.
func (l *Lexicon) request(c utterance.Clause, declines bool) (Result, bool) {
	ts := c.Tokens
	if len(c.Called) > 0 && c.Called[0].Start == ts[0].Start {
		ts = ts[len(c.Called):]
	}
	if result, ok := l.line(ts, 0); ok || declines {
		return result, ok
	}
	return l.withoutVerb(ts)
}

var (
	approaches = english.Set(`up over closer`)
	props      = english.Set(`a an my`)
)

// isPrelude recognises "walk up to her" before "and say hello", and "grab a chair" before "and hit the bear".
func (l *Lexicon) isPrelude(c utterance.Clause, result Result, next utterance.Clause) bool {
	if len(c.Body) < 2 || next.Joint == utterance.Then {
		return false
	}
	if result.Label == None {
		return next.Joint == utterance.And && props[c.Body[max(len(c.Body)-2, 1)].Word]
	}
	if result.Label != Move {
		return false
	}
	o := l.objectOf(c.Body[1:])
	near := approaches[c.Body[1].Word] || slices.Contains([]string{"approach", "approaches"}, c.Body[0].Word)
	return o.classes&l.listeners != 0 || near && o.classes&unknown != 0
}

// spoken labels a line in which something is said to someone.
func (l *Lexicon) spoken(line utterance.Line) (Result, bool) {
	for _, c := range line.Clauses {
		if c.Role == utterance.Quoted {
			return Result{l.speech, "quoted speech"}, true
		}
		if _, toGame := l.mention(c.Body, l.notSpeech); toGame {
			continue
		}
		for _, ts := range []tokens{c.Tokens, c.Body} {
			if greeting, span := longest(l.greeting, ts); span > 0 && c.Role != utterance.Feeling {
				return Result{l.speech, `greeting "` + greeting.text + `"`}, true
			}
		}
		switch c.Role {
		case utterance.Courtesy:
			return Result{l.speech, "courtesy"}, true
		case utterance.Addressed:
			return Result{l.speech, "words to someone"}, true
		}
	}
	return Result{}, false
}

// unrequested labels a line with no command and no speech by its gestures, or else says why it asks for nothing.
func (l *Lexicon) unrequested(line utterance.Line) Result {
	result := Result{None, "no known verb"}
	for _, c := range slices.Backward(line.Clauses) {
		switch {
		case c.Role == utterance.Request:
		case c.Role != utterance.Gesture:
			if result.Label == None {
				result.Rule = c.Role.String()
			}
		case !line.Declines:
			if gesture, ok := l.request(c, false); ok && (gesture.Label != None || result.Label == None) {
				result = gesture
			}
		}
	}
	return result
}
