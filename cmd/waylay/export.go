package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/waylay-study/waylay/exports"
	"github.com/waylay-study/waylay/internal/store"
	"github.com/waylay-study/waylay/internal/yamldoc"
)

// dataFlag is the data folder, for every command that has one.
type dataFlag struct {
	Data string `help:"The data folder." default:"waylay-data" placeholder:"DIR" env:"WAYLAY_DATA"`
}

// studyFlags name a stored study.
type studyFlags struct {
	dataFlag
	Study  string `help:"The study's ID." required:"" placeholder:"ID"`
	Labels *int   `help:"The version of the labels: 0 is the classifier's own. The default is the latest." placeholder:"N"`
}

// read calls fn with the study's record as it is at one moment. A server may be using the folder.
func (f *studyFlags) read(fn func(context.Context, *store.Dataset) error) error {
	db, err := store.OpenReadOnly(f.Data)
	if err != nil {
		return err
	}
	defer db.Close()
	ctx, stop := untilInterrupted()
	defer stop()
	return db.Read(ctx, func(tx *store.Tx) error {
		dataset, err := tx.Dataset(yamldoc.Name(f.Study), store.View{Now: time.Now(), Labels: f.Labels})
		if errors.Is(err, store.ErrNotFound) {
			ids, _ := tx.StudyIDs() // only for the suggestion
			return fmt.Errorf("%s has no study %q; %s", f.Data, f.Study, yamldoc.Suggest(f.Study, ids))
		}
		if err != nil {
			return err
		}
		return fn(ctx, dataset)
	})
}

func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}

type exportCmd struct {
	studyFlags
	Out string `help:"The folder to write the tables in." required:"" placeholder:"DIR"`
}

func (c *exportCmd) Run(con *console) error {
	return c.read(func(ctx context.Context, dataset *store.Dataset) error {
		summary, err := exports.Write(ctx, c.Out, dataset, exports.Options{})
		if err == nil {
			fmt.Fprintf(con.out, "Wrote %d participants and %d turns to %s.\n", summary.Participants, summary.Turns, c.Out)
		}
		return err
	})
}
