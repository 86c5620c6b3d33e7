package reading

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// This file chooses the exit for a player who wants to move and has not said where.

// back returns to the previous room, or takes the only way out.
func (p *parser) back() Command {
	if p.Previous == nil && len(p.Room.Exits) == 1 {
		return p.explore()
	}
	return p.towards(p.Previous, nil)
}

// flee goes back, which is the one way that a guard allows.
func (p *parser) flee() Command {
	if p.Previous == nil {
		return p.explore()
	}
	return chosen(p.back())
}

// leave takes the room's own way out, if it has one.
func (p *parser) leave() Command {
	if slices.ContainsFunc(p.Listed, func(e *world.Entity) bool { return e.Guards }) {
		return p.flee()
	}
	if ways := exitsGoing(p.Room, "out"); len(ways) == 1 {
		return chosen(p.oneOf(ways))
	}
	return p.explore()
}

// keepGoing takes the next step to the place that the player is walking to. Without one it goes straight on, or else
// explores.
func (p *parser) keepGoing() Command {
	if to := p.roomWithID(p.Conversation.Heading); to != nil {
		return chosen(p.towards(to, nil))
	}
	if x := p.straightOn(); x.To != nil && p.CanOpen(x.Door) {
		return chosen(goCommand(x.Direction))
	}
	return p.explore()
}

// straightOn is the exit opposite the one that the player came in by. It leads to nil if there is none.
func (p *parser) straightOn() world.Exit {
	for _, x := range p.Room.Exits {
		if x.To == p.Previous {
			return p.Room.Exit(world.Opposite(x.Direction))
		}
	}
	return world.Exit{}
}

// onward leaves by the only exit that is not the way back, or else asks.
func (p *parser) onward() Command {
	if ahead := filter(p.Room.Exits, func(x world.Exit) bool { return x.To != p.Previous }); len(ahead) > 0 {
		return p.oneOf(ahead)
	}
	return p.oneOf(p.Room.Exits)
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
	return chosen(goCommand(ways[p.Draw("explore", len(ways))].Direction))
}

// chosen marks a move as the game's choice, which gives way to a direction later in the line.
func chosen(cmd Command) Command {
	cmd.Inferred, cmd.AnyWay = true, true
	return cmd
}
