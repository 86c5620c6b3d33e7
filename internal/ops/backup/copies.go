package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/waylay-study/waylay/internal/base/draft"
	"github.com/waylay-study/waylay/internal/server/store"
)

// Kind is how a copy came to be made.
type Kind string

// The kinds. Waylay makes the last two without being asked.
const (
	ByHand        Kind = "made by hand"
	Timed         Kind = "timed"
	BeforeUpgrade Kind = "made before an upgrade"
	Replaced      Kind = "replaced by a restore"
)

// Copy is a copy of a database.
type Copy struct {
	File string
	Kind Kind
	At   time.Time
}

// Unasked reports whether Waylay made the copy by itself, as a precaution.
func (c Copy) Unasked() bool { return c.Kind == BeforeUpgrade || c.Kind == Replaced }

const replacedPrefix = "replaced-"

var (
	datedName    = regexp.MustCompile(`^(timed|waylay)-(\d{8}-\d{6}\.\d{3})\.db$`)
	upgradeName  = regexp.MustCompile(`^before-upgrade-from-format-\d+-(\d+)\.db$`)
	replacedName = regexp.MustCompile(`^` + replacedPrefix + `(\d{8}-\d{6}\.\d{3})$`)
)

// recognise knows a copy by its name.
func recognise(dir, name string) (c Copy, ok bool) {
	c.File = filepath.Join(dir, name)
	var err error
	if m := datedName.FindStringSubmatch(name); m != nil {
		c.Kind = map[string]Kind{"timed": Timed, "waylay": ByHand}[m[1]]
		c.At, err = time.Parse(stamp, m[2])
	} else if m := replacedName.FindStringSubmatch(name); m != nil {
		c.Kind, c.File = Replaced, filepath.Join(c.File, store.FileName)
		c.At, err = time.Parse(stamp, m[1])
	} else if m := upgradeName.FindStringSubmatch(name); m != nil {
		var millis int64
		millis, err = strconv.ParseInt(m[1], 10, 64)
		c.Kind, c.At = BeforeUpgrade, time.UnixMilli(millis).UTC()
	}
	return c, c.Kind != "" && err == nil
}

func copiesIn(dir string) (copies []Copy) {
	entries, _ := os.ReadDir(dir) // a folder that is not there has none
	for _, entry := range entries {
		if c, ok := recognise(dir, entry.Name()); ok && slices.ContainsFunc(withCompanions(c.File), exists) {
			copies = append(copies, c)
		}
	}
	return copies
}

// List returns, oldest first, the copies that Waylay named in a data folder, in its backups and in other folders.
func List(data string, others ...string) (copies []Copy) {
	var seen []fs.FileInfo
	for _, dir := range append([]string{data, filepath.Join(data, store.BackupFolder)}, others...) {
		info, err := os.Stat(dir)
		if err == nil && !slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			seen, copies = append(seen, info), append(copies, copiesIn(dir)...)
		}
	}
	slices.SortStableFunc(copies, func(a, b Copy) int { return a.At.Compare(b.At) })
	return copies
}

func unasked(data string) []Copy {
	return slices.DeleteFunc(List(data), func(c Copy) bool { return !c.Unasked() })
}

func withCompanions(database string) []string {
	files := []string{database}
	for _, ending := range store.Companions {
		files = append(files, database+ending)
	}
	return files
}

func removeAll(files []string) (err error) {
	for _, file := range files {
		if failure := os.Remove(file); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func (c Copy) remove() error {
	err := removeAll(withCompanions(c.File))
	if c.Kind == Replaced {
		_ = os.Remove(filepath.Dir(c.File)) // it stays if someone has put anything else in it
	}
	return err
}

// Follower erases from the copies that nobody asked for whatever is erased from the database. Nobody would think to.
type Follower struct {
	DB   *store.DB
	Data string

	applied *store.Erasures
}

// Follow does so, if anything has been erased since it last did. It reports a copy that it cannot change only once.
func (f *Follower) Follow() error {
	copies := unasked(f.Data)
	if len(copies) == 0 {
		return nil
	}
	erasures, err := store.Get(context.Background(), f.DB, (*store.Tx).Erasures)
	if err != nil || reflect.DeepEqual(&erasures, f.applied) {
		return err
	}
	f.applied = &erasures
	for _, c := range copies {
		if failure := erasures.ApplyTo(c.File); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s may still hold what has been erased: %w; delete it if it is not needed", c.File, failure))
		}
	}
	return err
}

// The first release wrote its unfinished copies under these names, and not in drafts.
var unfinishedName = regexp.MustCompile(`^\.(waylay-unfinished-copy-\d+|restoring-\d{8}-\d{6}\.\d{3}\.db)(-journal)?$`)

// Sweep removes from some folders what killed backups, restores and exports left there.
func Sweep(dirs ...string) (err error) {
	for _, dir := range dirs {
		err = errors.Join(err, draft.Sweep(dir))
		entries, _ := os.ReadDir(dir) // a folder that is not there holds nothing
		for _, entry := range entries {
			if unfinishedName.MatchString(entry.Name()) {
				err = errors.Join(err, removeAll([]string{filepath.Join(dir, entry.Name())}))
			}
		}
	}
	return err
}
