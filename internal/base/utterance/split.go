package utterance

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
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
	isAside := len(gap) > 1 && strings.ContainsAny(gap, "*()[]") || strings.Contains(gap, " - ") || strings.ContainsAny(gap, "—–")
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

var inversions = newPhrases(`can|could|may|will|would|do|did|are|is|have|has i|you|there|anyone, is|was it`)

// vocative returns the length of a name that opens ts before a comma or a question, or 0.
func (r *reader) vocative(ts tokens) int {
	name := 1
	if titles[ts[0].Word] {
		name++
	}
	if len(ts) > name+2 && (inversions.opens(ts[name:]) || askers[ts[name].Word]) && r.mayBeName(ts[:name]) {
		return name
	}
	comma := slices.IndexFunc(ts[:min(len(ts), 5)], english.Token.IsMark)
	if comma < 1 || ts[comma].Word != "," || onlyMarks(ts[comma:]) || ts[comma+1].IsMark() || !r.mayBeName(ts[:comma]) {
		return 0
	}
	if rest := ts[comma+1:]; cutWords[rest[0].Word] && !subjects[rest[0].Word] || !r.opensClause(rest) {
		return 0
	}
	return comma
}

func (r *reader) mayBeName(ts tokens) bool {
	if len(ts) == 0 || len(ts) > 4 || courtesies.opens(ts) || r.isVerb(ts[0].Word) || verbForms[ts[0].Word] {
		return false
	}
	return !slices.ContainsFunc(ts, func(t english.Token) bool {
		w := t.Word
		if w == "my" || w == "your" || titles[w] {
			return false
		}
		return t.IsMark() || english.IsFunctionWord(w) || english.IsAdverb(w) || framing[w] || directions[w] ||
			interjections[w] || feelings[w] || answers[w] || notNames[w] || strings.HasSuffix(w, "ing") && len(w) > 6
	})
}

var (
	notNames = english.Set(`nothing enough right left back inside outside today tonight though either anymore indeed
		good news easy wrong english`)
	// Words at which a clause may end, wherever they stand.
	cutWords  = english.Set(`and but so then because since before afterwards after lets ill`)
	sequences = newPhrases(`then, and then|after|afterwards|later|next|finally, afterwards, after that, and after that`)
	reasons   = newPhrases(`because, so that, so i|we can|could|dont|wont, in order to, in case, since i|it|its|he|she|they|theres, as it|its|he|she|they,
		before it|he|she|they|someone|anyone, thinking|hoping|wondering|knowing`)
	// A verb after these and "to" completes its clause: "nothing to do", "somewhere to hide".
	completedByTo = english.Set(`something anything nothing someone somebody anyone somewhere place way time how what where
		has have is going want need try best enough ready able him her them me`)
	takingInfinitives = union(speaking, inflected(`use get help allow force wait look search find`), english.Set(`too`))
	partingThanks     = newPhrases(`thanks, thank you`)
	timings           = english.Set(`before after as when once while until`)
	particles         = english.Set(`over on ahead off up out forward closer back down around in`)
)

// cut finds where the first clause of ts ends, and where and how the next begins.
func (r *reader) cut(ts tokens) (end, next int, joint Joint) {
	if n := r.preamble(ts); n > 0 {
		return n, n, Comma
	}
	body, role := Unframe(ts)
	offset := len(ts) - len(body)
	for i := 1; i < len(body) && !body[i].Quoted; i++ {
		if length, joint, ok := r.jointAt(body, i, role); ok && !onlyMarks(body[i+length:]) {
			return offset + i, offset + i + length, joint
		}
	}
	return len(ts), len(ts), Stop
}

