package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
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
	for _, d := range world.Directions {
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
	relativeWays = english.Set(`left right forward forwards ahead straight up down u d in inside upstairs
		downstairs out outside backward backwards`)
	pathWords = english.Set("exit path way road route door street lane direction side passage track trail")
)

// wayIn returns the first compass direction among words.
func wayIn(words []string) string {
	for i, word := range words {
		way := direction(word)
		if isStrayLetter := len(word) <= 2 && i > 0 && i < len(words)-1; way == "" || isStrayLetter {
			continue
		}
		if i+1 < len(words) && direction(words[i+1]) != "" && direction(words[i+1]) != way {
			return diagonal // "north east"
		}
		return way
	}
	return ""
}

func (p *parser) bareDirection(words []string) (Command, bool) {
	alone := func() bool { return len(phrases(words[1:])) == 0 }
	switch first := words[0]; {
	case direction(first) != "" && (len(first) > 2 || alone()):
		return goCommand(wayIn(words)), true
	case onwards[first] && every(wordsIn(phrases(words)), isWayWord) && !p.namesSomething(first):
		return p.explore(), true
	case relativeWays[first] && alone():
		return Command{Action: DoWhichWay}, true
	}
	return Command{}, false
}

func goCommand(way string) Command {
	if way == diagonal {
		return Command{Action: DoWhichWay}
	}
	return Command{Action: DoGo, Direction: way}
}

// Verbs that are not of going, and yet go when their object is a way or a neighbouring room: "try the inn".
var visiting = english.Set("take get try use choose pick see check find do catch board reach hit")

// movement reads a verb as going somewhere, if its words name a way or a place.
func (p *parser) movement(r usage, objects []phrase) (Command, bool) {
	words := wordsIn(objects)
	if !r.moves() {
		return p.takeWay(r, objects, words)
	}
	if way := wayIn(r.rest); way != "" {
		return goCommand(way), true
	}
	if len(words) == 0 && slices.Contains(r.rest, "there") {
		words = p.remark
	}
	here := p.match(words, p.Listed, world.ByAlias)
	leavesObject := r.key == "leave" && len(objects) > 0 && objects[0].preposition == ""
	if to := p.neighbourNamed(words, here); to != nil && !leavesObject {
		return p.towards(to, nil), true
	}
	var far *world.Room
	if len(here) == 0 {
		far = p.destination(words)
	}
	switch goesBack := r.sense == senseBack || slices.Contains(r.rest, "back"); {
	case goesBack && p.Previous == nil && len(here) == 0 && far == nil && mentions(r.rest, departures):
		return p.explore(), true // "back down the stairs and out"
	case goesBack && len(here) == 0 && far == nil:
		return p.back(), true
	case r.key == "explore" && far == nil && len(words) > 0 && !mentions(words, onwards):
		return p.look(r, objects), true
	case leavesObject && len(p.match(words, p.Held, world.ByAlias)) > 0:
		return p.handle(DoDrop, r, objects, p.isCarried)
	case leavesObject && (mentions(r.rest, inPeace) || len(p.match(words, p.Listed, world.ByClass)) > 0 || isVague(words)):
		return Command{Action: DoAcknowledge, Idle: true}, true
	case r.sense == senseLeave && r.strong == 0 && (far == nil || leavesObject || !slices.Contains(r.rest, "to") && r.key != "explore"):
		return p.explore(), true
	case far != nil:
		return p.towards(far, p.elsewhere(words)), true
	}
	return Command{}, false
}

var inPeace = english.Set("alone be peace")

