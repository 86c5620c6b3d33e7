package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

func pilotOfMine(settings ...string) string {
	return pilot(append(settings, "conditions: [{name: a, manager: {kind: mine, timeout: 20s}}]",
		"schedule: {shift_after: 0, turns: 6}", "distractions: {offers: turn}")...)
}

// outcomesOf lists how the pilot's decisions ended.
func outcomesOf(s *server) string {
	var outcomes []string
	for _, decision := range s.Export(pilotID).Table("decisions.csv") {
		outcomes = append(outcomes, decision.Get("outcome"))
	}
	return strings.Join(outcomes, " ")
}

func TestARestartWithABrokenProgramStrandsNobodyAndPublishesOnceItIsMended(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the program is a shell script")
	}
	t.Parallel()
	script := filepath.Join(t.TempDir(), "manager.sh")
	write := func(text string) { check(t, os.WriteFile(script, []byte(text), 0o600)) }
	const broken = "echo 'ImportError: numpy' >&2; exit 1"
	working := "exec " + outsidetest.Fake{}.Command()
	s := newServer(t, pilotOfMine())
	s.Flags = append(s.Flags, "--manager", "mine=sh '"+script+"'")

	// With nothing published there is nobody to strand, and no description to freeze.
	write(broken)
	args := append([]string{"serve", "--addr", "127.0.0.1:0", "--data", s.Data, s.Files[0]}, s.Flags...)
	said, err := exec.CommandContext(within(t), binary, args...).CombinedOutput()
	equal(t, "the first start's end", fmt.Sprint(err), "exit status 1")
	contains(t, string(said), "ImportError: numpy")

	write(working)
	s.Start()
	ann := visit(t, s.Link("ann")).Join().Say("look")
	s.Kill()
	write(broken)
	check(t, os.WriteFile(s.Files[0], []byte(pilotOfMine("title: The second version")), 0o600))
	s.Start()
	contains(t, s.Log(), "admits nobody new")
	check(t, ann.Game.Reconnect(within(t)))
	ann.Say("look")
	if visit(t, s.Link("bob")).Page.Form != nil {
		t.Error("someone new was asked for consent")
	}

	write(working)
	eventually(t, "the file's publication", func() bool { return strings.Contains(s.Log(), "published a study file") })
	ann.Say("look")
	contains(t, visit(t, s.Link("bob")).Page.HTML, "The second version")
	equal(t, "the outcomes", outcomesOf(s), "ok error ok")
}

func TestAStoppingServerLetsADecisionUnderWayFinish(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no SIGTERM")
	}
	t.Parallel()
	fake := outsidetest.Fake{Delay: 500 * time.Millisecond, Log: filepath.Join(t.TempDir(), "requests")}
	s := newServer(t, pilotOfMine())
	s.Flags = append(s.Flags, "--manager", "mine="+fake.Command())
	s.Start()
	check(t, visit(t, s.Link("ann")).Join().Game.Send(within(t), 1, "look"))
	eventually(t, "the request", func() bool {
		requests, _ := os.ReadFile(fake.Log)
		return strings.Contains(string(requests), `"turn":1,`)
	})
	check(t, s.process.Process.Signal(syscall.SIGTERM))
	<-s.exited
	equal(t, "the outcomes", outcomesOf(s), "ok")
}
