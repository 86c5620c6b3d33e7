package ifgame

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/english"
)

// direction returns the compass direction that a word names, which may be one that no exit can have.
func direction(word string) string {
	switch word {
	case "n":
		return "north"
	case "e":
		return "east"
	case "s":
		return "south"
	case "w":
		return "west"
	case "ne", "nw", "se", "sw", "northeast", "northwest", "southeast", "southwest":
		return diagonal
	}
	for _, d := range directions {
		if suffix, ok := strings.CutPrefix(word, d); ok && compassEndings[suffix] {
			return d
		}
	}
	return ""
}

const diagonal = "diagonal"

var (
	compassEndings = map[string]bool{"": true, "ward": true, "wards": true, "ern": true, "bound": true, "erly": true}
	// Ways that the compass cannot settle.
	relativeWays = english.Set(`left right forward forwards ahead straight onward onwards up down u d in inside upstairs
		downstairs out outside backward backwards`)
	pathWords = english.Set("exit path way road route door street lane direction side passage")
)

// wayIn returns the one compass direction among words.
func (p *parser) wayIn(words []string) string {
	way := ""
	for i, word := range words {
		d := direction(word)
		if d == "" || len(word) <= 2 && i < len(words)-1 && i > 0 {
			continue
		}
		if way != "" && d != way && direction(words[i-1]) != "" {
			return diagonal // "north east"
		}
		if way == "" {
			way = d
		}
	}
	return way
}

func (p *parser) bareDirection(words []string) (Command, bool) {
	if direction(words[0]) != "" && (len(words[0]) > 2 || len(phrases(words[1:])) == 0) {
		return p.goCommand(p.wayIn(words)), true
	}
	if relativeWays[words[0]] && len(phrases(words[1:])) == 0 {
		return Command{action: doWhichWay}, true
	}
	return Command{}, false
}

func (p *parser) goCommand(way string) Command {
	if way == diagonal {
		return Command{action: doWhichWay}
	}
	return Command{action: doGo, direction: way}
}

// movement reads a verb as going somewhere, if its words name a way or a place.
func (p *parser) movement(r reading, objects []phrase) (Command, bool) {
	moves := r.sense == senseGo || r.sense == senseLeave || r.sense == senseBack
	var words []string
	for _, ph := range objects {
		words = append(words, ph.words...)
	}
	if !moves {
		onlyWay := !slices.ContainsFunc(words, func(w string) bool { return direction(w) == "" && !pathWords[w] })
		if way := p.wayIn(words); way != "" && onlyWay && r.sense != senseLook && (r.strong == 0 || r.sense != noSense) {
			return p.goCommand(way), true // "take the north path"
		}
		if r.key != "get" && r.key != "take" || len(objects) == 0 || objects[0].preposition != "to" {
			return Command{}, false
		}
	}
	if way := p.wayIn(r.rest); way != "" {
		return p.goCommand(way), true
	}
	nearby := p.placesNamed(words, p.neighbours())
	here := p.match(words, p.listed, byAlias)
	if len(nearby) == 1 && r.key != "leave" && (len(here) == 0 || fit(words, nearby[0].self, byAlias) > fit(words, here[0], byAlias)) &&
		slices.Contains(p.placesNamed(words, p.rooms), nearby[0]) {
		return p.towards(nearby[0], nil), true
	}
	if (r.sense == senseBack || slices.Contains(r.rest, "back")) && len(here) == 0 && p.destination(words) == nil {
		return p.towards(p.roomByID[p.state.Previous], nil), true
	}
	if r.sense == senseLeave && r.strong == 0 && (r.key != "explore" && r.key != "leave" || p.destination(words) == nil || r.key == "leave") {
		if r.key == "explore" && len(words) > 0 && len(p.match(words, p.scope, byAlias)) > 0 || len(p.match(words, filter(p.scope, p.isCarried), byAlias)) > 0 {
			return p.look(r, objects), true
		}
		return p.explore(), true
	}
	if len(here) == 0 {
		if to := p.destination(words); to != nil {
			return p.towards(to, p.elsewhere(words)), true
		}
	}
	return Command{}, false
}

func (p *parser) neighbours() []*room {
	rooms := make([]*room, len(p.room.exits))
	for i, x := range p.room.exits {
		rooms[i] = x.to
	}
	return rooms
}

func (p *parser) placesNamed(words []string, among []*room) []*room {
	var best []*room
	top := 1
	for _, r := range among {
		score := 0
		for _, word := range words {
			if r.self.words[word] >= byAlias {
				score++
			}
		}
		if score > top {
			best, top = nil, score
		}
		if score == top {
			best = append(best, r)
		}
	}
	return best
}

// destination is the other room that words name, or that holds the person they name.
func (p *parser) destination(words []string) *room {
	if len(words) == 0 {
		return nil
	}
	places, someone := p.placesNamed(words, p.rooms), p.elsewhere(words)
	local := p.match(words, p.room.scenery, byAlias)
	switch {
	case len(places) == 1 && places[0] != p.room && (len(local) == 0 || fit(words, places[0].self, byAlias) > fit(words, local[0], byAlias)):
		return places[0]
	case someone != nil && len(local) == 0:
		return p.roomByID[p.state.where(someone)]
	}
	return nil
}

// towards takes one step to a room. A line is one turn, so a longer walk is handed back to be sent again.
func (p *parser) towards(to *room, seeking *entity) Command {
	if to == nil {
		return Command{action: doWhichWay}
	}
	path := route(p.room, to)
	if len(path) == 0 {
		return Command{action: doLook}
	}
	cmd := Command{action: doGo, direction: path[0].direction, inferred: seeking != nil || len(path) > 1}
	if len(path) > 1 {
		cmd.rest = "go to " + to.Name
	}
	return cmd
}

// explore leaves by an exit that the player has not tried, or else by any but the way back.
func (p *parser) explore() Command {
	ways := filter(p.room.exits, func(x exit) bool { return !slices.Contains(p.state.Visited, x.to.ID) })
	if len(ways) == 0 {
		ways = filter(p.room.exits, func(x exit) bool { return x.to.ID != p.state.Previous })
	}
	if len(ways) == 0 {
		ways = p.room.exits
	}
	if len(ways) == 0 {
		return Command{action: doWhichWay}
	}
	return Command{action: doGo, direction: ways[p.state.draws(p.state.Turn, "explore").IntN(len(ways))].direction, inferred: true}
}

var onwards = english.Set("next another new different other somewhere elsewhere anywhere")

// approach reads a verb of going whose words name no way.
func (p *parser) approach(r reading, objects []phrase) Command {
	if len(objects) > 0 && onwards[objects[0].words[0]] {
		return p.explore()
	}
	for _, ph := range objects {
		if found := p.resolve(ph, (*entity).isListed); len(found) > 0 && slices.Contains(p.scope, found[0]) && fit(ph.words, found[0], byClass) > 0 {
			return Command{action: doApproach, target: found[0], words: ph.words, idle: true}
		}
	}
	return Command{action: doWhichWay, idle: len(objects) == 0 && !slices.ContainsFunc(r.rest, func(w string) bool { return relativeWays[w] })}
}
