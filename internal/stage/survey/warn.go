package survey

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/waylay-study/waylay/internal/base/richtext"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// Warn records what a valid form almost surely does not mean.
func (f *Form) Warn(doc *yamldoc.Doc, path string) {
	for i, item := range f.Items {
		at := yamldoc.Index(path+".items", i)
		WarnOfMarks(doc, at+".text", item.Text)
		for j, row := range item.Rows {
			WarnOfMarks(doc, yamldoc.Index(at+".rows", j)+".text", row.Text)
		}
		scale := f.scaleOf(&item)
		for j, option := range item.Options {
			WarnOfMarks(doc, yamldoc.Index(at+".options", j), option)
			isMidpoint := 2*j+1 == len(item.Options) // where "Not sure" is a fair neutral answer
			if scale != "" && !isMidpoint && nonAnswer.MatchString(option) && !isDegree(item.Options, j) {
				doc.Warn(yamldoc.Index(at+".options", j), fmt.Sprintf("%q is scored as %d in the scale %q", option, j+1, scale),
					"remove the option and set required: false, so that the scale is missing for someone who skips")
			}
		}
	}
}

var nonAnswer = regexp.MustCompile(`(?i)^\W*(I |I am |I['’]m |I['’]d |I would )?` +
	`(do(n['’]?t| not) (know|remember)|not (applicable|sure)|` +
	`n/?a|unsure|no (opinion|answer)|(prefer|rather) not( to)? (say|answer)|can(['’]?t|not) (say|tell|remember)|` +
	`does(n['’]?t| not) apply)\W*($|[/,(]|or )`)

// measured has, for each thing that a non-answer can deny, the words of a scale that measures that very thing.
var measured = []*regexp.Regexp{
	regexp.MustCompile(`(?i)\b(un)?(sure|certain|confident)\b`),
	regexp.MustCompile(`(?i)\bappl(y|ies|icable)\b`),
	regexp.MustCompile(`(?i)\b(know|remember)\b`),
}

// isDegree reports whether an option is a point of its scale, as "Unsure" is beside "Very sure".
func isDegree(options []string, i int) bool {
	return slices.ContainsFunc(measured, func(words *regexp.Regexp) bool {
		isAnswer := func(option string) bool { return words.MatchString(option) && !nonAnswer.MatchString(option) }
		return words.MatchString(options[i]) && slices.ContainsFunc(options, isAnswer)
	})
}

// scaleOf returns the ID of the first scale that scores an item, or "".
func (f *Form) scaleOf(item *Item) string {
	for _, scale := range f.Scales {
		if slices.ContainsFunc(item.Questions(), func(r Row) bool { return slices.Contains(scale.Items, r.ID) }) {
			return scale.ID
		}
	}
	return ""
}

// WarnOfMarks warns of Markdown or HTML in a text that participants see as it is.
func WarnOfMarks(doc *yamldoc.Doc, path, text string) {
	if mark := richtext.FirstMark(text); mark != "" {
		doc.Warn(path, fmt.Sprintf("%.60q is shown with its marks, since this is plain text", mark),
			"remove them, as only the consent text and a stage's text are Markdown")
	}
}
