package figure

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func grey(level uint8) color.NRGBA { return color.NRGBA{level, level, level, 255} }

// okabeIto is the palette of Okabe and Ito, "Color Universal Design", with yellow, the faintest on white, last.
var okabeIto = []color.NRGBA{{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
	{230, 159, 0, 255}, {0, 0, 0, 255}, {86, 180, 233, 255}, {240, 228, 66, 255}}

// dashes tell lines apart in black and white. There is one fewer than of colours, so that no pair comes twice in 56.
var dashes = [][]vg.Length{nil, {5, 2}, {1.3, 1.7}, {6, 1.7, 1.3, 1.7}, {2.8, 2.8}, {10, 2.5}, {6, 1.5, 1.3, 1.5, 1.3, 1.5}}

// series is how one series is drawn.
type series struct {
	name   string
	line   draw.LineStyle
	colour color.NRGBA
	filled bool // as bars or shares
}

// legend lists the series that the figure draws.
type legend []series

func (f Figure) legend() legend {
	var drawn []string
	filled := map[string]bool{}
	for _, p := range f.Panels {
		for _, l := range p.Lines {
			drawn = append(drawn, l.Series)
		}
		for _, l := range p.Shares {
			drawn, filled[l.Series] = append(drawn, l.Series), true
		}
		for _, b := range p.Bars {
			drawn, filled[b.Series] = append(drawn, b.Series), true
		}
	}
	var all legend
	var seen []string
	coloured := 0
	for _, name := range slices.Concat(f.Series, drawn) {
		if slices.Contains(seen, name) {
			continue
		}
		s := series{name: name, colour: okabeIto[coloured%len(okabeIto)], filled: filled[name]}
		if at := slices.Index(f.Muted, name); at >= 0 {
			s.colour = grey([]uint8{215, 150, 90}[at%3])
		} else {
			coloured++
		}
		s.line = draw.LineStyle{Color: s.colour, Width: 1.4, Dashes: dashes[len(seen)%len(dashes)]}
		if seen = append(seen, name); slices.Contains(drawn, name) {
			all = append(all, s)
		}
	}
	return all
}

func (l legend) of(name string) series {
	return l[slices.IndexFunc(l, func(s series) bool { return s.name == name })]
}

func lettering(size vg.Length, bold bool) text.Style {
	face := font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
	if bold {
		face.Weight = xfont.WeightBold
	}
	return text.Style{Color: grey(30), Font: face, YAlign: draw.YTop, Handler: plot.DefaultTextHandler}
}

// printable replaces what XML cannot hold, and line breaks, with spaces.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, s)
}

// wrap breaks text into lines that fit a width.
func wrap(s string, style text.Style, width vg.Length) (lines []string) {
	var used vg.Length
	space := style.Width(" ")
	for word := range strings.FieldsSeq(printable(s)) {
		word = shorten(word, style, width)
		w := style.Width(word)
		if len(lines) == 0 || used+space+w > width {
			lines, used = append(lines, word), w
			continue
		}
		lines[len(lines)-1] += " " + word
		used += space + w
	}
	return lines
}

// shorten cuts text to a width.
func shorten(s string, style text.Style, width vg.Length) string {
	s = printable(s)
	runes := []rune(s)
	for n := min(len(runes), 120) - 1; n > 0 && style.Width(s) > width; n-- {
		s = string(runes[:n]) + "…"
	}
	return s
}
