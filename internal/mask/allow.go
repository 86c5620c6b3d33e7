package mask

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/waylay-study/waylay/internal/english"
)

// SmallNumber is the largest number that an AllowList keeps.
const SmallNumber = 20

// AllowList keeps only the words that it knows. A name that is also one of them, such as Will, gets through.
type AllowList map[string]bool

// Allow makes a list of a vocabulary. Function words and common adverbs are always on it.
func Allow(vocabulary []string) AllowList {
	return english.Set(strings.Join(english.Words(strings.Join(vocabulary, " ")), " "))
}

var (
	earlierMask = regexp.MustCompile(`\[(?:id|email|link|address|phone|handle)\]`)
	symbols     = regexp.MustCompile(`[^\s.,;:!?…'"‘’“”()&/-]+`)
)

// Keep masks every other word, every number above SmallNumber, and all symbols but plain punctuation. It leaves the
// masks of Identifiers, and returns how many it added.
func (a AllowList) Keep(text string) (masked string, count int) {
	k := keeper{list: a}
	done := 0
	for _, at := range earlierMask.FindAllStringIndex(text, -1) {
		k.words(text[done:at[0]])
		k.out.WriteString(text[at[0]:at[1]])
		done = at[1]
	}
	k.words(text[done:])
	return k.out.String(), k.count
}

type keeper struct {
	list  AllowList
	out   strings.Builder
	count int
}

func (k *keeper) words(text string) {
	done := 0
	for _, t := range english.Tokens(text) {
		if !t.IsMark() {
			k.gap(text[done:t.Start])
			k.out.WriteString(k.word(text[t.Start:t.End], t.Word))
			done = t.End
		}
	}
	k.gap(text[done:])
}

func (k *keeper) word(typed, folded string) string {
	if hasDigit(folded) {
		if n, err := strconv.Atoi(typed); err == nil && n <= SmallNumber && strconv.Itoa(n) == typed {
			return typed
		}
		k.count++
		return Number
	}
	if k.list[folded] || english.IsFunctionWord(folded) || english.IsAdverb(folded) {
		return typed
	}
	k.count++
	return Word
}

func (k *keeper) gap(text string) {
	k.out.WriteString(symbols.ReplaceAllStringFunc(text, func(string) string {
		k.count++
		return Symbol
	}))
}
