package survey

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
)

var singleKind = Kind{
	Name: Single, Label: "Single choice", About: "A choice of one option.", Holds: trace.Options,
	keys: []string{"options", "shuffle", "check", "accept"}, scorable: true,
	check: checkOptions, read: readOptions,
}

var multipleKind = Kind{
	Name: Multiple, Label: "Multiple choice", About: "A choice of several, with a row for each.", Holds: trace.Options,
	Several: true, keys: []string{"options", "shuffle"},
	check: checkOptions, read: readOptions,
}

func checkOptions(c *Checker, path string, item *Item) {
	path += ".options"
	if len(item.Options) < 2 {
		c.Fail(path, "there is nothing to choose between", "list at least two options")
	}
	for i, option := range item.Options {
		if option == "" || strings.ContainsAny(option, "\r\n") || slices.Index(item.Options, option) != i {
			c.Fail(yamldoc.Index(path, i), fmt.Sprintf("the option %q is empty, repeated or more than one line", option),
				"give each option one line of its own")
		}
	}
}

func readOptions(item *Item, sent []string) (answers []trace.Answer, problem string) {
	if slices.ContainsFunc(sent, func(v string) bool { return !slices.Contains(item.Options, v) }) {
		return nil, "Please choose from the options."
	}
	for i, option := range item.Options {
		if slices.Contains(sent, option) {
			answers = append(answers, trace.Answer{Value: option, Number: new(float64(i + 1))})
		}
	}
	return answers, ""
}
