// Package mapsvg draws a world's map, and a run's path on it.
package mapsvg

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame"
)

const (
	cellWidth, cellHeight = 128, 76
	boxWidth, boxHeight   = 104, 48
)

func centre(r ifgame.Room) (x, y int) {
	return r.X*cellWidth + cellWidth/2, r.Y*cellHeight + cellHeight/2
}

// Draw returns an SVG document. path lists the IDs of rooms in the order visited, and may be empty; its last room
// is marked as the player's.
func Draw(title string, rooms []ifgame.Room, path []string) string {
	byID := map[string]ifgame.Room{}
	width, height := 0, 0
	for _, r := range rooms {
		byID[r.ID] = r
		width, height = max(width, (r.X+1)*cellWidth), max(height, (r.Y+1)*cellHeight)
	}
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" role="img" font-family="sans-serif" font-size="13" text-anchor="middle">`+
		`<title>Map of %s</title><rect width="100%%" height="100%%" fill="#fff"/>`+"\n", width, height, html.EscapeString(title))
	line := func(from, to ifgame.Room, colour string, thickness int) {
		x1, y1 := centre(from)
		x2, y2 := centre(to)
		fmt.Fprintf(&b, `<line x1="%d" y1="%d" x2="%d" y2="%d" stroke="%s" stroke-width="%d"/>`+"\n", x1, y1, x2, y2, colour, thickness)
	}
	for _, r := range rooms {
		for _, exit := range r.Exits {
			if r.ID < exit.To {
				line(r, byID[exit.To], "#8a949c", 2)
			}
		}
	}
	for i := 1; i < len(path); i++ {
		if path[i] != path[i-1] {
			line(byID[path[i-1]], byID[path[i]], "#0072b2", 7)
		}
	}
	for _, r := range rooms {
		fill, ink := "#f6f4ef", "#1f2a30"
		if len(path) > 0 && r.ID == path[len(path)-1] {
			fill, ink = "#0072b2", "#fff"
		} else if slices.Contains(path, r.ID) {
			fill = "#cfe6f5"
		}
		x, y := centre(r)
		fmt.Fprintf(&b, `<rect x="%d" y="%d" width="%d" height="%d" rx="8" fill="%s" stroke="#8a949c"/>`,
			x-boxWidth/2, y-boxHeight/2, boxWidth, boxHeight, fill)
		lines := wrap(r.Name)
		for i, text := range lines {
			fmt.Fprintf(&b, `<text x="%d" y="%d" fill="%s">%s</text>`, x, y+4+15*i-7*(len(lines)-1), ink, html.EscapeString(text))
		}
		b.WriteString("\n")
	}
	return b.String() + "</svg>\n"
}

// wrap breaks a long name in two.
func wrap(name string) []string {
	words := strings.Fields(name)
	if len(name) <= 13 || len(words) < 2 {
		return []string{name}
	}
	half := (len(words) + 1) / 2
	return []string{strings.Join(words[:half], " "), strings.Join(words[half:], " ")}
}
