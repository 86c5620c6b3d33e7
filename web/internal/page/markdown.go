package page

import (
	"context"
	"io"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// Markdown renders a researcher's text. Raw HTML and script links in it are left out.
func Markdown(source string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		return goldmark.New(goldmark.WithExtensions(extension.Table, extension.Linkify)).Convert([]byte(source), w)
	})
}
