package ifgame

import "slices"

// neighbourNamed is the adjoining room that words name better than any other room, and than the rivals here.
func (p *parser) neighbourNamed(words []string, rivals []*entity) *room {
	if !mentions(words, p.placeWords) {
		return nil
	}
	nearby := p.placesNamed(words, p.neighbours())
	if len(nearby) != 1 || !slices.Contains(p.placesNamed(words, p.rooms), nearby[0]) {
		return nil
	}
	if len(rivals) > 0 && !fitsBetter(words, nearby[0].self, rivals[0]) {
		return nil
	}
	return nearby[0]
}

// back returns to the previous room, or takes the only way out.
func (p *parser) back() Command {
	if p.state.Previous == "" && len(p.room.exits) == 1 {
		return p.explore()
	}
	return p.towards(p.roomByID[p.state.Previous], nil)
}

func (p *parser) neighbours() []*room {
	rooms := make([]*room, len(p.room.exits))
	for i, x := range p.room.exits {
		rooms[i] = x.to
	}
	return rooms
}

func (p *parser) placesNamed(words []string, among []*room) []*room {
	if !mentions(words, p.placeWords) {
		return nil
	}
	var best []*room
	top := 1
	for _, r := range among {
		score := 0
		for _, word := range words {
			if r.self.words[word] >= byAlias {
				score++
			}
		}
		if score == 1 && slices.Contains(words, "home") && r.self.words["home"] >= byAlias && !r.isHome() {
			continue // "go home" is not for Home Orchard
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

func (r *room) isHome() bool {
	names := r.self.nameWords
	return len(names) > 0 && names[len(names)-1] == "home" || slices.Contains(r.Aliases, "home")
}

// destination is the other room that words name, or that holds the person they name.
func (p *parser) destination(words []string) *room {
	if len(words) == 0 {
		return nil
	}
	places, someone := p.placesNamed(words, p.rooms), p.elsewhere(words)
	local := p.match(words, p.room.scenery, byAlias)
	switch {
	case len(places) == 1 && places[0] != p.room && (len(local) == 0 || fitsBetter(words, places[0].self, local[0])):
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
	path := p.wayTo(p.state, to)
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
	open := filter(p.room.exits, func(x exit) bool { return p.canOpen(p.state, x.door) })
	ways := filter(open, func(x exit) bool { return !slices.Contains(p.state.Visited, x.to.ID) })
	if len(ways) == 0 {
		ways = filter(open, func(x exit) bool { return x.to.ID != p.state.Previous })
	}
	if len(ways) == 0 {
		ways = open
	}
	if len(ways) == 0 {
		return Command{action: doWhichWay}
	}
	way := ways[p.state.draws(p.state.Turn, "explore").IntN(len(ways))]
	return Command{action: doGo, direction: way.direction, inferred: true, anyWay: true}
}
