package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Copy writes the database of a data folder, as it is at one moment, to a new file. A server may be using the folder.
// The file appears only once it has been checked and is on disk.
func Copy(dir, file string) error {
	path, err := existing(dir)
	if err != nil {
		return err
	}
	return CopyFile(path, file)
}

// CopyFile is Copy from any database file, such as a backup.
func CopyFile(from, file string) (err error) {
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already; name a new file", file)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	sweepDrafts(filepath.Dir(file))
	draft, err := os.CreateTemp(filepath.Dir(file), draftPattern)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	err = withFile(from, func(tx *Tx) error { return tx.exec("VACUUM INTO ?", draft.Name()) })
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return fmt.Errorf("copy %s: %w", from, err)
	}
	if err := withFile(draft.Name(), (*Tx).CheckIntegrity); err != nil {
		return fmt.Errorf("check the copy of %s: %w", from, err)
	}
	if err := os.Rename(draft.Name(), file); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		_ = folder.Sync() // not every system can sync a folder
		return folder.Close()
	}
	return nil
}

const draftPattern = ".waylay-unfinished-copy-*"

// sweepDrafts removes what killed copies left behind, since those hold IDs and nothing else would. A copy under way
// keeps writing to its draft, so only quiet ones go.
func sweepDrafts(dir string) {
	drafts, _ := fs.Glob(os.DirFS(dir), draftPattern)
	for _, name := range drafts {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && time.Since(info.ModTime()) > 30*time.Minute {
			_ = os.Remove(filepath.Join(dir, name)) // the next copy tries again
		}
	}
}

// withFile reads a database file outside any transaction.
func withFile(file string, fn func(*Tx) error) error {
	db := &DB{}
	conns, err := db.connect(file, "mode=ro", 1)
	if err == nil {
		err = errors.Join(fn(conns[0]), conns[0].close())
	}
	return errors.Join(err, db.Close())
}

// CheckIntegrity reports a database that is damaged, is not Waylay's, or is from a newer Waylay.
func (tx *Tx) CheckIntegrity() error {
	findings, err := list(tx, "PRAGMA integrity_check(5)", nil, func(s *string) args { return args{s} })
	if err != nil {
		return err
	}
	if len(findings) != 1 || findings[0] != "ok" {
		return errors.New("the database is damaged: " + strings.Join(findings, "; "))
	}
	var orphans int
	if err := tx.one("SELECT count(*) FROM pragma_foreign_key_check", nil, &orphans); err != nil {
		return err
	}
	if orphans > 0 {
		return fmt.Errorf("the database is damaged: %d rows refer to rows that are missing", orphans)
	}
	_, applied, err := tx.pending(migrations)
	if err == nil && applied == 0 {
		return errors.New("this is not a Waylay database")
	}
	return err
}
