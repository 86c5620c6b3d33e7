package designer

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study"
)

// Warning is something valid but probably not meant, with the field that it is shown beside, if any.
type Warning struct {
	Problem
	source yamldoc.Problem
}

// storedName is what study.Thaw calls a stored protocol.
const storedName = "protocol.yaml"

// warn adds those of a study's warnings that the form lacks. An imported file's come first, since only they have its lines.
func (f *Form) warn(s *study.Study) {
	earlier := f.Warnings
	for _, p := range s.Warnings() {
		repeats := func(w Warning) bool {
			return w.source.Cause == p.Cause && (w.source.Path == p.Path || w.source.Path == "")
		}
		if slices.ContainsFunc(earlier, repeats) {
			continue
		}
		w := Warning{Problem{f.nearest(p.Path), p.String()}, p}
		switch p.File {
		case s.World.File:
			w.Field = f.Field("world.file")
		case s.Lexicon.File:
			w.Field = f.Field("lexicon.file")
		case formName, storedName:
			w.Message = sentence(p.Cause + "; " + p.Fix)
		}
		if w.Field != nil {
			w.Field.Warnings = append(w.Field.Warnings, w.Message)
		}
		f.Warnings = append(f.Warnings, w)
	}
}

// WarnsAnew reports whether the form has a warning that a saved study does not.
func (f *Form) WarnsAnew(saved *study.Study) bool {
	known := saved.Warnings()
	for _, w := range f.Warnings {
		i := slices.IndexFunc(known, func(p yamldoc.Problem) bool { return p.Cause == w.source.Cause })
		if i < 0 {
			return true
		}
		known = slices.Delete(known, i, i+1)
	}
	return false
}

// Refuse turns a field's warnings into problems, and reports whether it had any. It is for what is only a warning
// because earlier files may have it.
func (f *Form) Refuse(path string) bool {
	field := f.Field(path)
	for _, message := range field.Warnings {
		f.fail(field, message)
	}
	field.Warnings = nil
	f.Warnings = slices.DeleteFunc(f.Warnings, func(w Warning) bool { return w.Field == field })
	return field.Problems != nil
}

// Warnings lists what is valid in an edit, but probably not meant, and shows only beside the study as it was.
func Warnings(saved, edited *study.Study) (warnings []string) {
	stale := func(name, oldType, newType, oldPrompt, newPrompt string) {
		warned := slices.ContainsFunc(edited.Warnings(), func(p yamldoc.Problem) bool { return p.Path == "prompts."+name })
		if oldType != newType && oldPrompt == newPrompt && !warned {
			warnings = append(warnings, "The schedule now has "+cmp.Or(newType, "no style")+
				" in place of "+cmp.Or(oldType, "no style")+", but the "+name+" prompt is as it was. "+
				"Reword it, or empty it to have it written from the schedule.")
		}
	}
	stale("opening", saved.Schedule.Prefer, edited.Schedule.Prefer, saved.Prompts.Opening, edited.Prompts.Opening)
	if edited.Schedule.Shifts() {
		stale("shift", saved.Schedule.ShiftTo, edited.Schedule.ShiftTo, saved.Prompts.Shift, edited.Prompts.Shift)
	}
	return warnings
}
