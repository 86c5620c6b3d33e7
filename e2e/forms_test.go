package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/waylay-study/waylay/internal/ops/bot"
	"github.com/waylay-study/waylay/internal/stage/survey"
)

const withHabits = `stages:
  - consent
  - kind: questionnaire
    id: habits
    items:
      - {id: hours, kind: number, text: Hours of games a week, min: 0, max: 2000}
      - {id: note, kind: text, text: Anything to add?, required: false}
      - {id: plays, kind: single, text: Do you play with others?, options: [Yes, No], required: false}
      - {id: where, kind: multiple, text: Where?, options: [At home, Online], show_if: {item: plays, is: Yes}}
      - id: likes
        kind: likert
        required: false
        text: What do you like?
        rows: [{id: a, text: Maps}, {id: b, text: Riddles}, {id: c, text: Fights}, {id: d, text: Talk}]
  - play`

const (
	hoursField = `[name="q.hours"]`
	noteField  = `[name="q.note"]`
	goForward  = "main form button"
)

// openHabits agrees, and comes to the questionnaire of withHabits.
func (b *browser) openHabits(link string) {
	b.t.Helper()
	b.Goto(link)
	b.Click(goForward)
	b.WaitVisible(hoursField)
}

// filledIn is what the page's form would send, without its hidden fields.
func (b *browser) filledIn() string {
	b.t.Helper()
	return eval[string](b, `[...new FormData(document.querySelector("main form"))]
		.filter(([name, value]) => name.startsWith("q.") && value).map(pair => pair.join("=")).join(" ")`)
}

// given lists the answers that are stored, but for those left empty.
func (s *server) given() string {
	s.t.Helper()
	var answers []string
	for _, answer := range s.Export(pilotID).Table("answers.csv") {
		if answer.Get("value") != "" {
			answers = append(answers, answer.Get("item")+"="+answer.Get("value"))
		}
	}
	return strings.Join(answers, " ")
}

func TestANumberIsStoredAsTypedAndNeitherTheWheelNorEnterDisturbsIt(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withHabits))
	b.openHabits(s.Link("ann"))
	b.Type(hoursField, "1,500")
	at := b.middle(hoursField)
	_, err := chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: at[0], Y: at[1], DeltaX: 1, DeltaY: 120})
	check(t, err)
	b.Wait("scrollY > 0")
	equal(t, "after the wheel", b.Value(hoursField), "1,500")

	b.Eval(`window.sent = 0; addEventListener("submit", () => sent++)`)
	b.Press(kb.Enter)
	equal(t, "the focus after Enter", eval[string](b, "document.activeElement.name"), "q.note")
	b.Insert("Mostly chess")
	b.Click(`[name="q.plays"][value="No"]`)
	b.Press(kb.Enter)
	equal(t, "times sent by Enter", eval[int](b, "sent"), 0)

	b.Click(goForward)
	b.WaitText("#problem-hours", "Do you mean 1500 or 1,5?")
	equal(t, "the focus after the question", eval[string](b, "document.activeElement.name"), "q.hours")
	b.Wait(inView(element("#problem-hours")))
	b.Axe("questionnaire-number")
	b.Insert("2,5")
	b.Click(goForward)
	b.WaitTurn(0)
	equal(t, "the answers", s.given(), "hours=2.5 note=Mostly chess plays=No")
}

func TestFormsWorkWithoutScripts(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withHabits))
	b.TurnOffScripts()
	b.openHabits(s.Link("ann"))
	contains(t, b.Text("main"), "Answer this only if")
	b.Type(hoursField, "1,000")
	b.Type(noteField, "Kept")
	b.Click(goForward)
	b.WaitText("#problem-hours", "Do you mean")
	sentTo := eval[string](b, "location.href")
	b.Eval(element(hoursField) + ".value = ''")
	b.Type(hoursField, "١ ٠٠٠")
	b.Click(goForward)
	b.WaitVisible("#game")
	equal(t, "the answers", s.given(), "hours=1000 note=Kept")

	b.Goto(sentTo) // as a phone does when it restores a tab
	b.WaitVisible("#game")
}

