package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
)

// A released migration is never edited. The database's user_version counts those that it has had.
//
//go:embed migrations/*.sql
var migrations embed.FS

// pending returns the migrations that the database has not had, and how many it has.
func (tx *Tx) pending() (files []string, applied int, err error) {
	if files, err = fs.Glob(migrations, "migrations/*.sql"); err != nil {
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

func (tx *Tx) requireCurrent() error {
	files, _, err := tx.pending()
	if err == nil && len(files) > 0 {
		return fmt.Errorf("an older Waylay made this database; run waylay serve on it once to upgrade it")
	}
	return err
}

func (tx *Tx) migrate() error {
	results := make([]error, 1)
	err := tx.commit([]job{{fn: func(tx *Tx) error {
		files, applied, err := tx.pending()
		for i, file := range files {
			script, _ := migrations.ReadFile(file) // embedded, so it cannot fail
			if _, err := tx.conn.ExecContext(context.Background(), fmt.Sprintf("%s\nPRAGMA user_version = %d", script, applied+i+1)); err != nil {
				return fmt.Errorf("apply %s: %w", file, err)
			}
		}
		return err
	}}}, results)
	if err != nil {
		return err
	}
	return results[0]
}
