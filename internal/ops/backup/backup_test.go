package backup

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func touch(files ...string) {
	for _, file := range files {
		check(os.MkdirAll(filepath.Dir(file), 0o700))
		check(os.WriteFile(file, nil, 0o600))
	}
}

func dates(copies []Copy) (days []int) {
	for _, c := range copies {
		days = append(days, c.At.Day())
	}
	return days
}

func january(day int) time.Time { return time.Date(2030, time.January, day, 0, 0, 0, 0, time.UTC) }

func TestBackupsDatedAheadDoNotPushOutNewOnes(t *testing.T) {
	s, dir := newServer(t), t.TempDir()
	touch(File(dir, "timed", january(29)), File(dir, "timed", january(30)))
	for day, want := range [][]int{{1, 30}, {1, 2}, {2, 3}} {
		check(Rotate(s.data, dir, 2, january(day+1)))
		if got := dates(List(s.data, dir)); !slices.Equal(got, want) {
			t.Errorf("after day %d the backups are of days %v, want %v", day+1, got, want)
		}
	}
}

func TestUnaskedCopiesAreRotatedWithTheTimedBackups(t *testing.T) {
	s := newServer(t)
	dir, replaced := filepath.Join(s.data, "backups"), filepath.Join(s.data, "replaced-20300103-000000.000")
	touch(filepath.Join(replaced, "waylay.db"), filepath.Join(replaced, "waylay.db-wal"), File(dir, "waylay", january(1)),
		filepath.Join(dir, "before-upgrade-from-format-1-1893542400000.db")) // of 2 January
	check(Rotate(s.data, dir, 2, january(4)))
	if got := dates(List(s.data, dir)); !slices.Equal(got, []int{1, 2, 3, 4}) {
		t.Errorf("with one timed backup, the copies are of days %v", got)
	}
	check(Rotate(s.data, dir, 2, january(5)))
	if got := dates(List(s.data, dir)); !slices.Equal(got, []int{1, 4, 5}) || exists(replaced) {
		t.Errorf("with two, the copies are of days %v", got)
	}
}

func TestWhatTheFirstReleaseLeftUnfinishedIsSwept(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{".waylay-unfinished-copy-123", ".waylay-unfinished-copy-123-journal",
		".restoring-20300103-000000.000.db", ".restoring-notes.txt"} {
		touch(filepath.Join(dir, name))
	}
	check(Sweep(dir, filepath.Join(dir, "missing")))
	if left := must(os.ReadDir(dir)); len(left) != 1 || left[0].Name() != ".restoring-notes.txt" {
		t.Errorf("the folder holds %v", left)
	}
}