func TestAnswersAreKeptUntilTheyAreStoredAndNoLonger(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot(withHabits))
	b.openHabits(s.Link("ann"))
	b.Type(hoursField, "7")
	b.Type(noteField, "Quartermaine")
	for _, option := range []string{`[value="Yes"]`, `[value="Online"]`, `[name="q.b"][value="Agree"]`} {
		b.Click(option)
	}
	const want = "q.hours=7 q.note=Quartermaine q.plays=Yes q.where=Online q.b=Agree"
	b.Reload()
	equal(t, "after a reload", b.filledIn(), want)
	equal(t, "small targets", b.SmallTargets(), "")

	b.Click(".leave a")
	b.Click(`[value="stay"]`)
	b.WaitVisible(hoursField)
	equal(t, "after looking at how to leave", b.filledIn(), want)

	other := b.NewTab()
	other.Goto(s.Link("ann"))
	other.Type(noteField, "Featherstone")
	contains(t, other.Stored(), "Featherstone")
	b.Click(goForward)
	b.WaitTurn(0)
	equal(t, "the answers", s.given(), "hours=7 note=Quartermaine plays=Yes where=Online b=Agree")
	equal(t, "the draft is left", strings.Contains(b.Stored(), "Quartermaine"), false)
	eventually(t, "the other tab's draft to go", func() bool { return !strings.Contains(other.Stored(), "Featherstone") })
}

func TestADraftReachesNobodyElseAndGoesWithWithdrawal(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withHabits))
	visit(t, s.Link("bob")).Submit(bot.Answers{})
	b.openHabits(s.Link("ann"))
	b.Type(noteField, "Quartermaine")
	contains(t, b.Stored(), "Quartermaine")
	b.Goto(s.Link("bob"))
	equal(t, "Bob's form", b.filledIn(), "")
	equal(t, "Ann's draft is left", strings.Contains(b.Stored(), "Quartermaine"), false)

	b.Type(hoursField, "1")
	b.Click(goForward)
	b.WaitTurn(0)
	b.Insert("I am Featherstone")
	other := b.NewTab()
	other.Goto(eval[string](b, "location.href") + "/leave")
	contains(t, b.Stored(), "Featherstone")
	other.Click(`[value="withdraw"]`)
	b.WaitText("h1", "You have withdrawn")
	equal(t, "Bob's line is left", strings.Contains(b.Stored()+other.Stored(), "Featherstone"), false)
}

func TestAFormThatWasAnsweredOnAnotherDeviceIsLeftOnComingBack(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withHabits))
	b.openHabits(s.Link("ann"))
	b.Type(noteField, "Quartermaine")
	visit(t, s.Link("ann")).Advance()
	b.Eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	b.WaitTurn(0)
	equal(t, "the draft is left", strings.Contains(b.Stored(), "Quartermaine"), false)
}

