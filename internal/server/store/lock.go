package store

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Lock claims a data folder for one server, or for a restore. The system releases it if the process dies.
func Lock(dir string) (unlock func() error, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, "waylay.lock"))
	switch held, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("lock the data folder: %w; give --data a folder that this user can write to", err)
	case !held:
		return nil, fmt.Errorf("another Waylay server is using %s; stop it, or give --data another folder", dir)
	}
	return lock.Unlock, nil
}
