package ifgame

import "github.com/waylay-study/waylay/ifgame/internal/world"

// Supply calls count for each of the Things that has an action type, in no particular order. It is much cheaper than
// Things, since it draws no order and makes no list.
func (w *World) Supply(s *State, count func(actionType string, distraction bool)) {
	for _, e := range w.appendHere(make([]*world.Entity, 0, 16), s) {
		for _, way := range e.Ways {
			count(way.Type.Name, way.Kind == world.Distraction)
		}
		if e.Ways == nil && w.usable(s, e) {
			count(e.Type.Name, e.Kind == world.Distraction)
		}
	}
}

// appendHere adds the room's things to a list, and then its distractions.
func (w *World) appendHere(list []*world.Entity, s *State) []*world.Entity {
	list = w.appendThingsAt(list, s, s.Room)
	for _, id := range s.Distractions {
		list = append(list, w.entity(s, id))
	}
	return list
}
