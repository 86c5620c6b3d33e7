package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/english"
)

// command gives a verb its object. A thing's own action comes first, then what the verb means to the engine.
func (p *parser) command(r reading) Command {
	objects := phrases(r.rest)
	if inner := p.verbs.match(withoutLeadIn(r.rest)); len(inner) > 0 && p.handsOver(r, inner[0]) {
		return p.bestReading(inner) // "go talk to her", "use magic", "keep talking"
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
		if cmd, ok := p.handle(doTake, objects, func(e *entity) bool { return e.portable && slices.Contains(p.listed, e) }); ok {
			return cmd
		}
	case senseDrop:
		if cmd, ok := p.handle(doDrop, objects, p.isCarried); ok {
			return cmd
		}
	case senseGo, senseLeave, senseBack:
		if r.strong == 0 {
			return p.approach(r, objects)
		}
	case senseGreet:
		return p.speak(r.rest)
	case senseGesture, senseUse:
		aimed.idle = true
	}
	if r.strong == 0 && aimed.target == nil && p.intent != nil && r.sense != senseTake && r.sense != senseDrop {
		if other := p.aim(reading{&verb{strong: p.intent.bit}, r.rest}, objects); other.action == doAct && !other.inferred {
			return other
		}
	}
	return aimed
}

var plainActions = map[sense]action{senseInventory: doInventory, senseQuests: doQuests, senseExits: doExits,
	senseHelp: doHelp, senseWait: doWait, senseMeta: doMeta}

var (
	leadIns    = english.Set("to and on some my over up")
	gameWords  = english.Set("game command commands menu screen page instructions play stuck lost confused progress turn moment")
	auxiliary  = english.Set("keep continue start begin carry")
	handsOverS = []sense{senseGo, senseUse, senseBack}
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
	if p.namesSomething(word) && (len(second.rest) == 0 || p.namesSomething(second.rest[0])) || len(p.placesNamed([]string{word}, p.neighbours())) > 0 {
		return false
	}
	if second.sense >= senseInventory && second.sense <= senseHelp && len(second.rest) == 0 && !p.namesSomething(word) {
		return first.sense == senseLook || first.sense == senseUse || first.key == "open" || first.key == "show" || first.key == "get" || first.key == "need"
	}
	if auxiliary[first.key] || first.key == "carry on" {
		return true
	}
	return slices.Contains(handsOverS, first.sense) && first.strong == 0 &&
		(second.strong != 0 || second.sense == senseLook || second.sense == senseSeek || second.sense == senseTake) &&
		p.elsewhere([]string{word}) == nil && len(p.placesNamed([]string{word}, p.rooms)) == 0
}

// aboutGame keeps bare "help" apart from "help the baker".
func (p *parser) aboutGame(r reading, objects []phrase) bool {
	if len(objects) == 0 || gameWords[objects[0].words[0]] || objects[0].topic || len(r.rest) > 0 && r.rest[0] == "me" {
		return true
	}
	return r.strong == 0 && !slices.ContainsFunc(p.listed, r.suits)
}

func (p *parser) isCarried(e *entity) bool { return e.kind == aThing && p.state.where(e) == carried }

// aim looks for a thing whose own action the verb asks for. It refuses if there is none.
func (p *parser) aim(r reading, objects []phrase) Command {
	suits := func(e *entity) bool { return r.suits(e) && slices.Contains(p.listed, e) }
	cmd := Command{action: doAct, words: r.rest}
	var named *entity    // something here that the verb does not suit
	var strange []phrase // words that name nothing here
	for _, ph := range objects {
		if ph.topic {
			continue
		}
		if slices.ContainsFunc(ph.words, func(w string) bool { return allWords[w] }) {
			return p.everything(doAct, r.rest, suits)
		}
		found := p.resolve(ph, suits)
		switch {
		case len(found) > 0 && suits(found[0]) && (named == nil || !named.isListed() || reaches[ph.preposition]):
			cmd = p.choose(doAct, filter(found, suits), r.rest)
			cmd.inferred = fit(ph.words, found[0], byAlias) == 0
			return p.withItem(cmd, objects, ph)
		case len(found) > 0 && p.isCarried(found[0]):
		case len(found) > 0 && !instruments[ph.preposition] && named == nil:
			named = found[0]
		case len(found) == 0 && !isVague(ph.words) && (!instruments[ph.preposition] || p.speaks(r)):
			strange = append(strange, ph)
		}
	}
	candidates := filter(p.listed, suits)
	if p.speaks(r) && p.onlyWords(r, named, strange) {
		named, strange = nil, nil
	}
	switch {
	case named != nil:
		return Command{action: doRefuse, target: named}
	case len(strange) > 0:
		cmd = Command{action: doRefuse, target: p.elsewhere(strange[0].words)}
		if len(candidates) == 1 && r.strong != 0 && cmd.target == nil {
			cmd.choices = candidates
		}
		return cmd
	case len(candidates) == 0, r.strong == 0 && len(objects) == 0 && r.sense != senseTake && r.sense != senseUse && r.sense != noSense:
		return Command{action: doRefuse}
	case slices.Contains(candidates, p.focus):
		candidates = []*entity{p.focus}
	}
	cmd = p.choose(doAct, candidates, r.rest)
	cmd.inferred = true
	return p.withItem(cmd, objects, phrase{})
}

