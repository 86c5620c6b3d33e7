package e2e

import "testing"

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
