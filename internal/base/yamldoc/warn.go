package yamldoc

import (
	"slices"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/waylay-study/waylay/internal/base/textfile"
)

// Warn records that the value at a path is legal, but almost surely not meant. It never makes Err fail.
func (d *Doc) Warn(path, cause, fix string) { d.warnAt(d.lineOf(path), path, cause, fix) }

// WarnInText is Warn for a line of the text at a path, counted from 1. Only a text that follows "|" keeps the file's
// lines, so for any other the warning is at its start.
func (d *Doc) WarnInText(path string, line int, cause, fix string) {
	if block, ok := d.texts[path].(*ast.LiteralNode); ok && block.Start.Type == token.LiteralType {
		d.warnAt(block.Start.Position.Line+line, path, cause, fix)
		return
	}
	d.Warn(path, cause, fix)
}

func (d *Doc) warnAt(line int, path, cause, fix string) {
	d.Adopt(Problems{{File: d.file, Line: line, Path: path, Cause: cause, Fix: fix, Warning: true}})
}

// Adopt adds the warnings of a file that this one refers to.
func (d *Doc) Adopt(warnings Problems) {
	for _, w := range warnings {
		if len(d.warnings) < maxWarnings && !slices.Contains(d.warnings, w) {
			d.warnings = append(d.warnings, w)
		}
	}
}

// Warnings returns the warnings so far, in the order of the file.
func (d *Doc) Warnings() Problems { return slices.SortedStableFunc(slices.Values(d.warnings), byPlace) }

// ForgetWarnings drops the warnings so far.
func (d *Doc) ForgetWarnings() { d.warnings = nil }

// NotUnicode returns the warning for a file that is not Unicode, or nothing.
func NotUnicode(file string, data []byte) Problems {
	w, warned := textfile.NotUnicode(data)
	if !warned {
		return nil
	}
	return Problems{{File: file, Line: w.Line, Cause: w.Cause, Fix: w.Fix, Warning: true}}
}
