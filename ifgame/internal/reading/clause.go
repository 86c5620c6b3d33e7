package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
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
		cmd = Command{Action: DoHelp}
	case len(words) == 0:
		cmd = Command{Action: DoNoise, Idle: true}
	case p.isDirectSpeech(tokens, body, mood):
		cmd = p.speak(words)
	case mood == english.Negated && mentions(words, confusion):
		cmd = Command{Action: DoHelp}
	case mood == english.Negated:
		cmd = Command{Action: DoAcknowledge, Idle: true}
	case mood == english.Supposed:
		cmd = Command{Action: DoAcknowledge}
	case mood == english.Question, isSurvey(words):
		cmd = p.question(words)
	case isHypothetical(words) && !p.isSpeech(body):
		cmd = Command{Action: DoAcknowledge, Idle: true}
	default:
		cmd = p.secondGuess(p.orFavour(p.request(words), wordsOf(tokens), words), words)
	}
	if cmd.Action == DoRefuse && mentions(words, bypassing) {
		cmd.Idle = true // "sneak past him and go south"
	}
	if p.HasOpenables && mood == english.Request {
		cmd = p.orCombination(cmd, words)
	}
	if len(p.Subjects) > 0 {
		cmd = p.orEnquiry(cmd, words, mood)
	}
	cmd.Corrected = p.fixed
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
		if (cmd.missed() || cmd.Action == DoApproach) && carrierVerbs[words[0]] {
			if other, ok := p.verbInNoun(words); ok && (other.actsOnNamed() || other.Action == DoGo) {
				return other
			}
		}
		if isRemark := cmd.Action == DoWait || cmd.Action == DoMeta; isRemark && len(readings[0].rest) > 0 {
			if later, ok := p.laterCommand(words); ok {
				return later // "nothing here so go west"
			}
			cmd.Idle = true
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
		return Command{Action: DoHelp} // "no idea what to do"
	}
	cmd := Command{Action: DoAcknowledge}
	if p.Focus != nil && p.listens(p.Focus) || len(p.match(words, p.listeners(), world.ByAlias)) > 0 {
		cmd = p.speak(words)
	}
	cmd.Idle = true
	return cmd
}

// bestReading tries the longest verb first, and a shorter one if only that reaches a thing: "hunt for" may be a
// phrase of one type, and "hunt" a verb of another.
func (p *parser) bestReading(readings []usage) Command {
	cmd := p.command(readings[0])
	if cmd.Action != DoRefuse && cmd.Action != DoUnseen || readings[0].sense == senseDrop {
		return cmd
	}
	for _, r := range readings[1:] {
		other := p.command(r)
		isPlain := readings[0].strong == 0 && (r.looks() || r.moves()) // "look into the well" is only looking
		if other.actsOnNamed() || other.Action == DoGo && r.sense == senseGo || isPlain && other.Action != DoRefuse && other.Action != DoUnseen {
			return other
		}
	}
	return cmd
}

// bareNoun examines a thing, or walks to a neighbouring room, when a line is nothing but its name.
func (p *parser) bareNoun(words []string, readings []usage) (Command, bool) {
	hasVerb := len(readings) > 0
	if hasVerb && p.namedBy(words[0]) == nil && !p.PlaceWords[words[0]] {
		return Command{}, false
	}
	content := filter(words, func(w string) bool { return !english.IsFunctionWord(w) && w != "next" && w != "time" })
	if len(content) == 0 || mentions(words, secondPerson) {
		return Command{}, false
	}
	if hasVerb && len(content) == 1 && (readings[0].sense != noSense || slices.ContainsFunc(p.Listed, readings[0].suits)) {
		return Command{}, false // the word is a name too, but works as a verb here
	}
	covers := func(e *world.Entity) bool {
		if hasVerb {
			return every(content, e.HasNameWord)
		}
		return every(content, func(w string) bool { return e.Words[w] >= world.ByClass })
	}
	if found := p.match(content, filter(p.Listed, covers), world.ByClass); len(found) > 0 {
		return p.choose(DoExamine, found, content), true
	}
	for _, x := range p.Room.Exits {
		place := x.To.Self
		unmistakable := len(content) >= len(place.NameWords) || !p.namesSomething(content[0])
		if covers(place) && unmistakable && fitsBetter(content, place, p.Room.Self) && len(p.placesNamed(content, []*world.Room{x.To})) > 0 {
			return Command{Action: DoGo, Direction: x.Direction}, true
		}
	}
	if found := p.match(content, filter(p.scope, covers), world.ByClass); len(found) > 0 && !hasVerb {
		return p.choose(DoExamine, found, content), true
	}
	return Command{}, false
}

