package world

import "slices"

func (r *Room) IsHome() bool {
	names := r.Self.NameWords
	return len(names) > 0 && names[len(names)-1] == "home" || slices.Contains(r.Aliases, "home")
}

type ActionType struct {
	*TypeDef
	Bit          TypeSet
	Distractions []*Entity
}

// TypeSet has one bit for each of a world's action types.
type TypeSet uint16

type Room struct {
	*RoomDef
	Self    *Entity // answers to the room's name and the words of its text
	Exits   []Exit
	Things  []*Entity // those that start here
	Scenery []*Entity
	X, Y    int
}

type Exit struct {
	Direction string
	To        *Room
	Door      *Entity // nil unless it starts locked
}

// Exit returns the way out in a direction, which leads to nil if there is none.
func (r *Room) Exit(direction string) Exit {
	for _, x := range r.Exits {
		if x.Direction == direction {
			return x
		}
	}
	return Exit{}
}

var Directions = []string{"north", "east", "south", "west"}

func Opposite(direction string) string {
	return Directions[(slices.Index(Directions, direction)+2)%len(Directions)]
}
