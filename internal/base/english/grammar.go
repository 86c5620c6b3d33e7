package english

import (
	"slices"
	"strings"
)

var (
	adverbs = Set(`quickly slowly carefully gently politely kindly bravely boldly calmly nicely warmly firmly
		immediately swiftly eagerly happily cheerfully cautiously softly loudly briefly closely thoroughly fiercely
		quietly silently stealthily sneakily secretly discreetly casually angrily respectfully definitely probably
		hurriedly violently viciously slyly magically deeply intently properly neatly gingerly finally actually really simply
		suddenly promptly deftly nimbly briskly grimly sadly shyly meekly humbly lightly tightly sharply sternly sweetly
		tenderly smoothly proudly wildly madly blindly keenly idly stubbornly earnestly solemnly nonchalantly safely
		directly honestly frankly surely certainly clearly rapidly roughly rudely coolly coldly weakly warily wisely
		strongly modestly absently abruptly awkwardly timidly brightly curtly duly freely gladly gravely merely openly
		fondly vainly wryly expertly`)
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
func IsAdverb(word string) bool {
	stem, ok := strings.CutSuffix(word, "ly")
	if !ok || adverbs[word] {
		return ok
	}
	if root, ok := strings.CutSuffix(stem, "i"); ok {
		return len(root) > 3 && IsWord(root+"y") // "greedily"
	}
	// An adjective's ending tells "hopefully" from "ghostly" and "butterfly".
	isEnding := func(ending string) bool { return strings.HasSuffix(stem, ending) }
	return len(stem) > 4 && slices.ContainsFunc(adjectiveEndings, isEnding) && (IsWord(stem) || IsWord(word))
}

var adjectiveEndings = strings.Fields("ful ous ing ed ive ent ant less ish al ate ite ab ib ute")
