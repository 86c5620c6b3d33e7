// Package reply holds what the game says as typed blocks, so that pages can set it without reading it. A reply is
// stored as its plain text and a layout of a few bytes, from which the blocks come back.
package reply

import (
	"strconv"
	"strings"
)

// Kind is what a block is.
type Kind string

// The kinds of block.
const (
	Prose   Kind = "prose"
	Heading Kind = "heading" // a room's name
	Things  Kind = "things"
	Exits   Kind = "exits"
	Quest   Kind = "quest"
	Aside   Kind = "aside"   // how the line was understood
	Excerpt Kind = "excerpt" // part of a description, said again because the line named one of its words
	Hint    Kind = "hint"    // the command for a thing
	Tip     Kind = "tip"     // help that nobody asked for
	Summary Kind = "summary" // of a play that has ended
	Notice  Kind = "notice"  // that another play begins
)

// letters stand for the kinds in stored layouts, and so never change.
var letters = map[Kind]byte{
	Prose: 'p', Heading: 'h', Things: 't', Exits: 'e', Quest: 'q', Aside: 'a', Excerpt: 'x', Hint: 'i', Tip: 'w',
	Notice: 'n', Summary: 's',
}

// Block is one part of a reply.
type Block struct {
	Kind Kind   `json:"kind"`
	Text string `json:"text"` // without its kind's Label
}

// Label is what comes before a block of this kind in plain text.
func (k Kind) Label() string {
	switch k {
	case Things:
		return "Here: "
	case Exits:
		return "Exits: "
	}
	return ""
}

// gap is what parts a block of this kind from the next in plain text.
func (k Kind) gap() string {
	if k == Heading || k == Things {
		return "\n"
	}
	return "\n\n"
}

// Blocks is a whole reply.
type Blocks []Block

// Text is the reply as plain text.
func (blocks Blocks) Text() string {
	parts := make([]string, 0, 32)
	for i, b := range blocks {
		if i > 0 {
			parts = append(parts, blocks[i-1].Kind.gap())
		}
		parts = append(parts, b.Kind.Label(), b.Text)
	}
	return strings.Join(parts, "")
}

// Layout gives each block's kind and its length in bytes, as in "h12 p140 t30 e41".
func (blocks Blocks) Layout() string {
	layout := make([]byte, 0, 64)
	for i, b := range blocks {
		if i > 0 {
			layout = append(layout, ' ')
		}
		layout = strconv.AppendInt(append(layout, letters[b.Kind]), int64(len(b.Text)), 10)
	}
	return string(layout)
}

// Read gives back the blocks that had this Text and Layout. Text that does not fit its layout is one block of prose.
func Read(text, layout string) Blocks {
	if layout == "" {
		return readFirstRelease(text)
	}
	blocks := make(Blocks, 0, strings.Count(layout, " ")+1)
	rest := text
	for entry := range strings.SplitSeq(layout, " ") {
		kind, length, known := readEntry(entry)
		body, labelled := strings.CutPrefix(rest, kind.Label())
		if !known || !labelled || length > len(body) {
			return Blocks{{Prose, text}}
		}
		blocks = append(blocks, Block{kind, body[:length]})
		rest = strings.TrimPrefix(body[length:], kind.gap())
	}
	if rest != "" {
		return Blocks{{Prose, text}}
	}
	return blocks
}

// kindsByLetter is letters, the other way round.
var kindsByLetter = func() (kinds [256]Kind) {
	for kind, letter := range letters {
		kinds[letter] = kind
	}
	return kinds
}()

func readEntry(entry string) (kind Kind, length int, ok bool) {
	if entry == "" {
		return "", 0, false
	}
	kind = kindsByLetter[entry[0]]
	length, err := strconv.Atoi(entry[1:])
	return kind, length, kind != "" && err == nil && length >= 0
}