// verbless reads a clause that does not begin with a verb that the world knows.
func (p *parser) verbless(words []string) Command {
	if listener := p.addressee(words); listener != nil {
		return p.asSpeech(Command{Action: DoAct, Target: listener, Words: words})
	}
	if mentions(words, negations) {
		return Command{Action: DoAcknowledge, Idle: true}
	}
	if panel := p.verbs.match(words[1:]); (words[0] == "any" || panelVerbs[words[0]]) && len(panel) > 0 && panel[0].opensPanel() {
		return p.command(panel[0]) // "any hints?"
	}
	if e := p.remarkedOn(words); e != nil {
		return Command{Action: DoAsk, Pending: DoAct, Choices: []*world.Entity{e}, Target: e, Idle: true}
	}
	if p.intent != nil {
		r := usage{&verb{strong: p.intent.Bit}, words[1:]}
		if p.namesSomething(words[0]) {
			r.rest = words
		}
		if cmd := p.command(r); cmd.Action != DoRefuse {
			return cmd
		}
	}
	if cmd, ok := p.laterCommand(words); ok {
		return cmd
	}
	found := p.match(words, p.Listed, world.ByAlias)
	if len(found) == 0 {
		if cmd, ok := p.verblessMove(words); ok {
			return cmd
		}
	}
	switch {
	case p.intent != nil:
		return Command{Action: DoRefuse}
	case len(found) == 1 && p.Usable(found[0]):
		return Command{Action: DoAsk, Pending: DoAct, Choices: found, Target: found[0], Idle: true}
	case len(found) > 0, isContentWord(words[0]) && len(p.match(words[1:], p.scope, world.ByAlias)) > 0:
		return Command{Action: DoRefuse, Idle: true}
	}
	if e := p.elsewhere(words); e != nil && len(words) <= 3 {
		return Command{Action: DoLocate, Target: e, Idle: true}
	}
	return Command{Action: DoNoise, Idle: true}
}

var predicates = english.Set("is are was looks seems keeps might may will would could")

// remarkedOn returns the thing that a clause only makes a statement about, whatever verbs the statement holds: "the
// walrus is too big to fight".
func (p *parser) remarkedOn(words []string) *world.Entity {
	at := slices.IndexFunc(words, func(w string) bool { return predicates[w] })
	if at < 1 || at > 4 || slices.ContainsFunc(words, func(w string) bool { return resumers[w] && w != "to" }) {
		return nil
	}
	if !slices.Contains(words[at:], "too") && words[len(words)-1] != "me" {
		return nil
	}
	if found := p.match(words[:at], p.Listed, world.ByAlias); len(found) == 1 && p.Usable(found[0]) {
		return found[0]
	}
	return nil
}

func isContentWord(word string) bool { return english.IsWord(word) && !english.IsFunctionWord(word) }

// laterCommand finds a verb past the first word: "wolf attack", "eagerly go north", "the barn sounds good lets go".
// It accepts only a command that names its object, or whose object the words before it name.
func (p *parser) laterCommand(words []string) (Command, bool) {
	for i := 1; i < min(len(words), maxRespelt) && !negations[words[i-1]]; i++ {
		if i > 3 && !resumers[words[i-1]] || Articles[words[i-1]] || p.namesSomething(words[i]) {
			continue
		}
		readings := p.verbs.match(words[i:])
		if len(readings) == 0 || p.happensToPlayer(words[i-1], readings[0]) {
			continue
		}
		objects := phrases(readings[0].rest)
		if readings[0].sense != senseLeave && isVague(wordsIn(objects)) {
			names := filter(words[:i], func(w string) bool { return p.namesSomething(w) || p.PlaceWords[w] })
			readings[0].rest = slices.Concat(names, readings[0].rest)
		}
		cmd := p.bestReading(readings)
		isNamed := cmd.Target != nil && !cmd.Inferred && cmd.Action != DoRefuse
		if isNamed || cmd.Action == DoGo || cmd.Action == DoHelp {
			return cmd, true
		}
	}
	return Command{}, false
}

// happensToPlayer recognises "the wolf bit me".
func (p *parser) happensToPlayer(subject string, r usage) bool {
	return p.namesSomething(subject) && len(r.rest) > 0 && r.rest[0] == "me"
}

// choose makes a command of one candidate, and a question of several. Of scenery it takes the first, which is the
// room's own before the world's.
func (p *parser) choose(a Action, candidates []*world.Entity, words []string) Command {
	if len(candidates) == 1 || !candidates[0].IsListed() {
		return Command{Action: a, Target: candidates[0], Words: words}
	}
	return Command{Action: DoAsk, Pending: a, Choices: candidates}
}
