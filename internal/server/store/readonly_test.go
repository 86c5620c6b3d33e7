package store

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAnOlderDatabaseIsReadWithoutBeingUpgraded(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir, temporary := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	older := open(t, dir)
	check(older.Write(func(tx *Tx) error { return tx.Audit(Event{Action: "stored"}) }))
	check(older.Close())
	before, err := os.ReadFile(filepath.Join(dir, FileName))
	check(err)

	scripts := fstest.MapFS{"migrations/999_next.sql": {Data: []byte("ALTER TABLE audit RENAME action TO deed;")}}
	released, _ := fs.Glob(migrations, "migrations/*.sql")
	for _, name := range released {
		scripts[name] = &fstest.MapFile{}
	}
	db, err := openReadOnly(dir, scripts)
	check(err)
	defer db.Close()
	for range Readers {
		var deed string
		check(db.Read(t.Context(), func(tx *Tx) error { return tx.one("SELECT deed FROM audit", nil, &deed) }))
		if deed != "stored" {
			t.Errorf("read %q", deed)
		}
	}
	if after, _ := os.ReadFile(filepath.Join(dir, FileName)); !bytes.Equal(before, after) {
		t.Error("the data folder's database was changed")
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("a kill now would leave %v", left)
	}
}
