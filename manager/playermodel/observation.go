package playermodel

import (
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// Room is what a player could act on when they typed a line, by type.
type Room struct {
	Things       []int `json:"things"`
	Distractions []int `json:"distractions"` // how many of those things were distractions
}

// Valid reports whether a room, as loaded from storage, is one of so many types.
func (r Room) Valid(types int) bool { return len(r.Things) == types && len(r.Distractions) == types }

// NoType is the action of a turn that asked for no action type, such as a move.
const NoType = -1

// Observation is one turn.
type Observation struct {
	Room
	Action int `json:"action"` // the type that the player asked for, whether or not it was there, or NoType
}

// ObservationOf reads a stored turn, so that a manager during a run and an analysis afterwards see the same. A line
// that the game answered with a question is no observation, since the answer counts in its stead.
func ObservationOf(turn *trace.Turn, types []string) (Observation, bool) {
	o := Observation{Room{make([]int, len(types)), make([]int, len(types))}, slices.Index(types, turn.CountedAs)}
	for _, supply := range turn.Available {
		if i := slices.Index(types, supply.Type); i >= 0 {
			o.Things[i], o.Distractions[i] = supply.Things, supply.Distractions
		}
	}
	return o, !turn.Asked
}

// outcome numbers NoType after the types.
func (o Observation) outcome() int {
	if o.Action == NoType {
		return len(o.Things)
	}
	return o.Action
}
