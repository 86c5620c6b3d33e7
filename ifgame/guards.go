package ifgame

import (
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// A danger that guards keeps the player from the rewards of its room, and from every exit but the one that they came
// in by, until it is driven off. That costs turns, and never the game.

// guardOf returns what guards the player's room, or nil.
func (w *World) guardOf(s *State) *world.Entity {
	if i := slices.IndexFunc(w.greeters, func(e *world.Entity) bool { return e.Guards && s.where(e) == s.Room }); i >= 0 {
		return w.greeters[i]
	}
	return nil
}

// barred refuses the turn's command if something guards the player's room.
func (w *World) barred(s *State, res *Result) bool {
	guard, otherwise := w.guardOf(s), ""
	if guard == nil {
		return false
	}
	if s.Previous != "" {
		otherwise = ` or "go back"`
	}
	res.Outcome = Refused
	res.say(english.Capital(guard.Definite) + ` will not let you. You could "` + guard.Command + `"` + otherwise + ".")
	return true
}

// guard makes sure that a player with nothing can drive a guard off.
func (v *validator) guard(path string, t *world.ThingDef) {
	if !t.Guards {
		return
	}
	if Tag(t.Tag) != Danger {
		v.Fail(path+".guards", "only a danger can guard", "add tag: danger, or remove guards")
	}
	if !slices.ContainsFunc(t.Acts, func(act world.ActDef) bool {
		return act.On == world.OnVerb && act.Leaves && !act.Repeat && len(act.Needs)+len(act.Sets) == 0 && act.Takes == ""
	}) {
		v.Fail(yamldoc.Index(path+".acts", max(len(t.Acts)-1, 0)), "a player could be stuck behind this guard",
			"give it a one-off act with leaves: true, and without needs, sets or takes")
	}
}
