package cli

import (
	"fmt"

	"github.com/waylay-study/waylay/internal/ops/verify"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

type verifyCmd struct{ dataFlag }

func (c *verifyCmd) Run(con *console) error {
	db, err := store.OpenReadOnly(c.Data)
	if err != nil {
		return err
	}
	defer db.Close()
	ctx, stop := untilInterrupted()
	defer stop()
	report, err := verify.With(ctx, db, study.Loader{Managers: con.kinds})
	if err != nil {
		return err
	}
	fmt.Fprintf(con.out, "The database is intact. Replayed %d runs, of %d turns in all.\n", report.Runs, report.Turns)
	if report.Skipped > 0 {
		fmt.Fprintf(con.out, "%d runs are from another revision of the engine, so only their numbering was checked.\n", report.Skipped)
	}
	if report.Unmanaged > 0 {
		fmt.Fprintf(con.out, "%d runs have a manager written in Go that this program lacks, or that the server lacked "+
			"while they played, so only their numbering was checked.\n", report.Unmanaged)
	}
	for _, difference := range report.Differences {
		fmt.Fprintln(con.out, difference)
	}
	if n := len(report.Differences); n > 0 {
		return fmt.Errorf("%d runs differ from their replay; exports use what is stored, so compare with a backup before analysing", n)
	}
	_, err = fmt.Fprintln(con.out, "None differs.")
	return err
}
