package study

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/manager"
)

// Factor is one thing that a design varies. The levels of all factors are crossed.
type Factor struct {
	Name   string  `yaml:"name" doc:"name"`
	Within bool    `yaml:"within,omitempty"` // everyone plays each level, in a block of its own
	Levels []Level `yaml:"levels"`
}

// Level is one value of a factor.
type Level struct {
	Name    string        `yaml:"name" doc:"name,shorthand"`
	Manager *manager.Spec `yaml:"manager,omitempty"`
	Changes `yaml:",inline"`
}

const (
	maxCells  = 50
	maxBlocks = 8
	maxWeight = 100

	soleCondition = "all" // of a study whose factors are all within-subject
)

// crossing is a cell as the file declares it.
type crossing struct {
	name, condition string
	weight          int
	levels          map[string]string // by factor
	layers          []layer
}

// crossings lists the cells that the file declares, those of each condition together.
func (p *Protocol) crossings() (list []crossing) {
	if len(p.Factors) > 0 {
		list = p.crossFactors()
	}
	for i := range p.Conditions {
		c := &p.Conditions[i]
		list = append(list, crossing{name: c.Name, condition: c.Name, weight: c.Weight, layers: []layer{p.conditionLayer(i)}})
	}
	return list
}

func (p *Protocol) crossFactors() []crossing {
	list := []crossing{{weight: 1, levels: map[string]string{}}}
	for _, within := range []bool{false, true} {
		for f, factor := range p.Factors {
			if factor.Within == within {
				list = p.crossWith(list, f)
			}
		}
	}
	for i := range list {
		var all, between []string
		for _, factor := range p.Factors {
			level := list[i].levels[factor.Name]
			all = append(all, level)
			if !factor.Within {
				between = append(between, level)
			}
		}
		if between == nil {
			between = []string{soleCondition}
		}
		list[i].name, list[i].condition = strings.Join(all, "-"), strings.Join(between, "-")
	}
	return list
}

func (p *Protocol) crossWith(list []crossing, f int) (crossed []crossing) {
	for _, c := range list {
		for l, level := range p.Factors[f].Levels {
			with := crossing{weight: 1, levels: maps.Clone(c.levels), layers: append(slices.Clip(c.layers), p.levelLayer(f, l))}
			with.levels[p.Factors[f].Name] = level.Name
			crossed = append(crossed, with)
		}
	}
	return crossed
}

func (p *Protocol) conditionLayer(i int) layer {
	c := &p.Conditions[i]
	l := layer{path: yamldoc.Index("conditions", i), Changes: &c.Changes}
	if c.Manager.Kind != "" {
		l.manager = &c.Manager
	}
	return l
}

func (p *Protocol) levelLayer(f, l int) layer {
	level := &p.Factors[f].Levels[l]
	return layer{yamldoc.Index(yamldoc.Index("factors", f)+".levels", l), level.Manager, &level.Changes}
}

// layers lists every condition and level.
func (p *Protocol) layers() (list []layer) {
	for i := range p.Conditions {
		list = append(list, p.conditionLayer(i))
	}
	for f, factor := range p.Factors {
		for l := range factor.Levels {
			list = append(list, p.levelLayer(f, l))
		}
	}
	return list
}

// arms lists the conditions by name and weight, whether they are given or crossed.
func (p *Protocol) arms() (arms []Condition) {
	for _, c := range p.crossings() {
		if len(arms) == 0 || arms[len(arms)-1].Name != c.condition {
			arms = append(arms, Condition{Name: c.condition, Weight: c.weight})
		}
	}
	return arms
}

// ConditionNames lists the conditions in the order of the file.
func (p *Protocol) ConditionNames() (names []string) {
	for _, arm := range p.arms() {
		names = append(names, arm.Name)
	}
	return names
}

// blockCount is how many blocks everyone plays.
func (p *Protocol) blockCount() int {
	blocks := 1
	for _, factor := range p.Factors {
		if factor.Within {
			blocks *= len(factor.Levels)
		}
	}
	return blocks
}

