package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

// parser reads one line against what the player can see. It changes nothing.
type parser struct {
	*Game
	state    *State
	room     *room
	listed   []*entity
	visitors []*entity // those of them that are combined or written
	held     []*entity
	scope    []*entity // listed, carried, scenery and the room itself
	focus    *entity
	intent   *actionType // the classifier's reading, for verbs that the world lacks
	remark   []string    // the clause before, if it did nothing: it may say where "there" is
	fixed    bool        // a spelling was corrected in the clause being read
}

func (g *Game) newParser(s *State, intent string) *parser {
	p := &parser{Game: g, state: s, room: g.roomByID[s.Room], listed: g.listed(s), intent: g.typeNamed(intent)}
	p.visitors = filter(p.listed, func(e *entity) bool { return e.visiting })
	if i := slices.IndexFunc(p.visitors, func(e *entity) bool { return e.id == s.Conversation.Focus }); i >= 0 {
		p.focus = p.visitors[i] // a second look-up might make it anew
	} else {
		p.focus = g.entity(s, s.Conversation.Focus)
	}
	p.held = g.thingsAt(s, carried)
	p.scope = slices.Concat(p.listed, p.held, p.room.scenery, g.scenery, []*entity{p.room.self})
	return p
}

// Parse reads the first command of a line. intent is the action type that a classifier sees in the line, if any;
// it is consulted only when the world knows none of the line's verbs.
func (g *Game) Parse(s *State, line, intent string) Command {
	p := g.newParser(s, intent)
	tokens := p.joinCompounds(english.Tokens(line))
	cmd, answered := p.answer(tokens)
	if !answered {
		cmd = p.chain(line, tokens)
	}
	cmd = p.narrow(cmd)
	cmd.line = line
	return cmd
}

// Expand returns the line that "again" or "oops WORD" stands for, and any other line as it is.
func (g *Game) Expand(s *State, line string) string {
	last := s.Conversation.LastLine
	if last == "" {
		return line
	}
	if first, _, _ := strings.Cut(line, " "); g.verbs.phrases[first] != nil && first != "do" && first != "try" {
		return line // most lines, and the cheapest test
	}
	if english.IsAgain(line) {
		return last
	}
	if len(line) > 40 {
		return line
	}
	if words := english.Words(line); len(words) == 2 && (words[0] == "oops" || words[0] == "o") {
		p := g.newParser(s, "")
		for _, t := range english.Tokens(last) {
			if !t.IsMark() && !p.knows(t.Word) {
				return last[:t.Start] + words[1] + last[t.End:]
			}
		}
	}
	return line
}

// chain runs the first clause that does something, and hands back those after it.
func (p *parser) chain(line string, tokens []english.Token) Command {
	var first Command
	for n := 0; ; n++ {
		head, tail, joint := p.split(tokens)
		cmd := p.clause(head)
		if !cmd.idle && len(tail) > 0 && joint != furtherObject {
			cmd.idle = p.isPrelude(cmd, head, tail)
		}
		if n == 0 || first.action == doNoise || first.missed() && cmd.action == doApproach {
			first = cmd
		}
		if !cmd.idle {
			if joint != purpose && len(tail) > 0 {
				cmd.rest = strings.TrimSpace(line[tail[0].Start:])
				if joint == furtherObject {
					cmd.rest = line[head[0].Start:head[p.verbEnd(head)].End] + " " + cmd.rest
				}
			}
			return cmd
		}
		if len(tail) == 0 || joint == furtherObject || n == maxClauses {
			return first
		}
		if cmd.target != nil {
			p.focus = cmd.target
		}
		p.remark, tokens = wordsOf(head), tail
	}
}

const maxClauses = 6

var propMarks = english.Set("a an my")

// isPrelude reports whether a clause only leads up to the next: "leave the pub and go east", "grab a plank and hit
// the walrus".
func (p *parser) isPrelude(cmd Command, head, tail []english.Token) bool {
	if !cmd.anyWay && cmd.action != doWhichWay && cmd.action != doRefuse {
		return false
	}
	tokens, _, _ := p.split(tail)
	next := p.clause(tokens)
	switch {
	case cmd.anyWay:
		return next.action == doGo && slices.ContainsFunc(p.room.exits, func(x exit) bool { return x.direction == next.direction })
	case cmd.action == doWhichWay:
		return next.action == doGo
	}
	isProp := (cmd.target == nil || !cmd.target.isListed()) && mentions(wordsOf(head), propMarks)
	isAim := slices.ContainsFunc(head, func(t english.Token) bool { return rescues[t.Word] }) // "protect them, hit it"
	return next.actsOnNamed() && (isProp || isAim || next.target == cmd.target)
}

// joint is how a clause is tied to the one before.
type joint int

const (
	sequence      joint = iota // "and talk to her", "then north"
	purpose                    // "to make a sword": a reason, not handed back
	furtherObject              // "and the rope"
)

