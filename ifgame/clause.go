package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

var (
	confusion = english.Set("know understand sure idea")
	agreement = english.Set("yes y yeah yep yup sure ok okay alright certainly absolutely gladly definitely")
	denial    = english.Set("no nope nah neither none cancel nevermind")
	negations = english.Set("not dont never wont cant shouldnt wouldnt didnt if wish")
	unreal    = english.Set("had could was were werent wasnt knew")
	bypassing = english.Set("past dodge sidestep duck evade")
	delays    = english.Set("later eventually someday tomorrow earlier yesterday")
	// Words after which a command may follow a remark: "this is dull so go north".
	resumers = english.Set("so lets im ill gonna just wanna please i to id then")
)

// clause reads one command.
func (p *parser) clause(tokens []english.Token) Command {
	p.fixed = false
	tokens = p.respell(tokens)
	body, mood := english.Unframe(tokens)
	words := wordsOf(body)
	var cmd Command
	switch {
	case len(words) == 0 && slices.ContainsFunc(tokens, isQuestionMark):
		cmd = Command{action: doHelp}
	case len(words) == 0:
		cmd = Command{action: doNoise, idle: true}
	case p.isDirectSpeech(tokens, body, mood):
		cmd = p.speak(words)
	case mood == english.Negated && mentions(words, confusion):
		cmd = Command{action: doHelp}
	case mood == english.Negated:
		cmd = Command{action: doAcknowledge, idle: true}
	case mood == english.Supposed:
		cmd = Command{action: doAcknowledge}
	case mood == english.Question, isSurvey(words):
		cmd = p.question(words)
	case isHypothetical(words) && !p.isSpeech(body):
		cmd = Command{action: doAcknowledge, idle: true}
	default:
		cmd = p.secondGuess(p.orFavour(p.request(words), wordsOf(tokens), words), words)
	}
	if cmd.action == doRefuse && mentions(words, bypassing) {
		cmd.idle = true // "sneak past him and go south"
	}
	if p.hasOpenables && mood == english.Request {
		cmd = p.orCombination(cmd, words)
	}
	if len(p.subjects) > 0 {
		cmd = p.orEnquiry(cmd, words, mood)
	}
	cmd.corrected = p.fixed
	return cmd
}

// isHypothetical recognises "I'll take it later", "I already asked", "I'm scared of it" and "I'd fight it if I had
// a sword".
func isHypothetical(words []string) bool {
	at := slices.Index(words, "if")
	isConditional := at >= 0 && at+2 < len(words) && words[at+1] == "i" && unreal[words[at+2]]
	isPassive := len(words) > 2 && strings.HasSuffix(words[0], "ed") && (words[1] == "of" || words[1] == "by")
	return isConditional || isPassive || delays[words[len(words)-1]] || words[0] == "already"
}

func isQuestionMark(t english.Token) bool { return t.Word == "?" }

func (p *parser) request(words []string) Command {
	if cmd, ok := p.bareDirection(words); ok {
		return cmd
	}
	if cmd, ok := p.claim(words); ok {
		return cmd
	}
	readings := p.verbs.match(words)
	if len(readings) > 0 && english.IsPreposition(words[0]) { // "down the potion", but not "down the hill"
		if cmd := p.bestReading(readings); cmd.actsOnNamed() {
			return cmd
		}
		readings = nil
	}
	if cmd, ok := p.bareNoun(words, readings); ok {
		return cmd
	}
	if cmd, ok := p.idiom(words, readings); ok {
		return cmd
	}
	if len(readings) > 0 {
		cmd := p.bestReading(readings)
		if (cmd.missed() || cmd.action == doApproach) && carrierVerbs[words[0]] {
			if other, ok := p.verbInNoun(words); ok && (other.actsOnNamed() || other.action == doGo) {
				return other
			}
		}
		if isRemark := cmd.action == doWait || cmd.action == doMeta; isRemark && len(readings[0].rest) > 0 {
			if later, ok := p.laterCommand(words); ok {
				return later // "nothing here so go west"
			}
			cmd.idle = true
		}
		return cmd
	}
	if agreement[words[0]] || denial[words[0]] {
		return p.yesOrNo(words)
	}
	return p.verbless(words)
}

