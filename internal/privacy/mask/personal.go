package mask

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waylay-study/waylay/internal/base/english"
)

// A name, an address or a date can be made wholly of a game's own words, as Mark Baker and 12 Mill Lane are. This file
// finds those by the words around them.

var (
	// Whatever follows one of these in its sentence is about the person who typed it.
	introductions = phrases(`my name, my names, name is, real name, first name, last name, full name, surname, call me,
		calls me, im called, am called, im named, am named, i go by, i live, we live, i lived, im living, am living, my address,
		address is, postcode, zip code, im from, am from, i come from, i work at, i work for, i work as, born, birthday,
		of birth, dob, my age, aged, my number, my phone, phone number, my mobile, text me, ring me`)
	// These introduce a person only before a capital, a given name or a number.
	weakIntroductions = phrases(`i am, im, this is`)

	links      = english.Set(`is was are in at on for to`)
	clauseEnds = english.Set(`. ? then but`)
	titles     = english.Set(`mr mrs ms miss dr doctor prof`)
	// Names that are also words, and so may be in a game's vocabulary.
	givenNames = english.Set(`amber april art ash autumn basil bill bob brook carol chase chip clay cliff crystal daisy dale dawn drew
		faith fern frank glen grace grant guy harry hazel heath heather holly hope hunter iris ivy jack jade jay joy june lance lily
		mark mason max may miles nick olive page pat pearl penny pip poppy ray reed river rob robin rod rose rowan ruby sage sandy
		sky sue summer tom violet wade will willow wren`)
	surnames = english.Set(`archer baker ball banks barber bell bird bishop black brewer brook brooks brown bush butcher butler
		carpenter carter castle chandler church cook cooper cross day farmer field fields fisher fletcher ford forest fox frost
		gardener gray green grey hall hill hunt hunter king knight lake lamb lane long marsh mason miller mills moss page park porter
		potter price reed rice rivers shepherd smith snow stone swan tailor tanner walker ward weaver webb wells west white wolf
		wood woods young`)
	// Given names that come before a noun or a verb in ordinary commands: "rob baker", "I will cook".
	commandLikeNames = english.Set(`chase may rob will`)

	streets = english.Set(`alley ave avenue boulevard close court crescent drive gardens green grove hill lane ln mews park place
		rd rise road row square st street terrace view walk way`)
	months = english.Set(`january february march april may june july august september october november december
		jan feb mar apr jun jul aug sep sept oct nov dec`)
	numberWords = english.Set(`zero nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
		sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand`)
	ordinals = english.Set(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
		fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth`)
	amongDigits = english.Set(`, . oh o double triple dash dot slash`)
	directions  = english.Set(`n e s w u d`)
)

func phrases(list string) (all [][]string) {
	for phrase := range strings.SplitSeq(list, ",") {
		all = append(all, strings.Fields(phrase))
	}
	return all
}

// line is a text's tokens, of which some are found to be personal.
type line struct {
	list     AllowList
	text     string
	tokens   []english.Token
	personal []bool
}

func (a AllowList) read(text string) *line {
	tokens := english.Tokens(text)
	l := &line{list: a, text: text, tokens: tokens, personal: make([]bool, len(tokens))}
	for i := range tokens {
		l.introduction(i)
		l.name(i)
		l.address(i)
		l.date(i)
		l.digits(i)
		l.spelling(i)
	}
	return l
}

// word is empty outside the line.
func (l *line) word(i int) string {
	if i < 0 || i >= len(l.tokens) {
		return ""
	}
	return l.tokens[i].Word
}

func (l *line) hide(from, until int) {
	for i := from; i < until; i++ {
		l.personal[i] = !l.tokens[i].IsMark()
	}
}

// after returns where the first of some phrases that starts at i ends, or -1.
func (l *line) after(i int, phrases [][]string) int {
	for _, phrase := range phrases {
		end := i + len(phrase)
		if end <= len(l.tokens) && slices.EqualFunc(l.tokens[i:end], phrase, func(t english.Token, w string) bool { return t.Word == w }) {
			return end
		}
	}
	return -1
}

// while returns the first place from i on at which a test fails, or the line's end.
func (l *line) while(i int, holds func(int) bool) int {
	for i < len(l.tokens) && holds(i) {
		i++
	}
	return i
}

func (l *line) isNumber(i int) bool { return hasDigit(l.word(i)) || numberWords[l.word(i)] }

func (l *line) isContent(i int) bool {
	return l.word(i) != "" && !l.tokens[i].IsMark() && !english.IsFunctionWord(l.word(i))
}

// isCapitalised is false for "I", and throughout a line that is typed in capitals.
func (l *line) isCapitalised(i int) bool {
	if l.word(i) == "" {
		return false
	}
	typed := l.text[l.tokens[i].Start:l.tokens[i].End]
	first, _ := utf8.DecodeRuneInString(typed)
	return unicode.IsUpper(first) && strings.ContainsFunc(typed, unicode.IsLower)
}

func (l *line) mayBeName(i int) bool { return l.isContent(i) || givenNames[l.word(i)] }

// isWorlds reports whether the world's own text has this word and the next together.
func (l *line) isWorlds(i int) bool { return l.list.pairs[[2]string{l.word(i), l.word(i + 1)}] }

func (l *line) introduction(i int) {
	if from := l.after(i, introductions); from >= 0 {
		from = l.while(from, func(j int) bool { return links[l.word(j)] || l.word(j) == "." })
		l.hide(from, l.while(from, func(j int) bool { return !clauseEnds[l.word(j)] }))
	}
	if from := l.after(i, weakIntroductions); from >= 0 {
		if l.isCapitalised(from) || givenNames[l.word(from)] || l.isNumber(from) {
			l.hide(from, l.while(from, l.mayBeName))
		}
	}
}

func (l *line) name(i int) {
	if !l.mayBeName(i+1) || l.isWorlds(i) {
		return
	}
	given, capitals := givenNames[l.word(i)], l.isCapitalised(i) && l.isCapitalised(i+1)
	knowsWorld := l.list.pairs != nil // or else its own people and places would be masked
	switch {
	case given && capitals, given && surnames[l.word(i+1)] && !commandLikeNames[l.word(i)]:
		l.hide(i, i+2)
	case titles[l.word(i)]:
		if knowsWorld && (surnames[l.word(i+1)] || givenNames[l.word(i+1)]) {
			l.hide(i+1, i+2)
		}
	case knowsWorld && capitals && l.isContent(i) && l.capitalMeansName(i):
		l.hide(i, i+2)
	}
}

// capitalMeansName is false where a capital may only begin a sentence, or is on every word.
func (l *line) capitalMeansName(i int) bool {
	if !l.list.knows(l.word(i)) {
		return true
	}
	startsSentence := i == 0 || clauseEnds[l.word(i-1)]
	return !startsSentence && slices.ContainsFunc(l.tokens, func(t english.Token) bool {
		first, _ := utf8.DecodeRuneInString(l.text[t.Start:])
		return unicode.IsLower(first)
	})
}

// address finds a number, one to three words, and a kind of street.
func (l *line) address(i int) {
	if !l.isNumber(i) {
		return
	}
	from := l.while(i+1, func(j int) bool { return l.word(j) == "," })
	for last := from + 1; last <= from+3 && l.isContent(last-1); last++ {
		meansTo := l.word(i) == "2" && l.isWorlds(last-1) // "go 2 market square"
		if streets[l.word(last)] && !meansTo {
			l.hide(i, last+1)
		}
	}
}

// date finds a month beside a day or a year, and an age in years.
func (l *line) date(i int) {
	isDay := func(j int) bool { return ordinals[l.word(j)] || l.isNumber(j) }
	next := l.while(i+1, func(j int) bool { return l.word(j) == "of" || l.word(j) == "the" })
	switch {
	case isDay(i) && months[l.word(next)], months[l.word(i)] && isDay(next):
		l.hide(i, i+1)
		l.hide(next, next+1)
	case l.isNumber(i) && l.word(i+2) == "old":
		l.hide(i, i+1)
	}
}

// digits finds two or more numbers in a row, in figures or in words: a date, or a phone number.
func (l *line) digits(i int) {
	end := l.while(i, func(j int) bool { return l.isNumber(j) || amongDigits[l.word(j)] })
	numbers := 0
	for j := i; j < end; j++ {
		if l.isNumber(j) {
			numbers++
		}
	}
	if numbers >= 2 {
		l.hide(i, end)
	}
}

// spelling finds three or more single letters in a row, unless they are a route.
func (l *line) spelling(i int) {
	end := l.while(i, func(j int) bool { return len(l.word(j)) == 1 && !l.tokens[j].IsMark() })
	if end-i >= 3 && l.while(i, func(j int) bool { return directions[l.word(j)] }) < end {
		l.hide(i, end)
	}
}
