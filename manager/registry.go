package manager

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// Kinds lists the managers that ship with Waylay.
func Kinds() []Kind {
	return []Kind{
		cucb,
		epsilonGreedy,
		probe,
		random,
		oneOfEach,
		sbdm,
		gem,
		randomPlot,
		randomVariant,
		adaptive,
		{Name: "none", About: "changes nothing"},
	}
}

// Registry holds the kinds that a study file can name. The zero value has those that ship.
type Registry struct{ added []Kind }

// With returns a registry that has more kinds, each of which needs a name of its own.
func (r Registry) With(kinds ...Kind) (Registry, error) {
	for _, kind := range kinds {
		if !yamldoc.IsID(kind.Name) {
			return Registry{}, fmt.Errorf("a manager cannot be called %q; use up to 64 small letters, digits, hyphens and underscores",
				kind.Name)
		}
		if _, taken := r.Kind(kind.Name); taken {
			return Registry{}, fmt.Errorf("there is already a manager called %s; give yours another name", kind.Name)
		}
		r.added = append(slices.Clip(r.added), kind)
	}
	return r, nil
}

// Kinds lists the kinds that ship, and then those that were added.
func (r Registry) Kinds() []Kind {
	kinds := Kinds()
	for _, kind := range r.added {
		if kind.program != nil { // it may have described itself since
			kind = Outside(kind.Name, kind.program)
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// Kind finds a kind by its name.
func (r Registry) Kind(name string) (Kind, bool) {
	for _, kind := range r.Kinds() {
		if kind.Name == name {
			return kind, true
		}
	}
	return Kind{}, false
}

// Stored is for package study. It gives the kind of a published study's manager, whether or not this process can run
// it. An outside one is as it described itself then.
func (r Registry) Stored(spec Spec) Kind {
	kind, known := r.Kind(spec.Kind)
	switch {
	case spec.Described != nil:
		return described(spec.Kind, kind.program, spec.Described)
	case known && kind.program == nil:
		return kind
	}
	return missing(spec.Kind)
}
