package english

import "strings"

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
	return len(root) >= 4 && (root == stem(name) || typed == stem(name)+"y")
}

func stem(word string) string {
	for _, suffix := range []string{"ying", "ing", "ish", "ery", "ly", "ed", "er", "en", "al", "y", "e"} {
		if root, ok := strings.CutSuffix(word, suffix); ok {
			return root
		}
	}
	return word
}
