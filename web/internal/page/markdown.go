package page

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/waylay-study/waylay/internal/base/richtext"
)

// Markdown renders a researcher's text. Of any HTML in it, only the words are shown.
func Markdown(source string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error { return richtext.Write(w, source) })
}
