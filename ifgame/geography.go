package ifgame

import (
	"fmt"
	"slices"
)

// route returns a shortest walk between two rooms: empty if they are one room, or there is no way.
func route(from, to *room) []exit { return routeBy(from, to, func(exit) bool { return true }) }

// wayTo is the player's route to a room: around the doors that they cannot open, if there is such a way.
func (w *World) wayTo(s *State, to *room) []exit {
	from := w.roomByID[s.Room]
	if path := routeBy(from, to, func(x exit) bool { return w.canOpen(s, x.door) }); len(path) > 0 {
		return path
	}
	return route(from, to)
}

func routeBy(from, to *room, passable func(exit) bool) []exit {
	type step struct {
		from *room
		by   exit
	}
	came := map[*room]step{from: {}}
	for queue := []*room{from}; len(queue) > 0 && queue[0] != to; queue = queue[1:] {
		for _, x := range queue[0].exits {
			if _, seen := came[x.to]; !seen && passable(x) {
				came[x.to] = step{queue[0], x}
				queue = append(queue, x.to)
			}
		}
	}
	var path []exit
	for at := to; came[at].from != nil; at = came[at].from {
		path = append(path, came[at].by)
	}
	slices.Reverse(path)
	return path
}

// layOut gives each room a cell on a grid by following the exits. A room whose cell is taken moves further along.
func (w *World) layOut() {
	steps := map[string][2]int{"north": {0, -1}, "east": {1, 0}, "south": {0, 1}, "west": {-1, 0}}
	start := w.roomByID[w.def.Start]
	placed, taken := map[*room]bool{start: true}, map[[2]int]bool{{0, 0}: true}
	left, top := 0, 0
	for queue := []*room{start}; len(queue) > 0; queue = queue[1:] {
		for _, x := range queue[0].exits {
			if placed[x.to] {
				continue
			}
			cell := [2]int{queue[0].x, queue[0].y}
			for taken[cell] {
				cell = [2]int{cell[0] + steps[x.direction][0], cell[1] + steps[x.direction][1]}
			}
			x.to.x, x.to.y, placed[x.to], taken[cell] = cell[0], cell[1], true, true
			left, top = min(left, cell[0]), min(top, cell[1])
			queue = append(queue, x.to)
		}
	}
	for _, r := range w.rooms {
		r.x, r.y = r.x-left, r.y-top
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

func (r *room) public() Room {
	out := Room{ID: r.ID, Name: r.Name, X: r.x, Y: r.y, Exits: make([]Exit, len(r.exits))}
	for i, x := range r.exits {
		out.Exits[i] = Exit{x.direction, x.to.ID}
	}
	return out
}

// Rooms lists the whole map.
func (w *World) Rooms() []Room {
	rooms := make([]Room, len(w.rooms))
	for i, r := range w.rooms {
		rooms[i] = r.public()
	}
	return rooms
}

// Room returns the room with an ID that a State holds.
func (w *World) Room(id string) Room { return w.roomByID[id].public() }

// Belongings returns the names of what the player carries, and their score in words if the world keeps one.
func (w *World) Belongings(s *State) (inventory []string, score string) {
	if w.def.Score != "" {
		score = fmt.Sprintf("%d %s", s.Score, w.def.Score)
	}
	return w.carrying(s), score
}
