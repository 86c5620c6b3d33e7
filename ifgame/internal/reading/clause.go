package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/utterance"
)

// clause is a part of the line.
type clause struct {
	utterance.Clause
	index int
	words []string // of its Body; never empty
	lent  string   // the verb of the clause before, as typed, if this one is only a further object: "and the rope"
}

// maxClauses bounds the work that one line can cause. Later clauses are not read.
const maxClauses = 12

// divide takes the line's clauses from package utterance, and cuts them again where only the world shows a joint.
func (p *parser) divide() {
	isVerb := func(word string) bool {
		return direction(word) != "" || p.verbs.phrases[word] != nil && !p.namesSomething(word)
	}
	p.line = utterance.ReadTokens(p.text, p.tokens, isVerb)
	if p.line.Topic != utterance.Foreign && p.line.Topic != utterance.Leaving {
		if respelt := p.respell(p.tokens); p.fixed {
			p.line = utterance.ReadTokens(p.text, respelt, isVerb)
		}
	}
	p.clauses = make([]clause, 0, len(p.line.Clauses))
	for _, c := range p.line.Clauses {
		p.addClause(clause{Clause: c, words: c.Words()})
	}
}

func (p *parser) addClause(c clause) {
	if len(c.words) == 0 || len(p.clauses) == maxClauses {
		return
	}
	c.index = len(p.clauses)
	if c.Role == utterance.Request && isHypothetical(c.words) && !p.isSpeech(c.Body) {
		c.Role = utterance.Supposed
	}
	at, next, lent := p.innerJoint(c)
	if at == 0 {
		p.clauses = append(p.clauses, c)
		return
	}
	tail := utterance.Clause{Role: utterance.Request, Joint: utterance.And, Tokens: c.Body[next:], Body: c.Body[next:]}
	c.Body = c.Body[:at]
	c.words = c.Words()
	p.clauses = append(p.clauses, c)
	p.addClause(clause{Clause: tail, words: tail.Words(), lent: lent})
}

// innerJoint finds where a request goes on to a second command, "kill crab kill wolf", or a second object, "examine
// the ore and the wolf". The first part ends at at, which is 0 if there is no second, and the second begins at next.
func (p *parser) innerJoint(c clause) (at, next int, lent string) {
	if c.Role != utterance.Request || len(c.Body) < 4 || c.lent != "" || p.isSpeech(c.Body) {
		return 0, 0, ""
	}
	for i := 2; i < len(c.Body)-1; i++ {
		word := c.Body[i].Word
		switch {
		case word == c.words[0] && p.verbs.phrases[word] != nil && !p.namesSomething(word) && p.namesSomething(c.Body[i-1].Word):
			return i, i, ""
		case (word == "and" || word == ",") && p.furtherObject(c.Body[:i], wordsOf(c.Body[i+1:])):
			end := 0
			for end+1 < i && english.IsPreposition(c.Body[end+1].Word) {
				end++
			}
			return i, i + 1, p.text[c.Body[0].Start:c.Body[end].End]
		}
	}
	return 0, 0, ""
}

// furtherObject reports whether words name a listed thing other than the one that head is about.
func (p *parser) furtherObject(head []english.Token, words []string) bool {
	readings := p.verbs.match(wordsOf(head))
	next := phrases(words)
	if len(readings) == 0 || len(next) == 0 || next[0].preposition != "" {
		return false
	}
	first, second := p.match(readings[0].rest, p.Listed, world.ByAlias), p.match(next[0].words, p.Listed, world.ByAlias)
	return len(first) > 0 && len(second) > 0 && !slices.Contains(second, first[0])
}

var (
	confusion = english.Set("know understand sure idea")
	unreal    = english.Set("had could was were werent wasnt knew")
	delays    = english.Set("later eventually someday tomorrow earlier yesterday")
)

// isHypothetical recognises "I'll take it later", "I already asked", "I'm scared of it" and "I'd fight it if I had
// a sword".
func isHypothetical(words []string) bool {
	at := slices.Index(words, "if")
	isConditional := at >= 0 && at+2 < len(words) && words[at+1] == "i" && unreal[words[at+2]]
	isPassive := len(words) > 2 && strings.HasSuffix(words[0], "ed") && (words[1] == "of" || words[1] == "by")
	return isConditional || isPassive || delays[words[len(words)-1]] || words[0] == "already"
}

func isQuestionMark(t english.Token) bool { return t.Word == "?" }

func wordsOf(tokens []english.Token) []string {
	words := make([]string, 0, len(tokens))
	for _, t := range tokens {
		if !t.IsMark() {
			words = append(words, t.Word)
		}
	}
	return words
}

func (p *parser) proposeQuestion(c *clause) {
	if c.Role == utterance.Question || isSurvey(c.words) {
		p.proposeGraded(c, p.orEnquiry(p.question(c.words), c.words, utterance.Question))
	}
}

// guessFavour reads a clause as asking someone for something, or about something.
func (p *parser) guessFavour(c *clause) {
	if c.Role != utterance.Request {
		return
	}
	first := Command{Action: DoNoise}
	if best := p.best(c); best != nil {
		first = best.Command
	}
	cmd := p.orEnquiry(p.orFavour(first, wordsOf(c.Tokens), c.words), c.words, utterance.Request)
	if cmd.Action == DoAct && first.Action != DoAct {
		p.proposeGraded(c, cmd, specific)
	} else if listener := p.addressee(c.words); listener != nil && len(p.verbs.match(c.words)) == 0 {
		p.proposeGraded(c, p.asSpeech(Command{Action: DoAct, Target: listener, Words: c.words}))
	}
}

// proposeNothing acknowledges a clause that asks for nothing to be done.
func (p *parser) proposeNothing(c *clause) {
	nothing := Command{Action: DoAcknowledge, Idle: true}
	switch {
	case (c.Role == utterance.Negated || denial[c.words[0]]) && mentions(c.words, confusion):
		p.propose(c, Command{Action: DoHelp, Idle: true}, apt)
	case c.Role == utterance.Negated, c.Role == utterance.Supposed:
		p.propose(c, nothing, fallback, specific)
	case c.Role == utterance.Feeling, c.Role == utterance.Remark, c.Role == utterance.Gesture, mentions(c.words, negations):
		p.propose(c, nothing, fallback)
	}
}
