package e2e

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

// withNoRoom makes the server's writes fail, as on a full disk, while a part of a test runs.
func (s *server) withNoRoom(part func()) {
	s.t.Helper()
	limitFiles := func(bytes uint64) {
		check(s.t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	limitFiles(1)
	part()
	limitFiles(unix.RLIM_INFINITY)
}

func TestOnAFullDiskAFormSaysWhatIsSoAndGoesOnByItself(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withHabits))
	b.openHabits(s.Link("ann"))
	b.Type(hoursField, "7")
	b.Type(noteField, "A long story")
	s.withNoRoom(func() {
		b.Click(goForward)
		b.WaitText("#sending", "That is not saved yet")
		equal(t, "the form", b.filledIn(), "q.hours=7 q.note=A long story")
	})
	b.WaitTurn(0)
	equal(t, "the answers", s.given(), "hours=7 note=A long story")

	b.Click(".leave a")
	s.withNoRoom(func() {
		b.Click(`[value="withdraw"]`)
		b.WaitText("#sending", "Nothing was erased yet")
		b.Axe("withdraw-unsaved")
	})
	b.WaitText("h1", "You have withdrawn")
	equal(t, "answers left", s.Number("SELECT count(*) FROM answers"), 0)
}

func TestOnAFullDiskAFormKeepsItsTextWithoutScripts(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(withHabits))
	ann := visit(t, s.Link("ann")).Submit(bot.Answers{})
	s.withNoRoom(func() {
		ann.Submit(bot.Answers{Values: url.Values{"q.note": {`A "long" story`}, "q.where": {"At home", "Online"}}}).Advance()
		equal(t, "the status", ann.Page.Status, http.StatusServiceUnavailable)
		newcomer := visit(t, s.Link("bob")).Page
		equal(t, "a newcomer's status", newcomer.Status, http.StatusInternalServerError)
		equal(t, "the error page speaks of saving", strings.Contains(newcomer.Text, "saved"), false)
	})
	ann.Submit(bot.Answers{Button: "Try again"})
	contains(t, s.given(), `note=A "long" story plays=Yes where=At home where=Online`)

	s.withNoRoom(func() { equal(t, "the heading", ann.Leave("withdraw").Page.Heading, "Nothing was erased yet") })
	equal(t, "the next heading", ann.Submit(bot.Answers{}).Page.Heading, "You have withdrawn")
}
