package mask_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/waylay-study/waylay/internal/mask"
	"github.com/waylay-study/waylay/internal/sheet"
	"github.com/waylay-study/waylay/study"
)

// The lines are model-written imitations of what novices type, and hold no identifier.
func TestMasksSpareMostNovicesLines(t *testing.T) {
	demo, err := study.Demo()
	if err != nil {
		t.Fatal(err)
	}
	list, lines, touched := mask.Allow(demo.Vocabulary()), 0, 0
	files, _ := filepath.Glob("../../ifgame/testdata/novice-*.tsv")
	for _, file := range files {
		data, _ := os.ReadFile(file) // an unread file has no table
		table, err := sheet.Read(file, data, []string{"line"})
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range table.Rows {
			lines++
			if got, n := mask.Identifiers(row.Get("line")); n > 0 {
				t.Errorf("%q became %q", row.Get("line"), got)
			}
			if _, n := list.Keep(row.Get("line")); n > 0 {
				touched++
			}
		}
	}
	if t.Logf("the allow-list masks something in %d of %d lines", touched, lines); 3*touched >= lines {
		t.Error("that is a third or more")
	}
}
