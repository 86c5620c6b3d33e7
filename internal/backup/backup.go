// Package backup keeps dated copies of a data folder's database, and puts one back.
package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/store"
)

const stamp = "20060102-150405.000"

// File is the name of a backup made at a time. The names sort by time.
func File(dir, prefix string, at time.Time) string {
	return filepath.Join(dir, prefix+"-"+at.UTC().Format(stamp)+".db")
}

var timed = regexp.MustCompile(`^timed-\d{8}-\d{6}\.\d{3}\.db$`)

// Rotate makes a backup in dir and, only once that has been checked, removes all but the newest keep of those that
// it made before. It touches no other file.
func Rotate(data, dir string, keep int, at time.Time) error {
	if err := store.Copy(data, File(dir, "timed", at)); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !timed.MatchString(e.Name()) })
	for _, old := range entries[:max(0, len(entries)-keep)] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, old.Name())))
	}
	return err
}

// Restore makes a backup the database of a data folder, which no server may be using. If the folder has a database,
// Restore refuses unless replace is set, and then moves it, with its log, to the folder whose path it returns.
func Restore(file, data string, replace bool, at time.Time) (kept string, err error) {
	if info, err := os.Stat(file); err != nil {
		return "", err
	} else if info.IsDir() {
		return "", fmt.Errorf("%s is a folder; name a backup's file, or the %s in a data folder", file, store.FileName)
	}
	unlock, err := store.Lock(data)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	database := filepath.Join(data, store.FileName)
	present := slices.DeleteFunc([]string{database, database + "-wal", database + "-shm"}, func(name string) bool {
		_, err := os.Lstat(name)
		return errors.Is(err, fs.ErrNotExist)
	})
	if len(present) > 0 && !replace {
		return "", fmt.Errorf("%s has a database; restore into a new folder, or add --force to move that one aside", data)
	}
	checked := File(data, ".restoring", at)
	if err := store.CopyFile(file, checked); err != nil {
		return "", fmt.Errorf("%w; nothing was changed, so try another backup", err)
	}
	defer os.Remove(checked)
	for _, name := range present {
		kept = filepath.Join(data, "replaced-"+at.UTC().Format(stamp))
		if err := errors.Join(os.MkdirAll(kept, 0o700), os.Rename(name, filepath.Join(kept, filepath.Base(name)))); err != nil {
			return kept, err
		}
	}
	return kept, os.Rename(checked, database)
}