// takeWay reads "take the north path" and "try the inn".
func (p *parser) takeWay(r usage, objects []phrase, words []string) (Command, bool) {
	if len(words) == 0 {
		return Command{}, false
	}
	onlyWay := every(words, func(w string) bool { return direction(w) != "" || pathWords[w] || p.isGoing(w) })
	if way := wayIn(words); way != "" && onlyWay && r.sense != senseLook && (r.strong == 0 || r.sense != noSense) {
		return goCommand(way), true
	}
	if !visiting[r.key] && r.key != "check out" {
		return Command{}, false
	}
	if !r.looks() && r.rest[0] != "me" && every(words, func(w string) bool { return pathWords[w] || onwards[w] }) && mentions(words, pathWords) {
		if onlyWay && !mentions(r.rest, indefinite) && len(p.Room.Exits) > 1 {
			return Command{Action: DoWhichWay}, true
		}
		return p.explore(), true // "pick any street"
	}
	here := p.match(words, p.Listed, world.ByClass)
	if len(here) > 0 || objects[0].topic {
		return Command{}, false
	}
	rivals := p.match(words, p.Room.Scenery, world.ByAlias)
	if r.sense == senseTake && pathWords[objects[0].head()] {
		rivals = nil // a path is not for picking up
	}
	to := p.neighbourNamed(words, rivals)
	if to == nil && objects[0].preposition == "to" {
		to = p.destination(words) // "take me to the pier"
	} else if to != nil && !every(words, func(w string) bool {
		return to.Self.Words[w] >= world.ByAlias || pathWords[w] || padding[w] || direction(w) != ""
	}) {
		to = nil
	}
	return p.towards(to, nil), to != nil
}

var (
	headings = english.Set("to towards toward into onto up down along across through")
	seeming  = english.Set("sounds looks seems")
	appeals  = english.Set("good nice fun lovely great interesting cool promising")
)

// verblessMove reads "to the pier", "off north I go" and "the barn sounds fun".
func (p *parser) verblessMove(words []string) (Command, bool) {
	if way := wayIn(words); way != "" {
		cmd := goCommand(way)
		cmd.Inferred = true
		return cmd, true
	}
	to := slices.IndexFunc(words, func(w string) bool { return headings[w] })
	if isChoice := words[0] == "somewhere" || mentions(words, seeming) && mentions(words, appeals); isChoice {
		to = 0
	}
	if to < 0 {
		return Command{}, false
	}
	place := p.neighbourNamed(words[to:], nil)
	cmd := p.towards(place, nil)
	cmd.Inferred = true
	return cmd, place != nil
}

var (
	onwards    = english.Set("next another new different other somewhere elsewhere anywhere onward onwards further random whichever wherever")
	indefinite = english.Set("a an any either")
	areaWords  = english.Set("room area place location scene screen")
	// After a verb of going, with no object, these mean any way out: "walk on", "head off".
	departures = english.Set("on off away out outside along")
)

// approach reads a verb of going whose words name no way.
func (p *parser) approach(r usage, objects []phrase) Command {
	words := wordsIn(objects)
	for _, ph := range objects {
		found := p.resolve(ph, (*world.Entity).IsListed)
		if len(found) > 0 && slices.Contains(p.scope, found[0]) && world.Fit(ph.words, found[0], world.ByClass) > 0 && !every(ph.words, isWayWord) {
			if passes := r.keepsGoing() || ph.preposition == "through"; passes && !found[0].IsListed() {
				return p.onward() // "go through the gate"
			}
			return Command{Action: DoApproach, Target: found[0], Words: ph.words, Idle: true}
		}
	}
	anyWay := mentions(r.rest, departures) || mentions(r.rest, indefinite) || r.keepsGoing()
	if mentions(words, onwards) || anyWay && every(words, func(w string) bool { return isWayWord(w) || departures[w] || p.isGoing(w) }) {
		return p.explore()
	}
	return Command{Action: DoWhichWay, Idle: len(objects) == 0 && !mentions(r.rest, relativeWays)}
}

// onward leaves by the only exit that is not the way back, or else asks.
func (p *parser) onward() Command {
	if ahead := filter(p.Room.Exits, func(x world.Exit) bool { return x.To != p.Previous }); len(ahead) == 1 {
		return Command{Action: DoGo, Direction: ahead[0].Direction, Inferred: true}
	}
	return Command{Action: DoWhichWay}
}

func isWayWord(word string) bool { return pathWords[word] || onwards[word] || areaWords[word] }

// isGoing recognises the second verb of "carry on walking".
func (p *parser) isGoing(word string) bool {
	return strings.HasSuffix(word, "ing") && slices.ContainsFunc(p.verbs.phrases[word], (*verb).moves)
}
