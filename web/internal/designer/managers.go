package designer

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"github.com/waylay-study/waylay/manager"
)

// The keys of a manager that the form treats apart.
const (
	paramsKey   = "params"
	fallbackKey = "fallback"
)

// outsideKeys are those that no kind which ships takes, and so no fallback.
var outsideKeys = []string{paramsKey, "timeout", fallbackKey, "sends_text", "described"}

// plainName matches the name of a parameter that can be part of a field's path.
var plainName = regexp.MustCompile(`^[\w-]{1,64}$`)

// offeredKind is a kind of manager as the server had it when the form was made.
type offeredKind struct {
	manager.Kind
	defaults map[string]json.RawMessage // of its own parameters that get a field each
	closed   bool                       // it is known to take no others
}

func offeredKinds(registry manager.Registry) (kinds []offeredKind) {
	for _, kind := range registry.Kinds() {
		kinds = append(kinds, offerKind(kind))
	}
	return kinds
}

func offerKind(kind manager.Kind) offeredKind {
	offered, spec := offeredKind{Kind: kind}, manager.Spec{Kind: kind.Name}
	if kind.Defaults != nil {
		kind.Defaults(&spec)
	}
	_ = json.Unmarshal([]byte(spec.Params), &offered.defaults) // most kinds have none
	declared := len(offered.defaults)
	maps.DeleteFunc(offered.defaults, func(name string, _ json.RawMessage) bool { return !plainName.MatchString(name) })
	if program := kind.Program(); program != nil {
		said, _ := program.Description()
		offered.closed = said.Params != nil && len(offered.defaults) == declared
	}
	return offered
}

// managers lists the form's managers, without their fallbacks.
func (f *Form) managers() []*Field {
	return slices.DeleteFunc(f.root.all(), func(field *Field) bool { return !field.isManager() || field.isFallback() })
}

// kindOf finds the kind that a manager has chosen.
func (f *Form) kindOf(spec *Field) (offeredKind, bool) {
	for _, kind := range f.kinds {
		if kind.Name == spec.child("kind").Value {
			return kind, true
		}
	}
	return offeredKind{}, false
}

// provideManagers gives each manager a field for every parameter of the server's kinds. A chosen kind that the server
// lacks is offered too, so that its settings stay in sight.
func (f *Form) provideManagers() {
	for _, spec := range f.managers() {
		if _, known := f.kindOf(spec); !known && spec.child("kind").Value != "" {
			absent := manager.Kind{Name: spec.child("kind").Value, About: "not on this server", Parameters: outsideKeys}
			f.kinds = append(f.kinds, offeredKind{Kind: absent})
		}
		spec.provideParameters(f.kinds)
	}
}

func (f *Field) isFallback() bool { return f.isManager() && f.key == fallbackKey }

// lacks reports whether a member of the field's type has no place in it.
func (f *Field) lacks(key string) bool { return f.isFallback() && slices.Contains(outsideKeys, key) }

func managerMenu(kinds []offeredKind) (choices []Choice) {
	for _, kind := range kinds {
		label := kind.Name
		if kind.Program() != nil {
			label += " (outside program)"
		}
		if kind.About != "" {
			label += ": " + kind.About
		}
		choices = append(choices, Choice{kind.Name, label})
	}
	return choices
}

// fallbackMenu offers the kinds that ship, the default first.
func fallbackMenu() []Choice {
	choices := managerMenu(offeredKinds(manager.Registry{}))
	at := slices.IndexFunc(choices, func(c Choice) bool { return c.Value == "none" })
	return slices.Concat(choices[at:at+1], choices[:at], choices[at+1:])
}

// takes reports whether one of a manager's fields applies to the kind.
func (k offeredKind) takes(field *Field) bool {
	switch {
	case field.defaults != nil:
		return field.defaults[k.Name] != nil
	case field.key == paramsKey && k.closed:
		return field.Value != "" // what it no longer takes is refused in sight, and not dropped
	}
	return slices.Contains(k.Parameters, field.key)
}
