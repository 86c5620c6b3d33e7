package manager

import (
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/study/trace"
)

// PlotPoints lists a world's plot points as an evaluation sees them.
func PlotPoints(w *ifgame.World) (points []trace.PlotPoint) {
	for _, p := range w.Plot() {
		points = append(points, trace.PlotPoint{ID: p.ID, Place: p.Place, Topic: p.Topic})
	}
	return points
}
