package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/internal/base/sheet"
	"github.com/waylay-study/waylay/internal/base/textfile"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/results/confusion"
)

type classifyCmd struct {
	Explain  bool   `help:"Add the rule that decided each label. With --labelled, list the misses."`
	Lexicon  string `help:"Use this lexicon in place of the bundled one." placeholder:"FILE"`
	Labelled string `help:"Score a CSV or TSV file with the columns command and label." placeholder:"FILE"`
}

const (
	maxClassifiedLine = 64 << 10
	maxLabelledFile   = 64 << 20
)

func (c *classifyCmd) Run(con *console) error {
	lexicon, err := loadLexicon(c.Lexicon)
	if err != nil {
		return err
	}
	warn(con, lexicon.Warnings())
	if c.Labelled != "" {
		return c.score(lexicon, con)
	}
	return c.labelLines(lexicon, con)
}

// loadLexicon reads a lexicon file, or the bundled one if there is none.
func loadLexicon(file string) (*classifier.Lexicon, error) {
	if file == "" {
		data, _ := classifier.Bundled("adventure")
		return classifier.Parse("adventure", data)
	}
	data, err := textfile.Read(file, yamldoc.MaxBytes)
	if err != nil {
		return nil, fmt.Errorf("read the lexicon: %w", err)
	}
	return classifier.Parse(file, data)
}

// labelLines answers each line before it reads the next, so that a person or a program can hold a dialogue with it.
func (c *classifyCmd) labelLines(lexicon *classifier.Lexicon, con *console) error {
	in := bufio.NewReaderSize(withoutBOM(con.in), maxClassifiedLine)
	for {
		line, more, err := in.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		result := lexicon.Classify(string(line))
		for more && err == nil {
			_, more, err = in.ReadLine() // the start of a line decides, so the rest of a very long one is dropped
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("read a command: %w", err)
		}
		reply := result.Label
		if c.Explain {
			reply += "\t" + result.Rule
		}
		if _, err := fmt.Fprintln(con.out, reply); err != nil {
			return fmt.Errorf("write a label: %w", err)
		}
	}
}

// withoutBOM decodes by the byte-order mark, if there is one. It waits for one byte only, since a decoder would hold
// back a first line such as "n" until a third byte came.
func withoutBOM(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	first, err := in.Peek(1)
	switch {
	case errors.Is(err, io.EOF):
		return strings.NewReader("") // a terminal would wait for a second end of input
	case err == nil && first[0] >= 0xEF:
		return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	}
	return in
}

func (c *classifyCmd) score(lexicon *classifier.Lexicon, con *console) error {
	data, err := textfile.Read(c.Labelled, maxLabelledFile)
	if err != nil {
		return fmt.Errorf("read the labelled commands: %w", err)
	}
	table, err := sheet.Read(c.Labelled, data, []string{"command", "commands"}, []string{"label", "labels"})
	if err != nil {
		return err
	}
	if table.Warning != "" {
		fmt.Fprintln(con.err, table.Warning)
	}
	if len(table.Rows) == 0 {
		return fmt.Errorf("%s has no rows below its header; add a command and its label on each line", c.Labelled)
	}
	labels := append(lexicon.Types(), classifier.Move, classifier.None)
	matrix := confusion.Matrix{}
	var misses []string
	for _, row := range table.Rows {
		command, label := row.Get("command"), yamldoc.Name(row.Get("label"))
		if !slices.Contains(labels, label) {
			problem := &sheet.Error{File: c.Labelled, Line: row.Line, Fix: yamldoc.Suggest(label, labels)}
			problem.Cause = fmt.Sprintf("there is no label %q", row.Get("label"))
			if label == "" {
				problem.Cause = "this row has no label"
			}
			return problem
		}
		result := lexicon.Classify(command)
		matrix[confusion.Pair{True: label, Predicted: result.Label}]++
		if c.Explain && result.Label != label {
			misses = append(misses, fmt.Sprintf("%s:%d: %q is labelled %s, classified %s: %s\n",
				c.Labelled, row.Line, command, label, result.Label, result.Rule))
		}
	}
	report := scoreReport(matrix, labels)
	if len(misses) > 0 {
		report += "\nMisses\n" + strings.Join(misses, "")
	}
	_, err = io.WriteString(con.out, report)
	return err
}

func scoreReport(matrix confusion.Matrix, labels []string) string {
	var b strings.Builder
	b.WriteString("label\tprecision\trecall\tF1\tsupport\n")
	for _, label := range labels {
		s := matrix.Score(label)
		if s.Support+s.Predicted == 0 {
			fmt.Fprintf(&b, "%s\t-\t-\t-\t0\n", label)
			continue
		}
		fmt.Fprintf(&b, "%s\t%.3f\t%.3f\t%.3f\t%d\n", label, s.Precision, s.Recall, s.F1, s.Support)
	}
	fmt.Fprintf(&b, "\nmacro-F1\t%.3f\naccuracy\t%.3f\n", matrix.MacroF1(labels), matrix.Accuracy())
	fmt.Fprintf(&b, "\nlabelled \\ classified\t%s\n", strings.Join(labels, "\t"))
	for _, label := range labels {
		b.WriteString(label)
		for _, predicted := range labels {
			fmt.Fprintf(&b, "\t%d", matrix[confusion.Pair{True: label, Predicted: predicted}])
		}
		b.WriteString("\n")
	}
	var aligned strings.Builder
	w := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	_, _ = io.WriteString(w, b.String()) // writing to memory cannot fail
	_ = w.Flush()
	return aligned.String()
}
