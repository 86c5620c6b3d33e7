package store_test

import (
	"maps"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/results/relabel"
	"github.com/waylay-study/waylay/internal/results/report/reporttest"
	"github.com/waylay-study/waylay/internal/server/services"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study/trace"
)

func TestAgainRepeatsNothingOfAnEarlierBlock(t *testing.T) {
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	data := &reporttest.Dataset{}
	if _, err := services.New(db, time.Now).Publisher.Publish(data.Publish(t, reporttest.Within, 1)); err != nil {
		t.Fatal(err)
	}
	data.All[0].Turns = []trace.Turn{
		{Number: 1, Block: 1, Command: "whittle"}, {Number: 2, Block: 1, Command: "again"}, {Number: 3, Block: 2, Command: "again"}}
	data.Store(t, db)

	var got map[relabel.Line]int
	err = db.Write(func(tx *store.Tx) (err error) {
		got, err = tx.Lines(data.Of.ID)
		return err
	})
	want := map[relabel.Line]int{{Command: "whittle"}: 1, {Command: "again", Repeats: "whittle"}: 1, {Command: "again"}: 1}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}
