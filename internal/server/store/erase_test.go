package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/recruit/prolific"
	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// SQLite moves rows between pages as they fill and empty, and secure_delete does not zero every place that a row
// has been. That shows only when many people's rows share pages.
func TestErasureLeavesNoCopyAmongOtherPeoplesRows(t *testing.T) {
	const people, turns = 120, 20
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir, draws := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	db, err := store.Open(dir)
	must(err)
	defer func() { db.Close() }()
	demo, err := study.Demo()
	must(err)
	_, err = services.New(db, time.Now).Publisher.Publish(demo)
	must(err)

	secret := func(i int) string { return fmt.Sprintf("<secret %03d>", i) }
	typed := func(i int) string { return strings.Repeat(secret(i), 1+draws.IntN(40)) }
	everyone := make([]store.Participant, people)
	must(db.Write(func(tx *store.Tx) (err error) {
		for turn := 0; turn <= turns; turn++ {
			for i := range everyone {
				p := &everyone[i]
				if turn == 0 {
					*p = store.Participant{Study: demo.ID, Version: 1, Token: fmt.Sprint(i), Pseudonym: fmt.Sprint(i), Status: trace.Active}
					err = errors.Join(err, tx.AddParticipant(p), tx.PutIdentity(p, prolific.IDs{Participant: secret(i), Submission: secret(i)}),
						tx.Exclude(p.ID, trace.Exclusion{Rule: trace.ExcludedByHand, Reason: typed(i)}))
				}
				err = errors.Join(err, tx.AppendTurn(p.ID, &trace.Turn{Number: turn, Command: typed(i)}, []byte(typed(i)), 1),
					tx.AddAnswers(p.ID, []trace.Answer{{Value: typed(i)}}))
			}
		}
		return err
	}))

	order := draws.Perm(people)
	for batch := range slices.Chunk(order[:people-20], 20) {
		must(db.Write(func(tx *store.Tx) (err error) {
			for _, i := range batch {
				err = errors.Join(err, tx.Erase(&everyone[i]))
			}
			return err
		}))
		must(db.Close()) // which does not wait out the rest between rewrites
		var stored []byte
		files, err := filepath.Glob(filepath.Join(dir, "*"))
		must(err)
		for _, file := range files {
			data, err := os.ReadFile(file)
			must(err)
			stored = append(stored, data...)
		}
		if !bytes.Contains(stored, []byte(secret(order[people-1]))) {
			t.Fatal("the search does not find someone who stayed")
		}
		for _, i := range batch {
			if bytes.Contains(stored, []byte(secret(i))) {
				t.Errorf("%s is still in the data folder", secret(i))
			}
		}
		db, err = store.Open(dir)
		must(err)
	}
}