func TestABrowserThatForbidsStorageCanTakePart(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		Storage.prototype.getItem = Storage.prototype.setItem = window.BroadcastChannel = function () {
			throw new DOMException("The operation is insecure.", "SecurityError");
		}`})
	check(t, err)
	b.openHabits(serve(t, pilot(withHabits)).Link("ann"))
	b.Type(hoursField, "7")
	b.Click(goForward)
	b.WaitTurn(0)
	b.Say(1, "look")
}

func TestAJudgesAnswersAreKeptForTheirOwnReplayOnly(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, judgingStudy("stimuli: [{id: a, bot: novice, count: 2}]"))
	b.Goto(visit(t, s.judgeLink("judge")).Submit(bot.Answers{}).Submit(bot.Answers{}).Page.URL.String())
	b.Click(`input[value="An AI"]`)
	b.Type("textarea", "Too tidy")
	before := b.filledIn()
	contains(t, before, "Too tidy")
	b.Reload()
	equal(t, "after a reload", b.filledIn(), before)
	b.Click(goForward)
	b.WaitText("h1", "Replay 2 of 2")
	equal(t, "on the next replay", b.filledIn(), "")
}

func TestAnOptionalChoiceCanBeClearedAndLongTextIsNeverCut(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot(withHabits))
	b.openHabits(s.Link("ann"))
	b.Type(hoursField, "7")
	b.Click(`[value="Yes"]`)
	b.Screenshot("questionnaire-clear")
	b.Click("fieldset.single .clear")
	b.Reload()
	equal(t, "after clearing", b.filledIn(), "q.hours=7")

	b.Type(noteField, strings.Repeat("x", survey.MaxText+1))
	b.Click(goForward)
	b.WaitText("#problem-note", fmt.Sprint("It has ", survey.MaxText+1))
	equal(t, "the text's length", len(b.Value(noteField)), survey.MaxText+1)
}

func TestEveryFormWaitsOutADeadNetwork(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Resize(phone)
	s := serve(t, pilot("schedule: {shift_after: 1, detection_offset: 0, turns: 3}", `stages:
  - consent
  - tutorial
  - play
  - {kind: questionnaire, id: after, items: [{id: note, kind: text, text: Anything to add?}]}
  - debrief`))
	network := s.Proxy()
	offline := func(name, control string) {
		t.Helper()
		network.Offline.Store(true)
		b.Click(control)
		b.WaitText("#sending", "Waiting for the connection")
		b.Wait(inView(element("#sending")))
		b.Screenshot("waiting-" + name)
		network.Offline.Store(false)
	}
	b.Goto(network.Link("ann"))
	offline("consent", goForward)
	b.WaitText("main", "Practice 1 of 6")
	b.Type("#command", b.Text("#asking kbd"))
	offline("tutorial", "#try")
	b.WaitText("main", "Practice 2 of 6")
	equal(t, "the page still says that it waits", eval[bool](b, element("#sending")+" !== null"), false)

	visit(t, s.Link("ann")).Join().Wander(1)
	b.Reload()
	b.Click("#acknowledge")
	b.Say(2, "look")
	b.Say(3, "look")
	offline("finish", "#finish a")
	b.Type(noteField, "Sent from a tunnel")
	offline("questionnaire", goForward)
	b.WaitText("main", "Nearly done")
	offline("debrief", goForward)
	b.WaitText("#completion-code", pilotCode)
	equal(t, "the answers", s.given(), "note=Sent from a tunnel")
	offline("link", ".leave a")
	b.WaitText("h1", "leave the study")
	offline("leave", `[value="withdraw"]`)
	b.WaitText("h1", "You have withdrawn")
}

func TestAFormWhoseAnswerIsLostAppliesOnce(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(`stages:
  - consent
  - kind: questionnaire
    id: quiz
    text: You play by typing.
    items:
      - {id: how, kind: single, text: How do you play?, options: [Type, Shake], check: comprehension, accept: Type}
      - {id: note, kind: text, text: Anything to add?}
  - play`))
	network := s.Proxy()
	b.Goto(network.Link("ann"))
	b.Click(goForward)
	b.Click(`[value="Shake"]`)
	b.Type(noteField, "A long story")
	network.LoseAnswers.Store(true)
	b.Click(goForward)
	b.WaitText("#sending", "Waiting")
	b.Click(`[value="Type"]`)
	equal(t, "the answers on their way", b.filledIn(), "q.how=Shake q.note=A long story")
	network.LoseAnswers.Store(false)
	b.WaitText("#remark", "attempt 2 of 2")
	b.Reload()
	equal(t, "what is not stored yet", b.Value(noteField), "A long story")
	b.Click(`[value="Type"]`)
	b.Click(goForward)
	b.WaitTurn(0)
	equal(t, "the answers", s.given(), "how=Shake how=Type note=A long story")
}
