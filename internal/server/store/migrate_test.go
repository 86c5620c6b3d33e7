package store

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnUpgradeBacksUpFirstAndIsAllOrNothing(t *testing.T) {
	dir := t.TempDir()
	if err := open(t, dir).Close(); err != nil {
		t.Fatal(err)
	}
	scripts := fstest.MapFS{"migrations/998_a.sql": {Data: []byte("CREATE TABLE later (x);")}}
	released, _ := fs.Glob(migrations, "migrations/*.sql")
	for _, name := range released {
		scripts[name] = &fstest.MapFile{}
	}
	db := &DB{}
	conns, err := db.connect(filepath.Join(dir, FileName), "", 1)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	defer conns[0].close()
	upgrade := func(last string) (added bool, err error) {
		scripts["migrations/999_b.sql"] = &fstest.MapFile{Data: []byte(last)}
		err = conns[0].migrate(dir, scripts)
		return conns[0].exec("SELECT * FROM later") == nil, err
	}
	if added, err := upgrade("NOT SQL;"); added || err == nil || !strings.Contains(err.Error(), "999_b.sql") {
		t.Errorf("a failed upgrade: added %t, %v", added, err)
	}
	if added, err := upgrade("SELECT 1;"); !added || err != nil {
		t.Errorf("a good upgrade: added %t, %v", added, err)
	}
	backups, _ := filepath.Glob(filepath.Join(dir, BackupFolder, "before-upgrade-*.db"))
	if len(backups) != 2 {
		t.Fatalf("backups: %v", backups)
	}
	if err := withFile(backups[1], func(tx *Tx) error { return tx.requireCurrent(migrations) }); err != nil {
		t.Errorf("the backup is not the database as it was: %v", err)
	}
}
