package ifgame

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// validator checks that a world file is complete and that its names resolve.
type validator struct {
	*yamldoc.Doc
	types, rooms, things, portable, flags             []string
	spoken, items, movable, keys, subjects, plotFlags []string
}

const maxRooms = 1000

func validate(doc *yamldoc.Doc, def *worldDef) {
	v := &validator{Doc: doc}
	if def.Format != 1 {
		v.Fail("format", fmt.Sprintf("format %d is not known", def.Format), "use format: 1, or a newer Waylay")
	}
	v.Require("title", def.Title, "give the story a title")
	if n := len(def.Types); n < 2 || n > maxTypes {
		v.Fail("types", fmt.Sprintf("the world has %d action types", n), fmt.Sprintf("declare 2 to %d", maxTypes))
		return
	}
	if n := len(def.Rooms); n < 1 || n > maxRooms {
		v.Fail("rooms", fmt.Sprintf("the world has %d rooms", n), fmt.Sprintf("declare 1 to %d", maxRooms))
		return
	}
	for i := range def.Types {
		v.actionType(yamldoc.Index("types", i), &def.Types[i])
	}
	v.combined(&def.Combined)
	def.fillIn()
	v.collectNames(def)
	v.subjectList(def.Subjects)
	if def.Start == "" {
		def.Start = def.Rooms[0].ID
	}
	v.known("start", "room", def.Start, v.rooms)
	for i := range def.Rooms {
		v.room(yamldoc.Index("rooms", i), &def.Rooms[i])
		v.doorsAndActs(yamldoc.Index("rooms", i), &def.Rooms[i], def)
	}
	def.eachThing(v.thing)
	for i, t := range def.Offstage {
		v.Require(yamldoc.Index("offstage", i)+".tag", t.Tag, "tag it reward or danger, so that a manager can bring it on")
	}
	v.plot(def.Plot)
	v.goals(def)
	v.facts(def)
	v.glossary(def.Glossary)
	v.scenery("scenery", def.Scenery)
	var quests []string
	for i, q := range def.Quests {
		v.RequireID(yamldoc.Index("quests", i)+".id", q.ID, &quests)
		v.quest(yamldoc.Index("quests", i), q)
	}
}

// collectNames gathers what other parts of the file may refer to.
func (v *validator) collectNames(def *worldDef) {
	noteFlags := func(acts []world.ActDef) {
		for _, act := range acts {
			v.flags = append(v.flags, act.Sets...)
			for _, variant := range act.Variants {
				v.flags = append(v.flags, variant.Sets...)
			}
		}
	}
	for i, r := range def.Rooms {
		v.RequireID(yamldoc.Index("rooms", i)+".id", r.ID, &v.rooms)
		noteFlags(r.Acts)
		for _, door := range r.Doors {
			v.keys = append(v.keys, door.Key)
		}
	}
	def.eachThing(func(path string, t *world.ThingDef, item bool) {
		v.RequireID(path+".id", t.ID, &v.things)
		noteFlags(t.Acts)
		if t.Portable || item {
			v.portable = append(v.portable, t.ID)
		}
		if item {
			v.items = append(v.items, t.ID)
		}
		if t.Tag != "" {
			v.movable = append(v.movable, t.ID)
		}
		if t.Lock != nil {
			v.keys = append(v.keys, t.Lock.Key)
		}
	})
	for _, p := range def.Plot {
		v.plotFlags = append(v.plotFlags, p.Flag)
	}
}

func (def *worldDef) eachThing(visit func(path string, t *world.ThingDef, item bool)) {
	for i, r := range def.Rooms {
		for j := range r.Things {
			visit(yamldoc.Index(yamldoc.Index("rooms", i)+".things", j), &r.Things[j], false)
		}
	}
	for i := range def.Items {
		visit(yamldoc.Index("items", i), &def.Items[i], true)
	}
	for i := range def.Offstage {
		visit(yamldoc.Index("offstage", i), &def.Offstage[i], false)
	}
}

func (v *validator) known(path, kind, name string, names []string) {
	if !slices.Contains(names, name) {
		v.Unknown(path, kind, name, names)
	}
}

func (v *validator) actionType(path string, t *world.TypeDef) {
	v.RequireID(path+".name", t.Name, &v.types)
	if t.Spoken {
		v.spoken = append(v.spoken, t.Name)
	}
	if t.Name == "move" || t.Name == "none" {
		v.Fail(path+".name", fmt.Sprintf("%q is a label of its own", t.Name), "give the type another name")
	}
	if len(english.Words(t.Verb)) == 0 {
		v.Fail(path+".verb", "this is missing", `give the plain verb, such as "talk to"`)
	}
	v.Require(path+".about", t.About, `say in a few words how the style is played, such as "talking with people"`)
	if t.Practice != nil {
		v.distraction(path+".practice", t.Practice)
	}
	for i := range t.Distractions {
		v.distraction(yamldoc.Index(path+".distractions", i), &t.Distractions[i])
	}
}

