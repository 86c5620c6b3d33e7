package power

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/waylay-study/waylay/internal/players/agent"
	"github.com/waylay-study/waylay/internal/results/figure"
	"github.com/waylay-study/waylay/study"
)

var targets = [...]float64{0.8, 0.9}

// recruits is how many must consent, over all conditions, to fill some batches with usable runs.
func (e *Estimate) recruits(batches int) int {
	usable := 0
	for _, c := range e.design.Conditions {
		usable += batches * c.Weight
	}
	return int(math.Ceil(float64(usable)/(1-e.Dropout) - 1e-9))
}

func (e *Estimate) assumptions() []string {
	list := append(e.outcomes(), fmt.Sprintf("Test: %s, two-sided at %g, not corrected for the number of pairs.", e.tests(), alpha))
	if orders := e.study.Orders(); orders > 1 {
		list = append(list, fmt.Sprintf("Each player plays every block, in the study's %d orders equally. Agents neither learn nor tire, so order has no effect.", orders))
	}
	cells := e.study.Cells()
	if slices.ContainsFunc(cells, func(c *study.Cell) bool {
		return c.Distractions.SuccessRate != cells[0].Distractions.SuccessRate || c.Aids != cells[0].Aids
	}) {
		list = append(list, "Agents take no notice of failures or of aids, so cells that differ only in those cannot be told apart here.")
	}
	return append(list,
		fmt.Sprintf("Players: simulated agents in equal shares (%s).", strings.Join(e.Agents, ", ")),
		fmt.Sprintf("%.3g%% ignore the prompts, and keep a random taste of their own.", 100*e.Ignore),
		fmt.Sprintf("The rest give the prompted type %g%% to %g%% of their preference, evenly spread.", 100*weakest, 100*strongest),
		fmt.Sprintf("%.3g%% of recruits drop out or are excluded, whatever their condition.", 100*e.Dropout),
		fmt.Sprintf("%d runs of each condition, resampled into %d studies of each size. Seed %d.", e.players()*e.study.Orders(), studies, e.Seed))
}

// outcomes says what is measured, cell by cell unless that is one phase, and the same in all.
func (e *Estimate) outcomes() []string {
	outcome := fmt.Sprintf("Outcome: the results page's final distance from %s (%s)", e.From, e.Model)
	first := e.cells[0]
	differs := func(c measured) bool { return c.task() != first.task() }
	if first.window.Phase == 1 && !slices.ContainsFunc(e.cells, differs) {
		return []string{outcome + "."}
	}
	list := []string{outcome + ", in each cell's last phase."}
	for _, c := range e.cells {
		list = append(list, fmt.Sprintf("%s is measured %s.", c.Name, c.task()))
	}
	if slices.ContainsFunc(e.cells, differs) {
		list = append(list, "Where two cells are measured differently, their difference includes the effect of that.")
	}
	return list
}

func (c measured) task() string {
	from := fmt.Sprintf("turn %d", c.window.From)
	if c.window.Detected {
		from = "the alarm"
	}
	return fmt.Sprintf("against %s, from %s to turn %d, in %s", c.window.Reference, from, c.Schedule.Turns, c.World)
}

func (e *Estimate) tests() string {
	uses := func(test string) bool {
		return slices.ContainsFunc(e.Pairs, func(p Pair) bool { return p.Test == test })
	}
	switch {
	case uses(Paired) && uses(Welch):
		return Paired + " within participants and " + Welch + " between them"
	case uses(Paired):
		return Paired
	}
	return Welch
}

// size gives the recruits for some batches, and the usable runs that they leave in a pair.
func (e *Estimate) size(p Pair, batches int) string {
	if p.Test == Paired {
		return fmt.Sprintf("%d (%d paired)", e.recruits(batches), batches*p.Weights[0])
	}
	return fmt.Sprintf("%d (%d + %d)", e.recruits(batches), batches*p.Weights[0], batches*p.Weights[1])
}

