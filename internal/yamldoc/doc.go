// Package yamldoc reads the YAML that researchers write, strictly, and reports each mistake with its file, line,
// cause and fix.
package yamldoc

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/waylay-study/waylay/internal/english"
	"github.com/waylay-study/waylay/internal/textfile"
)

// Limits on one file.
const (
	MaxBytes    = 1 << 20
	maxDepth    = 32
	maxValues   = 200_000 // with aliases expanded
	maxKeys     = 1000    // side by side
	maxPath     = 1000    // bytes, in a key and those above it
	maxProblems = 30
)

// Problem is one mistake in a file. Path is the place in the document, such as "conditions[0].manager.k".
type Problem struct {
	File       string
	Line       int
	Path       string
	Cause, Fix string
}

func (p Problem) String() string {
	place := fmt.Sprintf("%s:%d: ", p.File, p.Line)
	if p.Path != "" {
		place += p.Path + ": "
	}
	return place + p.Cause + "; " + p.Fix
}

// Problems is the error for a file with mistakes.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Doc remembers where each value of a decoded file stood, so that validation can point at it.
type Doc struct {
	file     string
	lines    map[string]int
	problems Problems
	anchors  map[string]ast.Node
	values   int
}

// Decode fills the struct that into points to, by its yaml tags, and leaves alone what the file does not mention.
// Check Err before validating further.
func Decode[T any](file string, data []byte, into *T) *Doc {
	d := &Doc{file: file, lines: map[string]int{}, anchors: map[string]ast.Node{}}
	if root := d.parse(data); root != nil {
		d.decode(root, reflect.ValueOf(into).Elem(), "", 0)
	}
	return d
}

// Keys returns a file's top-level keys, or nothing if it does not parse.
func Keys(data []byte) []string {
	d := &Doc{}
	mapping, ok := d.parse(data).(*ast.MappingNode)
	if !ok {
		return nil
	}
	var keys []string
	for _, pair := range mapping.Values {
		keys = append(keys, normalKey(pair.Key.GetToken().Value))
	}
	return keys
}

func (d *Doc) parse(data []byte) ast.Node {
	if len(data) > MaxBytes {
		d.failAt(1, "", "the file is larger than 1 MB", "check that it is the right file")
		return nil
	}
	text, err := textfile.Decode(data)
	if err != nil {
		cause, fix, _ := strings.Cut(err.Error(), "; ")
		d.failAt(1, "", cause, fix)
		return nil
	}
	// Text pasted from a web page or a word processor brings no-break spaces, which YAML takes for letters.
	tokens := lexer.Tokenize(strings.ReplaceAll(text, "\u00a0", " ") + "\n")
	if line := tooDeep(tokens); line > 0 {
		d.failAt(line, "", fmt.Sprintf("values are nested more than %d deep", maxDepth), "close the open brackets")
		return nil
	}
	if line, cause := costlyKey(tokens); line > 0 {
		d.failAt(line, "", cause, `check that it is the right file, and put text that holds ": " in straight double quotes`)
		return nil
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		d.failSyntax(err, text)
		return nil
	}
	docs := slices.DeleteFunc(file.Docs, func(doc *ast.DocumentNode) bool {
		return doc.Body == nil || doc.Body.Type() == ast.DirectiveType
	})
	switch len(docs) {
	case 0:
		d.failAt(1, "", "the file is empty", "write its settings as key: value lines")
		return nil
	case 1:
		return docs[0].Body
	}
	d.failAt(docs[1].Body.GetToken().Position.Line, "", "a second document starts here", `remove the "---" above it`)
	return nil
}

// tooDeep finds runaway nesting before the parser, whose time grows with the square of the depth.
func tooDeep(tokens token.Tokens) (line int) {
	brackets, dashes := 0, 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		default:
			dashes = 0
		}
		if brackets+dashes > maxDepth {
			return t.Position.Line
		}
	}
	return 0
}

// costlyKey finds keys that would swamp the parser, which keeps a copy of its whole path with every value, and whose
// time grows with the square of a mapping's size.
func costlyKey(tokens token.Tokens) (line int, cause string) {
	type level struct{ indent, keys, path int }
	const bracket = 1 << 30 // further in than any column
	open, brackets := []level{{indent: -1}}, 0
	leave := func(indent int) {
		for len(open) > 1 && open[len(open)-1].indent > indent {
			open = open[:len(open)-1]
		}
	}
	for _, t := range tokens {
		switch {
		case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
			brackets++
		case t.Type == token.SequenceEndType || t.Type == token.MappingEndType:
			brackets = max(brackets-1, 0)
			leave(bracket + brackets)
		case t.Type == token.SequenceEntryType:
			leave(t.Position.Column)
		case t.Type == token.MappingValueType && t.Prev != nil:
			key := level{indent: t.Prev.Position.Column}
			if brackets > 0 {
				key.indent = bracket + brackets
			}
			if leave(key.indent); open[len(open)-1].indent == key.indent {
				key.keys = open[len(open)-1].keys
				leave(key.indent - 1)
			}
			key.keys, key.path = key.keys+1, open[len(open)-1].path+1+len(t.Prev.Value)
			if open = append(open, key); key.keys > maxKeys {
				return t.Position.Line, fmt.Sprintf("more than %d keys stand side by side", maxKeys)
			} else if key.path > maxPath {
				return t.Position.Line, fmt.Sprintf("this key, with those above it, is longer than %d characters", maxPath)
			}
		}
	}
	return 0, ""
}

