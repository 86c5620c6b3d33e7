package yamldoc

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// YAML gives a meaning to marks that also occur in prose. This file warns where one has changed a text. Each rule keeps
// silent where the mark is as likely to be meant, since a warning that is often wrong is soon ignored.

const quoteIt = "put the whole text in straight double quotes"

// noteComments must come before the parser, which takes the comments out.
func (d *Doc) noteComments(tokens token.Tokens) {
	d.comments = map[*token.Token]*token.Token{}
	for _, t := range tokens {
		if t.Type == token.CommentType && t.Prev != nil {
			d.comments[t.Prev] = t
		}
	}
}

// commentAfter returns the comment that follows a token, without its "#", and the white space between the two.
func (d *Doc) commentAfter(t *token.Token) (comment, gap string, ok bool) {
	c, ok := d.comments[t]
	if !ok {
		return "", "", false
	}
	lead, _, _ := strings.Cut(c.Origin, "#")
	return strings.TrimRight(c.Value, " \t"), t.Origin[len(strings.TrimRight(t.Origin, " \t\n")):] + lead, true
}

// doubtTexts looks at the value of a field that holds a text, or a list of them.
func (d *Doc) doubtTexts(node ast.Node, field reflect.StructField, path string) {
	if anchor, ok := node.(*ast.AnchorNode); ok {
		node = anchor.Value
	}
	t := field.Type
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.String {
		return
	}
	list, ok := node.(*ast.SequenceNode)
	if !ok {
		d.doubtText(node, path)
		if text, _ := scalar(node); field.Tag.Get("doc") == "words" && strings.Contains(text, ",") {
			d.Warn(path, fmt.Sprintf("%.60q is read as one entry", text), "put the list in [ ]")
		}
		return
	}
	if list.IsFlowStyle {
		d.doubtCommas(list, path)
	}
	for i, item := range list.Values {
		d.doubtText(item, Index(path, i))
	}
}

var (
	laterDash   = regexp.MustCompile(`\n *- \S`)
	tabInLine   = regexp.MustCompile(`\S *\t[ \t]*\S`)
	curlyQuoted = regexp.MustCompile(`^(“[^“”]*[^“”.?!,…]”|‘[^‘’]*[^‘’.?!,…]’)$`) // with a full stop, it is speech
)

func (d *Doc) doubtText(node ast.Node, path string) {
	text, ok := scalar(node)
	if !ok || node.Type() == ast.NullType || node.Type() == ast.AliasType {
		return
	}
	d.texts[path] = node
	t := node.GetToken()
	warn := func(cause, fix string) { d.warnAt(t.Position.Line, path, cause, fix) }
	if i := strings.IndexFunc(text, isStrayControl); i >= 0 {
		warn(fmt.Sprintf("the text holds the control character %q", []rune(text[i:])[0]),
			`remove it, or within double quotes write a backslash as \\`)
	}
	if !isPlain(node) {
		return
	}
	if comment, gap, ok := d.commentAfter(t); ok && gap == " " && continues(text, comment) {
		warn(fmt.Sprintf("the text stops at %q, since %.40q is read as a comment", lastWords(text), "#"+comment),
			quoteIt+", or two spaces before a real comment")
	}
	switch typed := strings.TrimSpace(t.Origin); {
	case laterDash.MatchString(typed):
		warn(fmt.Sprintf("the lines are joined into the one text %.60q", text),
			`line up the dashes of a list, or begin a text of several lines with "|"`)
	case tabInLine.MatchString(typed):
		warn(fmt.Sprintf("a tab is left out, which gives %.60q", text), "type a space in its place")
	case curlyQuoted.MatchString(text):
		warn(fmt.Sprintf("the curly quotes of %.60s are part of the text", text), `use straight ones (")`)
	}
}

func isStrayControl(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) }

// isPlain reports whether a node is a value without quotes, and not a block of text.
func isPlain(node ast.Node) bool {
	_, isScalar := node.(ast.ScalarNode)
	marked := []token.Type{token.SingleQuoteType, token.DoubleQuoteType, token.LiteralType, token.FoldedType,
		token.AnchorType, token.AliasType, token.TagType}
	return isScalar && !slices.Contains(marked, node.GetToken().Type)
}

func lastWords(text string) string {
	words := strings.Fields(text)
	return strings.Join(words[max(len(words)-4, 0):], " ")
}

var (
	numberSign  = regexp.MustCompile(`^[A-Za-z-]*\d`) // as in #1 and #IRB-2024
	unfinished  = regexp.MustCompile(`(^|\s)(the|an?|your|my|our|their|[Pp]ress|[Pp]rotocol|IRB)$`)
	sentenceEnd = regexp.MustCompile(`[.?!]["')”]?$`)
	proseAfter  = regexp.MustCompile(`^(\S| \d)`) // a hashtag, or a number
)

