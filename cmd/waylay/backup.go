package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"github.com/waylay-study/waylay/internal/backup"
	"github.com/waylay-study/waylay/internal/store"
)

type backupCmd struct {
	dataFlag
	Out string `help:"The new file. The default is a dated one in the data folder's backups." placeholder:"FILE"`
}

func (c *backupCmd) Run(con *console) error {
	file := cmp.Or(c.Out, backup.File(filepath.Join(c.Data, store.BackupFolder), "waylay", time.Now()))
	if err := store.Copy(c.Data, file); err != nil {
		return err
	}
	_, err := fmt.Fprintf(con.out, "Wrote and checked %s. It holds Prolific IDs: keep it as safe as the server.\n", file)
	return err
}

type restoreCmd struct {
	dataFlag
	File  string `arg:"" help:"A backup."`
	Force bool   `help:"If the data folder has a database, move it aside."`
}

func (c *restoreCmd) Run(con *console) error {
	kept, err := backup.Restore(c.File, c.Data, c.Force, time.Now())
	if kept != "" {
		fmt.Fprintf(con.out, "The database that was there is now in %s.\n", kept)
	}
	if err == nil {
		fmt.Fprintf(con.out, "Restored %s into %s. Anyone erased since that backup is back, and must be erased again.\n", c.File, c.Data)
	}
	return err
}