// split cuts a line only where a command or a further object follows.
func (p *parser) split(tokens []english.Token) (head, tail []english.Token, j joint) {
	body, mood := english.Unframe(tokens)
	offset := len(tokens) - len(body)
	if p.opensWithVocative(body) {
		return tokens, nil, sequence
	}
	speech := mood == english.Addressed || p.isSpeech(body)
	for i := 1; i < len(body)-1; i++ {
		word := body[i].Word
		if body[i].Quoted {
			continue
		}
		if !speech && p.repeatsVerb(body, i) {
			return tokens[:offset+i], body[i:], sequence
		}
		stop := word == "." || word == "?" || word == "then"
		soft := word == "," || word == "but" || word == "and" && (mood == english.Request || body[0].Word == "avoid")
		if !stop && !soft && (word != "to" || mood != english.Request || speech) {
			continue
		}
		after := body[i+1:]
		for len(after) > 1 && (after[0].IsMark() || after[0].Word == "then" || after[0].Word == "and") {
			after = after[1:]
		}
		next, nextMood := english.Unframe(after)
		words := wordsOf(next)
		starts := nextMood == english.Request && p.startsCommand(words)
		switch {
		case word == "to":
			if starts && len(next) == len(after) && p.isPurpose(words[0]) && !p.inVerb(body, i) && !p.governsInfinitive(body, i) {
				return tokens[:offset+i], after, purpose
			}
		case speech && (!starts || offersHelp(after)), speech && p.isSpeech(next) && word != "then":
		case starts && !p.isCourtesy(words):
			return tokens[:offset+i], after, sequence
		case (soft && word != "but" || word == "then") && p.furtherObject(body[:i], words):
			return tokens[:offset+i], after, furtherObject
		}
	}
	return tokens, nil, sequence
}

// isPurpose reports whether a verb after "to" opens a reason, and is not a place or "nothing to do".
func (p *parser) isPurpose(word string) bool {
	return direction(word) == "" && !p.namesSomething(word) && !p.placeWords[word] && word != "do"
}

// governsInfinitive reports whether the "to" at i completes its clause, and so opens no reason: "too big to fight",
// "here to help", "get Hester to play".
func (p *parser) governsInfinitive(body []english.Token, i int) bool {
	words := wordsOf(body[:i])
	return slices.Contains(words, "too") || offersHelp(body) || isSurvey(wordsOf(body)) ||
		body[0].Word == "get" && len(p.match(words, p.listeners(), byAlias)) > 0
}

// repeatsVerb recognises the second command of "kill crab kill wolf".
func (p *parser) repeatsVerb(body []english.Token, i int) bool {
	word := body[i].Word
	return word == body[0].Word && p.verbs.phrases[word] != nil && !p.namesSomething(word) && p.namesSomething(body[i-1].Word)
}

// inVerb reports whether the word at i belongs to the clause's verb phrase.
func (p *parser) inVerb(body []english.Token, i int) bool {
	readings := p.verbs.match(wordsOf(body))
	return len(readings) > 0 && i <= len(readings[0].tail)
}

var speechVerbs = english.Set("say says said saying tell telling ask asking shout whisper reply answer")

// isSpeech reports whether what follows the first word may be words spoken, which are not commands.
func (p *parser) isSpeech(tokens []english.Token) bool {
	if len(tokens) == 0 {
		return false
	}
	readings := p.verbs.match(wordsOf(tokens))
	return speechVerbs[tokens[0].Word] || offeringVerbs[tokens[0].Word] || len(readings) > 0 && readings[0].sense == senseGreet
}

func (p *parser) isCourtesy(words []string) bool {
	readings := p.verbs.match(words)
	return len(readings) > 0 && readings[0].sense == senseGreet
}

func (p *parser) startsCommand(words []string) bool {
	if len(words) == 0 {
		return false
	}
	if direction(words[0]) != "" {
		return true
	}
	if len(p.verbs.match(words)) > 0 {
		return len(words) > 1 || !p.namesSomething(words[0])
	}
	if p.knows(words[0]) {
		return false
	}
	fixed, ok := p.correctVerb(words[0])
	return ok && (direction(fixed) != "" || len(words) > 1)
}

// furtherObject reports whether words name a listed thing other than the one that head is about.
func (p *parser) furtherObject(head []english.Token, words []string) bool {
	readings := p.verbs.match(wordsOf(head))
	next := phrases(words)
	if len(readings) == 0 || len(next) == 0 || next[0].preposition != "" {
		return false
	}
	first, second := p.match(readings[0].rest, p.listed, byAlias), p.match(next[0].words, p.listed, byAlias)
	return len(first) > 0 && len(second) > 0 && !slices.Contains(second, first[0])
}

// verbEnd is the index of the last token before a clause's object.
func (p *parser) verbEnd(head []english.Token) int {
	body, _ := english.Unframe(head)
	end := len(head) - len(body)
	for end+1 < len(head) && english.IsPreposition(head[end+1].Word) {
		end++
	}
	return end
}

func wordsOf(tokens []english.Token) []string {
	words := make([]string, 0, len(tokens))
	for _, t := range tokens {
		if !t.IsMark() {
			words = append(words, t.Word)
		}
	}
	return words
}
