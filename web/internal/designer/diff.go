package designer

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/waylay-study/waylay/study"
)

// Difference is how one of a study's documents changed: runs of lines, each with a few unchanged ones around it.
type Difference struct {
	Document string
	Hunks    [][]Line
}

// Line is one line of a Difference.
type Line struct {
	Text           string
	Added, Removed bool
}

const contextLines = 4

// Differences compares two studies as they are stored, and lists the documents that differ.
func Differences(before, after *study.Study) ([]Difference, error) {
	a, b := before.Freeze(), after.Freeze()
	var list []Difference
	for _, d := range []struct {
		name     string
		from, to []byte
	}{{"Study file", a.Protocol, b.Protocol}, {"World", a.World, b.World}, {"Lexicon", a.Lexicon, b.Lexicon}} {
		from, to := string(d.from), string(d.to)
		unified, err := udiff.ToUnifiedDiff("", "", from, udiff.Lines(from, to), contextLines)
		if err != nil {
			return nil, err
		}
		difference := Difference{Document: d.name}
		for _, hunk := range unified.Hunks {
			lines := make([]Line, len(hunk.Lines))
			for i, line := range hunk.Lines {
				text := strings.ToValidUTF8(strings.TrimRight(line.Content, "\r\n"), "\uFFFD")
				lines[i] = Line{Text: text, Added: line.Kind == udiff.Insert, Removed: line.Kind == udiff.Delete}
			}
			difference.Hunks = append(difference.Hunks, lines)
		}
		if difference.Hunks != nil {
			list = append(list, difference)
		}
	}
	return list, nil
}
