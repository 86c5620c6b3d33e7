package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/waylay-study/waylay/internal/base/draft"
)

// This file works on database files that no DB has open, such as backups.

// Companions are the endings of the files that SQLite keeps beside a database. They belong to that one file.
var Companions = []string{"-wal", "-shm", "-journal"}

func connected(file, options string, fn func(*Tx) error) error {
	db := &DB{}
	conns, err := db.connect(file, options, 1)
	if err == nil {
		err = errors.Join(fn(conns[0]), conns[0].close())
	}
	return errors.Join(err, db.Close())
}

// withFile reads a database file outside any transaction. SQLite reads one with a write-ahead log only if it can make
// files beside it, or a server has made them, so in a read-only folder fn is given a temporary copy.
func withFile(file string, fn func(*Tx) error) (err error) {
	probe := func(tx *Tx) error { return tx.one("SELECT count(*) FROM sqlite_schema", nil, new(int)) }
	if !needsWritableFolder(connected(file, "mode=ro", probe)) {
		return connected(file, "mode=ro", fn)
	}
	temporary, err := temporaryDraft()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, temporary.Remove()) }()
	copied := filepath.Join(temporary.Dir, FileName)
	switch err := CopyAsItIs(file, copied); {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; run this as the user that runs waylay serve", err)
	case err != nil:
		return err
	}
	return connected(copied, "mode=rw", fn)
}

func needsWritableFolder(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code()&0xff == sqlite3.SQLITE_CANTOPEN || failure.Code()&0xff == sqlite3.SQLITE_READONLY)
}

func temporaryDraft() (*draft.Folder, error) {
	folder, err := draft.New(os.TempDir())
	if err != nil {
		return nil, fmt.Errorf("the database must be read through a temporary copy: %w; set TMPDIR to a folder with room for one", err)
	}
	return folder, nil
}

// CopyAsItIs copies a database and its log byte for byte, even if they are damaged. No server may be using them.
func CopyAsItIs(from, to string) error {
	for _, ending := range append([]string{""}, Companions...) {
		if err := copyBytes(from+ending, to+ending); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func copyBytes(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}

// changeFile changes a database file in one transaction, in whatever format it has, and rewrites it if that erased
// anything. Afterwards it has no log.
func changeFile(file string, fn func(*Tx) error) error {
	return connected(file, "mode=rw&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)", func(tx *Tx) error {
		if err := tx.noteFormat(); err != nil {
			return err
		}
		results := make([]error, 1)
		err := tx.commit([]job{{fn: fn}}, results)
		var due bool
		if err = cmp.Or(err, results[0]); err == nil {
			err = tx.one("SELECT count(*) FROM scrub_due", nil, &due)
		}
		if err != nil || !due {
			return err
		}
		if err := tx.exec("VACUUM"); err != nil {
			return err
		}
		return tx.exec("DELETE FROM scrub_due")
	})
}

// FoldLog moves what a killed server left in the write-ahead log into the database file.
func FoldLog(file string) error {
	return connected(file, "mode=rw", func(tx *Tx) error {
		return tx.one("PRAGMA wal_checkpoint(TRUNCATE)", nil, new(int), new(int), new(int))
	})
}

// SyncFolder makes the names in a folder outlast a power cut, on systems that can.
func SyncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}
