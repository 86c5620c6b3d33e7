// Package classifier labels a line of text with the action type that it asks for, by keyword, from a lexicon that
// is data. It reads the text alone: whether a game could carry the action out makes no difference.
package classifier

import (
	"embed"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// The labels that every lexicon has besides its action types.
const (
	Move = "move" // going somewhere
	None = "none" // anything else, understood or not
)

//go:embed lexicons/*.yaml
var bundled embed.FS

// Bundled returns the file of a lexicon that ships with Waylay.
func Bundled(name string) ([]byte, bool) {
	data, err := bundled.ReadFile("lexicons/" + name + ".yaml")
	return data, err == nil
}

// BundledNames lists the lexicons that ship with Waylay.
func BundledNames() []string { return []string{"adventure", "seven-rooms"} }

// Lexicon is a parsed lexicon file. It never changes, and is safe for concurrent use.
type Lexicon struct {
	types     []string
	speech    string            // the label of words put to someone
	listeners classSet          // who can be spoken to
	notSpeech classSet          // what makes a question one to the game
	rules     map[string][]rule // by each form of the verb's first word, in the file's order
	verbless  []rule
	leadIns   map[string][]phrase // by each form of the first word, as are the next three
	means     map[string][]phrase
	greeting  map[string][]phrase
	nouns     map[string][]noun
	portions  map[string]bool
	classes   []string // the name of each bit of a classSet

	verbSpeller, nounSpeller speller
	vocabulary               []string
	warnings                 yamldoc.Problems
}

// phrase is an entry of the lexicon. Tables are keyed by its first word, so it holds only the others.
type phrase struct {
	text string // as the lexicon has it, for explanations
	rest []string
}

type noun struct {
	phrase
	classes classSet
}

// classSet has one bit for each class of nouns.
type classSet uint64

// The classes that need no declaring come first.
const (
	nothing  classSet = 1 << iota // there is no object
	anything                      // there is one
	unknown                       // there is one, and it is in no class

	builtIn        = nothing | anything | unknown
	builtInClasses = 3
	maxClasses     = 64
)

// rule gives a label to a verb, if its conditions hold. An empty set is no condition.
type rule struct {
	phrase
	label  string
	plain  bool     // it is filed under the verb itself, not an inflection
	object classSet // the object's head noun is in one of these
	after  []string // the object is what follows one of these prepositions
	with   classSet // some word of the command is in one of these
}

// Types returns the lexicon's action types in the order of its file, without Move and None.
func (l *Lexicon) Types() []string { return slices.Clone(l.types) }

// Vocabulary returns every word that the lexicon knows, with its inflections, sorted.
func (l *Lexicon) Vocabulary() []string { return slices.Clone(l.vocabulary) }
