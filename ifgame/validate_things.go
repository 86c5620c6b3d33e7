package ifgame

import (
	"fmt"
	"maps"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// fillIn writes out what the file leaves to be inferred.
func (def *worldDef) fillIn() {
	for i := range def.Plot {
		if p := &def.Plot[i]; p.Flag == "" {
			p.Flag = p.ID
		}
	}
	for _, r := range def.Rooms {
		for i := range r.Acts {
			if r.Acts[i].On == world.OnVerb {
				r.Acts[i].On = world.OnEnter
			}
		}
	}
	def.eachThing(func(_ string, t *world.ThingDef, _ bool) {
		t.Portable = t.Portable || Tag(t.Tag) == Reward
		for i := range t.Acts {
			switch act := &t.Acts[i]; {
			case act.On != world.OnVerb:
			case act.About != "":
				act.On = world.OnAsk
			case act.Shows != "":
				act.On = world.OnShow
			}
		}
	})
}

func (v *validator) thing(path string, t *world.ThingDef, item bool) {
	v.naming(path, t.Naming)
	hasOwn := slices.ContainsFunc(t.Acts, func(act world.ActDef) bool { return act.On == world.OnVerb })
	switch {
	case t.Type != "" && !hasOwn:
		v.Fail(path+".acts", "a thing with a type has nothing to do", "add an act for its own verb, or remove the type")
	case t.Type == "" && hasOwn:
		v.Fail(path+".type", "a thing with acts has no action type", "set type to "+english.List(v.types, "or")+", or give each act an on")
	case t.Type != "":
		v.known(path+".type", "action type", t.Type, v.types)
	}
	if t.Tag != "" {
		v.known(path+".tag", "tag", t.Tag, []string{string(Reward), string(Danger)})
	}
	if Tag(t.Tag) == Danger && (t.Portable || item) {
		v.Fail(path+".tag", "a danger cannot be carried", "put it in a room or under offstage, without portable")
	}
	v.guard(path, t)
	if t.Lock != nil {
		v.lock(path+".lock", t.Lock)
	}
	if t.OpenedBy != "" {
		v.known(path+".opened_by", "verb", t.OpenedBy, []string{"open", "search"})
	}
	for _, id := range t.Holds {
		v.known(path+".holds", "entry of items", id, v.items)
		v.item(path+".holds", id)
	}
	chats := slices.Contains(v.spoken, t.Type) && slices.ContainsFunc(t.Acts, func(act world.ActDef) bool {
		return act.On == world.OnVerb && act.Repeat && len(act.Needs) == 0 && len(act.Sets) == 0 && act.Takes == ""
	})
	for i := range t.Acts {
		act, at := &t.Acts[i], yamldoc.Index(path+".acts", i)
		v.act(at, act)
		switch {
		case act.On.IsAddressed() && !chats:
			v.Fail(at, "only someone who always listens can be asked, shown or given things", "give the thing a spoken type, and a plain act with repeat: true")
		case act.On == world.OnTake && !t.Portable && !item:
			v.Fail(at+".on", "this thing cannot be taken", "add portable: true")
		}
	}
}

func (v *validator) act(path string, act *world.ActDef) {
	v.Require(path+".say", act.Say, "say what happens")
	v.needs(path+".needs", act.Needs)
	v.item(path+".takes", act.Takes)
	v.item(path+".shows", act.Shows)
	v.item(path+".gives", act.Gives)
	v.onePoint(path+".sets", act.Sets)
	v.variants(path, act)
	if act.On != world.OnVerb {
		v.known(path+".on", "trigger", string(act.On), triggerNames)
	}
	if act.About != "" || act.On == world.OnAsk {
		v.known(path+".about", "subject", act.About, v.subjects)
	}
	switch act.On {
	case world.OnShow:
		v.Require(path+".shows", act.Shows, "name the item that is shown")
	case world.OnGive:
		v.Require(path+".takes", act.Takes, "name the item that is given")
	}
	if slices.Contains(v.keys, act.Takes) && act.Takes != "" {
		v.Fail(path+".takes", fmt.Sprintf("%q is a key, and a player who gave it up could be locked out", act.Takes), "use shows, or another item")
	}
}

// item checks an optional reference to something portable that the story may rely on.
func (v *validator) item(path, id string) {
	switch {
	case id == "":
	case slices.Contains(v.movable, id):
		v.Fail(path, fmt.Sprintf("%q is movable, so a manager could take it out of the story", id), "remove its tag, or use another item")
	default:
		v.known(path, "item", id, v.portable)
	}
}

func (v *validator) lock(path string, l *world.LockDef) {
	if l.Key == "" && len(l.Needs) == 0 {
		v.Fail(path, "nothing opens this lock", "give it a key, or flags that it needs")
	}
	v.item(path+".key", l.Key)
	v.needs(path+".needs", l.Needs)
}

func (v *validator) doorsAndActs(path string, r *world.RoomDef, def *worldDef) {
	for _, d := range slices.Sorted(maps.Keys(r.Doors)) {
		door, at := r.Doors[d], path+".doors."+d
		v.naming(at, world.Naming{Name: door.Name, Text: door.Text})
		v.lock(at, &door.LockDef)
		beyond := slices.IndexFunc(def.Rooms, func(other world.RoomDef) bool { return other.ID == r.Exits[d] })
		if beyond < 0 || !slices.Contains(world.Directions, d) {
			v.Fail(at, "the room has no such exit", "add it to exits, or move the door")
		} else if main := r.MainDirection(d); main != d {
			v.Fail(at, fmt.Sprintf("%q is only a second name for the exit %s", d, main), "put the door under "+main)
		} else if _, twice := def.Rooms[beyond].Doors[world.Opposite(d)]; twice {
			v.Fail(at, "this door is also declared from the other side", "keep one: it locks both ways")
		}
	}
	for i := range r.Acts {
		act, at := &r.Acts[i], yamldoc.Index(path+".acts", i)
		v.act(at, act)
		if act.On != world.OnEnter || act.Leaves || act.Takes != "" {
			v.Fail(at, "a room's act runs on entering, and removes nothing", "remove on, leaves and takes, or give the act to a thing")
		}
	}
}
