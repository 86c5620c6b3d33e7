package store

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/waylay-study/waylay/study/trace"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// firstRelease makes a data folder as the first release left it.
func firstRelease(t *testing.T) (dir string) {
	t.Helper()
	packed, err := os.Open("../../../e2e/testdata/release-1/waylay.db.gz")
	must(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	must(t, err)
	data, err := io.ReadAll(unpacked)
	must(t, err)
	dir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, FileName), data, 0o600))
	return dir
}

// count runs a query for one number on a file, without upgrading it.
func count(t *testing.T, file, query string, values ...any) (n int) {
	t.Helper()
	must(t, withFile(file, func(tx *Tx) error { return tx.one(query, values, &n) }))
	return n
}

func TestEveryRunOfFormat1IsOneBlock(t *testing.T) {
	for name, opener := range map[string]func(string) (*DB, error){"upgraded": Open, "read only": OpenReadOnly} {
		t.Run(name, func(t *testing.T) {
			dir := firstRelease(t)
			turns := count(t, filepath.Join(dir, FileName), "SELECT count(*) FROM turns WHERE turn > 0")
			answers := count(t, filepath.Join(dir, FileName), "SELECT count(*) FROM answers")
			if turns == 0 || answers == 0 {
				t.Fatalf("the fixture has %d turns and %d answers", turns, answers)
			}
			db, err := opener(dir)
			must(t, err)
			defer db.Close()
			for _, run := range everyRun(t, db) {
				if run.Order != 0 {
					t.Errorf("%s has order %d", run.Pseudonym, run.Order)
				}
				for _, turn := range run.Turns {
					if turn.Block == 1 {
						turns--
					}
				}
				for _, a := range run.Answers {
					if a.Block == 0 && a.Turn == 0 {
						answers--
					}
				}
			}
			if turns != 0 || answers != 0 {
				t.Errorf("%d turns are not in block 1, and %d answers are not outside play and the blocks", turns, answers)
			}
		})
	}
}

func everyRun(t *testing.T, db *DB) (runs []trace.Run) {
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		ids, err := tx.StudyIDs()
		for _, id := range ids {
			dataset, err := tx.Dataset(id, View{Now: time.Now(), Brief: true})
			must(t, err)
			for run, err := range dataset.Runs() {
				must(t, err)
				runs = append(runs, run)
			}
		}
		return err
	}))
	return runs
}

func TestAWithdrawalAfterTheUpgradeReachesABackupInFormat1(t *testing.T) {
	dir := firstRelease(t)
	db := open(t, dir)
	var gone Participant
	must(t, db.Write(func(tx *Tx) (err error) {
		if gone, err = tx.participantWhere("status = 'completed' AND turns > 0"); err != nil {
			return err
		}
		gone.Order = 1 // as after a restore, when a version with blocks has taken a number that an old backup has too
		return errors.Join(tx.Withdraw(&gone), tx.SaveParticipant(&gone))
	}))
	must(t, db.Close())
	present, err := ReadHistory(filepath.Join(dir, FileName))
	must(t, err)

	backup := filepath.Join(firstRelease(t), FileName)
	own, err := ReadHistory(backup)
	must(t, err)
	done, err := CatchUp(backup, own, []History{present}, 1)
	must(t, err)
	left := count(t, backup, "SELECT count(*) FROM turns WHERE participant = ?", gone.ID)
	if format := count(t, backup, "PRAGMA user_version"); done.People != 1 || left != 0 || format != 1 {
		t.Errorf("%d erased again, with %d turns left, in format %d", done.People, left, format)
	}
}
