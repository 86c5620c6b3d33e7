package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/waylay-study/waylay/internal/recruit/prolific/prolifictest"
)

// slowLine is a network on which the answer to a first click never comes, though the server gets the form.
type slowLine struct {
	URL      string
	losing   atomic.Bool
	first    chan struct{} // told when a first click has been sent
	answered atomic.Int32  // forms to which the server has replied
}

func newSlowLine(t *testing.T, s *server) *slowLine {
	target, err := url.Parse(s.URL)
	check(t, err)
	line := &slowLine{first: make(chan struct{}, 1)}
	forward := httputil.NewSingleHostReverseProxy(target)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			forward.ServeHTTP(w, r)
			return
		}
		defer line.answered.Add(1)
		if line.losing.Swap(false) {
			body, _ := io.ReadAll(r.Body) // a short one fails the test at the server
			line.first <- struct{}{}
			<-r.Context().Done() // the second click has made the browser drop it
			r = r.WithContext(t.Context())
			r.Body, w = io.NopCloser(bytes.NewReader(body)), httptest.NewRecorder()
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() { front.CloseClientConnections(); front.Close() })
	line.URL = front.URL
	return line
}

// clickTwice presses a button, presses it again while the page is waiting, and returns when the server has answered both.
func (line *slowLine) clickTwice(b *browser, selector string) {
	b.t.Helper()
	b.WaitVisible(selector)
	at, before := b.middle(selector), line.answered.Load()
	line.losing.Store(true)
	b.Do(chromedp.MouseClickXY(at[0], at[1]))
	eventually(b.t, "the first click", func() bool { return len(line.first) > 0 })
	<-line.first
	b.Do(chromedp.MouseClickXY(at[0], at[1]))
	eventually(b.t, "both answers", func() bool { return line.answered.Load() == before+2 })
}

func (s *server) logged(action string) int64 {
	return s.Number(fmt.Sprintf("SELECT count(*) FROM audit WHERE action = '%s'", action))
}

func TestClickingTwiceInTheConsoleAppliesOnce(t *testing.T) {
	s := serve(t, pilot(shortRun))
	line, b := newSlowLine(t, s), newBrowser(t)
	b.Goto(strings.Replace(s.invitation(s.Log), s.URL, line.URL, 1))
	b.Type("#name", "ada")
	b.Type("#password", researcherPassword)
	line.clickTwice(b, "main button")
	b.WaitText("h1", "Studies")

	b.Goto(line.URL + "/admin/s/pilot/access")
	b.Type("#grant-name", "sam")
	line.clickTwice(b, `form[action$="/access"] button`)
	b.WaitText("#invitation", "/admin/welcome/")
	equal(t, "roles set", s.logged("set a role"), 1)

	b.Goto(line.URL + "/admin/new")
	b.Type("#new-id", "fresh")
	line.clickTwice(b, `form[action$="/new"] button`)
	b.WaitText("#save-state", "Version 1")
	b.Fill("title", "Another")
	line.clickTwice(b, "#save")
	b.WaitText("#save-state", "Saved as version 2")

	b.Goto(line.URL + "/admin/s/pilot")
	//nolint:misspell // the library's names
	_, err := chromedp.Call(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "deny"})
	check(t, err)
	b.Fill("players", "2")
	line.clickTwice(b, "#rehearse button")
	equal(t, "rehearsals", s.logged("rehearsed"), 1)
	equal(t, "a refusal is shown", eval[bool](b, element("#problem-rehearse")+" !== null"), false)

	// With a quick server, the second half of a double click lands on the next page.
	b.Click(`button[value="paused"]`)
	b.WaitText(".study-name", "paused")
	at := b.middle(`button[value="open"]`)
	b.Eval(`addEventListener("submit", event => { event.preventDefault(); window.sent = true })`)
	b.Do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	equal(t, "it presses the button that is there now", eval[bool](b, `"sent" in window`), false)
}

func TestBackAndReloadInTheConsoleSendNothing(t *testing.T) {
	s := serve(t, pilot(shortRun))
	visit(t, s.Link("ann")).Join().Say("faff").Finish()
	b := takeUpInvitation(t, s, s.Log)
	const agreeToLeave = `BeforeUnloadEvent.prototype.preventDefault = () => {}` // the designer asks
	// survives leaves the page, comes back and reloads, and requires the same page with nothing done again.
	survives := func(selector, text string) {
		t.Helper()
		b.WaitText(selector, text)
		shown, entries := b.Text(selector), s.Number("SELECT count(*) FROM audit")
		b.Eval(agreeToLeave)
		b.Reload()
		equal(t, "after a reload", b.Text(selector), shown)
		b.Eval(agreeToLeave)
		b.Goto(s.URL + "/admin")
		b.Eval("history.back()")
		b.WaitText(selector, text)
		equal(t, "after Back", b.Text(selector), shown)
		equal(t, "entries in the audit log", s.Number("SELECT count(*) FROM audit"), entries)
	}

	b.Goto(s.URL + prolificTab + "/payments")
	sendProlificFile(b, prolifictest.Export(onProlific("ann", "AWAITING REVIEW", pilotCode, "31")))
	survives("main", "imported: 1")

	b.Tab("Labels")
	b.Type("#keyword", "faff")
	b.Click("main form button")
	survives("main", "1 turn would change")
	other := b.NewTab()
	other.Goto(s.URL + "/admin/s/pilot/labels")
	other.Type("#keyword", "faff")
	other.Fill("label", "magic")
	other.Click("main form button")
	other.Click(`[name="save"]`)
	other.WaitText("#notice", "Saved as version 1")
	b.Click(`[name="save"]`)
	b.WaitText("#overtaken", "which they labelled magic")
	b.Axe("console-labels-overtaken")

	b.Tab("Access")
	b.Type("#grant-name", "sam")
	b.Click(`form[action$="/access"] button`)
	survives("#invitation", "/admin/welcome/")
	b.Eval("history.back()")
	b.Wait(`!location.search`)
	b.Fill("name", "kim")
	b.Click(`form[action$="/access"] button`)
	b.WaitText("#notice", "kim is now an analyst")

	b.Goto(s.URL + "/admin/accounts")
	b.Axe("console-accounts-several")
	b.Click(`[value="reset"]`)
	b.WaitText("h1", "Reset the password of kim?")
	b.Click("#agree")
	survives("#invitation", "/admin/welcome/")
	b.Axe("console-reset")
	contains(t, visit(t, b.Text("#invitation")).Page.Text, "You will sign in as")

	b.Goto(s.URL + "/admin/s/pilot/design")
	b.Click(`button[value="add stages"]`)
	b.WaitVisible(`[name="stages[2].id"]`)
	survives("#save-state", "Not saved yet")
	b.WaitVisible(`[name="stages[2].id"]`)
}

