package e2e

import (
	"net/url"
	"os"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

const withSharing = "consent: {text: You will play a short game., public_sharing: My data may be published.}"

func TestAConsentTextThatChangedWhileItWasReadSaysSo(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withSharing))
	b.Goto(s.Link("ann"))
	b.Click(`[name="share"]`)
	b.Reload()
	equal(t, "the tick after a reload", eval[bool](b, element(`[name="share"]`)+".checked"), true)
	s.Kill()
	edited := pilot("consent: {text: You will play a long game., public_sharing: My data may be sold.}")
	check(t, os.WriteFile(s.Files[0], []byte(edited), 0o600))
	b.Click(goForward)
	b.WaitText("#sending", "Waiting for the connection")
	s.Start()

	b.WaitText("[role=alert]", "changed this text while you were reading it")
	contains(t, b.Text("main"), "a long game")
	equal(t, "the tick beside another statement", eval[bool](b, element(`[name="share"]`)+".checked"), false)
	equal(t, "consents", s.Number("SELECT count(*) FROM participants WHERE consented_at > 0"), 0)
	b.Axe("consent-changed")
	b.Click(goForward)
	b.WaitTurn(0)
}

func TestDecliningAfterAgreeingInAnotherTabOffersWithdrawal(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot())
	b.Goto(s.Link("ann"))
	b.NewTab().Join(s.Link("ann"))
	b.Click(`[value="decline"]`)
	b.WaitText("[role=alert]", "you had already agreed")
	b.Axe("leave-declined")
	b.Click(`[value="withdraw"]`)
	b.WaitText("h1", "You have withdrawn")
}

func TestAgreeingAgainCanTakeAPermissionBackButNotGiveOne(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(withSharing))
	ann := visit(t, s.Link("ann"))
	form, ticked := ann.Page, bot.Answers{Values: url.Values{"share": {"yes"}}}
	for _, step := range []struct {
		answers bot.Answers
		want    int64
	}{{ticked, 1}, {ticked, 1}, {bot.Answers{}, 0}, {ticked, 0}} {
		ann.Page = form
		ann.Submit(step.answers)
		equal(t, "may be published", s.Number("SELECT may_publish FROM participants"), step.want)
	}
}
