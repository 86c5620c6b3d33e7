// Package exports writes a study's record as anonymized CSV tables. It sees only the types of package trace, which
// have no place for a Prolific ID or an address.
package exports

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/waylay-study/waylay/internal/analysis"
	"github.com/waylay-study/waylay/internal/mask"
	"github.com/waylay-study/waylay/study/trace"
)

// Options choose what an export holds. The zero value is the export for the research team.
type Options struct {
	Public       bool // for an open repository
	Demographics bool // add what the dataset has from Prolific; refused with Public
}

// Summary counts what was exported.
type Summary struct{ Participants, Turns int }

// Write streams the tables into dir, which it makes if need be. They are written aside and moved in at the end, so
// that a failed export leaves no table that looks whole.
func Write(ctx context.Context, dir string, source trace.Dataset, _ Options) (Summary, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return Summary{}, fmt.Errorf("make the export folder: %w", err)
	}
	staging, err := os.MkdirTemp(dir, ".unfinished-")
	if err != nil {
		return Summary{}, fmt.Errorf("write in the export folder: %w", err)
	}
	defer os.RemoveAll(staging)
	summary, err := writeTables(ctx, staging, source)
	if err != nil {
		return Summary{}, fmt.Errorf("export: %w", err)
	}
	files, err := os.ReadDir(staging)
	for _, f := range files {
		err = errors.Join(err, os.Rename(filepath.Join(staging, f.Name()), filepath.Join(dir, f.Name())))
	}
	return summary, err
}

func writeTables(ctx context.Context, dir string, source trace.Dataset) (summary Summary, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return summary, err
	}
	defer root.Close()
	var sinks []*sink
	defer func() {
		for _, s := range sinks {
			err = errors.Join(err, s.close())
		}
	}()
	for _, t := range tables() {
		s, err := t.open(root)
		if err != nil {
			return summary, err
		}
		sinks = append(sinks, s)
	}
	for run, err := range source.Runs() {
		if err = errors.Join(err, ctx.Err()); err != nil {
			return summary, err
		}
		p := prepare(run, source.Study().Design(run.Version))
		for _, s := range sinks {
			s.append(p)
		}
		summary.Participants++
		summary.Turns += len(run.Turns)
	}
	return summary, nil
}

func prepare(run trace.Run, design trace.Design) *participant {
	p := &participant{Run: run, design: design, exposure: analysis.ExposureOf(design.Schedule, run.Turns)}
	for i := range p.Turns {
		var masks int
		p.Turns[i].Command, masks = mask.Identifiers(p.Turns[i].Command)
		p.masked += masks
	}
	return p
}
