package sheet

import (
	"fmt"
	"strings"
	"testing"
)

func TestAFileCutInMidRowIsRefusedByLine(t *testing.T) {
	const whole = "pid,note,age,town\na,first,31,Leeds\nb,second,45,York\n"
	lastRow, lastCell := strings.Index(whole, "b,"), strings.Index(whole, "York")
	for end := lastRow + 1; end < lastCell; end++ {
		_, err := Read("t.csv", []byte(whole[:end]), required...)
		if err == nil || !strings.HasPrefix(err.Error(), "t.csv:3: the file stops in the middle of this row") {
			t.Errorf("%q: got %v", whole[:end], err)
		}
	}
}

func TestStrayQuotesThatSwallowRowsAreRefusedByLine(t *testing.T) {
	for name, c := range map[string]struct {
		data     string
		from, to int
	}{
		"first column":      {"pid,note\n\"a,b\nc,d\ne\",f\n", 2, 4},
		"last column":       {"pid,note\nx,y\na,\"b\nc,d\ne,f\"\n", 3, 5},
		"neighbouring rows": {"pid;note;age\na;\"b;1\nc;d\";2\n", 2, 3},
		"different columns": {"pid,note,age\n\"a,b,1\nc,d,2\ne,f,3\"\ng,h,4\n", 2, 4},
		"short rows":        {"pid,note,age\n\"a,b\nc,d\ne\",f\n", 2, 4},
		"from the header":   {"pid,note,\"age\na,b,1\"\nc,d,2\n", 1, 2},
		"after a long cell": {"pid,note,age\na,\"one\ntwo\",\"1\nc,d,2\"\n", 3, 4},
	} {
		_, err := Read("t.csv", []byte(c.data), required...)
		want := fmt.Sprintf("t.csv:%d: a double quote on this line and one on line %d", c.from, c.to)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestWholeFilesAreNotTakenForDamaged(t *testing.T) {
	for name, data := range map[string]string{
		"no last line end":          "pid,note,age\na,b,1\nc,d,",
		"short rows, and no end":    "pid,note,age\na,b\nc,d",
		"spaces after the last end": "pid,note,age\na,b,1\nc,d,2\n ",
		"a remark of two lines":     "pid,note,remark\na,b,\"Slow, at first.\nThen, faster.\"\nc,d,\n",
		"a first cell of two lines": "pid,note\n\"a\nb\",c\nd,e\n",
	} {
		if table, err := Read("t.csv", []byte(data), required...); err != nil || len(table.Rows) != 2 {
			t.Errorf("%s: got %+v, %v", name, table, err)
		}
	}
}
