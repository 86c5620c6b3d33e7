package exports

type plotRow struct {
	turnRow
	point string
	order int
}

func plotTable() table {
	type r = plotRow
	return newTable("plot_points.csv", "One row for each plot point reached. It is empty for a world without a plot.",
		[]string{"participant", "play", "plot_point"}, []column[r]{
			pseudonym(func(p r) *participant { return p.of }),
			integer("play", "The play in which it was reached, from 1.", func(p r) int { return p.Play }),
			name("plot_point", "The plot point, by its ID in the world file.", func(p r) string { return p.point }),
			integer("order", "Its place among that play's plot points, from 1.", func(p r) int { return p.order }),
			integer("turn", "The turn on which it was reached.", func(p r) int { return p.Number }),
			boolean("ending", "It ended the story.", func(p r) bool { return p.point == p.Ending }),
		}, func(p *participant, emit func(r)) {
			reached := map[int]int{}
			for i := range p.Turns {
				t := &p.Turns[i]
				for _, point := range t.PlotPoints {
					reached[t.Play]++
					emit(r{turnRow{t, p}, point, reached[t.Play]})
				}
			}
		})
}
