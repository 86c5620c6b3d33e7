package exports

import (
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

type distractionRow struct {
	turnRow // whose reply brought it
	order   int
	id      string
	written trace.Written // zero for one of the world's
	use     *trace.Turn
}

func distractionsTable(s trace.Study) table {
	type r = *distractionRow
	types := across(s, typeValues)
	used := func(d r) bool { return d.use != nil }
	prose := func(header, about string, get func(trace.Written) string) column[r] {
		return text(header, about+" Empty unless the manager wrote it.", func(d r) string { return get(d.written) })
	}
	about := "One row for each distraction offered, with what came of it and, if the manager wrote it, its words."
	return newTable("distractions.csv", about, []string{"participant", "turn", "order"}, []column[r]{
		pseudonym(func(d r) *participant { return d.of }),
		integer("turn", "The turn whose reply brought it.", func(d r) int { return d.Number }),
		integer("order", "Its place among that turn's rows, from 1.", func(d r) int { return d.order }),
		name("item", "Its ID, as in offered_items and target in turns.csv.", func(d r) string { return d.id }),
		names("types", "The action types by which it could be used.", func(d r) []string { return trace.TypesOf(d.id) }, types...),
		boolean("combined", "It had several types, and could be used once.", func(d r) bool { return len(trace.TypesOf(d.id)) > 1 }),
		boolean("written", "The manager wrote it. The others are in the world file.", func(d r) bool { return d.written.ID != "" }),
		name("used", "The type by which it was used. Empty if it was not.", func(d r) string { return d.use.Used }, types...).only(used),
		integer("used_turn", "The turn on which it was used.", func(d r) int { return d.use.Number }).only(used),
		boolean("success", "Using it ended well.", func(d r) bool { return d.use.Success }).only(used),
		prose("name", "Its name.", func(w trace.Written) string { return w.Name }),
		prose("text", "What examining it showed.", func(w trace.Written) string { return w.Text }),
		prose("success_text", "The reply for a use that ended well.", func(w trace.Written) string { return w.Success }),
		prose("failure_text", "The reply for a use that ended badly.", func(w trace.Written) string { return w.Failure }),
		phaseColumn(r.phase),
		blockColumn(r.blockNumber),
	}, distractionRows)
}

func distractionRows(p *participant, emit func(*distractionRow)) {
	var rows []*distractionRow
	latest := map[string]*distractionRow{}
	for t := range p.turnRows {
		// A turn uses a thing before its reply can offer the same one again.
		if offer := latest[t.Target]; offer != nil && t.Used != "" {
			offer.use = t.Turn
		}
		for n, id := range t.Offered {
			row := &distractionRow{turnRow: t, order: n + 1, id: id}
			if at := slices.IndexFunc(t.Written, func(w trace.Written) bool { return w.ID == id }); at >= 0 {
				row.written = t.Written[at]
			}
			rows, latest[id] = append(rows, row), row
		}
	}
	for _, row := range rows {
		emit(row)
	}
}
