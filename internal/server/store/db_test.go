package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func open(t testing.TB, dir string) *DB {
	t.Helper()
	db, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestAFailedWriteUndoesOnlyItself(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "a folder?with #odd %names"))
	hashes, results := make([]string, 90), make([]error, 90)
	var all sync.WaitGroup
	for i := range hashes {
		all.Go(func() {
			results[i] = db.Write(func(tx *Tx) (err error) {
				hashes[i], err = tx.PutDocument(fmt.Append(nil, i))
				switch i % 3 {
				case 1:
					return errors.New("no")
				case 2:
					panic("no")
				}
				return err
			})
		})
	}
	all.Wait()
	for i, hash := range hashes {
		_, err := Get(t.Context(), db, func(tx *Tx) ([]byte, error) { return tx.Document(hash) })
		if kept := i%3 == 0; (results[i] == nil) != kept || errors.Is(err, ErrNotFound) == kept {
			t.Errorf("write %d: %v, then read: %v", i, results[i], err)
		}
	}
}

// On a full disk SQLite ends the transaction by itself, and would commit each later statement alone.
func TestAWriteThatFillsTheDiskKeepsNothing(t *testing.T) {
	db := open(t, t.TempDir())
	err := db.Write(func(tx *Tx) error {
		return errors.Join(tx.exec("PRAGMA max_page_count = 100"),
			tx.exec("INSERT INTO documents VALUES ('large', zeroblob(1000000))"), tx.exec("INSERT INTO documents VALUES ('small', x'00')"))
	})
	if _, kept := Get(t.Context(), db, func(tx *Tx) ([]byte, error) { return tx.Document("small") }); err == nil || !errors.Is(kept, ErrNotFound) {
		t.Errorf("the write: %v; reading what followed the fault: %v", err, kept)
	}
	if err := db.Write(func(tx *Tx) error { return tx.Audit(Event{}) }); err != nil {
		t.Errorf("the next write: %v", err)
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	if err := errors.Join(db.Write(func(tx *Tx) error { return tx.exec("PRAGMA user_version = 999") }), db.Close()); err != nil {
		t.Fatal(err)
	}
	for _, open := range []func(string) (*DB, error){Open, OpenReadOnly} {
		if _, err := open(dir); err == nil || !strings.Contains(err.Error(), "upgrade Waylay") {
			t.Errorf("got %v", err)
		}
	}
	if err := db.Write(func(*Tx) error { return nil }); !errors.Is(err, ErrClosed) {
		t.Errorf("a write after closing: %v", err)
	}
}

// A student who forgets "sudo -u waylay" must not be told that the study is gone.
func TestADatabaseOutOfReachIsNotCalledMissing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "loop")
	if err := os.Symlink(dir, dir); err != nil { // unlike a permission, this stops root too
		t.Skip(err)
	}
	_, err := OpenReadOnly(dir)
	for _, err := range []error{err, Copy(dir, filepath.Join(t.TempDir(), "copy.db"))} {
		if err == nil || strings.Contains(err.Error(), "there is no database") {
			t.Errorf("got %v", err)
		}
	}
}

func TestReadingNeverMakesADatabase(t *testing.T) {
	dir := t.TempDir()
	_, err := OpenReadOnly(dir)
	if files, _ := os.ReadDir(dir); err == nil || len(files) > 0 {
		t.Errorf("%v, %v", err, files)
	}
}

// Whoever has stopped a server will take its one file for the whole.
func TestClosingLeavesEverythingInOneFile(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	err := db.Write(func(tx *Tx) error { return tx.Audit(Event{}) })
	for range Readers { // a connection holds the file only once it has read
		err = errors.Join(err, db.Check(t.Context()))
	}
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
