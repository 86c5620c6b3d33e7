package richtext

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"
)

// The elements whose tags are left out. Anything else in angle brackets, such as <your name>, is shown as it was typed.
var (
	inlineElements = strings.Fields(`a abbr b big cite code del em font i img ins kbd mark q s small span strike strong sub sup
		tt u td th o:p`)
	lineElements = strings.Fields(`article aside blockquote body br caption center dd details div dl dt figcaption figure footer
		h1 h2 h3 h4 h5 h6 head header hr html li main ol p pre section summary table tbody tfoot thead tr ul`)
)

var styleOrScript = regexp.MustCompile(`(?is)<style\b.*?</style>|<script\b.*?</script>`)

func (d *document) replaceHTMLBlock(block *ast.HTMLBlock) {
	raw := string(block.Lines().Value(d.source))
	if block.HasClosure() {
		raw += string(block.ClosureLine.Value(d.source))
	}
	start := block.Lines().At(0).Start
	if styleOrScript.MatchString(raw) {
		d.warn(start, "styles and scripts are left out", "remove them")
	}
	lines := d.wordsOfHTML(styleOrScript.ReplaceAllStringFunc(raw, blank), start)
	var paragraphs []ast.Node
	for _, line := range lines {
		if words := strings.TrimSpace(line); words != "" {
			paragraphs = append(paragraphs, paragraph(literal(words)))
		}
	}
	replace(block, paragraphs...)
}

// blank is a comment as long as some HTML, so that what follows keeps its place.
func blank(raw string) string { return "<!--" + strings.Repeat(" ", len(raw)-len("<!---->")) + "-->" }

func (d *document) replaceInlineHTML(tag *ast.RawHTML) {
	var parts []ast.Node
	for i, line := range d.wordsOfHTML(string(tag.Segments.Value(d.source)), tag.Segments.At(0).Start) {
		if i > 0 {
			lineBreak := ast.NewText()
			lineBreak.SetHardLineBreak(true)
			parts = append(parts, lineBreak)
		}
		parts = append(parts, literal(line))
	}
	replace(tag, parts...)
}

// wordsOfHTML returns the lines of plain text that some HTML, at an offset of the source, has to say.
func (d *document) wordsOfHTML(raw string, offset int) []string {
	var lines []string
	var line strings.Builder
	var warnedOfTags, warnedOfMarkup bool // once for each stretch of HTML
	next := offset
	tokens := html.NewTokenizer(strings.NewReader(raw))
	for {
		kind := tokens.Next()
		typed := string(tokens.Raw()) // Token overwrites it
		token := tokens.Token()
		tokens.NextIsNotRawText()
		offset, next = next, next+len(typed)
		switch {
		case kind == html.ErrorToken: // the end, with any tag that was not closed
			return append(lines, line.String()+typed)
		case kind == html.TextToken:
			line.WriteString(token.Data)
		case kind == html.DoctypeToken, strings.HasPrefix(typed, "<!--") && strings.HasSuffix(typed, "-->"):
		case !isFormatting(token):
			if !warnedOfMarkup && isMarkup(token) {
				d.warn(offset, fmt.Sprintf("the HTML %.40s does nothing, and is shown as it was typed", typed),
					"remove it, or write a link in its place")
				warnedOfMarkup = true
			}
			line.WriteString(typed)
		case token.Data == "img":
			d.warnOfPicture(offset, attribute(token, "src"))
			fmt.Fprintf(&line, "[Picture: %s]", cmp.Or(attribute(token, "alt"), fileName(attribute(token, "src"))))
		default:
			if !warnedOfTags && kind != html.EndTagToken && token.Data != "br" {
				d.warn(offset, fmt.Sprintf("the HTML %.40s is left out, and only its words are shown", typed),
					"write Markdown, such as **bold** or [a link](https://example.org)")
				warnedOfTags = true
			}
			line.WriteString(d.standIn(token))
			if slices.Contains(lineElements, token.Data) {
				lines = append(lines, line.String())
				line.Reset()
			}
		}
	}
}

// isFormatting tells <a href="…"> from <a few minutes>.
func isFormatting(token html.Token) bool {
	hasBareWords := len(token.Attr) > 0 && !isMarkup(token)
	known := slices.Contains(inlineElements, token.Data) || slices.Contains(lineElements, token.Data)
	return token.Type != html.CommentToken && known && !hasBareWords
}

// isMarkup tells <iframe src="…"> from <your name>, by an attribute with a value.
func isMarkup(token html.Token) bool {
	return slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return a.Val != "" })
}

// standIn is what must be shown for a tag, so that an address is not lost and words or numbers do not run together.
// A link's address follows its words.
func (d *document) standIn(token html.Token) string {
	switch opens := token.Type == html.StartTagToken; {
	case token.Data == "a":
		ended := d.address
		d.address = strings.TrimPrefix(attribute(token, "href"), "mailto:")
		if ended != "" {
			return " (" + ended + ")"
		}
	case token.Data == "td" || token.Data == "th":
		return " "
	case opens && token.Data == "sup":
		return "^"
	}
	return ""
}

func attribute(token html.Token, key string) string {
	if i := slices.IndexFunc(token.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return token.Attr[i].Val
	}
	return ""
}
