package cli

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runClassify(c classifyCmd, input string) (string, error) {
	var out strings.Builder
	err := c.Run(&console{in: strings.NewReader(input), out: &out, err: io.Discard})
	return out.String(), err
}

func classifyFixture(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestClassifyLines(t *testing.T) {
	own := classifyFixture(t, "own.yaml", "format: 1\nlabels: [{name: eat, rules: [devour]}]")
	for _, c := range []struct {
		name        string
		cmd         classifyCmd
		input, want string
	}{
		{"nothing", classifyCmd{}, "", ""},
		{"BOM, CRLF and no last line end", classifyCmd{}, "\uFEFFmend it\r\n\r\nwest", "crafting\nnone\nmove\n"},
		{"UTF-16", classifyCmd{}, "\xff\xfew\x00\r\x00\n\x00", "move\n"},
		{"long line", classifyCmd{}, "stab " + strings.Repeat("it ", 100_000) + "\nwest\n", "combat\nmove\n"},
		{"explain", classifyCmd{Explain: true}, "mend it\n", "crafting\tverb \"mend\"\n"},
		{"own lexicon", classifyCmd{Lexicon: own}, "devour it\nmend it\n", "eat\nnone\n"},
	} {
		if got, err := runClassify(c.cmd, c.input); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestClassifyAnswersBeforeInputEnds(t *testing.T) {
	in, typing := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(new(classifyCmd).Run(&console{in: in, out: out, err: io.Discard})) }()
	defer func() { _ = typing.Close() }()
	if _, err := io.WriteString(typing, "w\n"); err != nil {
		t.Fatal(err)
	}
	if got, err := bufio.NewReader(replies).ReadString('\n'); got != "move\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestClassifyLabelled(t *testing.T) {
	const table = "Command;Label\nstab it;Combat\nzorble it;combat\nwest;MOVE\nx lamp;none\n"
	got, err := runClassify(classifyCmd{Labelled: classifyFixture(t, "l.csv", table), Explain: true}, "")
	if err != nil {
		t.Fatal(err)
	}
	got = strings.Join(strings.Fields(got), " ")
	for _, want := range []string{
		"combat 1.000 0.500 0.667 2", "none 0.500 1.000 0.667 1", "magic - - - 0", "macro-F1 0.778 accuracy 0.750",
		"combat 0 1 0 0 0 0 1", `l.csv:3: "zorble it" is labelled combat, classified none: no known verb`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %s", want, got)
		}
	}
	for table, want := range map[string]string{
		"command,label\nw,move\nstab,combta":                   `l.csv:3: there is no label "combta"; did you mean "combat"?`,
		"command,label\nstab,":                                 "l.csv:2: this row has no label",
		"label,command\nmove,w\ncombat":                        "l.csv:3: the file stops in the middle of this row",
		"command,label\n\"hi,none\nw,move\nstab it\",combat\n": "l.csv:2: a double quote on this line and one on line 4",
		"command,label\n":                                      "has no rows",
	} {
		_, err := runClassify(classifyCmd{Labelled: classifyFixture(t, "l.csv", table)}, "")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", table, err, want)
		}
	}
}

func TestClassifyWarnsOfALabelledFileThatIsNotUnicode(t *testing.T) {
	var out, warnings strings.Builder
	c := classifyCmd{Labelled: classifyFixture(t, "l.csv", "command,label\nwest,move\nstab the caf\xe9,combat\n")}
	if err := c.Run(&console{out: &out, err: &warnings}); err != nil || !strings.Contains(out.String(), "accuracy") {
		t.Fatalf("got %q, %v", out.String(), err)
	}
	if got := warnings.String(); !strings.Contains(got, "l.csv:3: warning: ") || !strings.Contains(got, "café") {
		t.Errorf("got %q", got)
	}
}

func TestClassifyShowsItsLexiconsWarnings(t *testing.T) {
	var out, warnings strings.Builder
	c := classifyCmd{Lexicon: classifyFixture(t, "own.yaml", "# caf\xe9\nformat: 1\nlabels: [{name: eat, rules: [devour]}]")}
	err := c.Run(&console{in: strings.NewReader("devour it\n"), out: &out, err: &warnings})
	if err != nil || out.String() != "eat\n" || !strings.Contains(warnings.String(), "not Unicode") {
		t.Errorf("got %q and the warnings %q, %v", out.String(), warnings.String(), err)
	}
}