// yesOrNo reads a line that opens like an answer when the game has asked nothing.
func (p *parser) yesOrNo(words []string) Command {
	rest := words[1:]
	for len(rest) > 1 && (agreement[rest[0]] || denial[rest[0]] || rest[0] == "im" || rest[0] == "ill" || rest[0] == "lets") {
		rest = rest[1:] // "nope nope, I'm heading north"
	}
	if more := p.verbs.match(rest); len(more) > 0 {
		return p.bestReading(more)
	}
	if len(rest) == 1 && direction(rest[0]) != "" {
		return goCommand(direction(rest[0]))
	}
	if denial[words[0]] && mentions(rest, confusion) {
		return Command{action: doHelp} // "no idea what to do"
	}
	cmd := Command{action: doAcknowledge}
	if p.focus != nil && p.listens(p.focus) || len(p.match(words, p.listeners(), byAlias)) > 0 {
		cmd = p.speak(words)
	}
	cmd.idle = true
	return cmd
}

// bestReading tries the longest verb first, and a shorter one if only that reaches a thing: "hunt for" may be a
// phrase of one type, and "hunt" a verb of another.
func (p *parser) bestReading(readings []reading) Command {
	cmd := p.command(readings[0])
	if cmd.action != doRefuse && cmd.action != doUnseen || readings[0].sense == senseDrop {
		return cmd
	}
	for _, r := range readings[1:] {
		other := p.command(r)
		isPlain := readings[0].strong == 0 && (r.looks() || r.moves()) // "look into the well" is only looking
		if other.actsOnNamed() || other.action == doGo && r.sense == senseGo || isPlain && other.action != doRefuse && other.action != doUnseen {
			return other
		}
	}
	return cmd
}

// bareNoun examines a thing, or walks to a neighbouring room, when a line is nothing but its name.
func (p *parser) bareNoun(words []string, readings []reading) (Command, bool) {
	hasVerb := len(readings) > 0
	if hasVerb && p.namedBy(words[0]) == nil && !p.placeWords[words[0]] {
		return Command{}, false
	}
	content := filter(words, func(w string) bool { return !english.IsFunctionWord(w) && w != "next" && w != "time" })
	if len(content) == 0 || mentions(words, secondPerson) {
		return Command{}, false
	}
	if hasVerb && len(content) == 1 && (readings[0].sense != noSense || slices.ContainsFunc(p.listed, readings[0].suits)) {
		return Command{}, false // the word is a name too, but works as a verb here
	}
	covers := func(e *entity) bool {
		if hasVerb {
			return every(content, e.hasNameWord)
		}
		return every(content, func(w string) bool { return e.words[w] >= byClass })
	}
	if found := p.match(content, filter(p.listed, covers), byClass); len(found) > 0 {
		return p.choose(doExamine, found, content), true
	}
	for _, x := range p.room.exits {
		place := x.to.self
		unmistakable := len(content) >= len(place.nameWords) || !p.namesSomething(content[0])
		if covers(place) && unmistakable && fitsBetter(content, place, p.room.self) && len(p.placesNamed(content, []*room{x.to})) > 0 {
			return Command{action: doGo, direction: x.direction}, true
		}
	}
	if found := p.match(content, filter(p.scope, covers), byClass); len(found) > 0 && !hasVerb {
		return p.choose(doExamine, found, content), true
	}
	return Command{}, false
}

