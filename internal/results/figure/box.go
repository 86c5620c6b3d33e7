package figure

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Quartiles turn a bar into a box plot, whose Value is the median and whose interval is the range.
type Quartiles struct{ First, Third float64 }

// Box summarises at least one value as a box plot. Quantiles are interpolated as R and NumPy do by default (type 7).
func Box(label, series string, values []float64) Bar {
	sorted := slices.Sorted(slices.Values(values))
	quantile := func(p float64) float64 {
		at := p * float64(len(sorted)-1)
		i := int(at)
		return sorted[i] + (at-float64(i))*(sorted[min(i+1, len(sorted)-1)]-sorted[i])
	}
	return Bar{Label: label, Series: series, Box: &Quartiles{quantile(0.25), quantile(0.75)},
		Value: Value{Y: quantile(0.5), Low: quantile(0), High: quantile(1), HasInterval: true, N: len(sorted)}}
}

func (f Figure) hasBoxes() bool {
	return slices.ContainsFunc(f.Panels, func(p Panel) bool { return len(p.Bars) > 0 && p.Bars[0].Box != nil })
}

func (p painter) box(c draw.Canvas, at placer, b Bar, row float64) {
	rule := func(x, half float64) []vg.Point { return []vg.Point{at(x, row-half), at(x, row+half)} }
	c.StrokeLines(draw.LineStyle{Color: grey(20), Width: 0.8}, []vg.Point{at(b.Low, row), at(b.High, row)}, rule(b.Low, 0.16), rule(b.High, 0.16))
	c.FillPolygon(p.legend.of(b.Series).colour, slices.Concat(rule(b.Box.First, 0.3), rule(b.Box.Third, -0.3)))
	c.StrokeLines(draw.LineStyle{Color: grey(0), Width: 1.6}, rule(b.Y, 0.38))
}
