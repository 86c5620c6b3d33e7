package yamldoc

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

type question struct {
	Text    string     `yaml:"text" doc:"shorthand"`
	ID      string     `yaml:"id" doc:"name"`
	Turns   int        `yaml:"turns"`
	Shuffle bool       `yaml:"shuffle"`
	Options []string   `yaml:"options"`
	Aliases []string   `yaml:"aliases" doc:"words"`
	Rows    []question `yaml:"rows"`
}

func warningsOf(t *testing.T, file string) Problems {
	t.Helper()
	doc := Decode("f", []byte(file), &question{})
	doc.WarnIfFolded("text")
	if err := doc.Err(); err != nil {
		t.Errorf("%q was stopped: %v", file, err)
	}
	return doc.Warnings()
}

func TestTextThatYAMLChangesIsWarnedOf(t *testing.T) {
	for file, want := range map[string]string{
		"id: a\ntext: What is your #1 game?":           `f:2: warning: text: the text stops at "What is your", since "#1 game?"`,
		"text: Approved as study #2024-17. Thank you.": `since "#2024-17. Thank you."`,
		"text: Approved as study # 17. Thank you.":     `since "# 17. Thank you."`,
		"text: Do you follow #gaming online?":          `since "#gaming online?"`,
		"text: Press the # key":                        `stops at "Press the"`,
		"text: Enter # of hours":                       `stops at "Enter"`,
		"text: Long\n  and then #1":                    `since "#1"`,
		"options:\n- Game #1\n- Other":                 `f:2: warning: options[0]: the text stops`,
		"rows:\n- My #1 game":                          `rows[0].text: the text stops`,
		"text: #1 game\nid: a":                         `"#1 game" is read as a comment, so no text`,
		"text:\n  # Taking part\n  You will play.":     `"# Taking part" is read as a comment, and left out`,
		"text: !Important pick one":                    `"!Important" is read as a YAML tag`,
		"options: [a, !b c]":                           `options[1]: "!b" is read as a YAML tag`,
		"text: &nbsp; Hello":                           `"&nbsp;" is read as a YAML anchor`,
		"text: >5\nid: a":                              `">5" is read as the start of a block`,
		"text: two\twords":                             `which gives "twowords"`,
		`text: "Yes\No"`:                               `the control character '\u0085'`,
		"options: [“Yes”, No]":                         `the curly quotes of “Yes”`,
		"options:\n  - a\n    - b\n  - c":              `the one text "a - b"`,
		"text: |\n  Hello\n\n  shuffle: true":          `f:4: warning: text: the setting "shuffle" is read as part`,
		"text: >\n  One.\n\n  Two.":                    `lines are joined`,
		"text: >\n  ## Heading\n  Words.":              `lines are joined`,
		"text: \"One.\n\n  Two.\"":                     `lines are joined`,
		"{text: Pick one, shuffle}":                    `"shuffle" stands alone`,
		"options: [Under 1,500, Over 2,000]":           `two entries of "Under 1" and "500"`,
		"options: [£1,000,£2,000]":                     `two entries of "£1" and "000"`,
		"options: [None, 1,000,000]":                   `two entries of "1" and "000"`,
		"options: [0,5 hours, 1 hour]":                 `two entries of "0" and "5 hours"`,
		"aliases: sword, blade":                        `"sword, blade" is read as one entry`,
		"options: [Yes, often, No]":                    `two entries of "Yes" and "often"`,
		"options: [Console (Xbox, Switch), PC]":        `two entries of "Console (Xbox" and "Switch)"`,
		"id: a\ntext: caf\xe9":                         `f:2: warning: the file is not Unicode`,
	} {
		if got := warningsOf(t, file).Error(); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %s", file, got, want)
		}
	}
}

func TestWhatIsMeantIsNotWarnedOf(t *testing.T) {
	for _, file := range []string{
		"turns: 75  # why", "turns: 75 #1 more", "id: pilot #2", "shuffle: true #really.",
		"text: A short adventure # participants see this", "text: A short adventure #shown to participants",
		"text: A short adventure  #2", "text: Your age # 18 or over", "text: How old are you? #demographics.",
		"text: Option A # is this right?", `text: "My #1 game" #2`, "text: C# or F#", "text: Hello\n#1 below\nid: a",
		"text: # to do\nid: a", "text: | # why\n  # Heading\n\n  - one #1\n  Text: words", "options:\n  # why\n  - Agree # 4\n  - b",
		"text: >-\n  One long\n  line.", "text: 'One.\n\n\n  Two.'", "text: !!str 007", "text: “Hello.”",
		"text: &same Hello\noptions: [*same, b]", "rows: [&row {id: a}]", "{text: , id: a}",
		"options: [1,2,3,4,5]", "options: [100,200,300]", "options: [1,2,3, None]", "options: [0-99,100-199]", "options: [1, 500]",
		`options: ["1,500", "2,000"]`, "options: [Yes,No]", "options: [Yes, no, maybe]", "options: [Android, iPhone]", "options: []",
		"options: [Sad :(, Glad :)]",
	} {
		if got := warningsOf(t, file); got != nil {
			t.Errorf("%q: %v", file, got)
		}
	}
}

func TestTimesInBracketsAreRead(t *testing.T) {
	var got question
	err := Decode("f", []byte(`{turns:3, options: [12:30, Before 9:00 am, 1:30:00, "16:9"]}`), &got).Err()
	if want := []string{"12:30", "Before 9:00 am", "1:30:00", "16:9"}; err != nil || !reflect.DeepEqual(got.Options, want) {
		t.Errorf("%q, %v", got.Options, err)
	}
}

func TestMergesAreReadAndOwnKeysWin(t *testing.T) {
	var got question
	doc := Decode("f", []byte(`rows:
- &a {text: A, turns: 1, options: [x, y]}
- &b {<<: *a, Text: B, shuffle: true}
- turns: 3
  <<: [*b, {id: c, text: C}]
`), &got)
	want := question{Text: "B", ID: "c", Turns: 3, Shuffle: true, Options: []string{"x", "y"}}
	if doc.Err() != nil || doc.Warnings() != nil || !reflect.DeepEqual(got.Rows[2], want) || !doc.Has("rows[2].options") {
		t.Errorf("%+v, %v, %v", got.Rows, doc.Err(), doc.Warnings())
	}
}

func TestBadMergesAreRefused(t *testing.T) {
	bomb := "rows:\n- &a0 {id: x}\n"
	for i := range 9 {
		bomb += fmt.Sprintf("- &a%d {<<: [%s{}]}\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for file, want := range map[string]string{
		bomb:                      "make it too large",
		"&a {<<: [*a, *a]}":       "make it too large",
		"<<: *nothing":            "no anchor",
		"text: &a x\n<<: *a":      "only settings can be merged",
		"<<: {txet: a}\nid: mine": `f:1: txet: unknown key`,
	} {
		if err := Decode("f", []byte(file), &question{}).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", file, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("text: a #1\noptions: [1,500, 12:30, !b c, &d e, *d]\nrows:\n- &a {id: x, shuffle}\n- <<: *a\n  text: >5\n")
	f.Add("? text\n: |\n  id: a\n\naliases: a, b\nrows: [{<<: [{text: \"\\N\"}]}]\nturns:\n  # a\n  1")
	f.Fuzz(func(t *testing.T, file string) {
		doc := Decode("f", []byte(file), &question{})
		doc.WarnIfFolded("text")
		for _, w := range doc.Warnings() {
			if w.Line < 1 || w.Cause == "" || w.Fix == "" {
				t.Errorf("%+v", w)
			}
		}
	})
}
