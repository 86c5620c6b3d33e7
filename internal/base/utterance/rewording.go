package utterance

import "github.com/waylay-study/waylay/internal/base/english"

// rewordings give one plain word for a phrase, most of them carried over from another language.
var rewordings = []struct {
	meant string
	typed phrases
}{
	{"again", newPhrases(`other time, one more time, one time more, once more|again, a second time`)},
	{"fiercely", newPhrases(`more strong|hard|strongly, with force, with more force`)},
	{"quickly", newPhrases(`more fast|quick, very fast, real quick, rq`)},
	{"carefully", newPhrases(`with care|attention|caution, with much|great care|attention|caution`)},
	{"quietly", newPhrases(`in silence, without noise, without make|making noise, without a sound`)},
	{"behind", newPhrases(`behind of`)},
	{"inside", newPhrases(`inside of`)},
	{"near", newPhrases(`near of`)},
	{"towards", newPhrases(`in direction of|to, in the direction of`)},
	{"around", newPhrases(`around of`)},
	{"show", newPhrases(`make see`)},
	{"first", newPhrases(`first of all, for first, in first place`)},
}

// rewordingOpeners has the first word of each of those phrases.
var rewordingOpeners = func() map[string]bool {
	words := map[string]bool{}
	for _, r := range rewordings {
		for word := range r.typed {
			words[word] = true
		}
	}
	return words
}()

// reworded returns the word for a phrase that begins at i, and the phrase's length, or 0.
func reworded(ts tokens, i int) (english.Token, int) {
	if !rewordingOpeners[ts[i].Word] || determiners[at(ts, i-1)] && !objects[at(ts, i-1)] {
		return ts[i], 0
	}
	for _, r := range rewordings {
		if n := r.typed.opening(ts[i:]); n > 0 {
			t := ts[i]
			t.Word, t.End = r.meant, ts[i+n-1].End
			return t, n
		}
	}
	return ts[i], 0
}
