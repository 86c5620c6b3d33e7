// Package tryout tries an outside manager on a few decisions, and tells its author what is wrong with its answers.
// The requests come from simulated play, and the answers are judged as they would be in a study.
package tryout

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/internal/players/explorer"
	"github.com/waylay-study/waylay/internal/players/sleuth"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

const (
	runs            = 2
	decisionsPerRun = 10
	// A slow program, which may cost money for each answer, gets no more of a run than fits in this time.
	timePerRun = 5 * time.Second
)

// Run tries a program that has described itself, and prints what passes between them. The requests are those of a
// study file or, given none, of a sample study. others are any more kinds that the file names. The error says what is
// wrong with the program.
func Run(ctx context.Context, program *outside.Program, file string, others manager.Registry, out io.Writer) error {
	watched := &watched{Program: program, ctx: ctx, out: out}
	kind := manager.Outside(program.Name(), watched)
	description, _ := program.Description()
	fmt.Fprintf(out, "%s describes itself as version %s. It tunes %s.\n", kind.Name, description.Version, tuned(kind))
	registry, err := others.With(kind)
	if err != nil {
		return err
	}
	s, err := load(study.Loader{Managers: registry}, file, kind)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(s.Cells(), func(c *study.Cell) bool { return c.Manager.Kind == kind.Name })
	if at < 0 {
		return fmt.Errorf("%s has no condition with the manager %s; give one, as in: manager: %[2]s", file, kind.Name)
	}
	for run := uint64(1); run <= runs && watched.failure == nil; run++ {
		if err := play(s, s.Cells()[at].Condition, run, kind, watched); err != nil {
			return err
		}
	}
	return watched.conclude(*s.Cells()[at].Manager.Timeout)
}

func tuned(kind manager.Kind) string {
	var names []string
	for _, parameter := range kind.Tunes {
		names = append(names, string(parameter))
	}
	return strings.Join(names, " and ")
}

func load(loader study.Loader, file string, kind manager.Kind) (*study.Study, error) {
	if file != "" {
		return loader.Load(file)
	}
	setting := "schedule: {prefer: diplomacy, shift_to: crafting, shift_after: 4, detection_offset: 0, turns: 200}"
	switch {
	case slices.Contains(kind.Tunes, manager.Movables):
		setting = "world: labyrinth\nschedule: {shift_after: 0, turns: 6, plays: 4}"
	case slices.Contains(kind.Tunes, manager.Plot) || slices.Contains(kind.Tunes, manager.Variants):
		setting = "world: halcyon\nschedule: {shift_after: 0, turns: 200}"
	}
	sample := fmt.Sprintf("id: sample\nconditions: [{name: sample, manager: {kind: %q}}]\n%s\n", kind.Name, setting)
	return loader.Parse("the sample study", []byte(sample), nil)
}

// play takes a simulated player through the start of a run.
func play(s *study.Study, condition string, runSeed uint64, kind manager.Kind, w *watched) error {
	w.begin(runSeed)
	first, began := len(w.exchanges), time.Now()
	st, _, err := s.Begin(study.Assignment{Condition: condition}, runSeed)
	if err != nil {
		return err
	}
	player := players.ByBlock(s, func(c *study.Cell) players.Player {
		draws := seed.Source{Seed: runSeed}.For("player")
		switch {
		case slices.Contains(kind.Tunes, manager.Movables):
			return explorer.New(s, c, draws)
		case c.Evaluation != nil && !slices.Contains(kind.Tunes, manager.Distractions):
			return sleuth.New(c.Game, draws)
		}
		return agent.NewTroupe(s).For(c, agent.PaperKinds()[0], agent.Obedient)
	})
	enough := func(*study.State) bool {
		made := len(w.exchanges) - first
		return w.failure != nil || made >= decisionsPerRun || (made >= 2 && time.Since(began) > timePerRun)
	}
	return errors.Join(players.Drive(player, &players.Memory{Study: s, State: st, Until: enough}), w.ctx.Err())
}
