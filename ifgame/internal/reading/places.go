package reading

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// neighbourNamed is the adjoining room that words name better than any other room, and than the rivals here.
func (p *parser) neighbourNamed(words []string, rivals []*world.Entity) *world.Room {
	if !mentions(words, p.PlaceWords) {
		return nil
	}
	nearby := p.placesNamed(words, p.neighbours())
	if len(nearby) != 1 || !slices.Contains(p.placesNamed(words, p.Rooms), nearby[0]) {
		return nil
	}
	if len(rivals) > 0 && !fitsBetter(words, nearby[0].Self, rivals[0]) {
		return nil
	}
	return nearby[0]
}

// back returns to the previous room, or takes the only way out.
func (p *parser) back() Command {
	if p.Previous == nil && len(p.Room.Exits) == 1 {
		return p.explore()
	}
	return p.towards(p.Previous, nil)
}

func (p *parser) neighbours() []*world.Room {
	rooms := make([]*world.Room, len(p.Room.Exits))
	for i, x := range p.Room.Exits {
		rooms[i] = x.To
	}
	return rooms
}

func (p *parser) placesNamed(words []string, among []*world.Room) []*world.Room {
	if !mentions(words, p.PlaceWords) {
		return nil
	}
	var best []*world.Room
	top := 1
	for _, r := range among {
		score := 0
		for _, word := range words {
			if r.Self.Words[word] >= world.ByAlias {
				score++
			}
		}
		if score == 1 && slices.Contains(words, "home") && r.Self.Words["home"] >= world.ByAlias && !r.IsHome() {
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

// destination is the other room that words name, or that holds the person they name.
func (p *parser) destination(words []string) *world.Room {
	if len(words) == 0 {
		return nil
	}
	places, someone := p.placesNamed(words, p.Rooms), p.elsewhere(words)
	local := p.match(words, p.Room.Scenery, world.ByAlias)
	switch {
	case len(places) == 1 && places[0] != p.Room && (len(local) == 0 || fitsBetter(words, places[0].Self, local[0])):
		return places[0]
	case someone != nil && len(local) == 0:
		return p.RoomOf(someone)
	}
	return nil
}

// towards takes one step to a room. A line is one turn, so a longer walk is handed back to be sent again.
func (p *parser) towards(to *world.Room, seeking *world.Entity) Command {
	if to == nil {
		return Command{Action: DoWhichWay}
	}
	path := p.WayTo(to)
	if len(path) == 0 {
		return Command{Action: DoLook}
	}
	cmd := Command{Action: DoGo, Direction: path[0].Direction, Inferred: seeking != nil || len(path) > 1}
	if len(path) > 1 {
		cmd.Rest = "go to " + to.Name
	}
	return cmd
}

// explore leaves by an exit that the player has not tried, or else by any but the way back.
func (p *parser) explore() Command {
	open := filter(p.Room.Exits, func(x world.Exit) bool { return p.CanOpen(x.Door) })
	ways := filter(open, func(x world.Exit) bool { return !slices.Contains(p.Visited, x.To.ID) })
	if len(ways) == 0 {
		ways = filter(open, func(x world.Exit) bool { return x.To != p.Previous })
	}
	if len(ways) == 0 {
		ways = open
	}
	if len(ways) == 0 {
		return Command{Action: DoWhichWay}
	}
	way := ways[p.Draw("explore", len(ways))]
	return Command{Action: DoGo, Direction: way.Direction, Inferred: true, AnyWay: true}
}
