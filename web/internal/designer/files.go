package designer

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study"
)

// File is an uploaded file.
type File struct {
	Name string
	Data []byte
}

// Uploads are the files that came with a form, by the name of their control.
type Uploads map[string][]File

// First returns the file of a control that takes one.
func (u Uploads) First(control string) (file File, sent bool) {
	if len(u[control]) == 0 {
		return File{}, false
	}
	return u[control][0], true
}

// BaseName is the name of a study's world or lexicon without its folders, from any system.
func BaseName(source study.Source) string {
	return path.Base(strings.ReplaceAll(source.File, `\`, "/"))
}

func reader(files map[string][]byte) func(string) ([]byte, error) {
	return func(name string) ([]byte, error) {
		if data, ok := files[name]; ok {
			return data, nil
		}
		return nil, fmt.Errorf("%s was not uploaded", name)
	}
}

// ownFiles returns those of a study's world and lexicon that are not bundled, by name.
func ownFiles(s *study.Study) map[string][]byte {
	files := map[string][]byte{s.World.File: s.Freeze().World, s.Lexicon.File: s.Freeze().Lexicon}
	delete(files, "")
	return files
}

// Import reads the upload "study", with the uploads "world", "lexicon" and "consent" for the files that it names,
// whatever they are called now. earlier, if not nil, supplies a world or lexicon of the same name that was not
// uploaded again. id is for a file that gives none. The error has a line for each mistake.
func Import(id string, uploads Uploads, earlier *study.Study) (*study.Study, error) {
	main, ok := uploads.First("study")
	if !ok {
		return nil, errors.New("no study file was sent; choose one")
	}
	var p study.Protocol
	if err := yamldoc.Decode(main.Name, main.Data, &p).Err(); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	if earlier != nil {
		files = ownFiles(earlier)
	}
	var mistakes []error
	for _, part := range []struct{ key, name string }{{"world", p.World.File}, {"lexicon", p.Lexicon.File}, {"consent", p.Consent.File}} {
		switch file, sent := uploads.First(part.key); {
		case sent && part.name == "":
			mistakes = append(mistakes, fmt.Errorf("%s names no %s file, so %s would not be used; write %[2]s: {file: %[3]s} in it, or leave that file out",
				main.Name, part.key, file.Name))
		case sent:
			files[part.name] = file.Data
		case part.name != "" && files[part.name] == nil:
			mistakes = append(mistakes, fmt.Errorf("%s names the %s file %s; choose that file too", main.Name, part.key, part.name))
		}
	}
	if mistakes != nil {
		return nil, errors.Join(mistakes...)
	}
	return study.ParseAs(id, main.Name, main.Data, reader(files))
}

// Copy returns a study under another ID, or why it cannot. The completion codes are left behind, since they belong to
// one study on Prolific.
func Copy(s *study.Study, id string) (*study.Study, []Problem) {
	f := Open(s)
	f.Field("id").Value = id
	for _, code := range f.Field("completion").all() {
		code.Value = ""
	}
	copied := f.Study()
	return copied, f.Problems
}

// Download returns a study's file for editing. What was written from the design is left empty, so that it follows an
// edit, and stands in a comment at the end.
func Download(s *study.Study) ([]byte, error) {
	authored := s.Authored()
	data, err := yamldoc.Encode(&authored)
	if err != nil {
		return nil, err
	}
	var notes string
	note := func(name, own, shown string) {
		if own != shown {
			notes += fmt.Sprintf("#   %s: %q\n", name, strings.Join(strings.Fields(shown), " "))
		}
	}
	note("opening prompt", authored.Prompts.Opening, s.Prompts.Opening)
	note("shift prompt", authored.Prompts.Shift, s.Prompts.Shift)
	if i := s.StageIndex(study.StageDebrief); i >= 0 {
		note("debrief", authored.Stages[i].Text, s.Stages[i].Text)
	}
	if notes != "" {
		data = append(data, "\n# Empty prompts and debriefs are written from the design. In this version they were:\n"+notes...)
	}
	return data, nil
}

// Parts lists the files of a frozen protocol: "study", and "world" and "lexicon" unless they are bundled.
func Parts(protocol []byte) []string {
	var p study.Protocol
	yamldoc.Decode("", protocol, &p) // it was checked before it was frozen
	parts := []string{"study"}
	if p.World.File != "" {
		parts = append(parts, "world")
	}
	if p.Lexicon.File != "" {
		parts = append(parts, "lexicon")
	}
	return parts
}
