package outside_test

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/internal/outside"
	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

// long is a timeout that a working program never meets.
const long = time.Minute

var question = wire.Decide{Run: "r", Seed: 4, Types: []string{"combat", "crafting", "magic"}}

func decide(p *outside.Program, q wire.Decide, timeout time.Duration) (answer wire.Answer, err error) {
	err = p.Decide(context.Background(), q, timeout, func(data json.RawMessage) error { return json.Unmarshal(data, &answer) })
	return answer, err
}

// bothWays runs a test against a fake as a child, and at an address.
func bothWays(t *testing.T, fake outsidetest.Fake, test func(*testing.T, *outside.Program)) {
	t.Run("child", func(t *testing.T) { test(t, outsidetest.Start(t, "mine", fake.Command())) })
	t.Run("address", func(t *testing.T) { test(t, outsidetest.Start(t, "mine", fake.URL(t))) })
}

func TestAProgramDescribesItselfAndDecides(t *testing.T) {
	bothWays(t, outsidetest.Fake{Describe: `{"about":"guesses","params":{"k":2}}`}, func(t *testing.T, p *outside.Program) {
		if d, ok := p.Description(); !ok || d.Version != outsidetest.Version || string(d.Params) != `{"k":2}` {
			t.Errorf("described as %+v", d)
		}
		q := question
		q.State = json.RawMessage("6")
		answer, err := decide(p, q, long)
		if err != nil || string(answer.Offer[0]) != `"crafting"` || string(answer.State) != "7" || answer.ID != 2 {
			t.Fatalf("answered %+v, %v", answer, err)
		}
		if h := p.Health(); !h.Up || h.OK != 1 || h.Fallbacks() != 0 || h.Median <= 0 || h.Problem != "" || h.About != "guesses" {
			t.Errorf("health is %+v", h)
		}
	})
}
