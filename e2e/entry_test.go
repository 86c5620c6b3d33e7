package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

// atOnce runs n bots together, and returns the page that each ended on.
func atOnce(t *testing.T, n int, act func(i int, c *bot.Client) (*bot.Page, error)) []*bot.Page {
	t.Helper()
	pages, errs, start := make([]*bot.Page, n), make([]error, n), make(chan struct{})
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() {
			<-start
			pages[i], errs[i] = act(i, bot.New())
		})
	}
	close(start)
	group.Wait()
	for _, err := range errs {
		check(t, err)
	}
	return pages
}

// Reopening a link has broken the run, or made a second record of the person.
func TestTheLinkResumesInAnyBrowserAndMakesOneRecord(t *testing.T) {
	t.Parallel()
	s, ctx := serve(t, pilot()), within(t)
	pages := atOnce(t, 20, func(_ int, c *bot.Client) (*bot.Page, error) { return c.Open(ctx, s.Link("ann")) })
	for _, page := range pages {
		equal(t, "the address", page.URL.String(), pages[0].URL.String())
	}
	equal(t, "records", s.Number("SELECT count(*) FROM participants"), 1)

	first := visit(t, s.Link("ann")).Join().Wander(4)
	second := visit(t, s.Link("ann")).Join()
	equal(t, "the turn in another browser", second.Game.Last().Turn, 4)
	equal(t, "its reply", second.Game.Last().Text, first.Game.Last().Text)
	second.Wander(5)

	again := visit(t, bot.Link(s.URL, pilotID, prolificID("ann"), prolificID("another submission")))
	contains(t, again.Page.Text, "already taken part")
	equal(t, "the run's address is shown", strings.Contains(again.Page.HTML, first.Page.URL.Path), false)
	equal(t, "turns", s.Export(pilotID).Only("participants.csv").Int("turns"), 5)
}

// A second tab has overwritten the identity of the first.
func TestTheNewestTabTakesOverAndTwoPeopleInOneBrowserStayApart(t *testing.T) {
	t.Parallel()
	ann := newBrowser(t)
	s := serve(t, pilot())
	ann.Join(s.Link("ann"))
	bob := ann.NewTab()
	bob.Join(s.Link("bob"))
	ann.Say(1, "go north")
	bob.Say(1, "go south")

	ann.Insert("talk to Pip")
	newer := ann.NewTab()
	newer.Goto(s.Link("ann"))
	newer.WaitTurn(1)
	contains(t, newer.Reply(), "Schoolroom")
	ann.WaitVisible("#replaced")
	newer.Say(2, "look")

	ann.Click("#replaced a")
	ann.WaitTurn(2)
	equal(t, "the first tab's draft", ann.Value("#command"), "talk to Pip")
	newer.WaitVisible("#replaced")
	bob.Say(2, "go north")
	contains(t, bob.Reply(), "Market Square")
	equal(t, "turns", len(s.Export(pilotID).Table("turns.csv")), 4)
}

// A refresh has let people escape a failed check.
func TestReloadBackAndATypedAddressChangeNoAttemptOrStage(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(withTutorial))
	b.Goto(s.Link("ann"))
	b.Click("main form button")
	b.Type("#command", "")
	b.Enter("xyzzy")
	b.WaitText("#asking", "Not quite")
	address := eval[string](b, "location.href")
	for _, escape := range []func(){
		b.Reload,
		func() { b.Goto(s.URL); b.Eval("setTimeout(() => history.back())") },
		func() { b.Goto(address + "/tutorial"); b.Goto(address + "?stage=2&step=9") },
		func() { b.Goto(s.Link("ann")) },
	} {
		escape()
		b.WaitText("#asking", "Not quite")
		b.WaitText("main", "Practice 1 of 6")
	}
	b.Type("#command", "")
	b.Enter("xyzzy") // the second miss, and not a first one again
	b.WaitText("main", "Practice 2 of 6")
}

func TestAFormFromAnEarlierPageChangesNothing(t *testing.T) {
	t.Parallel()
	ann := visit(t, serve(t, pilot(withTutorial)).Link("ann"))
	consent := ann.Page
	lesson := ann.Submit(bot.Answers{}).Page
	now := ann.Submit(bot.Answers{}).Page.Text
	contains(t, now, "Practice 2 of 6")
	for _, stale := range []struct {
		page    *bot.Page
		answers bot.Answers
	}{
		{consent, bot.Answers{}},
		{lesson, bot.Answers{}},
		{lesson, bot.Answers{Values: url.Values{"stage": {"2"}, "step": {"6"}}}},
	} {
		ann.Page = stale.page
		equal(t, "the page", ann.Submit(stale.answers).Page.Text, now)
	}
	ann.Page = consent
	equal(t, "the page after declining, and then staying", ann.Submit(bot.Answers{Button: "decline"}).Submit(bot.Answers{}).Page.Text, now)
}

