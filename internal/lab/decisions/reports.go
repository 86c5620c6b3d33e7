package decisions

import (
	"fmt"
	"slices"

	"github.com/waylay-study/waylay/study"
)

// CheckForReport says why a report cannot have agents play a condition, or is nil if it can. A report asks no program: that
// may cost money, and holds up participants. Agents who played under the fallback instead would mislead.
func CheckForReport(s *study.Study, condition string) error {
	absent := s.Absent()
	for _, c := range s.Blocks(study.Assignment{Condition: condition}) {
		switch {
		case c.Outside():
			return fmt.Errorf("its manager, %s, is another program, which a report never asks", c.Manager.Kind)
		case slices.Contains(absent, c.Manager.Kind):
			return fmt.Errorf("its manager, %s, is not built into this program", c.Manager.Kind)
		}
	}
	return nil
}
