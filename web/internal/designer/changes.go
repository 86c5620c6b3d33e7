package designer

import (
	"reflect"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/study"
)

// A condition or a level has a field for each setting that it could change. An empty one keeps the study's own, and is
// put out of the way.

const keptLabel = "The study's own"

// Varies reports whether the field is a condition or a level.
func (f *Field) Varies() bool {
	return f.typ == reflect.TypeFor[study.Condition]() || f.typ == reflect.TypeFor[study.Level]()
}

// holdsChange reports whether a member of the field is one of study.Changes, or a setting within one.
func (f *Field) holdsChange(key string) bool {
	if !f.Varies() {
		return f.IsChange && f.Shape == Group
	}
	for member := range members(reflect.TypeFor[study.Changes]()) {
		if member == key {
			return true
		}
	}
	return false
}

// variant returns the condition or level that holds the field, or nil.
func (f *Field) variant() *Field {
	for f != nil && !f.Varies() {
		f = f.parent
	}
	return f
}

// Settings divides one of a condition's or a level's changes into the settings that it makes, and those that it leaves
// as they are. One that needs attention counts as made, so that it is seen.
func (f *Field) Settings() (made, left []*Field) {
	settings := f.Children
	if f.Shape != Group {
		settings = []*Field{f}
	}
	for _, setting := range settings {
		switch isSet := setting.Value != "" || setting.Shape == List && len(setting.Children) > 0; {
		case setting.Fixed:
		case isSet || setting.needsAttention():
			made = append(made, setting)
		default:
			left = append(left, setting)
		}
	}
	return made, left
}

// Topic is a change's short name.
func (f *Field) Topic() string { return english.Capital(f.key) }

// wordAsChange adapts the wording of the study's own setting.
func (f *Field) wordAsChange() {
	switch {
	case f.typ == reflect.TypeFor[study.Source]():
		f.Label, f.Help = "Use another "+f.key, ""
	case f.Shape == Group:
		f.Help = ""
	case f.parent.key == "prompts":
		f.Help = "Empty for the study's own words or, if it has none, those written from the schedule."
	case f.Shape == Text:
		f.Default = keptLabel
	}
}
