package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/english"
)

// command gives a verb its object. A thing's own action comes first, then what the verb means to the engine.
func (p *parser) command(r reading) Command {
	if inner := p.verbs.match(withoutLeadIn(r.rest)); len(inner) > 0 && p.handsOver(r, inner[0]) {
		return p.bestReading(inner) // "go talk to her", "use magic", "keep talking"
	}
	objects := phrases(r.rest)
	if r.sense == senseShun {
		return Command{action: doAcknowledge, idle: true}
	}
	if cmd, ok := p.movement(r, objects); ok {
		return cmd
	}
	if r.sense >= senseInventory && p.aboutGame(r, objects) {
		return Command{action: plainActions[r.sense]}
	}
	aimed := p.aim(r, objects)
	if aimed.action == doAct || aimed.action == doAsk {
		return aimed
	}
	switch r.sense {
	case senseLook, senseSeek:
		return p.look(r, objects)
	case senseTake:
		if cmd, ok := p.handle(doTake, r, objects, p.canTake); ok {
			return cmd
		}
		return aimed
	case senseDrop:
		if cmd, ok := p.handle(doDrop, r, objects, p.isCarried); ok {
			return cmd
		}
		return aimed
	case senseGo, senseLeave, senseBack:
		if r.strong == 0 {
			return p.approach(r, objects)
		}
	case senseGreet:
		return p.speak(r.rest)
	case senseGesture, senseUse:
		aimed.idle = true
	}
	if r.strong == 0 && aimed.target == nil && p.intent != nil {
		if other := p.aim(reading{&verb{strong: p.intent.bit}, r.rest}, objects); other.actsOnNamed() {
			return other
		}
	}
	return aimed
}

var plainActions = map[sense]action{senseInventory: doInventory, senseQuests: doQuests, senseExits: doExits,
	senseHelp: doHelp, senseWait: doWait, senseMeta: doMeta}

var (
	leadIns     = english.Set("to and on some my over up me the")
	gameWords   = english.Set("game command commands menu screen page instructions play stuck lost confused progress turn moment")
	auxiliaries = english.Set("keep continue start begin carry switch")
	panelVerbs  = english.Set("open show get need want give list have") // "open inventory"
)

func withoutLeadIn(words []string) []string {
	for len(words) > 1 && leadIns[words[0]] {
		words = words[1:]
	}
	return words
}

// handsOver reports whether the first verb only leads to the second.
func (p *parser) handsOver(first, second reading) bool {
	word := withoutLeadIn(first.rest)[0]
	if second.opensPanel() && len(phrases(second.rest)) == 0 && p.named[word] == nil {
		return first.sense == senseLook || first.sense == senseUse || panelVerbs[first.key]
	}
	isNoun := p.namesSomething(word) && (len(second.rest) == 0 || p.namesSomething(second.rest[0]))
	lead := first.rest[:len(first.rest)-len(withoutLeadIn(first.rest))]
	switch {
	case isNoun, slices.Contains(lead, "the"), p.placeWords[word] && len(phrases(second.rest)) == 0:
		return false
	case auxiliaries[first.key], first.key == "carry on":
		return true
	}
	leads := first.strong == 0 && (first.sense == senseGo || first.sense == senseUse || first.sense == senseBack)
	follows := second.strong != 0 || second.loose != 0 && !second.moves() || second.looks() || second.sense == senseTake
	return leads && follows && p.elsewhere([]string{word}) == nil && !p.placeWords[word]
}

// aboutGame keeps bare "help" apart from "help the baker".
func (p *parser) aboutGame(r reading, objects []phrase) bool {
	if mentions(r.rest, secondPerson) && p.speaks(r) {
		return false
	}
	if len(objects) == 0 || gameWords[objects[0].words[0]] || objects[0].topic || r.rest[0] == "me" {
		return true
	}
	return r.strong == 0 && !slices.ContainsFunc(p.listed, r.suits)
}

func (p *parser) isHere(e *entity) bool    { return slices.Contains(p.listed, e) }
func (p *parser) isCarried(e *entity) bool { return e.portable && p.state.where(e) == carried }
func (p *parser) canTake(e *entity) bool   { return e.portable && p.isHere(e) }

var (
	// The prepositions after which the real object may follow another thing: "throw the kite at the wolf".
	reaches = english.Set("from against to at on")
	// Verbs whose action falls on what follows "from".
	rescues = english.Set("save rescue protect defend shield guard")
)

