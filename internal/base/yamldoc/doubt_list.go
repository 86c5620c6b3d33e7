package yamldoc

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// entry is one value of a list in brackets.
type entry struct {
	text  string // empty unless it is plain
	line  int
	tight bool // no space follows the comma before it
}

// doubtCommas warns where a comma within a text has split it into two entries of a list in brackets.
func (d *Doc) doubtCommas(list *ast.SequenceNode, path string) {
	entries := make([]entry, len(list.Values))
	for i, node := range list.Values {
		t := node.GetToken()
		entries[i] = entry{line: t.Position.Line, tight: i > 0 && strings.TrimLeft(t.Origin, " \t\n") == t.Origin}
		if isPlain(node) {
			entries[i].text = t.Value
		}
	}
	if len(entries) < 2 {
		return
	}
	spaced := slices.ContainsFunc(entries[1:], func(e entry) bool { return !e.tight })
	hasNo := slices.ContainsFunc(entries, func(e entry) bool { return e.text == "No" })
	for i := 1; i < len(entries); i++ {
		before, after := entries[i-1], entries[i]
		inRun := before.tight || i+1 < len(entries) && entries[i+1].tight // as in [1,2,3, None]
		splitsYes := hasNo && before.text == "Yes" && lowerCaseWord.MatchString(after.text)
		splitsBracket := strings.Count(before.text, "(") > strings.Count(before.text, ")") && !strings.HasSuffix(before.text, "(")
		if splitsNumber(before, after, spaced && !inRun) || splitsYes || splitsBracket {
			d.warnAt(after.line, path, fmt.Sprintf("the comma makes two entries of %q and %q", before.text, after.text),
				"put an entry that holds a comma in straight double quotes")
		}
	}
}

var (
	lowerCaseWord = regexp.MustCompile(`^[a-z]+\b`)
	digitsAtComma = regexp.MustCompile(`\d,\d[^,]*$`)
	thousands     = regexp.MustCompile(`(^|[^\d-])\d{1,3},0\d\d(\D[^,]*)?$|[^\d.-]\d{1,3},\d{3}(\D[^,]*)?$`)
)

// splitsNumber reports whether a comma is within a number. standsOut says that the list's other commas have a space
// after them. In a list without spaces, such as [100,200], only 1,000 and "Under 1,500" and their like are numbers.
func splitsNumber(before, after entry, standsOut bool) bool {
	joined := before.text + "," + after.text
	return after.tight && digitsAtComma.MatchString(joined) && (standsOut || thousands.MatchString(joined))
}
