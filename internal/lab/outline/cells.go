// Package outline describes a study's plan in words: its cells, and what a participant in each condition will meet.
// The Design page, the overview and "waylay check" all show it.
package outline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Table has a row for each cell, which begins with its name.
type Table struct {
	Headers []string
	Rows    [][]string
}

// Setting is something that all cells have in common.
type Setting struct{ Name, Value string }

// Outline is a study's plan, in words.
type Outline struct {
	Summary   string    // its factors, and how many conditions, blocks and orders it has
	Shared    []Setting // the main settings in which the cells agree
	Cells     Table     // their levels, and the settings in which they differ
	Timelines []Timeline
}

// Of describes a study.
func Of(s *study.Study) Outline {
	design := s.Design()
	o := Outline{Summary: summary(design), Cells: Table{Headers: []string{"Condition"}}}
	if s.Orders() > 1 {
		o.Cells.Headers[0] = "Cell"
	}
	for _, c := range design.Cells {
		o.Cells.Rows = append(o.Cells.Rows, []string{c.Name})
	}
	for _, column := range columns(design) {
		o.add(column, design.Cells)
	}
	if s.LeastReply > 0 {
		o.Shared = append(o.Shared, Setting{"Least time for a reply", s.LeastReply.String()})
	}
	for _, condition := range s.ConditionNames() {
		o.Timelines = append(o.Timelines, timelineOf(s, condition))
	}
	return o
}

func summary(d trace.Design) string {
	text := english.Counted(len(d.Conditions), "condition")
	if len(d.Orders) > 0 {
		text += fmt.Sprintf(", with %d blocks in %d orders", len(d.Orders[0]), len(d.Orders))
	}
	var factors []string
	for _, factor := range d.Factors {
		how := "between"
		if factor.Within {
			how = "within"
		}
		factors = append(factors, fmt.Sprintf("%s (%d levels, %s subjects)", factor.Name, len(factor.Levels), how))
	}
	if factors == nil {
		return text
	}
	return strings.Join(factors, " × ") + ": " + text
}

// column is one thing that can be said of a cell.
type column struct {
	name string
	main bool // it is worth saying even if all cells agree
	of   func(trace.Cell) string
}

func columns(d trace.Design) (list []column) {
	for _, factor := range d.Factors {
		list = append(list, column{name: factor.Name, of: func(c trace.Cell) string { return c.Levels[factor.Name] }})
	}
	plays := !d.NoPlay
	list = append(list,
		column{"Weight", false, func(c trace.Cell) string {
			at := slices.IndexFunc(d.Conditions, func(arm trace.Condition) bool { return arm.Name == c.Condition })
			return strconv.Itoa(d.Conditions[at].Weight)
		}},
		column{"World", true, func(c trace.Cell) string { return c.World + ", " + english.Counted(c.Rooms, "room") }},
		column{"Manager", plays, func(c trace.Cell) string { return c.Manager }},
		column{"Outside program", d.Cells[0].Outside != nil, program},
		column{"Schedule", plays, func(c trace.Cell) string { return c.Schedule.String() }},
		column{"Success rate", false, func(c trace.Cell) string { return fmt.Sprint(c.SuccessRate) }},
		column{"Offers", false, func(c trace.Cell) string { return "each " + c.Offers }})
	var aids []string
	for _, c := range d.Cells {
		aids = append(aids, c.Aids...)
	}
	slices.Sort(aids)
	for _, aid := range slices.Compact(aids) {
		list = append(list, aidColumn(aid))
	}
	return list
}

// program says what an outside manager is told, and what happens if it does not answer.
func program(c trace.Cell) string {
	if c.Outside == nil {
		return "none"
	}
	text := "is not sent what players type"
	if c.Outside.SendsText {
		text = "is sent what players type"
	}
	if slices.Contains(c.Outside.Sees, "answers") {
		text += "; is sent their earlier answers"
	}
	timeout := time.Duration(c.Outside.TimeoutMS) * time.Millisecond
	return fmt.Sprintf("version %s; falls back on %s after %s; %s", c.Outside.Version, c.Outside.Fallback, timeout, text)
}

func aidColumn(aid string) column {
	return column{name: english.Capital(strings.ReplaceAll(aid, "_", " ")), of: func(c trace.Cell) string {
		if slices.Contains(c.Aids, aid) {
			return "on"
		}
		return "off"
	}}
}

func (o *Outline) add(col column, cells []trace.Cell) {
	first := col.of(cells[0])
	switch {
	case slices.ContainsFunc(cells, func(c trace.Cell) bool { return col.of(c) != first }):
		o.Cells.Headers = append(o.Cells.Headers, col.name)
		for i, c := range cells {
			o.Cells.Rows[i] = append(o.Cells.Rows[i], col.of(c))
		}
	case col.main:
		o.Shared = append(o.Shared, Setting{col.name, first})
	}
}