func TestTheConsoleAsksBeforeItDestroys(t *testing.T) {
	s := serve(t, pilot(shortRun))
	visit(t, s.Link("ann")).Join().Finish()
	visit(t, s.Link("bob")).Join().Finish()
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + "/admin/s/pilot")
	b.Type("#test-pid", "hello")
	b.Click("#test button")
	b.WaitText("#test table", "hello")
	b.Eval(element("#test") + ".scrollIntoView()")
	b.Axe("console-test-ids")
	b.Click(`button[value="closed"]`)
	b.WaitText(".study-name", "closed")

	b.Tab("Access")
	erase := func() {
		b.Type("#erase-pid", prolificID("ann"))
		b.Click("#erase button")
		b.WaitText("h1", "Erase this participant?")
	}
	erase()
	b.Axe("console-erase-question")
	b.Click("#cancel")
	b.WaitText("h1", "Access")
	equal(t, "erasures after Cancel", s.logged("erased"), 0)
	erase()
	b.Click("#agree")
	b.WaitText("#notice", "Erased: the turns")
	b.Axe("console-erased")

	b.Type("#destroy-confirm", pilotID)
	b.Click(`form[action$="/destroy"] button`)
	b.WaitText("#question", "2 finishers may still await review")
	b.Axe("console-destroy-question")
	b.Click("#agree")
	b.WaitText("#notice", "Destroyed: the IDs of 2 submissions")
	equal(t, "IDs left", s.Number("SELECT count(*) FROM identities"), 0)

	b.Goto(s.URL + "/admin/nowhere")
	b.Axe("console-not-found")
}

func TestAReplayFollowsARunAndSaysWhenItStops(t *testing.T) {
	s := serve(t, pilot(shortRun))
	ann := visit(t, s.Link("ann")).Join().Say("look")
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + "/admin/s/pilot/monitor")
	b.Click("#board th a")
	b.WaitText("#run", "New turns appear here")
	ann.Say("blorp")
	b.WaitText("#replay .current", "blorp")

	s.Kill()
	b.WaitText("#stale", "not answering")
	b.Axe("console-replay-stopped")
	b.Click(`[data-step="-1"]`)
	b.Wait(element("#turn") + `.value === "2"`)
	contains(t, b.Text("#replay .current"), "blorp")

	s.Start()
	visit(t, s.Link("ann")).Leave("stop")
	b.WaitText("#run", "The run is over")
	equal(t, "the warning", b.Text("#stale"), "")
}

func TestAReplayThatAnsweredAFormDropsWhatIsWithdrawn(t *testing.T) {
	s := serve(t, pilot(shortRun))
	ann := visit(t, s.Link("ann")).Join().Say("blorp")
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + "/admin/s/pilot/monitor")
	b.Click("#board th a")
	b.WaitText("#replay .current", "blorp")
	b.Fill("reason", " ")
	b.Click(`form[action$="/exclude"] button`)
	b.WaitText("#problem-exclude", "Give a reason")
	ann.Leave("withdraw")
	b.WaitText("main", "There are no turns to show")
}

func TestFiguresTextFitsInAnyFont(t *testing.T) {
	s := serve(t, pilot(shortRun))
	visit(t, s.Link("ann")).Join().Finish()
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + "/admin/s/pilot/results")
	b.Eval(`document.querySelector('img[src*="distances-frequency"]').scrollIntoView({block: "end"})`)
	b.Wait(`[...document.images].every(i => i.complete)`)
	b.Screenshot("console-figure")
	// Each figure is laid out in a font that is wider than the one in which it was measured.
	cut := eval[[]string](b, `(async () => {
		const cut = [];
		for (const image of document.querySelectorAll("picture > *")) {
			const file = await (await fetch(image.srcset || image.src)).text();
			const svg = document.body.appendChild(new DOMParser().parseFromString(file, "image/svg+xml").documentElement);
			for (const text of svg.querySelectorAll("text")) {
				text.setAttribute("font-family", "monospace");
				if (text.getBoundingClientRect().right > svg.getBoundingClientRect().right + 1) cut.push(text.textContent);
			}
			svg.remove();
		}
		return cut;
	})()`)
	equal(t, "text that is cut off", strings.Join(cut, "\n"), "")
}
