package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// edit presses one of the designer's buttons, and waits for the page that it brings.
func (b *browser) edit(action string) {
	b.t.Helper()
	b.Eval(`document.body.dataset.old = ""`)
	b.Click(fmt.Sprintf("button[value=%q]", action))
	b.Wait(`document.readyState === "complete" && !("old" in document.body.dataset)`)
}

// set changes a field that can be seen.
func (b *browser) set(path, value string) {
	b.t.Helper()
	b.WaitVisible(fmt.Sprintf("[name=%q]", path))
	b.Fill(path, value)
}

func (b *browser) shows(path string) bool {
	return eval[bool](b, element(fmt.Sprintf("[name=%q]", path))+"?.checkVisibility() ?? false")
}

func (b *browser) axeAt(name, id string) {
	b.t.Helper()
	b.Eval(fmt.Sprintf(`addEventListener("resize", () => document.getElementById(%q).scrollIntoView()); dispatchEvent(new Event("resize"))`, id))
	b.Axe(name)
}

func TestATwoByTwoStudyIsDesignedInTheConsoleAndPlayed(t *testing.T) {
	s := serve(t)
	b := takeUpInvitation(t, s, s.Log)
	b.Click(`a[href="/admin/new"]`)
	b.set("id", pilotID)
	b.Click(`form[action="/admin/new"] button`)
	b.WaitText("#save-state", "Version 1")

	b.edit("add factors")
	b.set("factors[0].name", "policy")
	b.edit("add factors")
	b.set("factors[1].name", "direction")
	for i, level := range [][3]string{{"fight", "diplomacy", "combat"}, {"talk", "combat", "diplomacy"}} {
		path := fmt.Sprintf("factors[1].levels[%d]", i)
		b.set(path+".name", level[0])
		b.Click(fmt.Sprintf(`[data-change="%s.schedule"] summary`, path))
		b.set(path+".schedule.prefer", level[1])
		b.set(path+".schedule.shift_to", level[2])
	}
	b.set("schedule.shift_after", "2")
	b.set("schedule.detection_offset", "1")
	b.set("schedule.turns", "6")
	b.set("consent.text", "You will play a short game.")
	b.set("completion.completed", pilotCode)
	b.edit("remove stages[1]") // the tutorial
	b.edit("plan")
	b.WaitText("#plan", "control-talk")
	b.Click("#plan .timeline:last-of-type summary")
	b.WaitText("#plan .timeline[open]", "After turn 2: asked for diplomacy")
	b.axeAt("design-plan", "plan")
	b.Click("#save")
	b.WaitText("#save-state", "Saved as version 2")
	equal(t, "a setting that a level changes is shown", b.shows("factors[1].levels[0].schedule.prefer"), true)
	equal(t, "a setting that it keeps is shown", b.shows("factors[1].levels[0].schedule.turns"), false)
	b.axeAt("design-factors", "factors[1]")

	b.Tab("Overview")
	b.Click(`button[value="open"]`)
	b.WaitText("main", "The study is open to participants.")
	for _, name := range []string{"a", "b", "c", "d"} {
		contains(t, visit(t, s.Link(name)).Join().Finish().Page.Text, pilotCode)
	}

	data, levels := s.Export(pilotID), map[string][2]string{}
	played := map[string]int{}
	for _, p := range data.Table("participants.csv") {
		levels[p.Get("participant")] = [2]string{p.Get("factor_policy"), p.Get("factor_direction")}
		equal(t, "condition", p.Get("condition"), p.Get("factor_policy")+"-"+p.Get("factor_direction"))
		played[p.Get("condition")]++
	}
	equal(t, "people by condition", fmt.Sprint(played), "map[control-fight:1 control-talk:1 cucb-fight:1 cucb-talk:1]")
	shifts := map[string]string{"fight": "Combat", "talk": "Diplomacy"}
	prompts, offered := 0, map[string]bool{}
	for _, turn := range data.Table("turns.csv") {
		policy, direction := levels[turn.Get("participant")][0], levels[turn.Get("participant")][1]
		offered[policy] = offered[policy] || turn.Get("offered") != ""
		if prompt := turn.Get("prompt"); prompt != "" {
			prompts++
			equal(t, "the prompt's turn", turn.Int("turn"), 2)
			equal(t, prompt, strings.HasPrefix(prompt, "Now play as someone who prefers "+shifts[direction]), true)
		}
	}
	equal(t, "prompts", prompts, 4)
	equal(t, "who was offered distractions", fmt.Sprint(offered), "map[control:false cucb:true]")
}
