// Package utterance reads the structure of a typed line: its clauses, what each is for, and what holds of the whole.
// It knows English, and no world or lexicon. The game and the classifier share it, so that they cannot divide one
// line differently.
package utterance

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/english"
)

type tokens = []english.Token

// Role is what a clause is for. Only a Request asks for its action to happen.
type Role uint8

// The roles.
const (
	Request   Role = iota // "take the rope", "can I go north please", and any bare words: "bakery", "yes"
	Quoted                // words in quotation marks, unless they are only a short command
	Addressed             // speech without the marks: "do you need help?", "Nell, I have news"
	Question              // put to nobody in particular: "where is the inn"
	Courtesy              // "thank you", "good morning Mrs Nell", "don't worry"
	Gesture               // "I smile", "*nods*", "I kneel beside the desk": an act only if the line has nothing else
	Reason                // "to make a basket", "because it is late"
	Feeling               // "I am afraid of the wyvern", "ugh", "lol"
	Remark                // a statement: "my mother was always knitting", "the marble is heavy"
	Negated               // "I don't want to fight", "I leave the badger in peace"
	Supposed              // "what if I pray", "should I steal it"
)

func (r Role) String() string {
	return [...]string{"request", "quoted", "addressed", "question", "courtesy", "gesture", "reason", "feeling",
		"remark", "negated", "supposed"}[r]
}

// Joint is how a clause is tied to the one before it.
type Joint uint8

// The joints.
const (
	Stop    Joint = iota // it opens the line, a sentence or a quotation
	Comma                // a comma, or nothing: "ok thanks go north"
	And                  // "and"
	Then                 // "then", "and then", "after that", "so"
	But                  // "but"
	Purpose              // "to", "because", "so that"
)

// Topic is what a line is about, when that is not the story.
type Topic uint8

// The topics. A line with any but Story counts as nothing.
const (
	Story     Topic = iota
	Word            // "what is a minotaur?", "what does gather mean"; Line.Term has the word
	Game            // "how many turns are left", "how do I craft", "I don't understand"
	Complaint       // "this is boring", "why can't I craft anything", "where did my granite go"
	Leaving         // "quit", "I want to withdraw", "delete my data"
	Foreign         // "hablar con Nell"
)

func (t Topic) String() string {
	return [...]string{"story", "word", "game", "complaint", "leaving", "foreign"}[t]
}

// Clause is a part of a line. Its tokens keep their offsets in the line. They are shared, and must not be changed.
type Clause struct {
	Role  Role
	Joint Joint
	// Tokens is the whole clause without its joint. It is never empty.
	Tokens []english.Token
	// Body is the end of Tokens, after framing such as "OK, I'd like to" and before a closing full stop. For a Request,
	// Gesture or Reason it begins with the verb, if there is one. It is never empty.
	Body []english.Token
	// Called may name whom the clause is put to: "Mr Finch" in "Mr Finch, where is it?". Only a world can tell whether
	// it does.
	Called []english.Token
}

// Words returns the words of the clause's Body, without marks.
func (c Clause) Words() []string {
	words := make([]string, 0, len(c.Body))
	for _, t := range c.Body {
		if !t.IsMark() {
			words = append(words, t.Word)
		}
	}
	return words
}

// Line is the structure of what was typed.
type Line struct {
	Clauses []Clause // none if the line has no words
	Topic   Topic
	// Term is what a line about a Word asks the meaning of.
	Term []english.Token
	// Declines reports that some clause refuses or fears something. No act is then to be guessed from the other
	// clauses, though a plain Request stands: "I don't want to fight. I go north".
	Declines bool
}

// Has reports whether some clause has the role.
func (l Line) Has(role Role) bool {
	return slices.ContainsFunc(l.Clauses, func(c Clause) bool { return c.Role == role })
}

// Read gives the structure of any text.
func Read(text string) Line { return ReadTokens(text, english.Tokens(text), nil) }

// ReadTokens is Read for a caller that has joined or respelt the text's tokens, or has verbs of its own that may open
// a clause after "and" or a comma. isVerb may be nil. It should be false for a word that is also a noun.
func ReadTokens(text string, ts []english.Token, isVerb func(word string) bool) Line {
	if isPlainCommand(ts) {
		return Line{Clauses: []Clause{{Tokens: ts, Body: ts}}}
	}
	return readWhole(text, ts, isVerb)
}

// ReadNormalised is ReadTokens for tokens that Normalise has returned.
func ReadNormalised(text string, ts []english.Token, isVerb func(word string) bool) Line {
	if isPlainCommand(ts) {
		return Line{Clauses: []Clause{{Tokens: ts, Body: ts}}}
	}
	r := reader{text: text, ownVerb: isVerb}
	return r.line(slices.Clone(ts[:min(len(ts), maxTokens)]))
}

func readWhole(text string, ts tokens, isVerb func(word string) bool) Line {
	r := reader{text: text, ownVerb: isVerb}
	return r.line(r.normalise(ts[:min(len(ts), maxTokens)]))
}

// line reads normalised tokens, and may change them.
func (r *reader) line(ts tokens) Line {
	r.passages(ts)
	line := Line{Clauses: r.clauses}
	line.Declines = slices.ContainsFunc(line.Clauses, declines)
	line.Topic, line.Term = topicOf(ts, line.Clauses)
	return line
}

// maxTokens keeps the work on any line small. What follows is not read.
const maxTokens = 200

// reader gathers the clauses of one line.
type reader struct {
	text    string
	ownVerb func(word string) bool
	clauses []Clause
}
