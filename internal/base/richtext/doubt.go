package richtext

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
)

// doubt warns where Markdown has taken for its own a sign that was almost surely meant as text.
func (d *document) doubt(node ast.Node) {
	switch n := node.(type) {
	case *ast.CodeBlock:
		d.warn(n.Lines().At(0).Start, "the line is indented, so it is shown as code",
			"remove the spaces or tab before it, or put real code between lines of ```")
	case *ast.Blockquote:
		if p, ok := n.FirstChild().(*ast.Paragraph); ok && p.Lines().Len() > 0 && d.isDigitAt(p.Lines().At(0).Start) {
			d.warn(p.Lines().At(0).Start, `the ">" before the number is left out, since it starts a quotation`, `write "\>"`)
		}
	case *ast.Emphasis:
		before, follows := n.PreviousSibling().(*ast.Text)
		within, leads := n.FirstChild().(*ast.Text)
		if follows && leads && d.isDigitAt(within.Segment.Start) && d.isDigitAt(within.Segment.Start-n.Level-1) {
			d.warn(before.Segment.Stop, "the stars between the numbers are left out, since they mark emphasis", `write "\*" or "×"`)
		}
	}
}

func (d *document) isDigitAt(offset int) bool {
	return offset >= 0 && offset < len(d.source) && unicode.IsDigit(rune(d.source[offset]))
}

// doubtFormat warns of a text that is not plain.
func (d *document) doubtFormat() {
	if bytes.HasPrefix(d.source, []byte(`{\rtf`)) {
		d.warn(0, "this is a word processor's file, and its codes are shown", "save it as plain text, or as Markdown")
	}
	if i := bytes.IndexFunc(d.source, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }); i >= 0 {
		r, _ := utf8.DecodeRune(d.source[i:])
		d.warn(i, fmt.Sprintf("the text holds the control character %q", r), "remove it")
	}
}
