package e2e

import (
	"testing"

	"github.com/waylay-study/waylay/internal/ops/bot"
)

func TestEntryPagesAreAccessible(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	demo, s := serve(t), serve(t, pilot(), "id: draft\n")
	visit(t, s.Link("ann")).Advance()
	for _, page := range []struct{ name, link, words string }{
		{"home", demo.URL, "Preview the demo"},
		{"consent", demo.URL + "/preview", "I agree"},
		{"bad-link", demo.URL + "/s/demo", "not complete"},
		{"not-found", demo.URL + "/nowhere", "no such page"},
		{"not-open", bot.Link(s.URL, "draft", prolificID("ann"), prolificID("first")), "not open"},
		{"taken-part", bot.Link(s.URL, pilotID, prolificID("ann"), prolificID("second")), "already taken part"},
	} {
		b.Goto(page.link)
		b.WaitText("main", page.words)
		b.Axe(page.name)
	}
}

func TestLastPagesAreAccessible(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot(shortRun, "places: 2"))
	late := visit(t, s.Link("late"))
	visit(t, s.Link("declined")).Submit(bot.Answers{Button: "decline"})
	visit(t, s.Link("completed")).Join().Finish()
	visit(t, s.Link("interrupted")).Advance()
	late.Advance()
	corruptSnapshots(s)
	for _, page := range []struct{ name, words string }{
		{"declined", "not joined"}, {"completed", pilotCode}, {"interrupted", "cannot go on"}, {"late", "full"},
	} {
		b.Goto(s.Link(page.name))
		b.WaitText("main", page.words)
		b.Axe(page.name)
	}
}

func corruptSnapshots(s *server) {
	s.t.Helper()
	_, err := s.DB().Exec("UPDATE participants SET snapshot = x'7b00ff' WHERE status = 'active'")
	check(s.t, err)
}

func TestTheTutorialIsAccessible(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.Goto(serve(t, pilot(withTutorial)).Link("ann"))
	b.Click("main form button")
	b.WaitText("main", "Practice 1 of 6")
	b.Axe("tutorial-first", keyboard)
	b.Type("#command", "")
	b.Enter(b.Text("#asking kbd"))
	b.WaitText("main", "Practice 2 of 6")
	b.Enter("xyzzy")
	b.WaitText("main", "Not quite")
	b.Axe("tutorial-miss", keyboard)
	for _, next := range []string{"3 of 6", "4 of 6", "5 of 6", "6 of 6", "You are ready"} {
		b.Enter(b.Text("#asking kbd"))
		b.WaitText("main", next)
	}
	b.Axe("tutorial-ready")
}

func TestThePlayPageIsAccessible(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	link := serve(t, pilot("schedule: {shift_after: 3, detection_offset: 0, turns: 6}")).Link("ann")
	b.Join(link)
	b.Axe("play-opening", keyboard)
	b.Say(1, "talk to Nell")
	b.Say(2, "go north")
	b.Axe("play-room", keyboard)

	b.Resize(phone)
	b.Click("#panel-toggle")
	b.WaitVisible("#map")
	b.Axe("play-guide")
	b.Click("#panel-toggle")
	b.WaitVisible("#command")

	b.Say(3, "talk to Pip")
	b.WaitVisible("#shift")
	b.Axe("play-shift", keyboard)
	b.Click("#acknowledge")
	b.Wait(`!document.querySelector("#shift").open`)

	other := b.NewTab()
	other.Goto(link)
	b.WaitVisible("#replaced")
	b.Axe("play-replaced")
	other.WaitTurn(3)
	other.Click("#acknowledge")
	other.Say(4, "go east")
	other.Say(5, "go south")
	other.Say(6, "go west")
	other.WaitVisible("#finish")
	other.Axe("play-finished")
}

func TestTheOptionalAidsAreAccessibleAndRecorded(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot("aids: {tappable_things: true, completions: true}"))
	b.Join(s.Link("ann"))
	b.Click("#things button")
	b.WaitTurn(1)
	turn := s.Export(pilotID).Only("turns.csv")
	equal(t, "aids", turn.Get("aids"), "tappable_things")
	equal(t, "action", turn.Get("action_type"), "diplomacy")
	b.Axe("play-aids", keyboard)
}
