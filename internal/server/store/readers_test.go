package store

import (
	"context"
	"errors"
	"testing"
)

func TestAnAbandonedReadStopsAndFreesItsReader(t *testing.T) {
	db := open(t, t.TempDir())
	for range Readers + 1 {
		ctx, abandon := context.WithCancel(t.Context())
		var rows []int
		err := db.Read(ctx, func(tx *Tx) (err error) {
			rows, err = list(tx, "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000) SELECT i FROM n", nil,
				func(i *int) args {
					abandon()
					return args{i}
				})
			if _, next := tx.StudyIDs(); !errors.Is(next, context.Canceled) {
				t.Errorf("the next query gave %v", next)
			}
			return err
		})
		if !errors.Is(err, context.Canceled) || len(rows) != 1 {
			t.Fatalf("read %d rows, and then %v", len(rows), err)
		}
	}
	if _, err := Get(t.Context(), db, (*Tx).StudyIDs); err != nil {
		t.Errorf("a reader kept its last caller's fate: %v", err)
	}
}