// preamble returns the length of a courtesy, outcry or answer that opens ts, if another clause follows it.
func (r *reader) preamble(ts tokens) int {
	lead := 0
	for lead < len(ts)-1 && (fillers[ts[lead].Word] || ts[lead].IsMark()) {
		lead++
	}
	if n := secondThoughts.opening(ts); n > 0 && r.opensClause(ts[n:]) {
		return n
	}
	n := courtesies.opening(ts[lead:])
	if word := ts[lead].Word; n == 0 {
		isOutcry := interjections[word] || answers[word] && !isRefusal(ts[lead:], "")
		if (isOutcry || word == "wait" && !verbs[at(ts, lead+1)]) && r.opensClause(ts[lead+1:]) && at(ts, lead+1) != "and" {
			return lead + 1
		}
		return 0
	}
	for i := lead + n; i < len(ts) && !onlyMarks(ts[i:]); i++ {
		word := ts[i].Word
		switch {
		case word == "," && i == lead+n && r.mayBeName(untilMark(ts[i+1:])):
		case word == ",":
			return i
		case i > lead+n && english.IsFunctionWord(ts[i-1].Word) && !ts[i].IsMark() && !subjects[word]:
		case !determiners[word] && word != "to" && word != "you" && r.opensFirmly(ts[i:]):
			return i
		}
	}
	return 0
}

func untilMark(ts tokens) tokens {
	if i := slices.IndexFunc(ts, english.Token.IsMark); i >= 0 {
		return ts[:i]
	}
	return ts
}

// jointAt reports whether a joint stands at body[i], and how many tokens it has. role is that of body's opening.
func (r *reader) jointAt(body tokens, i int, role Role) (length int, joint Joint, ok bool) {
	head, rest := body[:i], body[i:]
	comma := 0
	if rest[0].Word == "," {
		comma, rest = 1, rest[1:]
	}
	word := at(rest, 0)
	reported := role == Request && speaking[head[0].Word]
	switch n := sequences.opening(rest); {
	case word == "" || rest[0].Quoted:
		return 0, 0, false
	case n > 0:
		return comma + n, Then, true
	case word == "after" && comma > 0 && at(rest, 1) == "i":
		return 2, Then, true // "first I speak, after I go"
	case word == "before" && verbForms[at(rest, 1)] && strings.HasSuffix(at(rest, 1), "ing"):
		return comma + 1, Then, true
	case reasons.opens(rest) && !reported && role == Request && (comma > 0 || !strings.HasSuffix(word, "ing")):
		return comma, Purpose, true
	case word == "and":
		return comma + 1, And, r.follows(head, rest[1:], role, true)
	case word == "but":
		return comma + 1, But, r.follows(head, rest[1:], role, false)
	case word == "so":
		return comma + 1, Then, r.opensFirmly(rest[1:]) && r.follows(head, rest[1:], role, false)
	case comma > 0:
		return 1, Comma, r.follows(head, rest, role, false)
	case word == "to" || word == "for" && english.IsFunctionWord(at(rest, 2)):
		return 1, Purpose, role == Request && verbs[at(rest, 1)] && r.takesPurpose(head)
	}
	return 0, Comma, !reported && r.runsOn(head, rest, role)
}

// follows reports whether rest is a clause of its own after head, and not more of a list, a message or a denial.
func (r *reader) follows(head, rest tokens, role Role, byAnd bool) bool {
	if !r.opensClause(rest) {
		return byAnd && role == Request && len(head) > 1 && gesturePhrases.covers(head)
	}
	body, next := Unframe(rest)
	ownSubject := subjects[rest[0].Word]
	leaves := next == Request && (moving[body[0].Word] && mentions(body, directions) || directions[body[0].Word] ||
		compass[lastWord(untilMark(body))])
	switch {
	case role == Request && speaking[head[0].Word]:
		return next == Request && r.opensCommand(body) && (leaves || !hasMessage(head) && (byAnd || !ownSubject))
	case role == Negated && byAnd:
		return ownSubject || leaves || !negators[head[0].Word] && head[0].Word != "do" || head[0].Word == "avoid"
	case role != Request && byAnd:
		return ownSubject && role != Supposed || next == Question || next == Addressed
	}
	return true
}

