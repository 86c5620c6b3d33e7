// Package survey defines questionnaires, and turns what a participant sends into answers.
package survey

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study/trace"
)

// The kinds of check that Prolific's policy allows. The first two test attention.
const (
	Instruction   = "instruction" // the item says which option to pick
	Nonsense      = "nonsense"    // a statement that only one side of the scale fits
	Comprehension = "comprehension"
)

// Form is one page of questions.
type Form struct {
	Shuffle  bool    `yaml:"shuffle,omitempty"`  // the items, in an order drawn for each participant
	Attempts int     `yaml:"attempts,omitempty"` // at its comprehension checks
	Items    []Item  `yaml:"items,omitempty"`
	Scales   []Scale `yaml:"scales,omitempty"`
}

// Item is one question, or a Likert grid of them.
type Item struct {
	Row      `yaml:",inline"`
	Kind     string     `yaml:"kind" doc:"name"`
	Required bool       `yaml:"required" default:"true"`
	Options  []string   `yaml:"options,omitempty"`
	Rows     []Row      `yaml:"rows,omitempty"`
	Shuffle  bool       `yaml:"shuffle,omitempty"` // a grid's rows, or a choice's options
	Min      *float64   `yaml:"min,omitempty"`
	Max      *float64   `yaml:"max,omitempty"`
	ShowIf   *Condition `yaml:"show_if,omitempty"`
}

// Row is what gets one answer: a grid's statement, or an item of any other kind.
type Row struct {
	ID     string   `yaml:"id" doc:"name"`
	Text   string   `yaml:"text"`
	Check  string   `yaml:"check,omitempty" doc:"name"`
	Accept []string `yaml:"accept,omitempty"` // the options that pass the check
}

// Condition shows something only to those who gave one of some answers to an earlier item, or are in one of some
// conditions, or have one of some levels of a factor.
type Condition struct {
	Item      string   `yaml:"item,omitempty" doc:"name"`
	Factor    string   `yaml:"factor,omitempty" doc:"name"`
	Is        []string `yaml:"is,omitempty"` // the item's options, or the factor's levels
	Condition []string `yaml:"condition,omitempty" doc:"name"`
}

// Scale combines the rows of Likert grids into one score.
type Scale struct {
	ID      string   `yaml:"id" doc:"name"`
	Items   []string `yaml:"items" doc:"name"`
	Reverse []string `yaml:"reverse,omitempty" doc:"name"`
	Score   string   `yaml:"score" doc:"name" default:"mean"` // mean, sum, or unit for the mean on a range of 0 to 1
}

// FillDefaults gives each item its kind's defaults, and comprehension checks two attempts.
func (f *Form) FillDefaults() {
	for i := range f.Items {
		if fill := KindOf(f.Items[i].Kind).defaults; fill != nil {
			fill(&f.Items[i])
		}
	}
	if f.Attempts == 0 && f.hasCheck(Comprehension) {
		f.Attempts = 2
	}
}

func (f *Form) hasCheck(kind string) bool {
	return slices.ContainsFunc(f.Items, func(item Item) bool {
		return slices.ContainsFunc(item.Questions(), func(r Row) bool { return r.Check == kind })
	})
}

// Questions returns what gets an answer in an item.
func (item *Item) Questions() []Row {
	if KindOf(item.Kind).Grid {
		return item.Rows
	}
	return []Row{item.Row}
}

// Arrange returns the items as one participant sees them. A conditional item stays after the one it depends on.
// purpose tells this form's draws from those of the participant's other forms.
func (f *Form) Arrange(runSeed uint64, purpose string) []Item {
	draws := seed.Source{Seed: runSeed}
	var groups [][]Item
	for _, item := range f.Items {
		if item.Shuffle && KindOf(item.Kind).Grid {
			item.Rows = slices.Clone(item.Rows)
			seed.Shuffle(draws.For(purpose+"/"+item.ID), item.Rows)
		} else if item.Shuffle {
			item.Options = slices.Clone(item.Options)
			seed.Shuffle(draws.For(purpose+"/"+item.ID), item.Options)
		}
		parent := slices.IndexFunc(groups, func(group []Item) bool {
			return f.Shuffle && item.ShowIf != nil && find(group, item.ShowIf.Item) != nil
		})
		if parent < 0 {
			parent, groups = len(groups), append(groups, nil)
		}
		groups[parent] = append(groups[parent], item)
	}
	if f.Shuffle {
		seed.Shuffle(draws.For(purpose), groups)
	}
	return slices.Concat(groups...)
}

// Page is Arrange without the items that answers on earlier pages rule out, nor those that rest on them. A show_if
// that remains names a question on the same page, and is for the page to apply.
func (f *Form) Page(runSeed uint64, purpose string, earlier []trace.Answer) (items []Item) {
	for _, item := range f.Arrange(runSeed, purpose) {
		switch c := item.ShowIf; {
		case c == nil, find(items, c.Item) != nil:
			items = append(items, item)
		case !f.Asks(c.Item) && c.Met(earlier):
			item.ShowIf = nil
			items = append(items, item)
		}
	}
	return items
}

// find returns the item that holds a question.
func find(items []Item, id string) *Item {
	for i := range items {
		if slices.ContainsFunc(items[i].Questions(), func(r Row) bool { return r.ID == id }) {
			return &items[i]
		}
	}
	return nil
}

// Asks reports whether the form has a question.
func (f *Form) Asks(id string) bool { return find(f.Items, id) != nil }

// Met reports whether the answers so far meet the condition, going by each form's last attempt.
// No condition is always met.
func (c *Condition) Met(answers []trace.Answer) bool {
	if c == nil {
		return true
	}
	var metBy *trace.Answer
	for i, a := range answers {
		if a.Item == c.Item && slices.Contains(c.Is, a.Value) {
			metBy = &answers[i]
		} else if metBy != nil && a.Questionnaire == metBy.Questionnaire && a.Attempt > metBy.Attempt {
			metBy = nil
		}
	}
	return metBy != nil
}

// Describe lists the form's questions and scales for a codebook.
func (f *Form) Describe(questionnaire string) []trace.Item {
	var list []trace.Item
	for _, item := range f.Items {
		kind := KindOf(item.Kind)
		for _, q := range item.Questions() {
			list = append(list, trace.Item{Questionnaire: questionnaire, ID: q.ID, Kind: item.Kind, Text: q.Text, Options: item.Options,
				Attention: q.Check == Instruction || q.Check == Nonsense, Holds: kind.Content(), About: kind.About})
		}
	}
	for _, s := range f.Scales {
		text := "The " + strings.Replace(s.Score, "unit", "mean, on a range of 0 to 1,", 1) + " of " + strings.Join(s.Items, ", ")
		if len(s.Reverse) > 0 {
			text += ", reversing " + strings.Join(s.Reverse, ", ")
		}
		list = append(list, trace.Item{Questionnaire: questionnaire, ID: s.ID, Kind: "scale", Text: text + "."})
	}
	return list
}