// reaches are the prepositions after which the real object may follow another thing: "protect Odo from the wolf".
var reaches = english.Set("from against to at on")

func (p *parser) speaks(r reading) bool {
	return slices.ContainsFunc(p.types, func(t *actionType) bool { return t.Spoken && (r.strong&t.bit != 0 || r.sense == senseGreet) })
}

var addressing = english.Set("to with at")

// onlyWords reports whether the objects of a verb of speech are things said or offered ("say good morning", "offer
// my help"), and not a listener who is absent or cannot answer.
func (p *parser) onlyWords(r reading, named *entity, strange []phrase) bool {
	if named != nil && (named.isListed() || !speechVerbs[r.key] && r.sense != senseGreet) {
		return false
	}
	if len(r.rest) > 0 && (r.rest[0] == "the" || addressing[r.rest[0]] && r.key != "offer" && r.key != "agree" && r.key != "promise") && r.key != "accept" {
		return false
	}
	return !slices.ContainsFunc(strange, func(ph phrase) bool {
		e := p.elsewhere(ph.words)
		return e != nil && e.actionType != nil || pronouns[ph.words[0]]
	})
}

// withItem notes a carried thing that the line names, or else that an unknown instrument was dropped.
func (p *parser) withItem(cmd Command, objects []phrase, target phrase) Command {
	inventory := filter(p.scope, p.isCarried)
	for _, ph := range objects {
		if ph.topic {
			continue
		}
		if held := p.match(ph.words, inventory, byAlias); len(held) > 0 {
			cmd.item = held[0]
		} else if instruments[ph.preposition] && !slices.Equal(ph.words, target.words) && !isVague(ph.words) &&
			cmd.target != nil && !cmd.target.actionType.Spoken {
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
	} else if slices.ContainsFunc(phrases(words), func(ph phrase) bool { return !isVague(ph.words) }) {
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
func (p *parser) handle(a action, objects []phrase, suits func(*entity) bool) (Command, bool) {
	if len(objects) > 0 && allWords[objects[0].words[0]] {
		var words []string
		for _, ph := range objects {
			words = append(words, ph.words...)
		}
		if len(words) > 1 && !isVague(words) {
			words = slices.Insert(words, 1, "but")
		}
		return p.everything(a, words, suits), true
	}
	var found []*entity
	if len(objects) > 0 {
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

var surroundings = english.Set("room area place surroundings location scene everything all things")

// look reads looking and searching.
func (p *parser) look(r reading, objects []phrase) Command {
	if len(objects) == 0 || surroundings[objects[0].words[0]] {
		if slices.Contains(r.rest, "me") && r.rest[0] != "around" || slices.Contains(r.rest, "myself") {
			return Command{action: doInventory}
		}
		return Command{action: doLook}
	}
	ph := objects[0]
	if ph.topic {
		return p.question(r.rest)
	}
	if way := p.wayIn(ph.words); way != "" && !p.namesSomething(ph.words[len(ph.words)-1]) {
		return Command{action: doPeek, direction: way}
	}
	if ph.words[0] == "self" {
		return Command{action: doInventory}
	}
	found := p.resolve(ph, func(*entity) bool { return true })
	if len(found) == 0 && isVague(ph.words) {
		if found = p.listed; len(found) == 0 {
			return Command{action: doLook}
		}
	}
	absent := p.elsewhere(ph.words)
	switch {
	case len(found) > 0 && !slices.Contains(p.scope, found[0]):
	case r.sense == senseSeek && absent != nil && (len(found) == 0 || fit(ph.words, found[0], byAlias) == 0):
		return p.towards(p.roomByID[p.state.where(absent)], absent)
	case len(found) > 0:
		return p.choose(doExamine, found, ph.words)
	case absent != nil:
		return Command{action: doLocate, target: absent}
	}
	if places := p.placesNamed(ph.words, p.rooms); len(places) == 1 {
		return Command{action: doLocate, target: places[0].self}
	}
	if r.sense == senseSeek {
		return Command{action: doRefuse}
	}
	return Command{action: doUnseen}
}
