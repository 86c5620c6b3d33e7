package english

import "strings"

// Mood is what a clause does with the action that it mentions.
type Mood int

// The moods. Only a Request asks for its action to happen.
const (
	Request   Mood = iota // "take the rope", "can I take the rope please"
	Question              // "how do I craft", "where am I"
	Addressed             // "do you need any help?": put to someone in the story
	Negated               // "don't attack the deer"
	Supposed              // "what if I pray", "should I steal it"
)

var (
	// Words that may open a request without being part of it.
	framing = Set(`please pls plz plez pleas kindly ok okay k alright so well um uh hmm oh ah now then next first also and
		but just maybe perhaps again still finally actually simply instead i im id ill ive we were you u me us myself
		let lets would will shall can could may might must am really like love want wants wanna wish need gonna gotta
		to try tries trying tried attempt attempts attempting decide decides decided choose chose proceed time guess
		think better lemme quick very a`)
	// Framing that is a command when it stands alone, or a verb when no other verb follows.
	framingBeforeTo = Set(`like love want wants wish need try tries trying tried attempt attempts attempting decide
		decides decided choose chose proceed time`)
	modals      = Set(`can could may will would shall might`)
	auxiliaries = Set(`is are am was were do does did has have isnt arent`)
	askers      = Set(`what whats where wheres who whos whom why how hows when whens whys which whose wat wot wots wht wut`)
	negators    = Set(`dont not never wont cant cannot shouldnt wouldnt didnt mustnt refuse avoid`)
	adverbs     = Set(`quickly slowly carefully gently politely kindly bravely boldly calmly nicely warmly firmly
		immediately swiftly eagerly happily cheerfully cautiously softly loudly briefly closely thoroughly fiercely
		quietly silently stealthily sneakily secretly discreetly casually angrily respectfully definitely probably
		hurriedly violently viciously slyly magically deeply intently properly neatly gingerly finally actually really simply`)
	functionWords = Set(`a an the some any this that these those my your his her its our their i me you he him she it we
		us they them myself to at on in into onto with from for of off by about up down over under around through
		toward towards near behind across out and or but then so if because as is are am was were be been do does did
		have has had can could will would shall should may might must not no yes please pls plz thanks here there now
		again all one more very too just what where who why how when which im id ill ive dont cant wont lets ok okay
		wanna gonna gotta lemme whats wheres thats didnt isnt youre thx idk lol`)
	prepositions = Set(`to at on in into onto with from for of off by about up down over under around through toward
		towards near behind across out upon using against inside`)
)

// IsFunctionWord reports whether a word is grammar and not content.
func IsFunctionWord(word string) bool { return functionWords[word] || prepositions[word] }

// IsPreposition reports whether a word is a preposition or a verb's particle.
func IsPreposition(word string) bool { return prepositions[word] }

// IsAdverb reports whether a word only says how something is done.
func IsAdverb(word string) bool { return adverbs[word] }

// IsAgain reports whether a line only asks for the one before it to be repeated.
func IsAgain(line string) bool {
	switch strings.TrimSuffix(strings.Join(Words(line), " "), " please") {
	case "g", "again", "do it again", "do that again", "try again", "same again", "once more", "one more time":
		return true
	}
	return false
}

