package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
)

// chain runs the first clause that does something, and hands back those after it.
func (p *parser) chain(line string, tokens []english.Token) Command {
	var first Command
	for n := 0; ; n++ {
		head, tail, joint := p.split(tokens)
		cmd := p.clause(head)
		if !cmd.Idle && len(tail) > 0 && joint != furtherObject {
			cmd.Idle = p.isPrelude(cmd, head, tail)
		}
		if n == 0 || first.Action == DoNoise || first.missed() && cmd.Action == DoApproach {
			first = cmd
		}
		if !cmd.Idle {
			if joint != purpose && len(tail) > 0 {
				cmd.Rest = strings.TrimSpace(line[tail[0].Start:])
				if joint == furtherObject {
					cmd.Rest = line[head[0].Start:head[p.verbEnd(head)].End] + " " + cmd.Rest
				}
			}
			return cmd
		}
		if len(tail) == 0 || joint == furtherObject || n == maxClauses {
			return first
		}
		if cmd.Target != nil {
			p.Focus = cmd.Target
		}
		p.remark, tokens = wordsOf(head), tail
	}
}

const maxClauses = 6

var propMarks = english.Set("a an my")

// isPrelude reports whether a clause only leads up to the next: "leave the pub and go east", "grab a plank and hit
// the walrus".
func (p *parser) isPrelude(cmd Command, head, tail []english.Token) bool {
	if !cmd.AnyWay && cmd.Action != DoWhichWay && cmd.Action != DoRefuse {
		return false
	}
	tokens, _, _ := p.split(tail)
	next := p.clause(tokens)
	switch {
	case cmd.AnyWay:
		return next.Action == DoGo && slices.ContainsFunc(p.Room.Exits, func(x world.Exit) bool { return x.Direction == next.Direction })
	case cmd.Action == DoWhichWay:
		return next.Action == DoGo
	}
	isProp := (cmd.Target == nil || !cmd.Target.IsListed()) && mentions(wordsOf(head), propMarks)
	isAim := slices.ContainsFunc(head, func(t english.Token) bool { return rescues[t.Word] }) // "protect them, hit it"
	return next.actsOnNamed() && (isProp || isAim || next.Target == cmd.Target)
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
	return direction(word) == "" && !p.namesSomething(word) && !p.PlaceWords[word] && word != "do"
}

// governsInfinitive reports whether the "to" at i completes its clause, and so opens no reason: "too big to fight",
// "here to help", "get Hester to play".
func (p *parser) governsInfinitive(body []english.Token, i int) bool {
	words := wordsOf(body[:i])
	return slices.Contains(words, "too") || offersHelp(body) || isSurvey(wordsOf(body)) ||
		body[0].Word == "get" && len(p.match(words, p.listeners(), world.ByAlias)) > 0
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
	first, second := p.match(readings[0].rest, p.Listed, world.ByAlias), p.match(next[0].words, p.Listed, world.ByAlias)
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

func (p *parser) proposeChain() {
	switch cmd := p.chain(p.text, p.tokens); {
	case cmd.Action == DoNoise:
	case cmd.missed() || cmd.Idle:
		p.propose(nil, cmd, fallback)
	case cmd.Inferred:
		p.propose(nil, cmd, implied)
	default:
		p.propose(nil, cmd, stated)
	}
}
