package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

var required = [][]string{{"participant id", "pid"}, {"note"}}

func TestRead(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"plain", "pid,note\na,b\nc,d", "2:a:b 3:c:d"},
		{"BOM and CRLF", "\uFEFFpid,note\r\na,b\r\n", "2:a:b"},
		{"UTF-16", "\xff\xfep\x00i\x00d\x00\t\x00n\x00o\x00t\x00e\x00\n\x00a\x00\t\x00\xe9\x00", "2:a:é"},
		{"Windows-1252", "pid;note\na;caf\xe9, then", "2:a:café, then"},
		{"declared separator", "sep=|\npid|note\na|b,c", "3:a:b,c"},
		{"titles", "My \"pilot\n\"Notes, by day\n,,\npid,note\na,b", "5:a:b"},
		{"empty rows and columns", ",pid,note,,\n\n,,,,\n,a,b,,\n \n", "4:a:b"},
		{"header spelling and order", " NOTE ,age,Participant_ID\nb,30,a", "2:a:b"},
		{"short row", "pid,note\na\n", "2:a:"},
		{"quoted", "\"pid\",\"note\"\na, \"b,\n\"\"c\"\"\"\nd,5\" nail", "2:a:b,\n\"c\" 4:d:5\" nail"},
		{"bare quotes in TSV", "pid\tnote\n\"a\" said\t\"b\nc\td\"\n", "2:\"a\" said:\"b 3:c:d\""},
		{"quoted TSV", "pid\tnote\n\"a \"\"b\"\"\"\tc", "2:a \"b\":c"},
		{"no rows", "pid,note", ""},
	} {
		table, err := Read("t.csv", []byte(c.data), required...)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
			continue
		}
		var rows []string
		for _, row := range table.Rows {
			rows = append(rows, fmt.Sprintf("%d:%s:%s", row.Line, row.Get("participant id"), row.Get("Note")))
		}
		if got := strings.Join(rows, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for data, want := range map[string]string{
		"":                               "t.csv:1: there is no table",
		"PK\x03\x04\x00\x00":             "t.csv:1: this is not a text file",
		"Title\npid,age\na,b":            `t.csv:2: the header has no column "note"`,
		"a,b":                            `no column "participant id" or "pid" and no column "note"`,
		"pid,note,Participant ID\na,b,c": `t.csv:1: columns 1 and 3 could both be "participant id"`,
		"pid,note\na,b\nc,d,e":           "t.csv:3: this row has more cells than the header's 2",
		"pid,note\na,\"b\nc,d":           "t.csv:2: a cell opens with a double quote",
		"pid,note\na,\"b\nc,\"d\"":       "t.csv:2: a cell opens with a double quote",
	} {
		_, err := Read("t.csv", []byte(data), required...)
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", data, err, want)
		}
	}
}

func TestOptionalColumns(t *testing.T) {
	table, err := Read("t.csv", []byte("\nTime taken;Age\n61;30"))
	if err != nil {
		t.Fatal(err)
	}
	row := table.Rows[0]
	if !slices.Equal(table.Header, []string{"Time taken", "Age"}) ||
		row.Get("age") != "30" || row.Get("sex") != "" {
		t.Errorf("got %+v", table)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"pid,note\na,\"b\"\"\"", "sep=;\npid;note;\n;;", "note\tpid\n\"\t\""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := Read("t.csv", data, required...)
		if err != nil {
			return
		}
		for _, row := range table.Rows {
			if row.Get("pid") != row.Get("participant id") || len(row.Cells) != len(table.Header) {
				t.Fatalf("row %+v under %q", row, table.Header)
			}
		}
	})
}

func TestShortRowsUnderAVastHeaderAreRefused(t *testing.T) {
	data := "pid,note" + strings.Repeat(",c", 100_000) + strings.Repeat("\na", 60)
	if _, err := Read("t.csv", []byte(data), required...); err == nil || !strings.Contains(err.Error(), "5 million cells") {
		t.Errorf("got %v", err)
	}
}
