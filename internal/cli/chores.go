package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/waylay-study/waylay/internal/ops/backup"
	"github.com/waylay-study/waylay/internal/ops/metrics"
	"github.com/waylay-study/waylay/internal/server/store"
)

// backupFlags set up a server's timed backups. They are off by default, since a backup keeps what is later erased.
type backupFlags struct {
	BackupEvery time.Duration `help:"Back up this often, such as 1h." placeholder:"TIME" env:"WAYLAY_BACKUP_EVERY"`
	BackupKeep  int           `help:"Keep this many timed backups." default:"24" placeholder:"N" env:"WAYLAY_BACKUP_KEEP"`
	BackupDir   string        `help:"Keep them here, and not in the data folder." placeholder:"DIR" env:"WAYLAY_BACKUP_DIR"`
}

func (f *backupFlags) folder(data string) string {
	return cmp.Or(f.BackupDir, filepath.Join(data, store.BackupFolder))
}

// check finds at the start what would otherwise show only in the log, when the first backup fails.
func (f *backupFlags) check(data string) error {
	if f.BackupKeep < 1 || f.BackupEvery != 0 && f.BackupEvery < time.Second {
		return errors.New("--backup-keep must be 1 or more, and --backup-every a second or more")
	}
	if f.BackupEvery == 0 {
		return nil
	}
	err := os.MkdirAll(f.folder(data), 0o700)
	if err == nil {
		var probe string
		if probe, err = os.MkdirTemp(f.folder(data), ".probe-"); err == nil {
			return os.Remove(probe)
		}
	}
	return fmt.Errorf("timed backups cannot be written: %w; give --backup-dir a folder that this user can write to", err)
}

func (f *backupFlags) rotate(data string, db *store.DB, m *metrics.Metrics) error {
	err := backup.Rotate(data, f.folder(data), f.BackupKeep, time.Now())
	db.Stats().NoteBackup(err)
	if err == nil {
		m.LastBackup.SetToCurrentTime()
	}
	return err
}

// sweep removes what a kill left unfinished, and says which copies of the data lie about.
func (f *backupFlags) sweep(data string) {
	attempt("removing unfinished files", func() error {
		return backup.Sweep(data, filepath.Join(data, store.BackupFolder), f.folder(data), os.TempDir())
	})
	for _, c := range backup.List(data) {
		if c.Unasked() {
			slog.Warn("a copy of the database is kept; delete it when it is not needed", "file", c.File, "kind", c.Kind)
		}
	}
	// These have no lock, so they cannot be told from a folder that is in use, or is someone's own.
	if left, _ := filepath.Glob(filepath.Join(os.TempDir(), "waylay-export-[0-9]*")); len(left) > 0 {
		slog.Warn("an older Waylay may have left exports with typed text; delete them", "folders", left)
	}
}

// followErasures keeps the copies that nobody asked for as erased as the database, until ctx ends.
func followErasures(ctx context.Context, follower *backup.Follower) {
	const name = "erasing from the kept copies"
	attempt(name, follower.Follow)
	repeat(ctx, 10*time.Second, name, follower.Follow)
	attempt(name, follower.Follow)
}

func attempt(name string, chore func() error) {
	if err := chore(); err != nil {
		slog.Error(name+" failed", "error", err)
	}
}

// repeat does a chore after every interval until ctx ends. With no interval it never does.
func repeat(ctx context.Context, interval time.Duration, name string, chore func() error) {
	for tick := time.Tick(interval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			attempt(name, chore)
		}
	}
}
