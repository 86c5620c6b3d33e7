package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/waylay-study/waylay/internal/lab/sim"
)

type simulateCmd struct {
	Out         string   `help:"The folder to write the tables and figures in." required:"" placeholder:"DIR"`
	Managers    []string `help:"Of epsilon-greedy, cucb-2, cucb-2-replace, cucb-3, one-of-each, probe, random and none. The default is the first five." placeholder:"NAME"`
	Agents      []string `help:"Of exploration, goal, novelty, lured, insistent and favourite. The default is the first three." placeholder:"NAME"`
	Models      []string `help:"Of frequency, performed and choice. The default is choice for probe, and else frequency." placeholder:"NAME"`
	Group       []string `help:"Of env-env, env-missing, missing-env and missing-missing. The default is all." placeholder:"G"`
	Trials      int      `help:"Runs of each scenario, agent and manager." default:"100"`
	Seed        uint64   `help:"The same seed gives the same output." default:"1"`
	Preferences string   `help:"peaked (11/15 on one type) or random." default:"peaked"`
	Offers      string   `help:"Distractions come with each turn, or with each room as they do for people." default:"turn"`
	Detect      *float64 `help:"Start the manager when the shift is detected, and until then offer N probes at a time." placeholder:"N"`
}

func (c *simulateCmd) experiment() sim.Experiment {
	e := sim.Paper()
	for setting, given := range map[*[]string][]string{&e.Managers: c.Managers, &e.Agents: c.Agents, &e.Models: c.Models, &e.Groups: c.Group} {
		if given != nil {
			*setting = nil
		}
		for _, name := range given {
			*setting = append(*setting, strings.ToLower(strings.TrimSpace(name)))
		}
	}
	e.Trials, e.Seed, e.Preferences, e.Offers, e.Detect = c.Trials, c.Seed, c.Preferences, c.Offers, c.Detect
	return e
}

func (c *simulateCmd) Run(con *console) error {
	e := c.experiment()
	if err := e.Validate(); err != nil {
		return err
	}
	if err := os.MkdirAll(c.Out, 0o755); err != nil { // now, and not after a minute's work
		return fmt.Errorf("--out: %w; name a folder that can be written to", err)
	}
	// Little stays live, so at its default pace the collector would run hundreds of times a second.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	ctx, stop := untilInterrupted()
	defer stop()
	progress, done := showProgress(con, "Simulating")
	results, err := e.Run(ctx, progress)
	done()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted; nothing was written")
	} else if err != nil {
		return err
	}
	files, err := results.Write(c.Out)
	if err != nil {
		return err
	}
	if err := results.Summarise(con.out); err != nil {
		return err
	}
	fmt.Fprintf(con.out, "\nWrote %d simulated runs to %s: %s.\n", results.Runs, c.Out, strings.Join(files, ", "))
	return nil
}
