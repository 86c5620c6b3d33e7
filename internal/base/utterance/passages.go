package utterance

import (
	"slices"
	"strings"
)

// passages divides a line into quotations and sentences, and reads each.
func (r *reader) passages(ts tokens) {
	r.unquoteMentions(ts)
	for start := 0; start < len(ts); {
		end := start + 1
		for end < len(ts) && !r.endsPassage(ts, start, end) {
			end++
		}
		switch part := ts[start:end]; {
		case onlyMarks(part):
		case part[0].Quoted:
			r.quotation(part)
		default:
			r.sentence(part)
		}
		start = end
	}
	r.settle()
}

// endsPassage reports whether the passage from start ends before i. What is said stays with `say "..."`.
func (r *reader) endsPassage(ts tokens, start, i int) bool {
	before, t := ts[i-1], ts[i]
	switch {
	case t.Quoted && before.Quoted:
		return false
	case t.Quoted:
		return before.Word == "." || before.Word == "?" || !mentions(ts[start:i], speaking)
	case before.Quoted:
		return true
	case t.IsMark():
		return false
	}
	gap := r.gap(ts, i)
	isAside := len(gap) > 1 && strings.ContainsAny(gap, "*()[]—–") || strings.Contains(gap, " - ")
	return before.Word == "." || before.Word == "?" || isAside
}

// unquoteMentions takes the quotes off what is not speech: a name inside a sentence (`take the "rope"`), and a
// command copied from instructions, quotes and all.
func (r *reader) unquoteMentions(ts tokens) {
	for start := 0; start < len(ts); start++ {
		end := start
		for end < len(ts) && ts[end].Quoted {
			end++
		}
		run := ts[start:end]
		if len(run) > 0 && len(run) <= 5 && len(unmarked(run)) == len(run) && !contains(run, ",") {
			inSentence := start > 0 && !ts[start-1].IsMark() && len(run) <= 3 && !mentions(ts[:start], speaking) &&
				!gestures[ts[start-1].Word] && !courtesies.opens(run)
			if inSentence || len(run) == len(ts) && r.isBareCommand(run) {
				for i := range run {
					run[i].Quoted = false
				}
			}
		}
		start = end
	}
}

func (r *reader) isBareCommand(ts tokens) bool {
	word := ts[0].Word
	return (r.isVerb(word) || directions[word]) && !contains(ts, "me") && !mentions(ts, listener) && word != "stop"
}

func (r *reader) quotation(ts tokens) {
	for ts[0].IsMark() {
		ts = ts[1:]
	}
	ts = withoutStop(ts)
	c := Clause{Role: Quoted, Tokens: ts, Body: ts}
	spoken := slices.Clone(ts)
	for i := range spoken {
		spoken[i].Quoted = false
	}
	inner := reader{text: r.text, ownVerb: r.ownVerb}
	inner.passages(spoken)
	if i := slices.IndexFunc(inner.clauses, func(c Clause) bool { return len(c.Called) > 0 }); i >= 0 {
		c.Called = inner.clauses[i].Called
	} else if len(inner.clauses) > 1 {
		c.Called = r.nameIn(inner.clauses[0].Tokens)
	}
	r.clauses = append(r.clauses, c)
}

// withoutStop drops the marks that end ts, but for a question mark.
func withoutStop(ts tokens) tokens {
	words := unmarked(ts)
	if at(ts, len(words)) == "?" {
		return ts[:len(words)+1]
	}
	return words
}

// sentence divides one sentence into clauses.
func (r *reader) sentence(ts tokens) {
	joint := Stop
	for ts = withoutStop(ts); !onlyMarks(ts); {
		for ts[0].IsMark() {
			ts = ts[1:]
		}
		name := r.vocative(ts)
		c := Clause{Joint: joint}
		from := 0
		if name > 0 {
			c.Called, from = ts[:name], name
			if ts[from].IsMark() {
				from++
			}
		}
		end, next, nextJoint := r.cut(ts[from:])
		c.Tokens = withoutStop(ts[:from+end])
		r.assign(&c, c.Tokens[from:], nextJoint == Comma)
		r.clauses = append(r.clauses, c)
		ts, joint = ts[from+next:], nextJoint
	}
}
