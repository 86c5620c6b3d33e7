package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/lab/sim"
	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/study"
)

type simulateCmd struct {
	managerFlag
	Out         string   `help:"The folder to write the tables and figures in." required:"" placeholder:"DIR"`
	Managers    []string `help:"Of epsilon-greedy, cucb-2, cucb-2-replace, cucb-3, one-of-each, probe, random, none, cucb-2-combo, probe-combo and your own. The default is the first five and your own." placeholder:"NAME"`
	Define      []string `help:"A manager with parameters, as a study file would give it, such as 'three={kind: mine, params: {k: 3}}'. It can be repeated." placeholder:"NAME=MANAGER" sep:"none"`
	Against     string   `help:"The manager with which the others are compared. The default is cucb-2-replace, or else the first that is built in." placeholder:"NAME"`
	Agents      []string `help:"Of exploration, goal, novelty, lured, insistent and favourite. The default is the first three." placeholder:"NAME"`
	Models      []string `help:"Of frequency, performed and choice. The default is choice for probes, and else frequency; beside a manager of your own, it is both." placeholder:"NAME"`
	Group       []string `help:"Of env-env, env-missing, missing-env and missing-missing. The default is all." placeholder:"G"`
	Trials      int      `help:"Runs of each scenario, agent and manager." default:"100"`
	Seed        uint64   `help:"The same seed gives the same output." default:"1"`
	Preferences string   `help:"peaked (11/15 on one type) or random." default:"peaked"`
	Offers      string   `help:"Distractions come with each turn, or with each room as they do for people." default:"turn"`
	Detect      *float64 `help:"Start the manager when the shift is detected, and until then offer N probes at a time." placeholder:"N"`
}

func (c *simulateCmd) experiment(loader study.Loader, programs outside.Programs) (sim.Experiment, error) {
	e := sim.Paper()
	for setting, given := range map[*[]string][]string{&e.Managers: c.Managers, &e.Agents: c.Agents, &e.Models: c.Models, &e.Groups: c.Group} {
		if given != nil {
			*setting = nil
		}
		for _, name := range given {
			*setting = append(*setting, yamldoc.Name(name))
		}
	}
	e.Trials, e.Seed, e.Preferences, e.Offers, e.Detect = c.Trials, c.Seed, c.Preferences, c.Offers, c.Detect
	e.Loader, e.Against = loader, yamldoc.Name(c.Against)
	for _, flag := range c.Define {
		name, spec, _ := strings.Cut(flag, "=")
		if strings.TrimSpace(spec) == "" {
			return e, fmt.Errorf("--define: %q has no manager after a name; write it as 'three={kind: cucb, k: 3}'", flag)
		}
		e.Defined = append(e.Defined, sim.Definition{Name: yamldoc.Name(name), Spec: strings.TrimSpace(spec)})
	}
	e.Managers = append(e.Managers, c.unlisted(e, programs)...)
	return e, e.Validate()
}

// unlisted gives the user's managers that play although --managers does not name them. Whoever gives a program or a
// definition wants it to play, unless they have picked among their own.
func (c *simulateCmd) unlisted(e sim.Experiment, programs outside.Programs) []string {
	own := e.OwnManagers()
	for _, program := range programs {
		if !slices.Contains(own, program.Name()) {
			own = append(own, program.Name()) // it offers no distractions, and Validate says so
		}
	}
	picked := slices.ContainsFunc(own, func(name string) bool { return slices.Contains(e.Managers, name) })
	wanted := c.Managers == nil || len(programs)+len(c.Define) > 0
	if picked || !wanted {
		return nil
	}
	return own
}

func (c *simulateCmd) Run(con *console) error {
	loader, programs, err := c.start(con)
	if err != nil {
		return err
	}
	defer programs.Close()
	e, err := c.experiment(loader, programs)
	if err != nil {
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
