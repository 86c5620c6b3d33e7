package ifgame

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// ChoiceKind is what a choice does.
type ChoiceKind string

// The kinds of choice.
const (
	ChooseGo      ChoiceKind = "go"
	ChooseExamine ChoiceKind = "examine"
	ChooseTake    ChoiceKind = "take"
	ChooseOpen    ChoiceKind = "open" // or search
	ChooseUnlock  ChoiceKind = "unlock"
	ChooseTalk    ChoiceKind = "talk"
	ChooseAct     ChoiceKind = "act" // the verb of a type that is not spoken
	ChooseAsk     ChoiceKind = "ask"
	ChooseShow    ChoiceKind = "show"
	ChooseGive    ChoiceKind = "give"
)

// Choice is a command that makes sense here and now. It may still fail, as it would if typed.
type Choice struct {
	Kind       ChoiceKind `json:"kind"`
	Text       string     `json:"text"`                  // the line to play
	Target     string     `json:"target"`                // the ID of the thing or door, or of the room gone to
	Name       string     `json:"name"`                  // the target, as the player reads it
	Object     string     `json:"object,omitempty"`      // the ID of the subject asked about, or the item shown or given
	ObjectName string     `json:"object_name,omitempty"` // the same, as the player reads it
	Direction  string     `json:"direction,omitempty"`   // of a move or a door
	Locked     bool       `json:"locked,omitempty"`      // the exit, door or container
	Carried    bool       `json:"carried,omitempty"`     // the target is
}

// Choices lists the commands that make sense here and now, in an order drawn for this visit. It is built from what
// the player can see or has been told, never from what would work: every known subject and carried item is offered
// to every listener, and every lock can be tried. IDs are the author's and may hint at more, so show a person only
// the text and names. There are no choices after an ending.
func (w *World) Choices(s *State) []Choice {
	if s.Ending != "" {
		return nil
	}
	var list []Choice
	r, held := w.roomByID[s.Room], w.thingsAt(s, carried)
	for _, x := range r.Exits {
		locked := s.isLocked(x.Door)
		list = append(list, Choice{Kind: ChooseGo, Text: "go " + x.Direction, Target: x.To.ID, Name: x.To.Name, Direction: x.Direction, Locked: locked})
		if locked {
			list = append(list, Choice{Kind: ChooseUnlock, Text: s.openLine(x.Door), Target: x.Door.ID, Name: x.Door.Bare, Direction: x.Direction, Locked: true})
		}
	}
	for _, e := range slices.Concat(w.listed(s), held, r.Scenery) {
		list = append(list, w.choicesFor(s, e, held)...)
	}
	rank := make(map[string]uint64, len(list))
	for _, c := range list {
		rank[c.Text] = s.draws(s.EnteredOn, c.Text).Uint64()
	}
	slices.SortStableFunc(list, func(a, b Choice) int { return cmp.Compare(rank[a.Text], rank[b.Text]) })
	return list
}

func (w *World) choicesFor(s *State, e *world.Entity, held []*world.Entity) []Choice {
	var list []Choice
	isCarried := slices.Contains(held, e)
	add := func(kind ChoiceKind, text string, object *world.Entity) {
		c := Choice{Kind: kind, Text: text, Target: e.ID, Name: e.Bare, Locked: s.isLocked(e), Carried: isCarried}
		if object != nil {
			c.Object, c.ObjectName = object.ID, object.Bare
		}
		list = append(list, c)
	}
	add(ChooseExamine, "examine "+e.Definite, nil)
	switch {
	case !e.IsListed():
		return list
	case s.isLocked(e):
		add(ChooseUnlock, s.openLine(e), nil)
	case s.isShut(e):
		add(ChooseOpen, s.openLine(e), nil)
	}
	if isCarried {
		return list
	}
	if e.Portable {
		add(ChooseTake, "take "+e.Definite, nil)
	}
	if !s.isUnspent(e) {
		return list
	}
	for _, use := range e.Uses() {
		if use.Type.Spoken {
			add(ChooseTalk, use.Command, nil)
		} else {
			add(ChooseAct, use.Command, nil)
		}
	}
	if e.Kind == world.Distraction || !e.Type.Spoken {
		return list
	}
	for _, subject := range w.knownSubjects(s) {
		add(ChooseAsk, askLine(e, subject), subject)
	}
	for _, item := range held {
		add(ChooseShow, offerLine("show", item, e), item)
		add(ChooseGive, offerLine("give", item, e), item)
	}
	return list
}

// isUnspent reports whether a thing has an action of its own that the player has not used up, due or not.
func (s *State) isUnspent(e *world.Entity) bool {
	for i := range e.Acts {
		if e.Acts[i].On == world.OnVerb && !slices.Contains(s.Done, e.ActIDs[i]) {
			return true
		}
	}
	return e.Kind == world.Distraction
}
