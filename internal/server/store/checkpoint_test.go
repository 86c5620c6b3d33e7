package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// The writes stay far below the size at which SQLite would copy the log by itself.
func TestTheLogIsCopiedWhileWritesGoOn(t *testing.T) {
	dir := t.TempDir()
	db := open(t, dir)
	put := func(body string) {
		if err := db.Write(func(tx *Tx) error { _, err := tx.PutDocument([]byte(body)); return err }); err != nil {
			t.Error(err)
		}
	}
	const written = "a document that is in the log"
	put(written)
	deadline, pace := time.After(20*time.Second), time.Tick(20*time.Millisecond)
	for n := 0; ; n++ {
		put(fmt.Sprint(n))
		file, err := os.ReadFile(filepath.Join(dir, FileName))
		if err != nil {
			t.Fatal(err)
		}
		if bytes.Contains(file, []byte(written)) {
			return
		}
		select {
		case <-deadline:
			t.Fatal("the database's own file never got the document")
		case <-pace:
		}
	}
}