func (v *validator) distraction(path string, d *world.DistractionDef) {
	v.naming(path, d.Naming)
	v.Require(path+".success", d.Success, "say what happens when it is used")
	v.keepsake(path+".gives", d.Gives)
}

// keepsake catches an ID, which is what an act's gives holds, in place of a name.
func (v *validator) keepsake(path, name string) {
	if name != "" && (!strings.Contains(name, " ") || strings.HasSuffix(name, ".")) {
		v.Warn(path, fmt.Sprintf("players would read %q", "You now have "+name+"."),
			`name the keepsake as it is listed, such as "a brass button"`)
	}
}

func (v *validator) combined(def *combinedDef) {
	if len(def.Figures)+len(def.Traits) == 0 {
		return
	}
	if len(def.Figures) == 0 {
		v.Fail("combined.figures", "this is missing", "list things that suggest no type, such as {name: gargoyle, text: It squats on a wall.}")
	}
	if len(def.Traits) < 2 {
		v.Fail("combined.traits", "there is nothing to combine", "list traits for two or more action types")
	}
	for i, f := range def.Figures {
		path := yamldoc.Index("combined.figures", i)
		v.namePart(path+".name", f.Name, "gargoyle")
		v.Require(path+".text", f.Text, `say what "examine" shows`)
	}
	for _, name := range slices.Sorted(maps.Keys(def.Traits)) {
		v.known("combined.traits."+name, "action type", name, v.types)
		for i, t := range def.Traits[name] {
			path := yamldoc.Index("combined.traits."+name, i)
			v.namePart(path+".adjective", t.Adjective, "snarling")
			v.Require(path+".text", t.Text, `give the sentence that it adds to what "examine" shows`)
			v.Require(path+".success", t.Success, "say what happens when the thing is used in this way")
			v.keepsake(path+".gives", t.Gives)
		}
	}
}

// namePart checks a figure's or a trait's part of a name.
func (v *validator) namePart(path, part, example string) {
	words := english.Words(part)
	if len(world.ContentWords(part)) == 0 || reading.Articles[words[0]] || strings.Contains(part, ",") {
		v.Fail(path, fmt.Sprintf("%q cannot be part of a name", part), "give it without an article or a comma, such as "+example)
	} else if cause, fix := misnamed(part); cause != "" {
		v.Fail(path, cause, fix)
	}
}

// misnamed says what is wrong with the name of a thing, if anything is.
func misnamed(name string) (cause, fix string) {
	words := world.ContentWords(name)
	if len(words) == 0 {
		return "there is no word to call this by", `name it as it is listed, such as "a brass lamp"`
	}
	if i := slices.IndexFunc(words, func(w string) bool { return slices.Contains(world.Compass, w) }); i >= 0 {
		return fmt.Sprintf("%q clashes with a direction", words[i]), "leave the compass out of names"
	}
	return "", ""
}

func (v *validator) naming(path string, n world.Naming) {
	if cause, fix := misnamed(n.Name); cause != "" {
		v.Fail(path+".name", cause, fix)
	}
	v.Require(path+".text", n.Text, `say what "examine" shows`)
	if n.Pronoun != "" {
		v.known(path+".pronoun", "pronoun", n.Pronoun, []string{"he", "she", "they", "it"})
	}
}

func (v *validator) room(path string, r *world.RoomDef) {
	v.Require(path+".name", r.Name, "give the room a name")
	v.Require(path+".text", r.Text, "describe the room")
	for _, d := range slices.Sorted(maps.Keys(r.Exits)) {
		v.known(path+".exits."+d, "direction", d, world.Directions)
		v.known(path+".exits."+d, "room", r.Exits[d], v.rooms)
	}
	v.scenery(path+".scenery", r.Scenery)
}

func (v *validator) scenery(path string, list []world.SceneryDef) {
	for i, s := range list {
		if len(s.Names) == 0 || s.Names[0] == "" {
			v.Fail(yamldoc.Index(path, i)+".names", "this is missing", "list the words that it answers to")
		}
		v.Require(yamldoc.Index(path, i)+".text", s.Text, `say what "examine" shows`)
	}
}

func (v *validator) needs(path string, flags []string) {
	for _, flag := range flags {
		if !slices.Contains(v.flags, flag) {
			v.Fail(path, fmt.Sprintf("no act sets the flag %q", flag), yamldoc.Suggest(flag, v.flags))
		}
	}
}

func (v *validator) quest(path string, q questDef) {
	v.Require(path+".title", q.Title, "give the quest a title")
	v.needs(path+".needs", q.Needs)
	if len(q.Steps) == 0 {
		v.Fail(path+".steps", "the quest has no steps", "add one with a goal and a done flag")
	}
	for i, step := range q.Steps {
		at := yamldoc.Index(path+".steps", i)
		v.Require(at+".goal", step.Goal, "tell the player what to do")
		v.needs(at+".done", []string{step.Done})
	}
}
