package outline

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// WriteText writes the outline for a terminal.
func (o Outline) WriteText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "Design: %s.\n", o.Summary)
	for _, setting := range o.Shared {
		fmt.Fprintf(out, "%s: %s.\n", setting.Name, setting.Value)
	}
	if len(o.Cells.Headers) > 1 {
		fmt.Fprintf(out, "\n  %s\n", strings.Join(o.Cells.Headers, "\t"))
		for _, row := range o.Cells.Rows {
			fmt.Fprintf(out, "  %s\n", strings.Join(row, "\t"))
		}
	}
	for _, t := range o.Timelines {
		fmt.Fprintf(out, "\nSomeone in the condition %s meets:\n", t.Condition)
		writeSteps(out, t.Steps, "  ")
	}
	return out.Flush()
}

func writeSteps(w io.Writer, steps []Step, indent string) {
	for _, step := range steps {
		if step.When == "" {
			fmt.Fprintf(w, "%s%s\n", indent, step.What)
		} else {
			fmt.Fprintf(w, "%s%s: %s\n", indent, step.When, step.What)
		}
		if step.Prompt != "" {
			fmt.Fprintf(w, "%s  > %s\n", indent, strings.Join(strings.Fields(step.Prompt), " "))
		}
		writeSteps(w, step.Steps, indent+"  ")
	}
}
