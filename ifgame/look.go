package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

var (
	enquiries  = english.Set("see check find")
	appearance = english.Set("look looks looking wearing holding carrying doing watching")
)

var surroundings = english.Set("room area place surroundings location scene everything all things description")

// look reads looking and searching.
func (p *parser) look(r reading, objects []phrase) Command {
	if len(objects) == 0 || every(objects[0].words, func(w string) bool { return surroundings[w] || w == "this" }) {
		if slices.Equal(r.rest, []string{"me"}) || slices.Equal(r.rest, []string{"at", "me"}) || slices.Contains(r.rest, "myself") {
			return Command{action: doInventory}
		}
		return Command{action: doLook}
	}
	ph := objects[0]
	if strings.HasPrefix(r.key, "tell me") && secondPerson[r.rest[0]] {
		return p.speak(r.rest)
	}
	if roams := strings.HasSuffix(r.key, "round") || r.key == "explore"; roams && p.room.self.words[ph.head()] >= byAlias {
		return Command{action: doLook} // "look around the ship"
	}
	hasTopic := ph.topic || slices.Contains(r.rest, "about") && len(objects) > 1
	if asked := p.match(r.rest, p.listeners(), byClass); (hasTopic || mentions(r.rest, aboutNeeds)) && enquiries[r.key] && len(asked) > 0 && !mentions(r.rest, appearance) {
		return p.asSpeech(p.choose(doAct, asked, r.rest)) // "see what she wants"
	}
	if asked := p.match(ph.words, p.listeners(), byClass); ph.preposition == "from" && enquiries[r.key] && len(asked) > 0 {
		return p.asSpeech(p.choose(doAct, asked, r.rest)) // "find out from her how it works"
	}
	if ph.topic && !slices.Contains(r.rest, "about") {
		return p.question(r.rest)
	}
	if way := wayIn(ph.words); way != "" && !p.namesSomething(ph.head()) {
		return Command{action: doPeek, direction: way}
	}
	if ph.words[0] == "self" {
		return Command{action: doInventory}
	}
	found := p.resolve(ph, func(*entity) bool { return true })
	if len(found) == 0 && isVague(ph.words) {
		if found = p.listed; len(found) == 0 || slices.Contains(r.rest, "again") || r.key == "repeat" {
			return Command{action: doLook}
		}
	}
	namedHere := len(found) > 0 && fit(ph.words, found[0], byAlias) > 0
	if namedHere || len(found) > 0 && r.sense != senseSeek {
		return p.examineFound(found, ph)
	}
	absent := p.elsewhere(ph.words)
	switch places := p.placesNamed(ph.words, p.rooms); {
	case absent != nil && r.sense == senseSeek:
		return p.towards(p.roomByID[p.state.where(absent)], absent)
	case len(found) > 0:
		return p.examineFound(found, ph)
	case absent != nil:
		return Command{action: doLocate, target: absent}
	case len(places) == 1:
		return Command{action: doLocate, target: places[0].self}
	case r.sense == senseSeek:
		return Command{action: doRefuse}
	}
	return Command{action: doUnseen}
}

func (p *parser) examineFound(found []*entity, ph phrase) Command {
	if !slices.Contains(p.scope, found[0]) {
		return Command{action: doUnseen} // "it" has gone
	}
	return p.choose(doExamine, found, ph.words)
}
