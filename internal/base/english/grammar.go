package english

import "strings"

var (
	adverbs = Set(`quickly slowly carefully gently politely kindly bravely boldly calmly nicely warmly firmly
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
