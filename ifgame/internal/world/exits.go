package world

import (
	"slices"
	"strings"
	"unicode"

	"github.com/waylay-study/waylay/internal/base/english"
)

var (
	// Compass is the directions that a flat map has.
	Compass = []string{"north", "east", "south", "west"}
	// Directions is all that an exit can have, in the order that exits are listed.
	Directions = append(slices.Clone(Compass), "up", "down", "in", "out")

	opposites = map[string]string{"north": "south", "east": "west", "south": "north", "west": "east",
		"up": "down", "down": "up", "in": "out", "out": "in"}
)

// Opposite is the direction that leads back.
func Opposite(direction string) string { return opposites[direction] }

// Exit is a way out of a room.
type Exit struct {
	Direction string
	Also      []string // other directions that take it: "up", for stairs to the north
	To        *Room
	Door      *Entity // nil unless it starts locked
}

// Goes reports whether a direction takes the exit.
func (x Exit) Goes(direction string) bool {
	return x.Direction == direction || slices.Contains(x.Also, direction)
}

// Exit returns the way out in a direction, which leads to nil if there is none.
func (r *Room) Exit(direction string) Exit {
	for _, x := range r.Exits {
		if x.Goes(direction) {
			return x
		}
	}
	return Exit{}
}

// Connect gives a room the exits that its file names.
func (r *Room) Connect(rooms map[string]*Room) {
	for _, d := range Directions {
		to, ok := r.RoomDef.Exits[d]
		if !ok {
			continue
		}
		main := r.MainDirection(d)
		if i := slices.IndexFunc(r.Exits, func(x Exit) bool { return x.Direction == main }); i >= 0 {
			r.Exits[i].Also = append(r.Exits[i].Also, d)
		} else {
			r.Exits = append(r.Exits, Exit{Direction: d, To: rooms[to]})
		}
	}
}

// MainDirection returns the direction under which an exit is listed. Up, down, in or out is only a second name, if
// an earlier exit leads to the same room.
func (r *RoomDef) MainDirection(direction string) string {
	to, ok := r.Exits[direction]
	if !ok || slices.Contains(Compass, direction) {
		return direction
	}
	for _, d := range Directions {
		if r.Exits[d] == to {
			return d
		}
	}
	return direction
}

var (
	determiners = english.Set("the a an your my our their his her")
	numbers     = english.Set("one two three four five six seven eight nine ten eleven twelve")
)

// inSentence is a room's name as a sentence has it: "the Lighthouse", but "Room Nine" and "Odo's Bakery".
func (r *RoomDef) inSentence() string {
	words := strings.Fields(strings.ToLower(r.Name))
	if r.Called != "" || len(words) == 0 {
		return r.Called
	}
	first, last := words[0], words[len(words)-1]
	isNumbered := len(words) > 1 && (numbers[last] || len(last) == 1 || unicode.IsDigit(rune(last[0])))
	switch {
	case determiners[first]:
		return first + strings.TrimSpace(r.Name)[len(first):]
	case isNumbered, strings.HasSuffix(first, "'s"), strings.HasSuffix(first, "’s"):
		return r.Name
	}
	return "the " + r.Name
}
