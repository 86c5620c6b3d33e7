package reply

import (
	"regexp"
	"strings"
)

// firstRelease is how the first release worded each kind of paragraph. It describes stored turns, and so does not
// follow changes to the game's words.
var firstRelease = []struct {
	kind    Kind
	wording *regexp.Regexp
}{
	{Quest, regexp.MustCompile(`^Quest( complete)?: `)},
	{Aside, regexp.MustCompile(`^\(.*\)$`)},
	{Excerpt, regexp.MustCompile(`^You look closer, and see no more than before\.`)},
	{Hint, regexp.MustCompile(`^You could "`)},
	{Tip, regexp.MustCompile(`^Tip: `)},
	{Notice, regexp.MustCompile(`^Game \d+ of \d+\n`)},
}

var (
	firstListing = regexp.MustCompile(`^(?:Here: (.*)\n)?Exits: (.*)$`)
	firstRoom    = regexp.MustCompile(`(?s)^([^\n.:?"]{1,40})\n(.*)$`)
)

// readFirstRelease finds the blocks of a reply that was stored without a layout. Plain paragraphs would not do: a
// judge could tell an old run's replay from a bot's, and would see the asides that show how a line was typed.
func readFirstRelease(text string) (blocks Blocks) {
	if text == "" {
		return nil
	}
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		blocks = append(blocks, firstReleaseParagraph(paragraph)...)
	}
	return blocks
}

func firstReleaseParagraph(text string) Blocks {
	for _, form := range firstRelease {
		if form.wording.MatchString(text) {
			return Blocks{{form.kind, text}}
		}
	}
	listing, room := firstListing.FindStringSubmatch(text), firstRoom.FindStringSubmatch(text)
	switch {
	case listing != nil && listing[1] == "":
		return Blocks{{Exits, listing[2]}}
	case listing != nil:
		return Blocks{{Things, listing[1]}, {Exits, listing[2]}}
	case room != nil:
		return Blocks{{Heading, room[1]}, {Prose, room[2]}}
	}
	return Blocks{{Prose, text}}
}
