package world

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// bare is a name without its article.
func bare(name string) string {
	switch article, rest, _ := strings.Cut(name, " "); strings.ToLower(article) {
	case "a", "an", "some", "the":
		return rest
	}
	return name
}

// Definite is a name with "the" for its article. A proper name has none.
func Definite(name string) string {
	if first, _ := utf8.DecodeRuneInString(name); bare(name) == name && !unicode.IsLower(first) {
		return name
	}
	return "the " + bare(name)
}

// Keepsake is the name of what a distraction, or a way of a combined one, leaves the player when it ends well.
func (e *Entity) Keepsake() string {
	if e.Gives != "" {
		return e.Gives
	}
	return cmp.Or(e.Type.Keepsake, "a memento of") + " " + e.Definite
}
