package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/internal/english"
)

// clause reads one command.
func (p *parser) clause(tokens []english.Token) Command {
	p.fixed = false
	body, mood := english.Unframe(p.respell(tokens))
	words := wordsOf(body)
	var cmd Command
	switch {
	case len(words) == 0 && slices.ContainsFunc(tokens, func(t english.Token) bool { return t.Word == "?" }):
		cmd = Command{action: doHelp}
	case len(words) == 0:
		cmd = Command{action: doNoise, idle: true}
	case mood == english.Negated && slices.ContainsFunc(words, func(w string) bool { return confusion[w] }):
		cmd = Command{action: doHelp}
	case mood == english.Negated || mood == english.Supposed:
		cmd = Command{action: doAcknowledge, idle: mood == english.Negated}
	case mood == english.Question:
		cmd = p.question(words)
	case mood == english.Addressed, body[0].Quoted && !p.startsCommand(words):
		cmd = p.speak(words)
	default:
		cmd = p.request(words)
	}
	cmd.corrected = p.fixed
	return cmd
}

var (
	confusion = english.Set("know understand sure idea")
	agreement = english.Set("yes y yeah yep yup sure ok okay alright certainly absolutely gladly definitely")
	denial    = english.Set("no nope nah neither none cancel nevermind")
	refusals  = english.Set("not dont never")
)

func (p *parser) request(words []string) Command {
	if cmd, ok := p.bareDirection(words); ok {
		return cmd
	}
	readings := p.verbs.match(words)
	if cmd, ok := p.bareNoun(words, readings); ok {
		return cmd
	}
	if len(readings) > 0 {
		return p.bestReading(readings)
	}
	if agreement[words[0]] || denial[words[0]] {
		if more := p.verbs.match(words[1:]); len(more) > 0 {
			return p.bestReading(more)
		}
		cmd := p.speak(words)
		if cmd.action != doAct {
			cmd = Command{action: doAcknowledge}
		}
		cmd.idle = true
		return cmd
	}
	return p.verbless(words)
}

// bestReading tries the longest verb first, and a shorter one if only that reaches a thing: "hunt for" may be a
// phrase of one type, and "hunt" a verb of another.
func (p *parser) bestReading(readings []reading) Command {
	cmd := p.command(readings[0])
	if cmd.action == doRefuse || cmd.action == doUnseen {
		for _, r := range readings[1:] {
			if other := p.command(r); other.action == doAct && !other.inferred || other.action == doGo && r.sense == senseGo {
				return other
			}
		}
	}
	return cmd
}

// bareNoun examines a thing, or walks to a neighbouring room, when a line is nothing but its name.
func (p *parser) bareNoun(words []string, readings []reading) (Command, bool) {
	content := filter(words, func(w string) bool { return !english.IsFunctionWord(w) })
	if len(content) == 0 {
		return Command{}, false
	}
	covers := func(e *entity) bool {
		return !slices.ContainsFunc(content, func(w string) bool {
			return e.words[w] < byClass || len(readings) > 0 && !slices.Contains(e.nameWords, w)
		})
	}
	if len(readings) > 0 && len(content) == 1 && (readings[0].sense != noSense || slices.ContainsFunc(p.listed, readings[0].suits)) {
		return Command{}, false
	}
	if found := p.match(content, filter(p.listed, covers), byClass); len(found) > 0 {
		return p.choose(doExamine, found, content), true
	}
	for _, x := range p.room.exits {
		if covers(x.to.self) && fit(content, x.to.self, byAlias) > fit(content, p.room.self, byAlias) &&
			(len(content) >= len(x.to.self.nameWords) || !p.namesSomething(content[0])) {
			return Command{action: doGo, direction: x.direction}, true
		}
	}
	if found := p.match(content, filter(p.scope, covers), byClass); len(found) > 0 && len(readings) == 0 {
		return p.choose(doExamine, found, content), true
	}
	return Command{}, false
}

