package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

// serveSlowly serves a study whose outside manager is asked on every turn. asked counts the questions so far.
func serveSlowly(t *testing.T, delay time.Duration) (s *server, asked func() int) {
	log := filepath.Join(t.TempDir(), "requests")
	s = newServer(t, pilot("conditions: [{name: slow, manager: {kind: mine, timeout: 30s}}]",
		"schedule: {shift_after: 0}", "distractions: {offers: turn}"))
	s.Flags = append(s.Flags, "--manager", "mine="+outsidetest.Fake{Delay: delay, Log: log}.Command())
	s.Start()
	return s, func() int {
		requests, err := os.ReadFile(log)
		check(t, err)
		return strings.Count(string(requests), `"type":"decide"`)
	}
}

// The manager takes longer than the page would wait for a server in another study.
func TestAPlayerSeesAndHearsThatTheGameIsThinking(t *testing.T) {
	t.Parallel()
	s, asked := serveSlowly(t, 7*time.Second)
	b := newBrowser(t)
	b.Resize(phone)
	b.Join(s.Link("ann"))
	b.Eval(`window.links = []; new MutationObserver(() => links.push(link.dataset.state)).observe(link, {attributes: true})`)
	b.Enter("look")
	b.WaitText("#transcript .thinking", "The game is thinking")
	b.WaitText("#thinking[role=status]", "The game is thinking")
	b.Screenshot("thinking")
	b.WaitTurn(1)
	equal(t, "signs left", eval[int](b, `document.querySelectorAll(".thinking, #thinking:not(:empty)").length`), 0)
	equal(t, "changes of the connection", eval[string](b, `links.join()`), "")

	b.Enter("explore")
	eventually(t, "the second question", func() bool { return asked() == 2 })
	b.Reload()
	b.WaitTurn(2)
	equal(t, "questions", asked(), 2)
	equal(t, "decisions stored", s.Number("SELECT count(*) FROM decisions WHERE outcome = 'ok'"), 2)
}

func TestAKillInMidDecisionStoresOneDecision(t *testing.T) {
	t.Parallel()
	s, asked := serveSlowly(t, 2*time.Second)
	ann := visit(t, s.Link("ann")).Join()
	check(t, ann.Game.Send(within(t), 1, "look"))
	eventually(t, "the question", func() bool { return asked() == 1 })
	s.Kill()
	s.Start()
	check(t, ann.Game.Reconnect(within(t)))
	check(t, ann.Game.Send(within(t), 1, "look"))
	equal(t, "the turn", ann.Read().Seq, 1)
	equal(t, "decisions stored", s.Number("SELECT sum(json_array_length(detail, '$.decisions')) FROM turns"), 1)
	equal(t, "decisions counted", s.Number("SELECT count(*) FROM decisions WHERE outcome = 'ok'"), 1)
	waylay(t, "", "verify", "--data", s.Data)
}
