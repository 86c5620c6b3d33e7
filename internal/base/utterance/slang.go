//nolint:misspell // slips, on purpose
package utterance

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
)

// slang gives the ordinary spelling of words that mean only one thing.
var slang = spellings(`about:abt,bout your:ur,yur,yer please:pls,plz,plez,plss,pleas thanks:thx,thnx,thanx,tnx,ty,tysm
	what:wat,wot,wht,wut,whaat whats:wats,wots where:wer,wher,whr wheres:wers,whers the:da,teh that:dat this:dis
	with:wiv because:cuz,coz,cos,bc,bcs,bcoz before:b4 people:ppl someone:sum1,some1 anyone:any1
	something:smth,sth,somethin,sumthing nothing:nothin,nuthin,nuffin anything:anythin through:thru though:tho
	again:agn going:goin,goign sorry:sry,soz,srry tomorrow:tmrw later:l8r wait:w8 dont:dnt,donot cant:cnt
	know:kno should:shud,shld could:cud,cld would:wud,wld okay:okey,oki,okie,kk gonna:imma,ima,finna wanna:tryna
	them:em maybe:mayb,mby really:rly,rlly now:rn`)

var slangWords = func() map[string]bool {
	words := map[string]bool{}
	for typed := range slang {
		words[typed] = true
	}
	return words
}()

func spellings(list string) map[string]string {
	table := map[string]string{}
	for entry := range strings.FieldsSeq(list) {
		meant, typed, _ := strings.Cut(entry, ":")
		for word := range strings.SplitSeq(typed, ",") {
			table[word] = meant
		}
	}
	return table
}

var (
	// After these, "'s" is a verb or "us", and is spelt as it is when the apostrophe is left out.
	contracted = english.Set(`what where who how when it that there he she here let`)
	beforeTo   = english.Set(`go talk speak walk head back want need have how nothing going try time way return listen`)
	beforeFor  = english.Set(`look looking search ask thanks wait hunt`)
)

// normalise spells out what a phone shortens, drops the stop of "Mr.", and marks speech in single quotes.
func (r *reader) normalise(typed tokens) tokens {
	ts := make(tokens, 0, len(typed))
	for i, t := range typed {
		if t.Word == "." && titles[at(typed, i-1)] && len(typed[i-1].Word) <= 3 && at(typed, i-1) != "sir" {
			continue
		}
		if t.Possessive && contracted[t.Word] {
			t.Word, t.Possessive = t.Word+"s", false
		} else if meant := r.respelt(typed, i); meant != "" {
			t.Word = meant
		}
		ts = append(ts, t)
	}
	r.markSingleQuotes(ts)
	return ts
}

// respelt returns the word that ts[i] is short for, or "". A single letter is often a direction or an answer.
func (r *reader) respelt(ts tokens, i int) string {
	word, before, after := ts[i].Word, at(ts, i-1), at(ts, i+1)
	followed := after != "" && !ts[i+1].IsMark() && after != "then" && after != "and"
	switch {
	case len(word) > 1:
		if meant, ok := slang[word]; ok {
			return meant
		}
		return unstretched(word)
	case word == "u" && isUp(before, after, followed):
	case word == "u":
		return "you"
	case word == "y" && followed && !isForeignWord(before) && (i == 0 || !verbs[after]) && !directions[after]:
		return "why"
	case word == "r" && (followed || askers[before]):
		return "are"
	case word == "2" && followed && after != "times" && (beforeTo[before] || after == "the" || objects[after]):
		return "to"
	case word == "4" && followed && beforeFor[before]:
		return "for"
	case word == "w" && followed && (strings.HasPrefix(r.gap(ts, i+1), "/") || before == "talk" || before == "speak"):
		return "with"
	case word == "n" && i > 1 && verbs[after] && !moving[before] && !english.IsFunctionWord(before) && !ts[i-1].IsMark():
		return "and"
	}
	return ""
}

func isUp(before, after string, followed bool) bool {
	alone := before == "" || before == "then" || before == "." || before == "," || before == "and"
	return moving[before] || alone && (!followed || directions[after] || after == "please")
}

// unstretched returns the word that "sooo" or "helloooo" draws out, or "".
func unstretched(word string) string {
	for i := 2; i < len(word); i++ {
		if word[i] != word[i-1] || word[i] != word[i-2] || word[i] < 'a' || word[i] > 'z' {
			continue
		}
		rest := strings.TrimLeft(word[i:], word[i:i+1])
		for _, short := range []string{word[:i-1] + rest, word[:i] + rest} {
			if interjections[short] || english.IsFunctionWord(short) || len(short) > 3 && english.IsWord(short) {
				return short
			}
		}
	}
	return ""
}

// gap returns the text between the token at i and the one before it, either of which may be beyond the ends.
func (r *reader) gap(ts tokens, i int) string {
	from, to := 0, len(r.text)
	if i > 0 {
		from = ts[i-1].End
	}
	if i < len(ts) {
		to = ts[i].Start
	}
	if from > to || to > len(r.text) {
		return ""
	}
	return r.text[from:to]
}

// markSingleQuotes marks what stands between a pair of single quotes or guillemets. One alone is an apostrophe.
func (r *reader) markSingleQuotes(ts tokens) {
	if !strings.ContainsAny(r.text, "'‘«") || slices.ContainsFunc(ts, func(t english.Token) bool { return t.Quoted }) {
		return
	}
	open := -1
	for i := 0; i <= len(ts); i++ {
		gap := r.gap(ts, i)
		switch {
		case open >= 0 && strings.ContainsAny(gap, "'’»"):
			for j := open; j < i; j++ {
				ts[j].Quoted = true
			}
			open = -1
		case strings.HasSuffix(gap, "'") && (i == 0 || len(gap) > 1), strings.ContainsAny(gap, "‘«"):
			open = i
		}
	}
}
