package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

const doubleTap = 150 * time.Millisecond

func TestADoubleTapPlaysOneTurnAndSkipsNoReply(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot("schedule: {shift_after: 3, detection_offset: 0, turns: 5}"))
	b.Join(s.Link("ann"))
	b.Say(1, "go south")
	b.TapTwice("#exits [value=north]", doubleTap, func() { b.WaitTurn(2) })
	equal(t, "lines sent", eval[int](b, `document.querySelectorAll(".typed").length`), 2)

	b.Click("#exits [value=north]")
	b.WaitTurn(3)
	b.Click("#acknowledge")
	b.Say(4, "look")
	b.Insert("look")
	b.Eval(`window.followed = false; document.querySelector("#finish a").addEventListener("click", () => followed = true)`)
	b.TapTwice("#command-form [type=submit]", doubleTap, func() { b.WaitVisible("#finish") })
	equal(t, "Continue was pressed", eval[bool](b, "window.followed !== false"), false)
	b.Click("#finish a")
	b.WaitText("#completion-code", pilotCode)
}

func TestTwoTapsWithAPauseBetweenThemAreTwoTurns(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	b.Join(serve(t, pilot()).Link("ann"))
	b.Say(1, "go south")
	b.TapTwice("#exits [value=north]", 600*time.Millisecond, func() { b.WaitTurn(2) })
	b.WaitTurn(3)
}

func TestADoubleTapDoesNotSendTheNextPageToo(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot(`stages:
  - consent
  - {kind: questionnaire, id: one, items: [{id: first, kind: text, text: Any thoughts?, required: false}]}
  - {kind: questionnaire, id: two, items: [{id: second, kind: text, text: Any more?, required: false}]}
  - play`))
	b.Goto(visit(t, s.Link("ann")).Submit(bot.Answers{}).Page.URL.String())
	b.TapTwice(goForward, doubleTap, func() {
		b.WaitText("main", "Any more?")
		b.Eval(`window.sent = false; addEventListener("submit", () => sent = true)`)
	})
	equal(t, "the second page was sent", eval[bool](b, "window.sent !== false"), false)
}

func TestUpIsLeftToAnInputMethodWhileItComposes(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Join(serve(t, pilot()).Link("ann"))
	b.Say(1, "look")
	_, err := chromedp.Call(b.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "きた", SelectionStart: 2, SelectionEnd: 2})
	check(t, err)
	b.Press(kb.ArrowUp)
	equal(t, "while composing", b.Value("#command"), "きた")
	b.Insert("北")
	b.Press(kb.ArrowUp)
	equal(t, "afterwards", b.Value("#command"), "look")
}

func TestATranslatedPageStillPlays(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withTutorial))
	b.Goto(s.Link("ann"))
	b.Click(goForward)
	b.WaitVisible("#asking kbd")
	equal(t, "the command to type may be translated", eval[bool](b, element("#asking kbd")+".translate"), false)
	visit(t, s.Link("ann")).Advance()
	b.Reload()
	b.WaitTurn(0)
	b.Eval(`document.querySelector("#exits [value=north]").innerHTML = "<font><font>↑ norte</font></font>"`)
	b.Click("#exits font font")
	b.WaitTurn(1)
	equal(t, "the command", s.Export(pilotID).Only("turns.csv").Get("command"), "go north")
}

func TestAPhoneThatRegainsItsNetworkWaitsToBeAsked(t *testing.T) {
	t.Parallel()
	onPhone, laptop := newBrowser(t), newBrowser(t)
	s := serve(t, pilot())
	network := s.Proxy()
	onPhone.Join(network.Link("ann"))
	network.Offline.Store(true)
	network.Cut()
	onPhone.WaitText("#link", "Reconnecting")
	laptop.Goto(s.Link("ann"))
	laptop.WaitTurn(0)
	network.Offline.Store(false)
	onPhone.WaitVisible("#replaced")
	laptop.Say(1, "look")

	onPhone.Click("#replaced a")
	laptop.WaitVisible("#replaced")
	onPhone.WaitTurn(1)
	onPhone.Say(2, "look")
}

func TestOnAPhoneLeavingIsOneTapAwayAndEveryTargetIsLargeEnough(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	b.Goto(serve(t, pilot(withSharing, "aids: {tappable_things: true}")).Link("ann"))
	equal(t, "small targets at consent", b.SmallTargets(), "")
	b.Click(goForward)
	b.WaitTurn(0)
	for _, size := range []screen{keyboard, phone} {
		b.Resize(size)
		equal(t, "small targets in play", b.SmallTargets(), "")
		b.Click("#panel-toggle")
		b.WaitVisible(".leave a")
		b.Wait(inView(element(".leave a")))
		equal(t, "small targets in the guide", b.SmallTargets(), "")
		b.Click("#panel-toggle")
	}
	b.Resize(desktop)
	b.Wait(inView(element(".leave a")))
	b.Click(".leave a")
	b.WaitText("h1", "leave the study")
}

func TestAPreviewsGamePageSaysThatItIsOne(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot("id: demo"), pilot())
	b.Join(s.URL + "/preview")
	b.WaitText("#preview", "Preview")
	b.Wait(inView(element("#preview")) + "&&" + inView(element("#panel-toggle")))
	b.Axe("play-preview", keyboard)
	b.Join(s.Link("ann"))
	equal(t, "a real game says so", eval[bool](b, element("#preview")+" !== null"), false)
}
