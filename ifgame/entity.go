package ifgame

import "github.com/waylay-study/waylay/ifgame/internal/world"

// Thing is something listed in a room.
type Thing struct {
	ID          string
	Name        string // without its article
	ActionType  string // empty when nothing of any type can be done with it now
	Distraction bool
	Command     string // the obvious thing to type at it
}

func publicThing(e *world.Entity) Thing {
	t := Thing{ID: e.ID, Name: e.Bare, Distraction: e.Kind == world.Distraction, Command: e.Command}
	if e.Type != nil {
		t.ActionType = e.Type.Name
	}
	return t
}
