package e2e

import (
	"net/url"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

func TestAHiddenQuestionCannotBlockTheForm(t *testing.T) {
	s := serve(t, pilot(shortRun, `stages:
  - consent
  - play
  - kind: questionnaire
    id: after
    items:
      - {id: plays, kind: single, text: Do you play?, options: [Yes, No]}
      - {id: hours, kind: number, text: Hours a week?, max: 168, show_if: {item: plays, is: Yes}}`))
	visit(t, s.Link("ada")).Join().Wander(6)
	b := newBrowser(t)
	b.Goto(s.Link("ada"))
	b.Click(`[name="q.plays"][value="Yes"]`)
	b.Type(`[name="q.hours"]`, "500")
	b.Click(`[name="q.plays"][value="No"]`)
	b.Click("main button")
	b.WaitText("#completion-code", pilotCode)
}

func TestAQuestionnaireWithNothingToAskSaysSo(t *testing.T) {
	s := serve(t, pilot(shortRun, `stages:
  - consent
  - {kind: questionnaire, id: before, items: [{id: plays, kind: single, text: Do you play?, options: [Yes, No]}]}
  - play
  - kind: questionnaire
    id: after
    items:
      - {id: daily, kind: single, text: Every day?, options: [Yes, No], show_if: {item: plays, is: Yes}}
      - {id: hours, kind: number, text: Hours a day?, show_if: {item: daily, is: Yes}}`))
	visit(t, s.Link("ada")).Submit(bot.Answers{}).Submit(bot.Answers{Values: url.Values{"q.plays": {"No"}}}).Join().Wander(6)
	b := newBrowser(t)
	b.Goto(s.Link("ada"))
	contains(t, b.Text("main"), "nothing to answer")
	b.Axe("questionnaire-empty")
	b.Click("main button")
	b.WaitText("#completion-code", pilotCode)
}