// hasMessage recognises "tell him to sit", after which "and" continues what he is told.
func hasMessage(head tokens) bool {
	for i, t := range head {
		if t.Word == "if" || t.Word == "that" || t.Word == "to" && verbs[at(head, i+1)] {
			return true
		}
	}
	return false
}

// takesPurpose reports whether a command is whole, so that "to" and a verb after it give its reason.
func (r *reader) takesPurpose(head tokens) bool {
	if !r.opensCommand(head) || completedByTo[lastWord(head)] || takingInfinitives[head[0].Word] || contains(head, "too") {
		return false
	}
	return directions[head[0].Word] || !only(head[1:], particles) && !mentions(head[1:], speaking)
}

// runsOn recognises a clause that follows with no mark or joint: "im hungry lets go", "kill crab kill wolf".
func (r *reader) runsOn(head, rest tokens, role Role) bool {
	word, before := rest[0].Word, lastWord(head)
	if word == "lets" && !objects[at(rest, 1)] || word == "ill" && verbs[at(rest, 1)] {
		return role != Supposed && before != "think" && before != "that"
	}
	if secondThoughts.opening(rest) > 1 && role == Request && !secondThoughts.opens(head) {
		return true
	}
	if role == Negated && len(head) > 1 && (word == "just" || word == "i") && r.isVerb(at(rest, 1)) {
		return !english.IsFunctionWord(before) && !knowings[before] && !statives[before] && before != "think"
	}
	if role == Request && partingThanks.covers(rest) {
		return r.opensCommand(head) && !gestures[head[0].Word] && before != "and"
	}
	if role != Request || english.IsFunctionWord(before) && before != "here" && !objects[before] || framing[before] || negators[before] {
		return false
	}
	if word == "i" && r.opensCommand(rest[1:]) && (len(unmarked(rest)) > 2 || isStatement(head)) || word == "im" || modals[word] && at(rest, 1) == "i" {
		return (!r.opensCommand(head) || setsScene(head)) && !statives[before] && !timings[before]
	}
	if !verbs[word] || len(rest) < 2 {
		return false
	}
	if r.opensCommand(head) {
		return len(head) > 1 && !takingInfinitives[head[0].Word] && (word == head[0].Word || moving[word] && directions[rest[1].Word])
	}
	return isStatement(head) || feelings[before]
}

func (r *reader) isVerb(word string) bool { return verbs[word] || r.ownVerb != nil && r.ownVerb(word) }

// opensCommand reports whether ts begins with a verb or a direction. An unknown word before an object is a verb.
func (r *reader) opensCommand(ts tokens) bool {
	word, next := at(ts, 0), at(ts, 1)
	switch {
	case r.isVerb(word) || directions[word] || gestures[word]:
		return true
	case verbForms[word]:
		return next != "" && (english.IsFunctionWord(next) || directions[next])
	}
	isContent := word != "" && !ts[0].IsMark() && !english.IsFunctionWord(word) && !feelings[word] && !linking[word]
	return isContent && (determiners[next] && next != "that" || objects[next] || bearings[next])
}

// Words that follow a verb far more often than a noun.
var bearings = union(compass, english.Set(`through into toward towards past away back forward off`))

// opensFirmly reports whether the first word of ts shows that a clause begins.
func (r *reader) opensFirmly(ts tokens) bool {
	word := at(ts, 0)
	return subjects[word] || askers[word] || modals[word] || auxiliaries[word] || negators[word] || r.isVerb(word) ||
		directions[word] || word == "please" || word == "now" || word == "just" || word == "time" || courtesies.opens(ts)
}

// opensClause reports whether ts begins as a clause does, and not as a noun in a list.
func (r *reader) opensClause(ts tokens) bool {
	for len(ts) > 0 && ts[0].IsMark() {
		ts = ts[1:]
	}
	if len(ts) == 0 {
		return false
	}
	if word := ts[0].Word; subjects[word] || courtesies.opens(ts) || interjections[word] || answers[word] {
		return true
	}
	body, role := Unframe(ts[:min(len(ts), 12)])
	return role != Request || r.opensCommand(body) || isStatement(untilMark(body))
}
