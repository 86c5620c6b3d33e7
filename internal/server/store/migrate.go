package store

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"
)

// A released migration is never edited. The database's user_version counts those that it has had.
//
//go:embed migrations/*.sql
var migrations embed.FS

// BackupFolder is where backups go by default, within a data folder.
const BackupFolder = "backups"

// pending returns the migrations that the database has not had, and how many it has.
func (tx *Tx) pending(scripts fs.FS) (files []string, applied int, err error) {
	if files, err = fs.Glob(scripts, "migrations/*.sql"); err != nil {
		return nil, 0, err
	}
	if err := tx.one("PRAGMA user_version", nil, &applied); err != nil {
		return nil, 0, err
	}
	if applied > len(files) {
		return nil, 0, fmt.Errorf("a newer Waylay made this database (format %d; this one reads up to %d); upgrade Waylay", applied, len(files))
	}
	return files[applied:], applied, nil
}

// noteFormat readies the SQL of erasure for a file in any format.
func (tx *Tx) noteFormat() error {
	return tx.one("SELECT user_version = 1 FROM pragma_user_version", nil, &tx.inFormat1)
}

var errOlderFormat = errors.New("an older Waylay made this database")

func (tx *Tx) requireCurrent(scripts fs.FS) error {
	files, _, err := tx.pending(scripts)
	if err == nil && len(files) > 0 {
		return errOlderFormat
	}
	return err
}

// migrate upgrades a data folder's database, after backing it up if it has anything in it.
func (tx *Tx) migrate(dir string, scripts fs.FS) error {
	files, applied, err := tx.pending(scripts)
	if err != nil || len(files) == 0 {
		return err
	}
	if applied > 0 {
		name := fmt.Sprintf("before-upgrade-from-format-%d-%d.db", applied, time.Now().UnixMilli())
		if err := Copy(dir, filepath.Join(dir, BackupFolder, name)); err != nil {
			return fmt.Errorf("back up before upgrading: %w", err)
		}
	}
	return tx.upgrade(scripts)
}

// upgrade applies all pending migrations or none.
func (tx *Tx) upgrade(scripts fs.FS) error {
	files, applied, err := tx.pending(scripts)
	if err != nil {
		return err
	}
	results := make([]error, 1)
	err = tx.commit([]job{{fn: func(tx *Tx) error {
		for i, file := range files {
			script, err := fs.ReadFile(scripts, file)
			if err == nil {
				_, err = tx.conn.ExecContext(context.Background(), fmt.Sprintf("%s\nPRAGMA user_version = %d", script, applied+i+1))
			}
			if err != nil {
				return fmt.Errorf("apply %s: %w", file, err)
			}
		}
		return nil
	}}}, results)
	return cmp.Or(err, results[0])
}