// verbless reads a clause that does not begin with a verb that the world knows.
func (p *parser) verbless(words []string) Command {
	if listener := p.addressee(words); listener != nil {
		return p.asSpeech(Command{action: doAct, target: listener, words: words})
	}
	if mentions(words, negations) {
		return Command{action: doAcknowledge, idle: true}
	}
	if panel := p.verbs.match(words[1:]); (words[0] == "any" || panelVerbs[words[0]]) && len(panel) > 0 && panel[0].opensPanel() {
		return p.command(panel[0]) // "any hints?"
	}
	if e := p.remarkedOn(words); e != nil {
		return Command{action: doAsk, pending: doAct, choices: []*entity{e}, target: e, idle: true}
	}
	if p.intent != nil {
		r := reading{&verb{strong: p.intent.bit}, words[1:]}
		if p.namesSomething(words[0]) {
			r.rest = words
		}
		if cmd := p.command(r); cmd.action != doRefuse {
			return cmd
		}
	}
	if cmd, ok := p.laterCommand(words); ok {
		return cmd
	}
	found := p.match(words, p.listed, byAlias)
	if len(found) == 0 {
		if cmd, ok := p.verblessMove(words); ok {
			return cmd
		}
	}
	switch {
	case p.intent != nil:
		return Command{action: doRefuse}
	case len(found) == 1 && p.usable(p.state, found[0]):
		return Command{action: doAsk, pending: doAct, choices: found, target: found[0], idle: true}
	case len(found) > 0, isContentWord(words[0]) && len(p.match(words[1:], p.scope, byAlias)) > 0:
		return Command{action: doRefuse, idle: true}
	}
	if e := p.elsewhere(words); e != nil && len(words) <= 3 {
		return Command{action: doLocate, target: e, idle: true}
	}
	return Command{action: doNoise, idle: true}
}

var predicates = english.Set("is are was looks seems keeps might may will would could")

// remarkedOn returns the thing that a clause only makes a statement about, whatever verbs the statement holds: "the
// walrus is too big to fight".
func (p *parser) remarkedOn(words []string) *entity {
	at := slices.IndexFunc(words, func(w string) bool { return predicates[w] })
	if at < 1 || at > 4 || slices.ContainsFunc(words, func(w string) bool { return resumers[w] && w != "to" }) {
		return nil
	}
	if !slices.Contains(words[at:], "too") && words[len(words)-1] != "me" {
		return nil
	}
	if found := p.match(words[:at], p.listed, byAlias); len(found) == 1 && p.usable(p.state, found[0]) {
		return found[0]
	}
	return nil
}

func isContentWord(word string) bool { return english.IsWord(word) && !english.IsFunctionWord(word) }

// laterCommand finds a verb past the first word: "wolf attack", "eagerly go north", "the barn sounds good lets go".
// It accepts only a command that names its object, or whose object the words before it name.
func (p *parser) laterCommand(words []string) (Command, bool) {
	for i := 1; i < min(len(words), maxRespelt) && !negations[words[i-1]]; i++ {
		if i > 3 && !resumers[words[i-1]] || articles[words[i-1]] || p.namesSomething(words[i]) {
			continue
		}
		readings := p.verbs.match(words[i:])
		if len(readings) == 0 || p.happensToPlayer(words[i-1], readings[0]) {
			continue
		}
		objects := phrases(readings[0].rest)
		if readings[0].sense != senseLeave && isVague(wordsIn(objects)) {
			names := filter(words[:i], func(w string) bool { return p.namesSomething(w) || p.placeWords[w] })
			readings[0].rest = slices.Concat(names, readings[0].rest)
		}
		cmd := p.bestReading(readings)
		isNamed := cmd.target != nil && !cmd.inferred && cmd.action != doRefuse
		if isNamed || cmd.action == doGo || cmd.action == doHelp {
			return cmd, true
		}
	}
	return Command{}, false
}

// happensToPlayer recognises "the wolf bit me".
func (p *parser) happensToPlayer(subject string, r reading) bool {
	return p.namesSomething(subject) && len(r.rest) > 0 && r.rest[0] == "me"
}

// choose makes a command of one candidate, and a question of several. Of scenery it takes the first, which is the
// room's own before the world's.
func (p *parser) choose(a action, candidates []*entity, words []string) Command {
	if len(candidates) == 1 || !candidates[0].isListed() {
		return Command{action: a, target: candidates[0], words: words}
	}
	return Command{action: doAsk, pending: a, choices: candidates}
}
