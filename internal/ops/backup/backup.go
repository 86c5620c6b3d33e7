// Package backup keeps dated copies of a data folder's database, and puts one back.
package backup

import (
	"errors"
	"log/slog"
	"path/filepath"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/server/store"
)

const stamp = "20060102-150405.000"

// File is the name of a backup made at a time. The names sort by time.
func File(dir, prefix string, at time.Time) string {
	return filepath.Join(dir, prefix+"-"+at.UTC().Format(stamp)+".db")
}

// Rotate makes a timed backup in dir and, only once that has been checked, removes all but the last keep that it made.
// Once there are so many, the data folder's unasked copies that are older than all of them go too. It touches no other file.
func Rotate(data, dir string, keep int, at time.Time) error {
	if err := store.Copy(data, File(dir, "timed", at)); err != nil {
		return err
	}
	timed := slices.DeleteFunc(copiesIn(dir), func(c Copy) bool { return c.Kind != Timed })
	if len(timed) < keep {
		return nil
	}
	// Any that are dated after the new one were made under another clock. They go first, and the new one last.
	if ahead := slices.IndexFunc(timed, func(c Copy) bool { return c.At.After(at) }); ahead >= 0 {
		timed = slices.Concat(timed[ahead:], timed[:ahead])
	}
	var err error
	for _, old := range timed[:len(timed)-keep] {
		err = errors.Join(err, old.remove())
	}
	oldest := slices.MinFunc(timed[len(timed)-keep:], func(a, b Copy) int { return a.At.Compare(b.At) })
	for _, c := range unasked(data) {
		if c.At.Before(oldest.At) {
			slog.Info("removing a copy that is older than every timed backup", "file", c.File)
			err = errors.Join(err, c.remove())
		}
	}
	return err
}
