package e2e

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/outside/outsidetest"
)

func TestAnOutsideManagerIsChosenWatchedAndMissedInTheConsole(t *testing.T) {
	writer := outsidetest.Fake{Answer: outsidetest.Writing, DieAt: 3,
		Describe: `{"about":"writes each distraction","params":{"k":1,"eager":false,"prompt":"Write one small thing that suits this room, in plain words."}}`}
	s := newServer(t, pilot("schedule: {shift_after: 0, turns: 9}", "distractions: {offers: turn}"))
	usualFlags := s.Flags
	s.Flags = append(usualFlags, "--manager", "writer="+writer.Command())
	s.Start()
	b := takeUpInvitation(t, s, s.Log)
	b.Goto(s.URL + "/admin/s/" + pilotID + "/design")

	const spec = "conditions[0].manager."
	equal(t, "cucb can combine", b.shows(spec+"combine"), true)
	equal(t, "cucb has a timeout", b.shows(spec+"timeout"), false)
	b.set(spec+"kind", "writer")
	equal(t, "the program has cucb's k", b.shows(spec+"k"), false)
	b.set(spec+"params.k", "3")
	b.set(spec+"timeout", "20s")
	b.set(spec+"fallback.kind", "cucb")
	b.set(spec+"fallback.combine", "true")
	b.set("least_reply", "10ms")
	b.set("exclusions.max_fallbacks", "0")
	b.axeAt("design-outside", "conditions[0]")
	b.Click("#save")
	b.WaitText("#review", "writer")
	b.Click("#confirm")
	b.WaitText("#save-state", "Saved as version 2")
	b.WaitText("#plan", "k = 3")
	b.WaitText("#plan", "after 20s; is not sent what players type")
	b.WaitText("#plan", "Least time for a reply")

	visit(t, s.Link("a")).Join().Say("look", "look", "look")
	b.Tab("Monitor")
	b.WaitText("#board", "1 of 3 decisions fell back")
	b.Axe("monitor-outside")
	b.Click(`#board a[href*="/runs/"]`)
	b.WaitText("#decision", "The fallback, cucb")
	b.WaitText("#replay", "+") // the fallback's combined thing
	b.axeAt("replay-fallback", "decision")
	b.Click(`[data-step="-1"]`)
	b.WaitText("#written", "The screw rolls away for good.")
	b.Click("#decision summary")
	b.Axe("replay-written")

	b.Click(`.masthead a[href="/admin/managers"]`)
	b.WaitText("#board", "RuntimeError: the fake was told to die")
	b.Axe("managers")

	s.Kill()
	s.Flags, s.Files = usualFlags, nil
	s.Start()
	b.Goto(s.URL + "/admin/s/" + pilotID)
	b.WaitText("main", "This server cannot run the manager writer, so the study admits nobody new")
	b.Axe("overview-absent")
}

func TestAnOutsideManagerIsPreviewedRehearsedAndReportedInTheConsole(t *testing.T) {
	s := newServer(t, pilot("schedule: {shift_after: 2, detection_offset: 0, turns: 8}", "distractions: {offers: turn}",
		"conditions: [{name: written, manager: {kind: writer, timeout: 20s, fallback: {kind: cucb, combine: true}}}]"))
	s.Flags = append(s.Flags, "--manager", "writer="+outsidetest.Fake{Answer: outsidetest.Writing, DieAt: 4}.URL(t))
	s.Start()
	b := takeUpInvitation(t, s, s.Log)
	overview := s.URL + "/admin/s/" + pilotID

	visit(t, s.Link("a")).Join().Say("look", "look", "look", "mend the sextant", "look", "look", "look", "look").Finish()
	b.Goto(overview + "/results?agents=yes")
	b.WaitText("main", "In written, 1 of the sample’s 5 decisions fell back to cucb")
	b.Wait(element(`img[alt*="written has none, since a report cannot run"]`))
	b.axeAt("results-outside", "decisions")

	// send posts one of the overview's forms, and gives the address and the body of the answer.
	send := func(action string) []string {
		return eval[[]string](b, `(async form => {
			const answer = await fetch(form.action, {method: "POST", body: new URLSearchParams(new FormData(form))})
			return [answer.url, await answer.text()]
		})(`+element(`form[action$="`+action+`"]`)+`)`)
	}
	b.Goto(overview)
	b.WaitText("main", "It asks the real outside manager")
	b.Fill("players", "2")
	equal(t, "the rehearsal's archive has decisions", strings.Contains(send("/rehearse")[1], "decisions.csv"), true)

	b.Fill("stage", eval[string](b, `[...document.querySelectorAll("#preview-stage option")].find(o => o.text === "play").value`))
	b.Goto(send("/preview")[0])
	b.WaitTurn(0)
	b.Say(1, "look")
	b.Say(2, "look")
	b.WaitVisible("#shift")
	b.Click("#acknowledge")
	b.Say(3, "look")
	b.Say(4, "look") // the second decision, and at most one is dropped
	b.WaitText("main", "broken sextant")
	equal(t, "decisions in the study's data", len(s.Export(pilotID).Table("decisions.csv")), 5)
}