// Unframe strips politeness and first-person framing from the front of a line ("OK, I'd like to quickly ...") and
// reports the line's mood. For a Request, the tokens returned begin with the command itself. The last word is
// never stripped, so that a bare "i" or "again" survives.
func Unframe(tokens []Token) ([]Token, Mood) {
	at := func(i int) string {
		if i < len(tokens) {
			return tokens[i].Word
		}
		return ""
	}
	for len(tokens) > 0 {
		word, next := at(0), at(1)
		skip := 0
		switch {
		case tokens[0].IsMark():
			skip = 1
		case tokens[0].Quoted || onlyMarks(tokens[1:]) && !askers[word]:
			return tokens, Request
		case word == "why" && (next == "dont" || next == "not"), (word == "how" || word == "what") && next == "about":
			skip = 2
		case word == "is" && next == "it" && (at(2) == "possible" || at(2) == "ok" || at(2) == "okay"):
			skip = 3
		case word == "do" && next == "you" && at(2) == "think" && (at(4) == "could" || at(4) == "can"):
			skip = 3
		case openers[word] && !auxiliaries[next] && unobserved(tokens) > 0:
			skip = unobserved(tokens)
		case word == "youre", word == "you" && describesListener(next, at(2)):
			return tokens, Addressed
		case word == "if", word == "suppose", word == "what" && next == "if", word == "should" && isSelf(next):
			return tokens, Supposed
		case negators[word], word == "do" && next == "not", word == "rather" && next == "not",
			(word == "stop" || word == "no" || word == "quit") && (next == "more" || strings.HasSuffix(next, "ing")):
			return tokens, Negated
		case (word == "have" || word == "do") && demonstratives[next], word == "try" && (next == "out" || next == "on"),
			word == "wish" && next == "for":
			return tokens, Request // "I'll have that ruby"
		case askers[word] || auxiliaries[word] && isSubject(next):
			return tokens, questionMood(tokens)
		case word == "have" && next == "to", word == "go" && next == "ahead" && !onlyMarks(tokens[2:]):
			skip = 2
		case modals[word] && (next == "you" || next == "u") && at(2) == "tell" && at(3) == "me":
			return tokens, Addressed
		case framingBeforeTo[word] && (demonstratives[next] || next == "some" || next == "a" || next == "an"):
			return tokens, Request // "I want the rope": the framing is the verb
		case word == "next" && (next == "room" || next == "area" || next == "place" || next == "stop"):
			return tokens, Request
		case word == "a" || word == "to" && next == "the":
			return tokens, Request
		case framing[word] || adverbs[word] || word == "should" || word == "rather":
			skip = 1
		default:
			return tokens, Request
		}
		tokens = tokens[skip:]
	}
	return tokens, Request
}

var (
	openers    = Set("when while whilst once if check")
	lookouts   = Set("nobody nobodys noone no not isnt hes shes theyre")
	vigilances = Set("looking watching distracted asleep")
)

// unobserved is the length of an opening like "when nobody is looking", if more follows, and otherwise 0.
func unobserved(tokens []Token) int {
	marked := false
	for i, t := range tokens[:min(len(tokens), 6)] {
		marked = marked || lookouts[t.Word]
		if marked && vigilances[t.Word] && !onlyMarks(tokens[i+1:]) {
			return i + 1
		}
	}
	return 0
}

func onlyMarks(tokens []Token) bool {
	for _, t := range tokens {
		if !t.IsMark() {
			return false
		}
	}
	return true
}

// describesListener tells "you look tired" from "you look at the door", where a player narrates.
func describesListener(verb, after string) bool {
	switch verb {
	case "seem", "sound", "poor", "ok", "okay", "alright":
		return true
	case "look":
		return after != "" && !IsPreposition(after) && !adverbs[after] && !sightlines[after]
	}
	return false
}

var (
	sightlines     = Set("north east south west left right back away ahead outside closer . ,")
	demonstratives = Set("the this that it")
)

func isSelf(word string) bool { return word == "i" || word == "we" }

func isSubject(word string) bool {
	switch word {
	case "i", "we", "you", "u", "he", "she", "it", "they", "there", "this", "that", "the", "anyone", "anything", "everything":
		return true
	}
	return false
}

func questionMood(tokens []Token) Mood {
	if len(tokens) > 3 && tokens[0].Word == "how" && tokens[1].Word == "do" && tokens[3].Word != "do" {
		return Question // "how do you craft" means anyone
	}
	for _, t := range tokens {
		if t.Word == "you" || t.Word == "your" || t.Word == "u" {
			return Addressed
		}
	}
	return Question
}
