package study

import (
	"slices"

	"github.com/waylay-study/waylay/study/trace"
)

// Outside reports whether the cell's manager is another program, for which Begin and Step may have to wait.
func (c *Cell) Outside() bool { return c.Manager.Described != nil }

// Absent names the kinds of manager that the study needs and that this process cannot run now. While there are any,
// nobody new should begin, and the decisions of runs under way fall back.
func (s *Study) Absent() (kinds []string) {
	for _, c := range s.cells {
		if _, known := s.managers.Kind(c.Manager.Kind); !known && !slices.Contains(kinds, c.Manager.Kind) {
			kinds = append(kinds, c.Manager.Kind)
		}
	}
	return kinds
}

func (c *Cell) describeOutside() *trace.Outside {
	if !c.Outside() {
		return nil
	}
	spec, said := c.Manager, c.Manager.Described
	return &trace.Outside{Version: said.Version, About: said.About, Tunes: said.Tunes, Sees: said.Sees,
		TimeoutMS: spec.Timeout.Milliseconds(), Fallback: spec.Fallback.String(), SendsText: spec.SendsText}
}
