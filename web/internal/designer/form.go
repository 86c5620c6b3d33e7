package designer

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study"
)

// Form is a study as it is being edited. It need not be valid.
type Form struct {
	Problems []Problem
	Warnings []Warning

	root  *Field
	files map[string][]byte // by the path of their Upload
	types []Choice          // the world's action types
}

// Problem is a mistake, with the field that it is shown beside. Field is nil if it belongs to none.
type Problem struct {
	Field   *Field
	Message string
}

func newForm() *Form {
	return &Form{root: newField(nil, "", reflect.TypeFor[study.Protocol](), ""), files: map[string][]byte{}}
}

// Open returns a study's form. Prompts and a debrief that were written from the design are left empty, so that they
// follow it.
func Open(s *study.Study) *Form {
	f, p := newForm(), s.Authored()
	f.root.load(reflect.ValueOf(p))
	f.types = typeMenu(s.Game.World)
	if p.World.File != "" {
		f.files["world.file"] = s.Freeze().World
	}
	if p.Lexicon.File != "" {
		f.files["lexicon.file"] = s.Freeze().Lexicon
	}
	f.settle()
	if i := p.StageIndex(study.StageDebrief); i >= 0 && p.Stages[i].Text == "" && !s.Outdated() {
		f.Field(yamldoc.Index("stages", i) + ".text").Default = s.Stages[i].Text
	}
	f.warn(s)
	return f
}

// Read returns the form that a browser sent, with any files that came with it.
// Whatever it says, the study's ID is id.
func Read(id string, values url.Values, uploads Uploads) *Form {
	f := newForm()
	f.root.read(values)
	f.Field("id").Value = id
	for _, field := range f.root.all() {
		if field.Shape != Upload {
			continue
		}
		if file, ok := uploads.First(field.Path + ".upload"); ok {
			field.Value, f.files[field.Path], field.parent.child("name").Value = file.Name, file.Data, ""
		} else if data, err := base64.StdEncoding.DecodeString(values.Get(field.Path + ".data")); err == nil && len(data) > 0 {
			f.files[field.Path] = data
		}
	}
	f.types = f.chosenTypes()
	f.settle()
	return f
}

// Fields lists the top level of the study file.
func (f *Form) Fields() []*Field { return f.root.Children }

// Field returns the field at a path, or nil.
func (f *Form) Field(path string) *Field {
	for _, field := range f.root.all()[1:] {
		if field.Path == path {
			return field
		}
	}
	return nil
}

// Carried is an Upload's file as the page carries it from one request to the next, under its path and ".data".
func (f *Form) Carried(upload *Field) string {
	return base64.StdEncoding.EncodeToString(f.files[upload.Path])
}

// Edit does what a button asks: "add", "remove", "up", "down" or "show", a space, and a path. It ignores what
// cannot be done.
func (f *Form) Edit(action string) {
	verb, path, _ := strings.Cut(action, " ")
	target := f.Field(path)
	if target == nil {
		return
	}
	siblings := target.parent.Children
	switch i := slices.Index(siblings, target); {
	case verb == "add" && target.Shape == List:
		target = target.add()
	case !target.IsEntry():
	case verb == "remove":
		target = target.parent
		target.Children = slices.Delete(siblings, i, i+1)
	case verb == "up" && i > 0:
		siblings[i-1], siblings[i] = siblings[i], siblings[i-1]
	case verb == "down" && i < len(siblings)-1:
		siblings[i+1], siblings[i] = siblings[i], siblings[i+1]
	}
	target.Focus = true
	f.settle()
}

// add gives a list a new entry. A stage starts as a questionnaire, and goes before a closing debrief.
func (f *Field) add() *Field {
	entry := f.newEntry()
	entry.load(reflect.Value{})
	if last := len(f.Children) - 1; entry.typ == reflect.TypeFor[study.Stage]() {
		entry.child("kind").Value = study.StageQuestionnaire
		entry.child("items").add()
		if last > 0 && f.Children[last-1].child("kind").Value == study.StageDebrief {
			f.Children[last-1], f.Children[last] = entry, f.Children[last-1]
		}
	}
	return entry
}

// settle works out everything that follows from the values: paths, wording, choices and what applies.
func (f *Form) settle() {
	if world, lexicon := f.Field("world.file"), f.Field("lexicon.file"); world.Value != "" && world.Value == lexicon.Value {
		lexicon.Value = "lexicon-" + lexicon.Value
	}
	fields := f.root.all()
	for _, parent := range fields {
		for _, key := range slices.Backward(parent.first) {
			lead := parent.child(key)
			parent.Children = slices.Insert(slices.DeleteFunc(parent.Children, func(c *Field) bool { return c == lead }), 0, lead)
		}
		for i, field := range parent.Children {
			field.place(i)
			field.word(i)
			field.offer(f.types)
		}
	}
	f.root.Applies = true
	for _, field := range fields[1:] {
		field.Rules = field.rules()
		field.Applies = !slices.ContainsFunc(field.Rules, func(r Rule) bool { return !slices.Contains(r.Values, r.on.Value) })
	}
}

// formName stands for a file's name, in the problems that are the form's own.
const formName = "/form"

// Study validates the form as a study file. If it has mistakes it returns nil, and Problems lists them.
func (f *Form) Study() *study.Study {
	files := map[string][]byte{}
	for _, field := range f.root.all() {
		if field.Shape != Upload {
			continue
		}
		// A file that is not in use stays in the form, in case its owner goes back to it.
		if field.Applies = field.parent.child("name").Value == ""; field.Applies && len(f.files[field.Path]) == 0 {
			f.fail(field, "No file has been uploaded, or it is empty; choose one, or pick a bundled "+field.parent.key+".")
		} else if field.Applies {
			field.Value = cmp.Or(field.Value, field.parent.key+".yaml")
			files[field.Value] = f.files[field.Path]
		}
	}
	_, lines := f.root.document()
	f.settle()
	if len(f.Problems) > 0 {
		return nil
	}
	s, err := study.Parse(formName, []byte(strings.Join(lines, "\n")), reader(files))
	if err == nil {
		f.warn(s)
		return s
	}
	problems, ok := errors.AsType[yamldoc.Problems](err)
	if !ok {
		f.fail(nil, sentence(err.Error()))
	}
	for _, p := range problems {
		f.show(p)
	}
	return nil
}

// show puts a problem beside its field, or else the nearest part of the form that holds it.
func (f *Form) show(p yamldoc.Problem) {
	if p.File != formName {
		source := f.Field("world")
		if lexicon := f.Field("lexicon.file"); lexicon.Value == p.File {
			source = lexicon.parent
		}
		f.fail(source.child("file"), p.String())
		return
	}
	f.fail(f.nearest(p.Path), sentence(p.Cause+"; "+p.Fix))
}

// nearest returns the field at a path, or else the smallest part of the form that holds it, or nil.
func (f *Form) nearest(path string) (nearest *Field) {
	for _, field := range f.root.all()[1:] {
		rest, within := strings.CutPrefix(path, field.Path)
		if within && (rest == "" || rest[0] == '.' || rest[0] == '[') && field.Applies && !field.Fixed && field.parent == cmp.Or(nearest, f.root) {
			nearest = field
		}
	}
	return nearest
}

func (f *Form) fail(field *Field, message string) {
	if field != nil {
		field.Problems = append(field.Problems, message)
	}
	f.Problems = append(f.Problems, Problem{field, message})
}

func sentence(text string) string {
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	return english.Capital(text)
}