func (d *Doc) failSyntax(err error, text string) {
	line, cause := 1, ""
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		line, cause = syntax.GetToken().Position.Line, syntax.GetMessage()
	} else {
		cause = err.Error() // which for a syntax error draws the line, in time that grows with its square
	}
	fix := `check the indentation and brackets, and put text that holds ": " or "#" in straight double quotes`
	lines := strings.Split(text, "\n")
	if i := slices.IndexFunc(lines, func(l string) bool { return strings.HasPrefix(strings.TrimLeft(l, " "), "\t") }); i >= 0 {
		line, fix = i+1, "indent with spaces, not tabs"
	}
	d.failAt(line, "", "this is not valid YAML: "+cause, fix)
}

// Fail records a mistake at a path, or at the nearest part of it that the file has.
func (d *Doc) Fail(path, cause, fix string) {
	at := path
	for at != "" && d.lines[at] == 0 {
		at = at[:max(strings.LastIndexAny(at, ".["), 0)]
	}
	d.failAt(max(d.lines[at], 1), path, cause, fix)
}

// Unknown records that value is not one of the known names of a kind of thing, and suggests the nearest.
func (d *Doc) Unknown(path, kind, value string, known []string) {
	d.Fail(path, fmt.Sprintf("there is no %s %q", kind, value), Suggest(value, known))
}

// Has reports whether the file gives a value at path.
func (d *Doc) Has(path string) bool { return d.lines[path] > 0 }

// Include adds the problems of a file that this one refers to at path.
func (d *Doc) Include(path string, err error) {
	if nested, ok := errors.AsType[Problems](err); ok {
		d.problems = append(d.problems, nested...)
	} else {
		d.Fail(path, err.Error(), "give the file's path from the folder of this one")
	}
}

func (d *Doc) failAt(line int, path, cause, fix string) {
	if len(d.problems) < maxProblems {
		d.problems = append(d.problems, Problem{File: d.file, Line: line, Path: path, Cause: cause, Fix: fix})
	}
}

// Err returns the mistakes so far as Problems, in the order of the file, or nil.
func (d *Doc) Err() error {
	if len(d.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(d.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return d.problems
}

// Suggest words a fix: the known name nearest to value, or else the choices.
func Suggest(value string, known []string) string {
	if near := english.Nearest(value, known, 1+len(value)/4); len(near) > 0 {
		return fmt.Sprintf("did you mean %q?", near[0])
	}
	if len(known) == 0 {
		return "declare it first"
	}
	if len(known) > 20 {
		return "use one that is declared, such as " + english.List(known[:3], "or")
	}
	return "use " + english.List(known, "or")
}

// Name is the form in which identifiers are compared, so that "Crafting" is "crafting".
func Name(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// IsID reports whether a name is safe in URLs, file names and lists within CSV cells.
func IsID(name string) bool {
	return name != "" && len(name) <= 64 && name[0] != '-' &&
		strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// RequireID records a mistake unless name is a valid identifier that is not yet in seen, and adds it.
func (d *Doc) RequireID(path, name string, seen *[]string) {
	switch {
	case name == "":
		d.Fail(path, "this is missing", "give a short name such as my-name")
	case !IsID(name):
		d.Fail(path, fmt.Sprintf("%q cannot be used as a name", name), "use up to 64 letters, digits, hyphens and underscores")
	case slices.Contains(*seen, name):
		d.Fail(path, fmt.Sprintf("%q is used twice", name), "give each its own name")
	}
	*seen = append(*seen, name)
}

// Require records a mistake if text is empty.
func (d *Doc) Require(path, text, fix string) {
	if strings.TrimSpace(text) == "" {
		d.Fail(path, "this is missing", fix)
	}
}

// RequireRange records a mistake unless n is from least to most.
func (d *Doc) RequireRange(path string, n, least, most int) {
	if n < least || n > most {
		d.Fail(path, fmt.Sprintf("%d is out of range", n), fmt.Sprintf("give a number from %d to %d", least, most))
	}
}

// Index is the path of an element of a list.
func Index(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }
