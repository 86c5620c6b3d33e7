package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// OpenReadOnly opens a data folder that a server may be using.
func OpenReadOnly(dir string) (*DB, error) {
	path, err := existing(dir)
	if err != nil {
		return nil, err
	}
	db := &DB{closed: true}
	if err = db.openReaders(dir); err == nil {
		err = db.Read(context.Background(), (*Tx).requireCurrent)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), db.Close())
	}
	return db, nil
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
