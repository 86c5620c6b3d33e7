package exports

import (
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// managedRow is one of a turn's interventions, beliefs or decisions.
type managedRow[T any] struct {
	turnRow
	order int
	item  T
}

func whenColumn[R any](of func(R) string) column[R] {
	return name("when", "When the manager acted.", of,
		value{trace.AtStart, "As the play began, before its first turn."},
		value{trace.BeforeMechanics, "Between the player's line and its effect."},
		value{trace.AfterMechanics, "Between the effect and the reply."})
}

// managedTable has a row for each item that a manager recorded with a turn.
func managedTable[T any](file, about string, items func(*trace.Turn) []T, when func(T) string, columns ...column[managedRow[T]]) table {
	type r = managedRow[T]
	return newTable(file, about, []string{"participant", "turn", "order"}, slices.Concat([]column[r]{
		pseudonym(func(m r) *participant { return m.of }),
		integer("play", "The play, from 1.", func(m r) int { return m.Play }),
		integer("turn", "The turn.", func(m r) int { return m.Number }),
		integer("order", "Its place among that turn's rows, from 1.", func(m r) int { return m.order }),
		whenColumn(func(m r) string { return when(m.item) }),
	}, columns, []column[r]{blockColumn(r.blockNumber)}), func(p *participant, emit func(r)) {
		for t := range p.turnRows {
			for n, item := range items(t.Turn) {
				emit(r{t, n + 1, item})
			}
		}
	})
}

func interventionsTable() table {
	type r = managedRow[trace.Intervention]
	return managedTable("interventions.csv", "One row for each change that a manager made, other than distractions, which are in distractions.csv.",
		func(t *trace.Turn) []trace.Intervention { return t.Interventions }, func(i trace.Intervention) string { return i.When },
		name("kind", "What the manager did.", func(m r) string { return m.item.Kind },
			value{"cause", "Made a plot point happen."},
			value{"deny", "Ruled a plot point out for the rest of the play."},
			value{"temporarily_deny", "Held a plot point back for some turns."},
			value{"reenable", "Ended a temporary denial."},
			value{"hint", "Hinted at a plot point."},
			value{trace.InterventionVariant, "Picked another outcome for the player's act."},
			value{trace.InterventionPrevent, "Picked an outcome that stopped the player's act."},
			value{trace.InterventionAdd, "Brought a reward or danger on stage."},
			value{trace.InterventionMove, "Moved a reward or danger to another room."},
			value{trace.InterventionRemove, "Took a reward or danger off stage."}),
		name("target", "The plot point or thing, by its ID in the world file, or the act, as its thing's ID, # and its place from 0.", func(m r) string { return m.item.Target }),
		name("value", "The variant picked, or the room moved to. Empty for other kinds.", func(m r) string { return m.item.Value }),
		number("cost", "The cost that the world file gives it.", func(m r) *float64 { return &m.item.Cost }))
}

func beliefsTable() table {
	type r = managedRow[trace.Belief]
	return managedTable("beliefs.csv", "One row for each number by which a manager described its own state. Only some managers do.",
		func(t *trace.Turn) []trace.Belief { return t.Beliefs }, func(b trace.Belief) string { return b.When },
		text("belief", "Its name, which the manager's documentation explains.", func(m r) string { return m.item.Name }),
		number("value", "Its value from then on.", func(m r) *float64 { return &m.item.Value }))
}
