package exports

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/mask"
	"github.com/waylay-study/waylay/study/trace"
)

const codebookFile = "codebook.md"

// standing says what kind of data this is, and who may have it.
func (e *export) standing() string {
	s := "This export is for the research team: typed text may still hold names, so do not publish it."
	if e.Public {
		s = "This export is for an open repository: typed text keeps only the game's own words."
	}
	if e.study.Simulated {
		s = "SIMULATED: every run was played by a program, and none of this is evidence about people. " + s
	}
	return s
}

const conventions = `
## Reading the tables

They are CSV in UTF-8 with one header row, all from one moment, and join on ` + "`participant`" + `. Rows are in the order of the
random pseudonyms, and nothing gives a date or a time of day. Only an empty cell is missing: "NA" is something typed. A list in
a cell is sorted and joined by ";". Text that a spreadsheet would run as a formula has an apostrophe put before it.

A *run* is one playthrough, a *turn* is one line typed, and a *round* is one decision of the *manager*, which puts
*distractions* in the room: throwaway things of one *action type*. At the *shift* the player is asked to prefer another type.

` + manifestFile + ` has each file's hash and each table's number of rows. Under "waylay" it has the design of each version,
"left_out", which counts the people missing from a public export, and "never_consented", which counts those who opened the
link and went no further (arrived), said no (declined), or found the study full (turned_away).
`

const publicOmissions = `
## What is left out

This export lacks test runs, people who withdrew here or on Prolific, people who did not agree to public sharing, free-text
answers, and researchers' reasons for excluding someone. Emails in the protocol and consent text read ` + redacted + `, so the
consent file's hash may differ from consent_sha256. Where a command has a mask, its reading and rule are empty, and so is its
target unless the game carried out an action. Labels were given before masking.
`

// markdown builds a page. What goes through heading and row stays text.
type markdown struct{ bytes.Buffer }

var plain = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "](", `]\(`, "*", `\*`, "`", "\\`", "\r", "", "\n", " ")

func (m *markdown) heading(level int, title string) {
	if m.Len() > 0 {
		m.WriteString("\n")
	}
	fmt.Fprintf(m, "%s %s\n", strings.Repeat("#", level), plain.Replace(title))
}

func (m *markdown) paragraph(text string) { fmt.Fprintf(m, "\n%s\n", text) }

func (m *markdown) table(headers ...string) {
	m.WriteString("\n")
	m.row(headers...)
	m.WriteString(strings.Repeat("|---", len(headers)) + "|\n")
}

func (m *markdown) row(cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(m, "| %s ", plain.Replace(cell))
	}
	m.WriteString("|\n")
}

func (e *export) codebook(tables []table, documents []document) []byte {
	var m markdown
	m.heading(1, fmt.Sprintf("Codebook: %s (%s)", e.study.Current().Title, e.study.ID))
	m.paragraph(fmt.Sprintf("%s\nIt was made by Waylay, with version %d of the labels.", e.standing(), e.study.Labels))
	m.table("File", "What it holds")
	for _, t := range tables {
		m.row(t.file, t.about)
	}
	for _, d := range documents {
		m.row(d.file, d.about)
	}
	m.WriteString(conventions)
	if e.Public {
		m.WriteString(publicOmissions)
	}
	m.masks(e.Public)
	for _, t := range tables {
		m.columns(t)
	}
	m.items(e.study)
	return m.Bytes()
}

func (m *markdown) masks(public bool) {
	m.heading(2, "Masks")
	m.table("Mask", "Stands for")
	m.row(mask.ID, "One of the participant's Prolific IDs, or anything like an ID.")
	m.row(mask.Email, "An email address.")
	m.row(mask.Link, "A link or a domain.")
	m.row(mask.Address, "An IP address.")
	m.row(mask.Phone, "Seven or more digits together, or nine or more where a question asks for a number.")
	m.row(mask.Handle, "A name after an @.")
	if public {
		m.row(mask.Word, "A word that is not the world's, the lexicon's, a function word or a common adverb.")
		m.row(mask.Number, fmt.Sprintf("Anything with a digit in it, but for the numbers 0 to %d.", mask.SmallNumber))
		m.row(mask.Symbol, "Emoji, and other signs but plain punctuation.")
	}
}

func (m *markdown) columns(t table) {
	m.heading(2, t.file)
	m.paragraph(t.about)
	m.table("Column", "Type", "Meaning")
	for _, f := range t.fields {
		if f.list {
			f.kind = "list"
		}
		m.row(f.name, f.kind, f.about)
	}
	for i, f := range t.fields {
		same := func(other field) bool { return slices.Equal(other.values, f.values) }
		if len(f.values) == 0 || slices.IndexFunc(t.fields, same) < i {
			continue
		}
		var sharing []string
		for _, other := range t.fields {
			if same(other) {
				sharing = append(sharing, other.name)
			}
		}
		m.table("Value of "+strings.Join(sharing, ", "), "Meaning")
		for _, v := range f.values {
			m.row(v.name, v.about)
		}
	}
}

// items gives each version's questions, since an edit may change the wording behind an ID.
func (m *markdown) items(s trace.Study) {
	for i, design := range s.Versions {
		if len(design.Items) == 0 {
			continue
		}
		m.heading(2, fmt.Sprintf("Questions in version %d", i+1))
		m.table("Questionnaire", "Item", "Kind", "Wording", "Options, by number")
		for _, item := range design.Items {
			options := make([]string, len(item.Options))
			for n, option := range item.Options {
				options[n] = fmt.Sprintf("%d = %s", n+1, option)
			}
			m.row(item.Questionnaire, item.ID, item.Kind, item.Text, strings.Join(options, "; "))
		}
	}
}
