package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/waylay-study/waylay/internal/base/draft"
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
	dir := filepath.Dir(file)
	var work *draft.Folder
	if err = os.MkdirAll(dir, 0o700); err == nil {
		work, err = draft.New(dir)
	}
	if err != nil {
		return fmt.Errorf("%w; give --out a file in a folder that can be written to", err)
	}
	defer func() { err = errors.Join(err, work.Remove()) }()
	// SQLite would make the file readable by everyone.
	copied, err := os.OpenFile(filepath.Join(work.Dir, FileName), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	err = withFile(from, func(tx *Tx) error { return tx.exec("VACUUM INTO ?", copied.Name()) })
	if err = errors.Join(err, copied.Sync(), copied.Close()); err != nil {
		return fmt.Errorf("copy %s: %w", from, err)
	}
	if err := withFile(copied.Name(), (*Tx).CheckIntegrity); err != nil {
		return fmt.Errorf("check the copy of %s: %w", from, err)
	}
	if err := os.Rename(copied.Name(), file); err != nil {
		return err
	}
	SyncFolder(dir)
	return nil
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
