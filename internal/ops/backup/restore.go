package backup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/base/draft"
	"github.com/waylay-study/waylay/internal/server/store"
)

// Restored says what a restore did.
type Restored struct {
	store.Reapplied
	Replaced string // the folder that now has the database that was there, if there was one

	// Gap is why what was erased or removed after KnownUntil could not be applied again. It is nil if nothing is missing.
	Gap        error
	KnownUntil time.Time
}

// Restore makes a backup the database of a data folder, which no server may be using. What has been erased since is
// erased from it first, as far as the folder's database and the other backups show it. If the folder has a database,
// Restore refuses unless replace is set, and then keeps a copy. A kill at any point leaves one database or the other.
func Restore(file, data string, replace bool, at time.Time) (r Restored, err error) {
	if info, err := os.Stat(file); err != nil {
		return r, err
	} else if info.IsDir() {
		return r, fmt.Errorf("%s is a folder; name a backup's file, or the %s in a data folder", file, store.FileName)
	}
	unlock, err := store.Lock(data)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	database := filepath.Join(data, store.FileName)
	occupied := slices.ContainsFunc(withCompanions(database), exists)
	if occupied && !replace {
		return r, fmt.Errorf("%s has a database; add --force to move it aside and repeat its erasures in the backup, "+
			"which restoring into a new folder cannot do", data)
	}
	work, err := draft.New(data)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, work.Remove()) }()
	restored := filepath.Join(work.Dir, store.FileName)
	if err := store.CopyFile(file, restored); err != nil {
		return r, fmt.Errorf("%w; nothing was changed, so try another backup", err)
	}
	if err := r.catchUp(restored, database, List(data, filepath.Dir(file)), at); err != nil {
		return r, fmt.Errorf("erase again what has been erased since the backup: %w; nothing was changed", err)
	}
	if occupied {
		if r.Replaced, err = setAside(database, work.Dir, at); err != nil {
			return r, err
		}
	}
	if err := os.Rename(restored, database); err != nil {
		return r, err
	}
	store.SyncFolder(data)
	return r, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func (r *Restored) catchUp(restored, database string, copies []Copy, at time.Time) error {
	own, err := store.ReadHistory(restored)
	if err != nil {
		return err
	}
	var others []store.History
	known := own.Until()
	for _, c := range copies {
		h, err := store.ReadHistory(c.File)
		if err != nil {
			continue // it can only add to what the database itself knows, and Gap says so if that is nothing
		}
		others = append(others, h)
		if h.Continues(own) {
			known = max(known, h.Until())
		}
	}
	slices.SortStableFunc(others, func(a, b store.History) int { return cmp.Compare(a.Until(), b.Until()) })
	r.KnownUntil = time.UnixMilli(known)
	if !exists(database) {
		r.Gap = errors.New("the folder had no database to learn from")
	} else if present, err := store.ReadHistory(database); err != nil {
		r.Gap = fmt.Errorf("the database that was there cannot be read (%w)", err)
	} else {
		others = append(others, present)
		if !present.Continues(own) {
			r.Gap = errors.New("the database that was there is not a later state of this backup")
		}
	}
	r.Reapplied, err = store.CatchUp(restored, own, others, at.UnixMilli())
	return err
}

// setAside copies a database to a folder beside it, and then removes its log, which would damage the next database.
func setAside(database, work string, at time.Time) (folder string, err error) {
	name := replacedPrefix + at.UTC().Format(stamp)
	unfinished, folder := filepath.Join(work, name), filepath.Join(filepath.Dir(database), name)
	if err := os.Mkdir(unfinished, 0o700); err != nil {
		return "", err
	}
	if err := store.CopyAsItIs(database, filepath.Join(unfinished, store.FileName)); err != nil {
		return "", fmt.Errorf("keep the database that is there: %w; nothing was changed", err)
	}
	if err := os.Rename(unfinished, folder); err != nil {
		return "", err
	}
	store.SyncFolder(filepath.Dir(folder))
	_ = store.FoldLog(database) // a damaged database has its log in the copy
	return folder, removeAll(withCompanions(database)[1:])
}