// A double click has completed a study twice.
func TestARepeatedFormOrCommandAppliesOnce(t *testing.T) {
	t.Parallel()
	s, ctx := serve(t, pilot(withTutorial, shortRun, "places: 1")), within(t)
	ann := visit(t, s.Link("ann"))
	for _, next := range []string{"Practice 1 of 6", "Practice 2 of 6"} {
		for _, page := range atOnce(t, 5, func(_ int, c *bot.Client) (*bot.Page, error) { return c.Submit(ctx, ann.Page, bot.Answers{}) }) {
			contains(t, page.Text, next)
		}
		ann.Reload()
	}
	ann.Join()
	for turn := 1; turn <= 6; turn++ {
		check(t, ann.Game.Send(ctx, turn, "talk to Nell"))
		check(t, ann.Game.Send(ctx, turn, "talk to Nell"))
		equal(t, "the second reply", string(ann.Read().Raw), string(ann.Read().Raw))
	}
	tables := s.Export(pilotID)
	checkNumbering(t, tables.Table("turns.csv"), 6)
	equal(t, "status", tables.Only("participants.csv").Get("status"), "completed")
}

// Merely opening a link has used it up.
func TestLookingPreviewingAndDecliningTakeNoPlace(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot("id: demo", "places: 1", shortRun))
	link := func(name string) string { return strings.Replace(s.Link(name), pilotID, "demo", 1) }
	visit(t, link("looks")).Reload()
	visit(t, link("declines")).Submit(bot.Answers{Button: "decline"})
	preview := visit(t, s.URL+"/preview").Join().Finish()
	contains(t, preview.Page.Text, "This was a preview")
	equal(t, "a preview shows the code", strings.Contains(preview.Page.HTML, pilotCode), false)

	visit(t, link("ann")).Join().Say("look")
	contains(t, visit(t, link("late")).Advance().Page.Heading, "full")
	tables := s.Export("demo")
	equal(t, "turns", tables.Only("participants.csv").Int("turns"), 1)
	equal(t, "the command", tables.Only("turns.csv").Get("command"), "look")
}

func TestABadLinkGetsAHelpfulPageAndNoRecord(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot())
	for query, want := range map[string]string{
		"":                     "lacks PROLIFIC_PID",
		"?PROLIFIC_PID=abc123": "lacks PROLIFIC_PID or SESSION_ID",
		"?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}": "placeholders",
		"?PROLIFIC_PID=%3Cb%3E&SESSION_ID=abc123":                                              "characters that Prolific does not use",
	} {
		page := visit(t, s.URL+"/s/"+pilotID+query).Page
		equal(t, "the status for "+query, page.Status, http.StatusBadRequest)
		contains(t, page.Text, want)
	}
	equal(t, "records", s.Number("SELECT count(*) FROM participants"), 0)
}

// A burst of arrivals has broken assignment.
func TestTwoHundredAtOnceFor120PlacesFillThemEvenly(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot("places: 120",
		"conditions: [{name: a, manager: {kind: cucb}}, {name: b, manager: {kind: none}}, {name: c, manager: {kind: random}}]"))
	ctx := within(t)
	playing, refused := 0, 0
	for _, page := range atOnce(t, 200, func(i int, c *bot.Client) (*bot.Page, error) {
		page, err := c.Open(ctx, s.Link(fmt.Sprint(i)))
		if err != nil {
			return nil, err
		}
		return c.Advance(ctx, page)
	}) {
		if page.Socket != nil {
			playing++
		} else if strings.Contains(page.Heading, "full") && strings.Contains(page.Text, "Return to Prolific") {
			refused++
		}
	}
	equal(t, "playing", playing, 120)
	equal(t, "refused politely", refused, 80)
	assigned := map[string]int{}
	for _, p := range s.Export(pilotID).Table("participants.csv") {
		assigned[p.Get("condition")]++
	}
	equal(t, "conditions", fmt.Sprint(assigned), "map[a:40 b:40 c:40]")
}

func TestDecliningLeadsBackToProlificAndCanBeReconsidered(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot("completion: {completed: "+pilotCode+", no_consent: NOCONSENT}"))
	ann := visit(t, s.Link("ann")).Submit(bot.Answers{Button: "I do not agree"})
	equal(t, "the code", ann.Page.Code, "NOCONSENT")
	contains(t, ann.Page.HTML, "https://app.prolific.com/submissions/complete?cc=NOCONSENT")
	equal(t, "people exported", len(s.Export(pilotID).Table("participants.csv")), 0)
	ann.Submit(bot.Answers{Button: "reconsider"}).Join().Say("look")
}
