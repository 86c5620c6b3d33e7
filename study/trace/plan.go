package trace

import (
	"slices"
	"strings"
)

// Factor is one thing that a design varies, between participants or within each.
type Factor struct {
	Name   string   `json:"name"`
	Within bool     `json:"within,omitempty"`
	Levels []string `json:"levels"`
}

// Cell is what a block is played under: a condition, with one level of each within-subject factor if there are any.
type Cell struct {
	Name        string            `json:"name"` // the condition's, or with factors all its levels joined by "-"
	Condition   string            `json:"condition"`
	Levels      map[string]string `json:"levels,omitempty"` // by factor
	Manager     string            `json:"manager"`          // as in Condition
	ManagerKind string            `json:"manager_kind"`
	World       string            `json:"world"` // its title
	Rooms       int               `json:"rooms"`
	Types       []string          `json:"types"`
	Schedule    Schedule          `json:"schedule"`
	Aids        []string          `json:"aids,omitempty"`
	SuccessRate float64           `json:"success_rate"`
	Offers      string            `json:"offers,omitempty"`
	Plot        []PlotPoint       `json:"plot,omitempty"`
	Evaluation  *Evaluation       `json:"evaluation,omitempty"`
	Outside     *Outside          `json:"outside,omitempty"` // nil unless its manager is an outside program
}

// Plan lists the design's cells, those of each condition together.
func (d Design) Plan() []Cell {
	if d.Cells != nil {
		return d.Cells
	}
	cells := make([]Cell, len(d.Conditions)) // in the first release they differed only in their managers
	for i, c := range d.Conditions {
		kind, _, _ := strings.Cut(c.Manager, " ")
		cells[i] = Cell{Name: c.Name, Condition: c.Name, Manager: c.Manager, ManagerKind: kind, World: d.World, Rooms: d.Rooms,
			Types: d.Types, Schedule: d.Schedule, Aids: d.Aids, SuccessRate: d.SuccessRate, Offers: d.Offers,
			Plot: d.Plot, Evaluation: d.Evaluation}
	}
	return cells
}

// AllTypes lists the action types of all the cells' worlds, each once.
func (d Design) AllTypes() (types []string) {
	for _, c := range d.Plan() {
		for _, t := range c.Types {
			if !slices.Contains(types, t) {
				types = append(types, t)
			}
		}
	}
	return types
}

// Blocks lists the cells that someone plays, in their order. Without within-subject factors there is one.
func (d Design) Blocks(condition string, order int) []Cell {
	own := slices.DeleteFunc(slices.Clone(d.Plan()), func(c Cell) bool { return c.Condition != condition })
	if len(own) == 0 || order >= len(d.Orders) {
		return own
	}
	blocks := make([]Cell, len(own))
	for i, place := range d.Orders[order] {
		blocks[i] = own[place]
	}
	return blocks
}
