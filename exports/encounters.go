package exports

import "github.com/waylay-study/waylay/study/trace"

type encounterRow struct {
	turnRow
	met trace.Encounter
}

func encountersTable() table {
	type r = encounterRow
	return newTable("encounters.csv", "One row for each reward taken, and for each time that a danger was walked in on. It is empty for a world without them.",
		[]string{"participant", "turn", "thing"}, []column[r]{
			pseudonym(func(e r) *participant { return e.of }),
			integer("play", "The play, from 1.", func(e r) int { return e.Play }),
			integer("turn", "The turn.", func(e r) int { return e.Number }),
			name("tag", "What the thing is.", func(e r) string { return e.met.Tag },
				value{trace.Reward, "The player took it."}, value{trace.Danger, "The player entered its room."}),
			name("thing", "The thing, by its ID in the world file.", func(e r) string { return e.met.Thing }),
			name("room", "Where it was, by its ID in the world file.", func(e r) string { return e.Room }),
			blockColumn(r.blockNumber),
		}, func(p *participant, emit func(r)) {
			for t := range p.turnRows {
				for _, met := range t.Encounters {
					emit(r{t, met})
				}
			}
		})
}
