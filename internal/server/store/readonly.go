package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// OpenReadOnly opens a data folder that a server may be using, and changes nothing in its database. If that is in an
// older format, or in a folder where SQLite cannot read it, a temporary copy is opened.
func OpenReadOnly(dir string) (*DB, error) { return openReadOnly(dir, migrations) }

func openReadOnly(dir string, scripts fs.FS) (*DB, error) {
	path, err := existing(dir)
	if err != nil {
		return nil, err
	}
	db, err := openCurrent(dir, scripts)
	if errors.Is(err, errOlderFormat) || needsWritableFolder(err) {
		db, err = openCopy(path, scripts)
	}
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return db, nil
}

func openCurrent(dir string, scripts fs.FS) (*DB, error) {
	db := &DB{closed: true}
	err := db.openReaders(dir)
	if err == nil {
		err = db.Read(context.Background(), func(tx *Tx) error { return tx.requireCurrent(scripts) })
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func openCopy(path string, scripts fs.FS) (*DB, error) {
	temporary, err := temporaryDraft()
	if err != nil {
		return nil, err
	}
	// The readers keep the file open, so it needs no name. Windows refuses to remove it, and the next draft sweeps it.
	defer func() { _ = temporary.Remove() }()
	copied := filepath.Join(temporary.Dir, FileName)
	if err := CopyFile(path, copied); err != nil {
		return nil, err
	}
	if err := connected(copied, "mode=rw&_pragma=foreign_keys(ON)", func(tx *Tx) error { return tx.upgrade(scripts) }); err != nil {
		return nil, err
	}
	return openCurrent(temporary.Dir, scripts)
}

// existing returns the path of a data folder's database, which must be there.
func existing(dir string) (string, error) {
	path := filepath.Join(dir, FileName)
	switch _, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no database at %s; give --data the folder that waylay serve uses", path)
	case err != nil:
		return "", fmt.Errorf("%w; give --data the folder that waylay serve uses, and run this as the same user", err)
	}
	return path, nil
}
