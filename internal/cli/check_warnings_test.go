package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestNothingThatShipsHasAWarning(t *testing.T) {
	for _, pattern := range []string{"examples/*.yaml", "examples/worlds/*/*.yaml", "study/demo.yaml", "ifgame/worlds/*.yaml",
		"classifier/lexicons/*.yaml"} {
		files, _ := filepath.Glob("../../" + pattern)
		if files == nil {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, file := range files {
			var said bytes.Buffer
			if err := (&checkCmd{File: file, Strict: true}).Run(&console{out: io.Discard, err: &said}); err != nil {
				t.Errorf("%v:\n%s", err, &said)
			}
		}
	}
}

func TestCheckPrintsWarningsAndFailsOnThemOnlyIfStrict(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile("../../examples/worlds/night-museum/" + path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for text, want := range map[string]string{
		"id: a\ntitle: Your #1 game":         `f.yaml:2: warning: title: the text stops at "Your", since "#1 game" is read as a comment; put`,
		"# caf\xe9\n" + read("world.yaml"):   "f.yaml:1: warning: the file is not Unicode",
		"# caf\xe9\n" + read("lexicon.yaml"): "f.yaml:1: warning: the file is not Unicode",
	} {
		file := filepath.Join(t.TempDir(), "f.yaml")
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, strict := range []bool{false, true} {
			var said bytes.Buffer
			err := (&checkCmd{File: file, Strict: strict}).Run(&console{out: io.Discard, err: &said})
			if (err != nil) != strict || !strings.Contains(said.String(), want) {
				t.Errorf("%.30q, strict %v: %v, after %q", text, strict, err, &said)
			}
		}
	}
}

func TestCheckReadsAPipeAndFindsItsFilesInTheWorkingFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a pipe has no path here")
	}
	t.Chdir(t.TempDir())
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	_, err = w.WriteString("id: piped\nconsent: {file: words.md}")
	if err := errors.Join(err, w.Close(), os.WriteFile("words.md", []byte("Hello"), 0o600)); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	err = (&checkCmd{File: fmt.Sprint("/dev/fd/", r.Fd())}).Run(&console{out: &out, err: io.Discard})
	if err != nil || !strings.Contains(out.String(), "is a valid study: piped") {
		t.Errorf("%v, after %q", err, &out)
	}
}
