package console

import (
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// storyEvent is a plot point reached, or an intervention.
type storyEvent struct {
	turn, play int
	by, what   string
	cost       float64
}

// story lists what has happened up to the chosen turn, latest first.
func (b playedBlock) story() (events []storyEvent) {
	for _, t := range b.turns {
		var after []storyEvent
		points := slices.Clone(t.PlotPoints)
		for _, i := range t.Interventions {
			e := storyEvent{t.Number, t.Play, "manager", spaced(i.Kind) + " " + i.Target, i.Cost}
			if i.Value != "" {
				e.what += " → " + i.Value
			}
			if i.Kind == "cause" {
				points = slices.DeleteFunc(points, func(point string) bool { return point == i.Target })
			}
			if i.When == trace.AtStart {
				e.what += ", as the game began"
			}
			if i.When == trace.AfterMechanics {
				after = append(after, e)
			} else {
				events = append(events, e)
			}
		}
		for _, point := range points {
			e := storyEvent{t.Number, t.Play, "player", "reach " + point, 0}
			if point == t.Ending {
				e.what += ", an ending"
			}
			events = append(events, e)
		}
		events = append(events, after...)
	}
	slices.Reverse(events)
	return events
}

// belief is the latest value of one of the manager's numbers, and how far that moved it.
type belief struct {
	name          string
	value, change float64
	turn          int
}

// beliefs lists the manager's beliefs as of the chosen turn, in the order in which it first gave them.
func (b playedBlock) beliefs() (list []belief) {
	for _, t := range b.turns {
		for _, held := range t.Beliefs {
			if i := slices.IndexFunc(list, func(old belief) bool { return old.name == held.Name }); i >= 0 {
				list[i] = belief{held.Name, held.Value, held.Value - list[i].value, t.Number}
			} else {
				list = append(list, belief{held.Name, held.Value, 0, t.Number})
			}
		}
	}
	return list
}
