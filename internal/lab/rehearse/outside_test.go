package rehearse

import (
	"fmt"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

// Held for real, the replies would outlast the test.
const held = `id: held
manager: {kind: mine, timeout: 60s}
least_reply: 30s
distractions: {offers: turn}
schedule: {shift_after: 4, detection_offset: 1, turns: 16}
`

func TestARehearsalAsksTheProgramAndCountsItsFallbacks(t *testing.T) {
	t.Parallel()
	program := outsidetest.Start(t, "mine", outsidetest.Fake{DieAt: 7}.URL(t))
	loader := study.Loader{Managers: must(manager.Registry{}.With(manager.Outside("mine", program)))}
	st, dir := must(loader.Parse("held.yaml", []byte(held), nil)), t.TempDir()
	summary := must(Run(t.Context(), st, dir, Options{Players: 3, Seed: 1, Loader: loader}))
	health := program.Health()
	asked, fallbacks := health.Decisions(), health.Fallbacks()
	notes := strings.Join(summary.Decisions.Notes(), "\n")
	if fallbacks == 0 || fallbacks != asked/7 || !strings.Contains(notes, fmt.Sprintf("%d of %d decisions", fallbacks, asked)) {
		t.Errorf("the program had %d fallbacks in %d decisions, and the summary says %q", fallbacks, asked, notes)
	}

	_, err := Run(t.Context(), must(study.Thaw(st.Freeze())), dir, Options{Players: 3})
	if err == nil || !strings.Contains(err.Error(), "without the manager mine") {
		t.Errorf("without the program: %v", err)
	}
}
