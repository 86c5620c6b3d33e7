package participant

import (
	"slices"
	"testing"

	"github.com/waylay-study/waylay/study"
)

func TestEveryKindOfStageHasAPage(t *testing.T) {
	for _, kind := range study.StageKinds() {
		hasPage := slices.ContainsFunc(stagePages(), func(p stagePage) bool { return p.kind == kind })
		if !hasPage && kind != study.StageBlocks { // which only holds other stages
			t.Errorf("stagePages has no line for %s", kind)
		}
	}
}
