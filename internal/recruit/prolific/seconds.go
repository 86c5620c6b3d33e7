package prolific

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/waylay-study/waylay/internal/base/sheet"
)

const timeColumn = "Time taken"

// The forms of a number, by its decimal mark. Thousands may be grouped.
var numberForms = map[string]*regexp.Regexp{
	".": regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?([eE]\+?\d\d?)?$`),
	",": regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?([eE]\+?\d\d?)?$`),
}

var unspaced = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "")

// decimalMark returns the mark that the times use, or "" if none of them shows it or they disagree.
func decimalMark(rows []sheet.Row) string {
	var point, comma bool
	for _, row := range rows {
		cell := unspaced.Replace(row.Get(timeColumn))
		p, c := numberForms["."].MatchString(cell), numberForms[","].MatchString(cell)
		point, comma = point || p && !c, comma || c && !p
	}
	switch {
	case point == comma:
		return ""
	case comma:
		return ","
	}
	return "."
}

// readSeconds reads a time taken. Where the file does not show its decimal mark, 612.345 is read as Prolific writes
// it, and 1,234 is refused.
func readSeconds(cell, mark string) (float64, *sheet.Error) {
	switch snake(cell) {
	case "", "na", "n_a", "nan", "null", "none", revokedMarker, expiredMarker:
		return 0, nil
	}
	text := unspaced.Replace(cell)
	point, comma := numberForms["."].MatchString(text), numberForms[","].MatchString(text)
	switch {
	case point && comma && mark == "" && strings.Contains(text, ","):
		return 0, &sheet.Error{Cause: fmt.Sprintf("the comma in the time taken, %s, could mark decimals or thousands", cell), Fix: downloadAgain}
	case comma && (!point || mark == ","):
		text = strings.NewReplacer(".", "", ",", ".").Replace(text)
	default:
		text = strings.ReplaceAll(text, ",", "")
	}
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || !point && !comma {
		return 0, &sheet.Error{Cause: fmt.Sprintf("the time taken, %q, is not a number of seconds", clip(cell, 20)), Fix: downloadAgain}
	}
	return seconds, nil
}
