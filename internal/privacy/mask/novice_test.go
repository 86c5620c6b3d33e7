package mask_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/waylay-study/waylay/internal/base/sheet"
	"github.com/waylay-study/waylay/internal/privacy/mask"
	"github.com/waylay-study/waylay/study"
)

// The lines are model-written imitations of what novices type, and hold no identifier.
func TestMasksSpareMostNovicesLines(t *testing.T) {
	demo, err := study.Demo()
	if err != nil {
		t.Fatal(err)
	}
	list := mask.Allow(demo.Vocabulary()).InWorld(string(demo.Freeze().World))
	var lines, touched, personal int
	files, _ := filepath.Glob("../../../ifgame/testdata/novice-*.tsv")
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
			kept := list.Examine(row.Get("line"))
			if kept.Masks > 0 {
				touched++
			}
			if kept.Personal {
				personal++
				t.Logf("%q became %q", row.Get("line"), kept.Text)
			}
		}
	}
	t.Logf("of %d lines, the allow-list masks something in %d, and takes %d for personal", lines, touched, personal)
	if 3*touched >= lines || 200*personal >= lines {
		t.Error("it should mask under a third, and take under one in 200 for personal")
	}
}
