package sheet

import (
	"fmt"
	"strings"
)

// damageCheck finds what is valid CSV and yet has lost rows: a file cut short, and rows within stray quotes.
type damageCheck struct {
	separator    string
	lastRequired int // the index of the last column that every row needs
	shortest     int // the fewest cells in the header or any row so far
}

func newDamageCheck(t *Table, required [][]string, separator byte) *damageCheck {
	d := &damageCheck{separator: string(rune(separator)), shortest: len(t.Header)}
	for _, names := range required {
		d.lastRequired = max(d.lastRequired, t.columns[key(names[0])])
	}
	return d
}

// row checks each row in turn. Some programs leave out empty cells at a row's end, and some the last line end. So a
// file counts as cut only where it stops, with no line end, in a row shorter than any before it.
func (d *damageCheck) row(line int, cells []string, unended bool) *Error {
	if unended && len(cells) < d.shortest {
		return &Error{
			Line:  line,
			Cause: fmt.Sprintf("the file stops in the middle of this row, in cell %d, so it seems to have been cut short", len(cells)),
			Fix:   "download or save it again; if the row is whole, end it with a line break",
		}
	}
	d.shortest = min(d.shortest, len(cells))
	return d.strayQuotes(line, cells)
}

// strayQuotes refuses a cell of several lines that reads as the end of one row and the start of another.
func (d *damageCheck) strayQuotes(line int, cells []string) *Error {
	for column, cell := range cells {
		lines := strings.Split(cell, "\n")
		end := line + len(lines) - 1
		if d.joinsRows(column, lines) {
			return &Error{
				Line:  line,
				Cause: fmt.Sprintf("a double quote on this line and one on line %d make a single cell of the rows between them", end),
				Fix:   "remove the two quotes or, if it really is one cell, put it on one line",
			}
		}
		line = end
	}
	return nil
}

func (d *damageCheck) joinsRows(column int, lines []string) bool {
	if len(lines) == 1 {
		return false
	}
	after, before := strings.Count(lines[0], d.separator), strings.Count(lines[len(lines)-1], d.separator)
	finishesARow, startsARow := column+after >= d.lastRequired, before >= column
	return finishesARow && startsARow && after+before > 0
}
