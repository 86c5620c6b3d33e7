package outside_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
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

func TestTheJudgeMakesAnAnswerInvalid(t *testing.T) {
	bothWays(t, outsidetest.Fake{}, func(t *testing.T, p *outside.Program) {
		unknown := errors.New("there is no type juggling")
		err := p.Decide(t.Context(), question, long, func(json.RawMessage) error { return unknown })
		if h := p.Health(); outcome(err) != "invalid" || !errors.Is(err, unknown) || h.Invalid != 1 || h.Problem != err.Error() {
			t.Errorf("got %v, with %+v", err, h)
		}
	})
}

func TestEachOfManyAskersGetsItsOwnAnswer(t *testing.T) {
	bothWays(t, outsidetest.Fake{Delay: 20 * time.Millisecond}, func(t *testing.T, p *outside.Program) {
		var askers sync.WaitGroup
		for n := range 100 {
			askers.Go(func() {
				q := question
				q.State = json.RawMessage(strconv.Itoa(n))
				if answer, err := decide(p, q, long); err != nil || string(answer.State) != strconv.Itoa(n+1) {
					t.Errorf("asker %d got %s, %v", n, answer.State, err)
				}
			})
		}
		askers.Wait()
	})
}

func TestAnswersMayComeInAnyOrder(t *testing.T) {
	p := outsidetest.Start(t, "mine", python(t, `
print(json.dumps({"id": json.loads(input())["id"], "version": "1"}), flush=True)
for q in reversed([json.loads(input()) for _ in range(3)]):
    print(json.dumps({"id": q["id"], "state": q["turn"]}), flush=True)
sys.stdin.read()`))
	var askers sync.WaitGroup
	for turn := range 3 {
		askers.Go(func() {
			if answer, err := decide(p, wire.Decide{Turn: turn}, long); err != nil || string(answer.State) != strconv.Itoa(turn) {
				t.Errorf("turn %d got %s, %v", turn, answer.State, err)
			}
		})
	}
	askers.Wait()
}

func TestALateAnswerIsDroppedAndRestartsNothing(t *testing.T) {
	bothWays(t, outsidetest.Fake{Delay: 200 * time.Millisecond}, func(t *testing.T, p *outside.Program) {
		if _, err := decide(p, question, 10*time.Millisecond); outcome(err) != "timeout" {
			t.Errorf("got %v", err)
		}
		q := question
		q.State = json.RawMessage("40")
		if answer, err := decide(p, q, long); err != nil || string(answer.State) != "41" {
			t.Errorf("the next decision got %s, %v", answer.State, err)
		}
		if h := p.Health(); !h.Up || h.Timeouts != 1 || h.Restarts != 0 || h.Worst < 200*time.Millisecond {
			t.Errorf("health is %+v", h)
		}
	})
}

func TestADecisionThatDiesIsNotAskedAgain(t *testing.T) {
	for _, way := range []string{"child", "address"} {
		fake := outsidetest.Fake{DieAt: 2, Log: filepath.Join(t.TempDir(), "requests")}
		target := fake.Command()
		if way == "address" {
			target = fake.URL(t)
		}
		p := outsidetest.Start(t, "mine", target)
		var outcomes []string
		for range 5 {
			_, err := decide(p, question, long)
			outcomes = append(outcomes, outcome(err))
		}
		requests, _ := os.ReadFile(fake.Log)
		if got := strings.Join(outcomes, " "); got != "ok error ok error ok" || bytes.Count(requests, []byte(`"decide"`)) != 5 {
			t.Errorf("%s: %s, after the requests\n%s", way, got, requests)
		}
	}
}

func TestAnAskerWhoLeavesIsNoFaultOfTheProgram(t *testing.T) {
	bothWays(t, outsidetest.Fake{Delay: long}, func(t *testing.T, p *outside.Program) {
		ctx, leave := context.WithCancel(t.Context())
		time.AfterFunc(10*time.Millisecond, leave)
		if err := p.Decide(ctx, question, long, nil); !errors.Is(err, context.Canceled) || p.Health().Decisions() != 0 {
			t.Errorf("got %v, with %+v", err, p.Health())
		}
	})
}

func TestAClosedProgramFailsAtOnce(t *testing.T) {
	bothWays(t, outsidetest.Fake{}, func(t *testing.T, p *outside.Program) {
		p.Close()
		if _, err := decide(p, question, long); outcome(err) != "error" || p.Health().Up {
			t.Errorf("got %v, with %+v", err, p.Health())
		}
	})
}
