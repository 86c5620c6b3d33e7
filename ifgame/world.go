// Package ifgame is a deterministic interactive-fiction engine: it parses a typed line, checks it, carries it out
// and describes it. It does no I/O and reads no clock; all chance comes from the seed and turn in a State.
package ifgame

import (
	"embed"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

//go:embed worlds/*.yaml
var bundled embed.FS

// Bundled returns the file of a world that ships with Waylay.
func Bundled(name string) ([]byte, bool) {
	data, err := bundled.ReadFile("worlds/" + name + ".yaml")
	return data, err == nil
}

// BundledNames lists the worlds that ship with Waylay.
func BundledNames() []string {
	entries, _ := bundled.ReadDir("worlds") // embedded, so it cannot fail
	var names []string
	for _, e := range entries {
		names = append(names, strings.TrimSuffix(e.Name(), ".yaml"))
	}
	return names
}

// World is a validated world file. It is safe for concurrent use.
type World struct {
	def        worldDef
	warnings   yamldoc.Problems
	types      []*actionType
	rooms      []*room
	roomByID   map[string]*room
	things     []*entity          // what the file places in rooms, then its items
	portables  []*entity          // and movables: whatever can turn up away from its home
	byID       map[string]*entity // things, distractions and scenery
	scenery    []*entity          // visible from every room
	verbs      verbTable
	named      map[string][]*entity // things and distractions by the words that name them outright
	nouns      map[string]bool      // every name and alias
	thingWords map[string]bool      // those of things and distractions
	placeWords map[string]bool      // those of rooms

	visitors *lru.Cache[visitorKey, *entity]

	actors       []*entity // things, and rooms that have acts
	greeters     []*entity // things that do something when the player walks in
	subjects     []*entity
	pointByID    map[string]*plotDef
	pointByFlag  map[string]*plotDef
	hasOpenables bool
}

type actionType struct {
	*typeDef
	bit          typeSet
	distractions []*entity
}

// typeSet has one bit for each of a world's action types.
type typeSet uint16

const maxTypes = 16

type room struct {
	*roomDef
	self    *entity // answers to the room's name and the words of its text
	exits   []exit
	things  []*entity // those that start here
	scenery []*entity
	x, y    int
}

type exit struct {
	direction string
	to        *room
	door      *entity // nil unless it starts locked
}

// exit returns the way out in a direction, which leads to nil if there is none.
func (r *room) exit(direction string) exit {
	for _, x := range r.exits {
		if x.direction == direction {
			return x
		}
	}
	return exit{}
}

var directions = []string{"north", "east", "south", "west"}

func opposite(direction string) string {
	return directions[(slices.Index(directions, direction)+2)%len(directions)]
}

// ParseWorld reads and validates a world file. The error lists each mistake with its line and a fix.
func ParseWorld(file string, data []byte) (*World, error) {
	var def worldDef
	doc := yamldoc.Decode(file, data, &def)
	if doc.Err() == nil {
		validate(doc, &def)
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	w := build(def)
	w.audit(doc)
	if err := doc.Err(); err != nil {
		return nil, err
	}
	w.warnings = doc.Warnings()
	return w, nil
}

// Warnings lists what is legal in the world's file but almost surely not meant, each with its line and a fix.
func (w *World) Warnings() yamldoc.Problems { return slices.Clone(w.warnings) }

func build(def worldDef) *World {
	w := &World{def: def, roomByID: map[string]*room{}, byID: map[string]*entity{}, named: map[string][]*entity{},
		nouns: map[string]bool{}, thingWords: map[string]bool{}, placeWords: map[string]bool{}}
	w.visitors, _ = lru.New[visitorKey, *entity](visitorsKept) // which fails only for a size below 1
	for i := range def.Types {
		t := &actionType{typeDef: &def.Types[i], bit: 1 << i}
		w.types = append(w.types, t)
		for j := range t.Distractions {
			t.distractions = append(t.distractions, w.add(newDistraction(&t.Distractions[j], t)))
		}
	}
	for i := range def.Rooms {
		r := &room{roomDef: &def.Rooms[i]}
		r.self = w.add(newPlace(r))
		w.rooms = append(w.rooms, r)
		w.roomByID[r.ID] = r
		for j := range r.Things {
			r.things = append(r.things, w.addThing(&r.Things[j], r.ID))
		}
		r.scenery = w.addScenery(r.ID, r.Scenery)
	}
	for i := range def.Items {
		def.Items[i].Portable = true
		w.addThing(&def.Items[i], nowhere)
	}
	for i := range def.Offstage {
		w.addThing(&def.Offstage[i], nowhere)
	}
	w.scenery = w.addScenery("", def.Scenery)
	for _, r := range w.rooms {
		for _, d := range directions {
			if to, ok := r.Exits[d]; ok {
				r.exits = append(r.exits, exit{direction: d, to: w.roomByID[to]})
			}
		}
	}
	w.addStory()
	w.layOut()
	w.verbs = newVerbTable(w)
	return w
}

func (w *World) add(e *entity) *entity {
	w.byID[e.id] = e
	e.command = e.plainCommand()
	for word, strength := range e.words {
		if strength < byAlias {
			continue
		}
		w.nouns[word] = true
		if e.kind == aPlace {
			w.placeWords[word] = true
		} else if e.isListed() {
			w.thingWords[word] = true
		}
		if strength >= byName {
			w.named[word] = append(w.named[word], e)
		}
	}
	return e
}

func (w *World) addThing(def *thingDef, home string) *entity {
	e := w.add(newThing(def, w.typeNamed(def.Type), home))
	w.things = append(w.things, e)
	if e.portable || e.tag != "" {
		w.portables = append(w.portables, e)
	}
	return e
}

func (w *World) addScenery(roomID string, defs []sceneryDef) []*entity {
	var list []*entity
	for i := range defs {
		list = append(list, w.add(newScenery(yamldoc.Index(roomID+"/scenery", i), &defs[i])))
	}
	return list
}

func (w *World) typeNamed(name string) *actionType {
	for _, t := range w.types {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Title is the name of the story.
func (w *World) Title() string { return w.def.Title }

// Walkthrough lists commands that finish every quest or, failing that, reach the first ending.
func (w *World) Walkthrough() []string {
	lines := w.def.Walkthrough
	for i := 0; len(lines) == 0 && i < len(w.def.Plot); i++ {
		lines = w.def.Plot[i].Walkthrough
	}
	return slices.Clone(lines)
}

// ActionType describes one style of play, and how much of it the world holds.
type ActionType struct {
	Name, Verb, About string
	Things, Acts      int // placed by the file, and their one-off acts
	Distractions      []Thing
}

// Types lists the world's action types in the order of its file.
func (w *World) Types() []ActionType {
	list := make([]ActionType, len(w.types))
	for i, t := range w.types {
		list[i] = ActionType{Name: t.Name, Verb: t.Verb, About: t.About}
		for _, e := range t.distractions {
			list[i].Distractions = append(list[i].Distractions, e.public())
		}
		for _, e := range w.things {
			if e.actionType == t {
				list[i].Things++
				list[i].Acts += len(slices.DeleteFunc(slices.Clone(e.acts), func(a actDef) bool { return a.Repeat || a.On != onVerb && !a.On.isAddressed() }))
			}
		}
	}
	return list
}

// Vocabulary lists, sorted, every word that the parser knows for this world.
func (w *World) Vocabulary() []string {
	words := english.Set(strings.Join(directions, " ") + " n e s w")
	for _, e := range w.byID {
		for word := range e.words {
			words[word] = true
		}
	}
	for _, e := range w.subjects {
		for word := range e.words {
			words[word] = true
		}
	}
	for form, phrases := range w.verbs.phrases {
		words[form] = true
		for _, p := range phrases {
			for _, word := range p.tail {
				words[word] = true
			}
		}
	}
	list := make([]string, 0, len(words))
	for word := range words {
		list = append(list, word)
	}
	slices.Sort(list)
	return list
}