// aim looks for a thing whose own action the verb asks for. It refuses if there is none.
func (p *parser) aim(r reading, objects []phrase) Command {
	suits := func(e *entity) bool { return r.suits(e) && p.isHere(e) }
	if from := slices.IndexFunc(objects, func(ph phrase) bool { return ph.preposition == "from" }); from > 0 && rescues[r.key] {
		objects = objects[from:]
	}
	var unsuited *entity // something here that was named, and that the verb does not suit
	var strange []phrase // words that name nothing here
	for _, ph := range objects {
		if ph.topic {
			continue
		}
		if mentions(ph.words, allWords) {
			return p.everything(doAct, r.rest, suits)
		}
		found, isTool := p.resolve(ph, suits), instruments[ph.preposition]
		if len(found) == 0 {
			if !isVague(ph.words) && (!isTool || p.speaks(r)) {
				strange = append(strange, ph)
			}
			continue
		}
		taken := unsuited != nil && unsuited.isListed() && !reaches[ph.preposition]
		if suits(found[0]) && !taken {
			cmd := p.choose(doAct, filter(found, suits), r.rest)
			cmd.inferred = fit(ph.words, found[0], byAlias) == 0
			return p.withItem(cmd, objects, ph)
		}
		if unsuited == nil && !p.isCarried(found[0]) && (!isTool || p.speaks(r)) {
			unsuited = found[0]
		}
	}
	if p.speaks(r) && p.onlyWords(r, unsuited, strange) {
		unsuited, strange = nil, nil
	}
	if unsuited != nil {
		return Command{action: doRefuse, target: unsuited}
	}
	return p.supply(r, objects, strange, filter(p.listed, suits))
}

// supply gives a verb the object that the line left out, if only one fits. It never guesses at a strange name.
func (p *parser) supply(r reading, objects, strange []phrase, candidates []*entity) Command {
	if len(strange) > 0 {
		cmd := Command{action: doRefuse, target: p.elsewhere(strange[0].words)}
		if len(candidates) == 1 && r.strong != 0 && cmd.target == nil {
			cmd.choices = candidates
		}
		return cmd
	}
	hasObject := slices.ContainsFunc(objects, func(ph phrase) bool { return isVague(ph.words) })
	if len(candidates) == 0 || !hasObject && !r.impliesObject() {
		return Command{action: doRefuse}
	}
	if slices.Contains(candidates, p.focus) {
		candidates = []*entity{p.focus}
	}
	cmd := p.choose(doAct, candidates, r.rest)
	cmd.inferred = true
	return p.withItem(cmd, objects, phrase{})
}

// withItem notes a carried thing that the line names, or else that an unknown instrument was dropped.
func (p *parser) withItem(cmd Command, objects []phrase, target phrase) Command {
	for _, ph := range objects {
		if ph.topic {
			continue
		}
		isTool := instruments[ph.preposition] && !slices.Equal(ph.words, target.words) && !isVague(ph.words)
		if held := p.match(ph.words, p.held, byAlias); len(held) > 0 {
			cmd.item = held[0]
		} else if isTool && cmd.target != nil && !cmd.target.actionType.Spoken {
			cmd.dropped = len(p.match(ph.words, p.scope, byText)) == 0
		}
	}
	return cmd
}

// everything does the first of "take all but the hat", and hands back the others.
func (p *parser) everything(a action, words []string, suits func(*entity) bool) Command {
	candidates := filter(p.scope, suits)
	if i := slices.IndexFunc(words, func(w string) bool { return w == "but" || w == "except" }); i >= 0 {
		candidates = filter(candidates, func(e *entity) bool { return fit(words[i:], e, byClass) == 0 })
		words = words[:i]
	}
	if named := p.match(words, p.scope, byClass); len(named) > 0 { // "all the ore"
		candidates = filter(candidates, func(e *entity) bool { return fit(words, e, byClass) > 0 })
	} else if !isVague(wordsIn(phrases(words))) {
		candidates = nil
	}
	if len(candidates) == 0 {
		return Command{action: doRefuse}
	}
	var rest []string
	for _, e := range candidates[1:] {
		rest = append(rest, (&Command{action: a, target: e}).reading())
	}
	return Command{action: a, target: candidates[0], inferred: true, rest: strings.Join(rest, ". ")}
}

// handle finds the object of taking or dropping.
func (p *parser) handle(a action, r reading, objects []phrase, suits func(*entity) bool) (Command, bool) {
	var found []*entity
	if len(objects) > 0 {
		if allWords[objects[0].words[0]] {
			return p.everything(a, r.rest, suits), true
		}
		found = p.resolve(objects[0], suits)
	}
	vague := len(found) == 0 && (len(objects) == 0 || isVague(objects[0].words))
	if vague {
		found = filter(p.scope, suits)
	}
	if len(found) == 0 || !suits(found[0]) {
		return Command{}, false
	}
	cmd := p.choose(a, found, nil)
	cmd.inferred = vague
	return cmd, true
}
