package english

import (
	_ "embed"
	"strings"
)

// dictionary is sorted, one word a line. words.LICENSE gives its source.
//
//go:embed words.txt
var dictionary string

// IsWord reports whether a word is in everyday English. Such a word is never taken for a slip of the finger.
func IsWord(word string) bool {
	lo, hi := 0, len(dictionary)
	for lo < hi {
		start := strings.LastIndexByte(dictionary[:(lo+hi)/2], '\n') + 1
		end := start + strings.IndexByte(dictionary[start:], '\n')
		switch entry := dictionary[start:end]; {
		case entry == word:
			return true
		case entry < word:
			lo = end + 1
		default:
			hi = start
		}
	}
	return false
}

const longestWord = 32

// Edits counts the insertions, deletions, substitutions and swaps of neighbours that turn a into b
// (optimal string alignment). It returns limit+1 for anything beyond limit.
func Edits(a, b string, limit int) int {
	if len(a)-len(b) > limit || len(b)-len(a) > limit || len(a) >= longestWord || len(b) >= longestWord {
		return limit + 1
	}
	var rows [3][longestWord]uint8
	older, above, row := &rows[0], &rows[1], &rows[2]
	for j := 0; j <= len(b); j++ {
		above[j] = uint8(j)
	}
	for i := 1; i <= len(a); i++ {
		row[0] = uint8(i)
		least := row[0]
		for j := 1; j <= len(b); j++ {
			d := above[j-1]
			if a[i-1] != b[j-1] {
				d = 1 + min(d, above[j], row[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d = min(d, older[j-2]+1)
				}
			}
			row[j] = d
			least = min(least, d)
		}
		if int(least) > limit {
			return limit + 1
		}
		older, above, row = above, row, older
	}
	return min(int(above[len(b)]), limit+1)
}

// Allowance is how many edits a typed word may be from the one that was meant: none for a real or very short
// word, two for a long one, and otherwise one.
func Allowance(typed string) int {
	switch {
	case len(typed) < 3 || strings.ContainsAny(typed, "0123456789") || IsWord(typed) || IsFunctionWord(typed):
		return 0
	case len(typed) >= 7:
		return 2
	}
	return 1
}

// Nearest returns the candidates that are fewest edits from typed, if that is at most limit.
func Nearest(typed string, candidates []string, limit int) []string {
	var best []string
	for _, c := range candidates {
		switch d := Edits(typed, c, limit); {
		case d > limit:
		case d < limit:
			best, limit = append(best[:0], c), d
		default:
			best = append(best, c)
		}
	}
	return best
}
