package figure

import (
	"strings"
	"testing"
)

func TestABoxHasTheQuartilesThatRGives(t *testing.T) {
	// Of 1, 2, 4 and 8, the quartiles fall 0.75, 1.5 and 2.25 places along: 1.75, 3 and 5.
	f := Figure{Panels: []Panel{{Title: "p", Bars: []Bar{Box("four", "s", []float64{8, 1, 4, 2}), Box("one", "s", []float64{7})}}}}
	var table strings.Builder
	if err := f.CSV(&table); err != nil {
		t.Fatal(err)
	}
	if want := "simulated,panel,series,x,value,low,high,n,q1,q3\nfalse,p,s,four,3,1,8,4,1.75,5\nfalse,p,s,one,7,7,7,1,7,7\n"; table.String() != want {
		t.Errorf("got\n%swant\n%s", table.String(), want)
	}
}