// validateDesign checks the conditions or factors, before any is crossed or has its files read.
func (s *Study) validateDesign(doc *yamldoc.Doc) {
	switch n := len(s.Conditions); {
	case len(s.Factors) > 0 && n > 0:
		doc.Fail("factors", "factors stand in place of conditions, and both are given",
			"remove conditions, or make them the levels of one more factor")
	case len(s.Factors) > 0:
		s.validateFactors(doc)
	case n == 0 && s.Conditions != nil || n > maxCells:
		doc.Fail("conditions", fmt.Sprintf("there are %d conditions", n), fmt.Sprintf("give 1 to %d", maxCells))
	default:
		var names []string
		for i, c := range s.Conditions {
			path := yamldoc.Index("conditions", i)
			doc.RequireID(path+".name", c.Name, &names)
			doc.RequireRange(path+".weight", c.Weight, 1, maxWeight)
			if c.Manager.Kind == "" && doc.Has(path+".manager") {
				s.failForKind(doc, path+".manager", "")
			}
		}
	}
}

func (p *Protocol) validateFactors(doc *yamldoc.Doc) {
	var names []string
	cells := 1
	for f, factor := range p.Factors {
		path := yamldoc.Index("factors", f)
		doc.RequireID(path+".name", factor.Name, &names)
		if len(factor.Levels) < 2 {
			doc.Fail(path+".levels", "a factor with fewer than two levels varies nothing", "give it two or more")
			continue
		}
		cells *= len(factor.Levels)
		if cells > maxCells {
			doc.Fail(path, fmt.Sprintf("with this factor there are %d cells, and the limit is %d", cells, maxCells),
				"remove a factor, or some levels")
			return
		}
		var levels []string
		for l, level := range factor.Levels {
			doc.RequireID(p.levelLayer(f, l).path+".name", level.Name, &levels)
		}
	}
	if doc.Err() != nil {
		return
	}
	if blocks := p.blockCount(); blocks > maxBlocks {
		doc.Fail("factors", fmt.Sprintf("everyone would play %d blocks, and the limit is %d", blocks, maxBlocks),
			"take within off a factor, or remove some levels")
	}
	p.refuseSharedKeys(doc)
	p.validateCrossedNames(doc)
}

// refuseSharedKeys keeps a cell from depending on which of two factors comes last.
func (p *Protocol) refuseSharedKeys(doc *yamldoc.Doc) {
	covers := map[string][]string{ // what a key replaces besides itself
		"schedule.shifts": {"schedule.shift_after", "schedule.shift_to"},
		"schedule.detect": {"schedule.detection_offset"},
	}
	setBy := map[string]int{}
	for f, factor := range p.Factors {
		for l := range factor.Levels {
			level := p.levelLayer(f, l)
			for _, key := range level.keys() {
				for _, covered := range append([]string{key}, covers[key]...) {
					if other, taken := setBy[covered]; !taken {
						setBy[covered] = f
					} else if other != f {
						doc.Fail(level.path+"."+key, fmt.Sprintf("the factor %s sets %s too", p.Factors[other].Name, covered),
							"let only one factor set it, or list the combinations as conditions")
						break
					}
				}
			}
		}
	}
}

func (p *Protocol) validateCrossedNames(doc *yamldoc.Doc) {
	crossings := p.crossFactors()
	for i, c := range crossings {
		firstOfCondition := i%p.blockCount() == 0
		clashes := func(earlier crossing) bool {
			return earlier.name == c.name || firstOfCondition && earlier.condition == c.condition
		}
		switch {
		case !yamldoc.IsID(c.name):
			doc.Fail("factors", fmt.Sprintf("the levels' names join to %q, which is over 64 characters", c.name), "shorten them")
		case slices.ContainsFunc(crossings[:i], clashes):
			doc.Fail("factors", fmt.Sprintf("the names of two sets of levels join alike, as in %q", c.name),
				"use _ and not - within a level's name")
		default:
			continue
		}
		return
	}
}
