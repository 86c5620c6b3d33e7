// Package draft makes private folders for unfinished files, and removes those that a killed process left behind.
// Such files hold Prolific IDs or typed text, and no erasure would reach them.
package draft

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// A draft holds a lock and a folder of work. The system releases the lock when its process dies, so no clock is needed
// to tell an abandoned draft from one that is in use.
const (
	prefix   = ".waylay-draft-"
	lockName = "lock"
	workName = "work"
)

// Folder is a draft in use.
type Folder struct {
	Dir  string // empty at first, and readable only by this user
	lock *flock.Flock
}

// New makes a draft within parent, after sweeping there.
func New(parent string) (*Folder, error) {
	_ = Sweep(parent) // what is left does not hinder this draft, and the server reports it on starting
	outer, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return nil, err
	}
	f := &Folder{Dir: filepath.Join(outer, workName), lock: flock.New(filepath.Join(outer, lockName))}
	_ = f.lock.Lock() // where a file system has no locks, Sweep cannot get one either
	if err := os.Mkdir(f.Dir, 0o700); err != nil {
		return nil, errors.Join(err, f.Remove())
	}
	return f, nil
}

// Remove deletes the draft. The lock goes last, so that Sweep can finish a removal that is cut short.
func (f *Folder) Remove() error {
	if err := errors.Join(os.RemoveAll(f.Dir), f.lock.Unlock()); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Dir(f.Dir))
}

// Sweep removes the drafts within parent that no process is using. It leaves those that it may not open.
func Sweep(parent string) (err error) {
	entries, _ := os.ReadDir(parent) // a folder that is not there has no drafts
	for _, entry := range entries {
		outer := filepath.Join(parent, entry.Name())
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) || !hasWork(outer) {
			continue
		}
		f := &Folder{Dir: filepath.Join(outer, workName), lock: flock.New(filepath.Join(outer, lockName), flock.SetFlag(os.O_RDWR))}
		if abandoned, _ := f.lock.TryLock(); abandoned {
			err = errors.Join(err, f.Remove())
		}
	}
	return err
}

// hasWork is false for a draft that is being made, and has not yet taken its lock.
func hasWork(outer string) bool {
	_, err := os.Lstat(filepath.Join(outer, workName))
	return err == nil
}
