package reading

import (
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

// Expand returns the line that "again" or "oops WORD" stands for, after last, and any other line as it is.
func (v *Vocabulary) Expand(line, last string, scene func() Scene) string {
	if last == "" {
		return line
	}
	if first, _, _ := strings.Cut(line, " "); v.verbs.phrases[first] != nil && first != "do" && first != "try" {
		return line // most lines, and the cheapest test
	}
	if english.IsAgain(line) {
		return last
	}
	if len(line) > 40 {
		return line
	}
	if words := english.Words(line); len(words) == 2 && (words[0] == "oops" || words[0] == "o") {
		p := v.newParser(scene(), nil)
		for _, t := range english.Tokens(last) {
			if !t.IsMark() && !p.knows(t.Word) {
				return last[:t.Start] + words[1] + last[t.End:]
			}
		}
	}
	return line
}
