package ifgame

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// Variant is another outcome that an act's author declares, for a manager to pick in place of the usual one.
type Variant struct {
	Act       string  `json:"act"`
	ID        string  `json:"id"`
	Tag       string  `json:"tag,omitempty"` // the author's word for what it is like, or whom it suits
	Cost      float64 `json:"cost,omitempty"`
	Prevents  bool    `json:"prevents,omitempty"`   // the command then has no effect
	PlotPoint string  `json:"plot_point,omitempty"` // one that it reaches besides the act's own
}

// HasVariants reports whether any act has another outcome for a manager to pick.
func (w *World) HasVariants() bool {
	return slices.ContainsFunc(w.actors, func(e *world.Entity) bool {
		return slices.ContainsFunc(e.Acts, func(act world.ActDef) bool { return len(act.Variants) > 0 })
	})
}

// Preview is what a command would do if no manager stepped in.
type Preview struct {
	Result             // as Do would return it
	Variants []Variant // those that SetVariant would accept for it
}

// Preview tries a parsed command on a copy of the state. It is a manager's view between the player's action and
// the mechanics (Thue and Bulitko, section 4.2).
func (g *Game) Preview(s *State, cmd Command) Preview {
	trial := s.Clone()
	trial.Variant = nil
	preview := Preview{Result: g.Do(&trial, cmd)}
	preview.Variants = preview.variants
	return preview
}

// SetVariant picks one of a preview's variants for the next call of Do, which clears it.
func (g *Game) SetVariant(s *State, cmd Command, id string) error {
	for _, v := range g.Preview(s, cmd).Variants {
		if v.ID == id {
			s.Variant = &v
			return nil
		}
	}
	return fmt.Errorf("set variant %q: %w", id, ErrNotTuneable)
}

// variant notes which variants an act that is about to run offers, and returns the one that is set, or nil. An act
// can be prevented only once, so that trying again always works.
func (w *World) variant(s *State, e *world.Entity, index int, res *Result) *world.VariantDef {
	act, id := &e.Acts[index], e.ActIDs[index]
	if len(res.variants) > 0 {
		return nil // an earlier act of this turn had the choice
	}
	var set *world.VariantDef
	for i := range act.Variants {
		def := &act.Variants[i]
		if def.Prevents && slices.Contains(s.Prevented, id) || !w.plotAllows(s, def.Sets) {
			continue
		}
		v := Variant{Act: id, ID: def.ID, Tag: def.Tag, Cost: def.Cost, Prevents: def.Prevents}
		if p := w.pointOf(def.Sets); p != nil && !s.happened(p.ID) {
			v.PlotPoint = p.ID
		}
		res.variants = append(res.variants, v)
		if s.Variant != nil && *s.Variant == v {
			set, res.Variant = def, def.ID
		}
	}
	return set
}

// prevents carries out a variant that stops its act, and reports whether it is one.
func (s *State) prevents(v *world.VariantDef, actID string, res *Result) bool {
	if v == nil || !v.Prevents {
		return false
	}
	s.Prevented, res.Prevented = append(s.Prevented, actID), true
	res.tell(v.Say)
	return true
}
