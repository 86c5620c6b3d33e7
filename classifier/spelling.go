package classifier

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

// speller finds the words nearest to a misspelt one.
type speller struct {
	words   []string
	letters []uint32 // the set of letters in each word
	has     map[string]bool
}

func (s *speller) add(word string) {
	if s.has == nil {
		s.has = map[string]bool{}
	}
	if !s.has[word] {
		s.has[word] = true
		s.words, s.letters = append(s.words, word), append(s.letters, letterSet(word))
	}
}

func letterSet(word string) (set uint32) {
	for i := range len(word) {
		set |= 1 << (word[i] % 32)
	}
	return set
}

func (s *speller) nearest(typed string) []string {
	limit := english.Allowance(typed)
	if limit == 0 {
		return nil
	}
	// An edit brings in one letter at most and takes away one at most, which rules out most words cheaply.
	letters := letterSet(typed)
	candidates := make([]string, 0, 64)
	for i, other := range s.letters {
		if bits.OnesCount32(letters&^other) <= limit && bits.OnesCount32(other&^letters) <= limit {
			candidates = append(candidates, s.words[i])
		}
	}
	return english.Nearest(typed, candidates, limit)
}

// respell labels a command whose first word is a slip. Where several verbs are equally near, the rest of the command
// must single out one label: "tak to him" is "talk", and "tak iron" is "take".
func (l *Lexicon) respell(frame, ts tokens, depth int) (Result, bool) {
	typed := ts[0].Word
	if l.isNoun(typed) {
		return Result{}, false
	}
	var best Result
	bestRank, tied := 0, false
	for _, meant := range l.verbSpeller.nearest(typed) {
		// In a short word, another first letter makes another word: "zill" may be anything.
		if len(typed) < 6 && len(meant) == len(typed) && meant[0] != typed[0] && meant[0] != typed[1] {
			continue
		}
		corrected := slices.Clone(ts)
		corrected[0].Word = meant
		result, rank := l.command(frame, corrected, depth+1)
		if rank == 0 {
			continue
		}
		// Only a longer verb or a named class is evidence. Failing that, the likelier slips keep the letters
		// or stop short.
		rank &^= rankBuiltIn | rankPlain
		if letterSet(meant) == letterSet(typed) || strings.HasPrefix(meant, typed) {
			rank++
		}
		switch {
		case rank > bestRank:
			best, bestRank, tied = Result{result.Label, `misspelling of "` + meant + `"`}, rank, false
		case rank == bestRank && result.Label != best.Label:
			tied = true
		}
	}
	return best, bestRank > 0 && !tied
}
