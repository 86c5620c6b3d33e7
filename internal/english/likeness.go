package english

import (
	"slices"
	"strings"
)

var sounds = strings.NewReplacer("oa", "o", "oo", "o", "ou", "o", "ee", "e", "ea", "e", "ai", "a", "ay", "a", "ph", "f",
	"ck", "k", "ch", "ch", "ce", "se", "c", "k", "z", "s", "y", "i", "wh", "w", "wr", "r", "kn", "n")

// SoundAlike reports whether one word may be the other, written by ear: "bore" and "boar".
func SoundAlike(a, b string) bool {
	if len(a) < 4 || len(b) < 4 || len(a)-len(b) > 2 || len(b)-len(a) > 2 {
		return false
	}
	a, b = sound(a), sound(b)
	return a == b || min(len(a), len(b)) >= 6 && Edits(a, b, 1) <= 1
}

func sound(word string) string {
	var out []byte
	for _, c := range []byte(strings.TrimSuffix(sounds.Replace(word), "e")) {
		if len(out) == 0 || out[len(out)-1] != c {
			out = append(out, c)
		}
	}
	return string(out)
}

// Related reports whether a typed word shares a name's stem ("fizzy", "fizzing"), is part of its compound ("box",
// "strongbox"), or ends in it ("shipwreck", "wreck").
func Related(typed, name string) bool {
	if len(typed) < 3 || len(name) < 4 {
		return false
	}
	isPart := func(rest string, cut bool) bool { return cut && len(rest) >= 3 && IsWord(rest) }
	if isPart(strings.CutPrefix(name, typed)) || isPart(strings.CutSuffix(name, typed)) || isPart(strings.CutSuffix(typed, name)) {
		return true
	}
	root := stem(typed)
	return name == typed+"ing" || len(root) >= 4 && (root == stem(name) || typed == stem(name)+"y")
}

func stem(word string) string {
	for _, suffix := range []string{"ying", "ing", "ish", "ery", "ly", "ed", "er", "en", "al", "y", "e"} {
		if root, ok := strings.CutSuffix(word, suffix); ok {
			return root
		}
	}
	return word
}

// SameLetters reports whether two words differ only in the order of their letters.
func SameLetters(a, b string) bool {
	x, y := []byte(a), []byte(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}

const keyboard = "qwertyuiop asdfghjkl zxcvbnm"

// Mistyped reports whether a thumb could turn meant into typed: by muddling its later letters, or by one
// neighbouring key.
func Mistyped(typed, meant string) bool {
	if len(typed) != len(meant) || len(typed) < 3 {
		return false
	}
	if typed[0] == meant[0] && SameLetters(typed, meant) {
		return true
	}
	for i := range len(typed) {
		if typed[i] != meant[i] {
			gap := strings.IndexByte(keyboard, typed[i]) - strings.IndexByte(keyboard, meant[i])
			return gap*gap == 1 && typed[i+1:] == meant[i+1:]
		}
	}
	return false
}
