package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/graph"
)

// roomsBy is the map, with only some exits passable.
func roomsBy(passable func(world.Exit) bool) graph.Map[*world.Room, world.Exit] {
	return graph.Map[*world.Room, world.Exit]{
		Ways:   func(r *world.Room) []world.Exit { return r.Exits },
		Follow: func(x world.Exit) (*world.Room, bool) { return x.To, passable(x) },
	}
}

func anyExit(world.Exit) bool { return true }

// route returns a shortest walk between two rooms: empty if they are one room, or there is no way.
func route(from, to *world.Room) []world.Exit { return routeBy(from, to, anyExit) }

// wayTo is the player's route to a room: around the doors that they cannot open, if there is such a way.
func (w *World) wayTo(s *State, to *world.Room) []world.Exit {
	from := w.roomByID[s.Room]
	if path := routeBy(from, to, func(x world.Exit) bool { return w.canOpen(s, x.Door) }); len(path) > 0 {
		return path
	}
	return route(from, to)
}

func routeBy(from, to *world.Room, passable func(world.Exit) bool) []world.Exit {
	came := map[*world.Room]graph.Route[*world.Room, world.Exit]{}
	for room, route := range roomsBy(passable).Search(from) {
		came[room] = route
		if room == to {
			break
		}
	}
	var path []world.Exit
	for at := to; came[at].Moves > 0; at = came[at].Via {
		path = append(path, came[at].Last)
	}
	slices.Reverse(path)
	return path
}

// layOut gives each room a cell on a grid by following the exits, with up, down, in and out on the diagonals. A room
// whose cell is taken moves further along.
func (w *World) layOut() {
	steps := map[string][2]int{"north": {0, -1}, "east": {1, 0}, "south": {0, 1}, "west": {-1, 0},
		"up": {1, -1}, "down": {-1, 1}, "in": {1, 1}, "out": {-1, -1}}
	taken, left, top := map[[2]int]bool{}, 0, 0
	for r, way := range roomsBy(anyExit).Search(w.roomByID[w.def.Start]) {
		var cell [2]int
		if way.Via != nil {
			cell = [2]int{way.Via.X, way.Via.Y}
		}
		for step := steps[way.Last.Direction]; taken[cell]; {
			cell = [2]int{cell[0] + step[0], cell[1] + step[1]}
		}
		r.X, r.Y, taken[cell] = cell[0], cell[1], true
		left, top = min(left, cell[0]), min(top, cell[1])
	}
	for _, r := range w.rooms {
		r.X, r.Y = r.X-left, r.Y-top
	}
}

// Room is a place on the map. X grows to the east and Y to the south, from 0.
type Room struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	X     int    `json:"x"`
	Y     int    `json:"y"`
	Exits []Exit `json:"exits"`
}

// Exit is a way out of a room.
type Exit struct {
	Direction string `json:"direction"`
	To        string `json:"to"`
}

func publicRoom(r *world.Room) Room {
	out := Room{ID: r.ID, Name: r.Name, X: r.X, Y: r.Y, Exits: make([]Exit, len(r.Exits))}
	for i, x := range r.Exits {
		out.Exits[i] = Exit{x.Direction, x.To.ID}
	}
	return out
}

// Rooms lists the whole map.
func (w *World) Rooms() []Room {
	rooms := make([]Room, len(w.rooms))
	for i, r := range w.rooms {
		rooms[i] = publicRoom(r)
	}
	return rooms
}

// Room returns the room with an ID that a State holds.
func (w *World) Room(id string) Room { return publicRoom(w.roomByID[id]) }

// Belongings returns the names of what the player carries, and their score in words if the world keeps one.
func (w *World) Belongings(s *State) (inventory []string, score string) {
	if w.def.Score != "" {
		score = fmt.Sprintf("%d %s", s.Score, w.def.Score)
	}
	return w.carrying(s), score
}