// continues reports whether what YAML took for a comment reads as the rest of a text.
func continues(text, comment string) bool {
	endsTheSentence := proseAfter.MatchString(comment) && sentenceEnd.MatchString(comment) && !sentenceEnd.MatchString(text)
	return numberSign.MatchString(comment) || unfinished.MatchString(text) || strings.HasPrefix(comment, " of ") || endsTheSentence
}

// doubtPair looks at what stands between a known key and its value, and at a block of text that may have taken in
// one of the keys beside it.
func (d *Doc) doubtPair(pair *ast.MappingValueNode, field reflect.StructField, keys []string, path string) {
	key := pair.Key.GetToken()
	warn := func(cause, fix string) { d.warnAt(key.Position.Line, path, cause, fix) }
	if key.Next == nil || key.Next.Type != token.MappingValueType {
		if pair.Value.Type() == ast.NullType {
			warn(fmt.Sprintf("%q stands alone inside { }, and sets nothing", key.Value),
				"give it a colon and a value, or put text that holds a comma in quotes")
		}
		return
	}
	if !takesText(field) {
		return
	}
	comment, gap, commented := d.commentAfter(key.Next)
	switch block, isBlock := pair.Value.(*ast.LiteralNode); {
	case isBlock:
		d.doubtBlock(block, keys, path)
	case !commented:
	case pair.Value.Type() == ast.NullType && gap == " " && numberSign.MatchString(comment):
		warn(fmt.Sprintf("%.40q is read as a comment, so no text is given", "#"+comment), quoteIt)
	case pair.Value.Type() == ast.StringType && isPlain(pair.Value) && strings.Contains(gap, "\n"):
		warn(fmt.Sprintf("%.40q is read as a comment, and left out of the text", "#"+comment),
			`write "|" after the colon, or move a real comment above the key`)
	}
}

// takesText reports whether a field is a text, or a struct for which a text is the shorthand.
func takesText(field reflect.StructField) bool {
	if field.Type.Kind() == reflect.Struct {
		return slices.ContainsFunc(reflect.VisibleFields(field.Type), func(f reflect.StructField) bool {
			return f.Tag.Get("doc") == "shorthand" && takesText(f)
		})
	}
	return field.Type.Kind() == reflect.String && !strings.Contains(field.Tag.Get("doc"), "name")
}

func (d *Doc) doubtBlock(block *ast.LiteralNode, keys []string, path string) {
	line := block.Start.Position.Line
	if strings.TrimSpace(block.Value.Value) == "" && strings.ContainsAny(block.Start.Value, "123456789") {
		d.warnAt(line, path, fmt.Sprintf("%q is read as the start of a block, so no text is given", block.Start.Value), quoteIt)
	}
	for i, typed := range strings.Split(block.Value.GetToken().Origin, "\n") {
		if key, _, ok := strings.Cut(strings.TrimSpace(typed)+" ", ": "); ok && slices.Contains(keys, key) {
			d.warnAt(line+1+i, path, fmt.Sprintf("the setting %q is read as part of the text above it", key),
				"indent it only as far as that text's key")
		}
	}
}

func (d *Doc) doubtTag(tag *ast.TagNode, path string) {
	if _, standard := token.ReservedTagKeywordMap[token.ReservedTagKeyword(tag.Start.Value)]; !standard {
		d.warnAt(tag.Start.Position.Line, path, fmt.Sprintf("%q is read as a YAML tag, and left out", tag.Start.Value), quoteIt)
	}
}

// doubtAnchor prepares a warning for an anchor on a text, which stands unless an alias uses the anchor.
func (d *Doc) doubtAnchor(anchor *ast.AnchorNode, into reflect.Value, path string) {
	name := anchor.Name.GetToken().Value
	isText := into.Kind() == reflect.String || anchor.Value.Type() == ast.StringType
	if isText && isPlain(anchor.Value) {
		d.unused[name] = Problem{File: d.file, Line: anchor.Start.Position.Line, Path: path, Warning: true,
			Cause: fmt.Sprintf("%q is read as a YAML anchor, and left out", "&"+name), Fix: quoteIt}
	}
}

var markdownBlock = regexp.MustCompile(`\n *(#+ |[-*] |\d\. |\|)|\n *\n|^#+ .*\n`)

// WarnIfFolded is for a text in Markdown, which needs its line ends. YAML joins the lines of a text unless it follows "|".
func (d *Doc) WarnIfFolded(path string) {
	node, ok := d.texts[path]
	if !ok || node.GetToken().Type == token.LiteralType {
		return
	}
	text, _ := scalar(node)
	if block, ok := node.(*ast.LiteralNode); ok {
		node = block.Value
	}
	// Someone who leaves two empty lines between paragraphs, as programs that write YAML do, knows of the folding.
	if markdownBlock.MatchString(strings.TrimSpace(node.GetToken().Origin)) && !strings.Contains(text, "\n\n") {
		d.Warn(path, "the text's lines are joined, so its paragraphs, headings and lists run together",
			`write "|" after the colon, and the text below it without quotes`)
	}
}
