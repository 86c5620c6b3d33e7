package exports

type plotRow struct {
	turnRow
	point string
	order int
}

func plotTable() table {
	type r = plotRow
	return newTable("plot_points.csv", "One row for each plot point reached. It is empty for a world without a plot.",
		[]string{"participant", "block", "play", "plot_point"}, []column[r]{
			pseudonym(func(p r) *participant { return p.of }),
			integer("play", "The play in which it was reached, from 1 in each block.", func(p r) int { return p.Play }),
			name("plot_point", "The plot point, by its ID in the world file.", func(p r) string { return p.point }),
			integer("order", "Its place among that play's plot points, from 1.", func(p r) int { return p.order }),
			integer("turn", "The turn on which it was reached.", func(p r) int { return p.Number }),
			boolean("ending", "It ended the story.", func(p r) bool { return p.point == p.Ending }),
			blockColumn(r.blockNumber),
		}, func(p *participant, emit func(r)) {
			type play struct{ block, number int }
			reached := map[play]int{}
			for t := range p.turnRows {
				in := play{t.block.Number, t.Play}
				for _, point := range t.PlotPoints {
					reached[in]++
					emit(r{t, point, reached[in]})
				}
			}
		})
}