// verbless reads a clause that does not begin with a verb that the world knows.
func (p *parser) verbless(words []string) Command {
	if slices.ContainsFunc(words, func(w string) bool { return refusals[w] }) {
		return Command{action: doAcknowledge, idle: true}
	}
	if people := p.match(words[:1], filter(p.listed, (*entity).isPerson), byAlias); len(people) == 1 && people[0].actionType != nil &&
		people[0].actionType.Spoken && len(words) > 2 {
		return Command{action: doAct, target: people[0], words: words} // "Odo, tell me more"
	}
	if p.intent != nil {
		return p.command(reading{&verb{strong: p.intent.bit}, words[1:]}.orWhole(p, words))
	}
	for i := 1; i < len(words) && i < 4; i++ { // "wolf attack", "eagerly go north"
		if readings := p.verbs.match(words[i:]); len(readings) > 0 && !p.namesSomething(words[i]) && !articles[words[i-1]] {
			if p.namesSomething(words[i-1]) {
				readings[0].rest = slices.Concat(words[:i], readings[0].rest)
			}
			if cmd := p.bestReading(readings); cmd.action == doGo || cmd.action == doHelp || cmd.target != nil && !cmd.inferred && cmd.action != doRefuse {
				return cmd
			}
		}
	}
	found := p.match(words, p.listed, byAlias)
	if way := p.wayIn(words); way != "" && len(found) == 0 {
		return Command{action: doGo, direction: way, inferred: true}
	}
	switch {
	case len(found) == 1 && p.usable(p.state, found[0]):
		return Command{action: doAsk, pending: doAct, choices: found, target: found[0], idle: true}
	case len(found) > 0, len(words) > 1 && len(p.match(words[1:], p.scope, byAlias)) > 0 && english.IsWord(words[0]) && !english.IsFunctionWord(words[0]):
		return Command{action: doRefuse, idle: true}
	}
	if e := p.elsewhere(words); e != nil && len(words) <= 3 {
		return Command{action: doLocate, target: e, idle: true}
	}
	return Command{action: doNoise, idle: true}
}

// orWhole keeps the first word among the objects when it is a name and not the unknown verb.
func (r reading) orWhole(p *parser, words []string) reading {
	if p.namesSomething(words[0]) {
		r.rest = words
	}
	return r
}

// choose makes a command of one candidate, and a question of several.
func (p *parser) choose(a action, candidates []*entity, words []string) Command {
	if len(candidates) == 1 || !candidates[0].isListed() {
		return Command{action: a, target: candidates[0], words: words}
	}
	return Command{action: doAsk, pending: a, choices: candidates}
}

// answer reads a line as the reply to the game's question, if there was one and the line is no fresh command.
func (p *parser) answer(tokens []english.Token) (Command, bool) {
	asked := p.state.Conversation
	if len(asked.Choices) == 0 {
		return Command{}, false
	}
	choices := filter(p.scope, func(e *entity) bool { return slices.Contains(asked.Choices, e.id) })
	body, _ := english.Unframe(p.respell(tokens))
	words := wordsOf(body)
	if len(words) == 0 || len(choices) == 0 {
		return Command{}, false
	}
	var found []*entity
	n, numbered := ordinal(words, len(choices))
	switch {
	case denial[words[0]] && len(words) <= 2 && !p.startsCommand(words[1:]):
		return Command{action: doAcknowledge}, true
	case agreement[words[0]] && len(words) <= 3:
		found = choices
	case numbered:
		found = choices[n : n+1]
	case len(words) == 1 && words[0] == "one":
		found = choices[:1]
	case !p.startsCommand(words) || fit(words[:1], choices[0], byName) > 0:
		found = p.match(words, choices, byClass)
	}
	if len(found) == 0 {
		return Command{}, false
	}
	cmd := p.choose(action(asked.Pending), found, nil)
	cmd.corrected, cmd.inferred = p.fixed, true
	return cmd, true
}
