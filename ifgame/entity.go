package ifgame

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/waylay-study/waylay/internal/base/english"
)

type entityKind int

// In order of precedence, when a word fits several equally well.
const (
	aThing entityKind = iota
	aDistraction
	aScenery
	aPlace
)

// How strongly a word points at an entity.
const (
	byText  = 1 // it occurs in the description
	byClass = 4 // "man", "enemy", "materials"
	byAlias = 8
	byName  = 9
)

// entity is anything that the player can name.
type entity struct {
	id         string
	kind       entityKind
	listed     string // "a heap of ore"
	bare       string // "heap of ore"
	definite   string // "the heap of ore"
	command    string // the obvious thing to type at it
	text       string
	pronoun    string
	nameWords  []string
	words      map[string]int // every form that may refer to it
	spellings  []string       // what a misspelt word may be corrected to
	verbs      []string       // beyond those of its type
	actionType *actionType

	home     string // things
	portable bool
	acts     []actDef
	actIDs   []string // as State.Done holds them
	answers  bool     // it can be asked, shown or given something
	shrug    string
	tag      Tag
	guards   bool
	isKey    bool

	opener string // doors and containers: the plain verb
	lock   *lockDef
	holds  []string

	needs []string // subjects

	success, failure string    // distractions
	ways             []*entity // of a combined one
	visiting         bool      // it is combined or written, and so the world's tables lack its words

	room *room // places
}

var classWords = map[string]string{
	"he":   "him he man guy fellow gentleman sir mister dude lad bloke chap fella gent mate boy person them stranger npc character friend",
	"she":  "her she woman lady girl madam maam miss lass gal dear person them stranger npc character friend",
	"they": "them they person people stranger npc character friend him her guy man woman lady fellow sir madam dude bloke chap",
}

func newNamed(id string, kind entityKind, n naming, t *actionType) *entity {
	e := &entity{id: id, kind: kind, listed: n.Name, bare: n.Name, definite: n.Name, text: n.Text, pronoun: n.Pronoun,
		actionType: t, words: map[string]int{}}
	article, rest, _ := strings.Cut(n.Name, " ")
	switch strings.ToLower(article) {
	case "a", "an", "some", "the":
		e.bare, e.definite = rest, "the "+rest
	default:
		if unicode.IsLower([]rune(n.Name)[0]) {
			e.definite = "the " + n.Name
		}
	}
	e.nameWords = contentWords(e.bare)
	e.learn(n.Text, byText)
	if t != nil {
		e.learnAll(t.Nouns, byClass)
	}
	for word := range strings.FieldsSeq(classWords[n.Pronoun]) {
		e.words[word] = byClass
	}
	e.learnAll(n.Aliases, byAlias)
	e.learn(e.bare, byName)
	if joined := strings.Join(e.nameWords, ""); len(e.nameWords) == 2 {
		e.words[joined] = byName // "cashbox"
	}
	for _, verb := range n.Verbs {
		e.verbs = append(e.verbs, verbKey(verb))
	}
	return e
}

func newThing(def *thingDef, t *actionType, home string) *entity {
	e := newNamed(def.ID, aThing, def.naming, t)
	e.home, e.portable, e.acts = home, def.Portable, def.Acts
	e.shrug, e.tag, e.guards, e.lock, e.holds = def.Shrug, def.Tag, def.Guards, def.Lock, def.Holds
	if def.Lock != nil || len(def.Holds) > 0 || def.OpenedBy != "" || slices.ContainsFunc(def.Acts, func(act actDef) bool { return act.On == onOpen }) {
		e.opener = cmp.Or(def.OpenedBy, "open")
	}
	return e
}

func newDistraction(def *distractionDef, t *actionType) *entity {
	e := newNamed("", aDistraction, def.naming, t)
	e.id = t.Name + "/" + strings.Join(e.nameWords, "-")
	e.success, e.failure = def.Success, def.Failure
	return e
}

func newScenery(id string, def *sceneryDef) *entity {
	e := &entity{id: id, kind: aScenery, bare: def.Names[0], definite: "the " + def.Names[0], text: def.Text, words: map[string]int{}}
	e.learn(def.Text, byText)
	e.learnAll(def.Names, byAlias)
	return e
}

func newPlace(r *room) *entity {
	e := &entity{id: r.ID + "/", kind: aPlace, bare: r.Name, definite: r.Name, text: r.Text, words: map[string]int{},
		nameWords: contentWords(r.Name), room: r}
	e.learn(r.Text, byText)
	e.learn(r.Name, byAlias)
	e.learnAll(r.Aliases, byAlias)
	if len(e.nameWords) == 2 {
		e.words[strings.Join(e.nameWords, "")] = byAlias // "postoffice"
	}
	return e
}

// learnAll takes each name's last word at full strength. The words before it only describe.
func (e *entity) learnAll(names []string, strength int) {
	for _, name := range names {
		if words := contentWords(name); len(words) > 0 {
			e.learn(name, strength/2)
			e.learn(words[len(words)-1], strength)
		}
	}
}

func (e *entity) learn(text string, strength int) {
	for _, word := range contentWords(text) {
		if strength >= byClass && !slices.Contains(e.spellings, word) {
			e.spellings = append(e.spellings, word)
		}
		for _, form := range append(english.NounForms(word), word) {
			if !english.IsFunctionWord(form) {
				e.words[form] = max(e.words[form], strength)
			}
		}
	}
}

func contentWords(text string) []string {
	return slices.DeleteFunc(english.Words(text), english.IsFunctionWord)
}

func (e *entity) hasNameWord(word string) bool { return slices.Contains(e.nameWords, word) }

// headNoun is the last word of a listed thing's name.
func (e *entity) headNoun() string { return e.nameWords[len(e.nameWords)-1] }

// nameKey is the same for two names that no word tells apart.
func (e *entity) nameKey() string {
	return strings.Join(slices.Sorted(slices.Values(e.nameWords)), " ")
}

func (e *entity) isPerson() bool { return classWords[e.pronoun] != "" }

func (e *entity) isListed() bool { return e.kind == aThing || e.kind == aDistraction }

func (e *entity) plainCommand() string {
	switch {
	case e.actionType != nil:
		return e.actionType.Verb + " " + e.definite
	case e.portable:
		return "take " + e.definite
	case e.opens():
		return e.opener + " " + e.definite
	}
	return "examine " + e.definite
}

// Thing is something listed in a room.
type Thing struct {
	ID          string
	Name        string // without its article
	ActionType  string // empty when nothing of any type can be done with it now
	Distraction bool
	Command     string // the obvious thing to type at it
}

func (e *entity) public() Thing {
	t := Thing{ID: e.id, Name: e.bare, Distraction: e.kind == aDistraction, Command: e.command}
	if e.actionType != nil {
		t.ActionType = e.actionType.Name
	}
	return t
}