// Summarise writes the table and its assumptions.
func (e *Estimate) Summarise(w io.Writer) error {
	var text bytes.Buffer
	fmt.Fprintf(&text, "Simulated power for %s: participants to recruit in all (and usable runs in the pair)\n\n", e.study.ID)
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	header, inBlocks := "conditions\tmeans (SD)\tHedges' g\t80% power\t90% power", e.study.Orders() > 1
	if inBlocks {
		header = strings.Replace(header, "conditions", "cells", 1) + "\ttest"
	}
	fmt.Fprintln(table, header)
	var short []string
	for _, p := range e.Pairs {
		g := "none"
		if p.HedgesG.N > 0 {
			g = fmt.Sprintf("%.2f", p.HedgesG.Value)
		}
		fmt.Fprintf(table, "%s, %s\t%.3f (%.3f), %.3f (%.3f)\t%s", p.Names[0], p.Names[1], p.Means[0], p.SDs[0], p.Means[1], p.SDs[1], g)
		for _, target := range targets {
			if batches, enough := p.Batches(target); enough {
				fmt.Fprintf(table, "\t%s", e.size(p, batches))
			} else {
				fmt.Fprintf(table, "\tover %d", e.recruits(batches))
			}
		}
		if inBlocks {
			fmt.Fprintf(table, "\t%s", p.Test)
		}
		fmt.Fprintln(table)
		if batches, enough := p.Batches(targets[1]); !enough {
			short = append(short, fmt.Sprintf("With %d recruited, %.1f%% of simulated studies find a difference between %s and %s; chance alone gives %g%%.\n",
				e.recruits(batches), 100*p.Power[batches-1].Value, p.Names[0], p.Names[1], 100*alpha))
		}
	}
	err := table.Flush()
	if len(e.omissions) > 0 {
		text.WriteString("\n" + strings.Join(e.omissions, "\n") + "\n")
	}
	if len(short) > 0 {
		text.WriteString("\n" + strings.Join(short, ""))
		if e.Runs < poolShare*maxSample {
			text.WriteString("More --runs tries larger studies.\n")
		}
	}
	err = errors.Join(err, e.decisions.Report(&text))
	fmt.Fprintf(&text, "\nAssumptions\n  %s\n\nAgents are not people, who may vary more and respond less. Check the means and SDs against a pilot.\n",
		strings.Join(e.assumptions(), "\n  "))
	if e.Model == "frequency" && !slices.Contains(e.Agents, string(agent.Insistent)) {
		text.WriteString("These agents never try an action that is not there. People do, and this model counts it: compare --agents insistent.\n")
	}
	_, written := text.WriteTo(w)
	return errors.Join(err, written)
}

// figure has a panel for each pair, which runs a little past the size that is enough.
func (e *Estimate) figure() figure.Figure {
	f := figure.Figure{Name: "power", Title: "Power to tell the conditions of " + e.study.ID + " apart", Simulated: true,
		Alt:   "The share of simulated studies that find a difference, by the number of participants, for each pair of conditions.",
		Note:  strings.Join(append(e.assumptions(), e.decisions.Notes()...), " ") + " Bands are 95% intervals for the resampling alone.",
		Over:  figure.Axis{Label: "Participants recruited in all", Column: "recruited", Free: true},
		Value: figure.Axis{Label: "Power", Column: "power", Max: 1, Percent: true},
		Tags:  []figure.Tag{{Column: "study", Value: e.study.ID}}, PanelColumns: []string{"condition", "against"}, SeriesColumn: "test"}
	for _, p := range e.Pairs {
		panel, line := figure.Panel{Title: p.Names[0] + " against " + p.Names[1], Keys: p.Names[:]}, figure.Line{Series: p.Test}
		for _, target := range targets {
			if batches, enough := p.Batches(target); enough {
				panel.Marks = append(panel.Marks, figure.Mark{X: float64(e.recruits(batches)), Label: fmt.Sprintf("%g%%", 100*target)})
			}
		}
		last, _ := p.Batches(targets[1])
		for i, power := range p.Power[:min(len(p.Power), max(10, 2*last))] {
			if (i+1)*min(p.Weights[0], p.Weights[1]) > 1 { // or there is no test
				line.Points = append(line.Points, figure.Point{X: float64(e.recruits(i + 1)),
					Value: figure.Value{Y: power.Value, Low: power.Low, High: power.High, HasInterval: true, N: power.N}})
			}
		}
		panel.Lines = []figure.Line{line}
		f.Panels = append(f.Panels, panel)
	}
	return f
}

// Write puts the plot, its data and the summary in a folder that exists, and returns the files' names.
func (e *Estimate) Write(dir string) (names []string, err error) {
	f := e.figure()
	names = []string{"power.svg", "power.png", "power.csv", "power.txt"}
	for i, write := range []func(io.Writer) error{f.SVG, f.PNG, f.CSV, e.Summarise} {
		var data bytes.Buffer
		if err = write(&data); err == nil {
			err = os.WriteFile(filepath.Join(dir, names[i]), data.Bytes(), 0o644)
		}
		if err != nil {
			return nil, fmt.Errorf("write %s: %w", names[i], err)
		}
	}
	return names, nil
}
