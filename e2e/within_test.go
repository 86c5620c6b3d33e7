package e2e

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/reply"
	"github.com/waylay-study/waylay/internal/ops/bot"
)

// The levels' names are words that no page has, so that a test can look for them there.
const withinStudy = `id: pilot
consent: {text: You will play two short games.}
completion: {completed: ` + pilotCode + `}
manager: none
schedule: {prefer: diplomacy, detection_offset: 0, turns: 5}
factors:
  - name: pacing
    within: true
    levels:
      - name: restless
        prompts: {opening: Begin by talking.}
        schedule: {shifts: [{after: 1, to: crafting, prompt: Now make things.}, {after: 3, to: magic, prompt: Now cast spells.}]}
      - name: steadfast
        prompts: {opening: Begin slowly.}
        schedule: {shifts: [{after: 2, to: magic, prompt: Now try magic.}]}
        aids: {tappable_exits: false}
stages:
  - consent
  - kind: blocks
    stages:
      - play
      - kind: questionnaire
        id: midway
        title: A quick question
        during: [2]
        items:
          - {id: lost, kind: single, text: "Do you feel lost?", options: ["Yes", "No"]}
          - {id: minutes, kind: number, text: "For how many minutes?", min: 0, show_if: {item: lost, is: "Yes"}}
      - kind: questionnaire
        id: after
        items:
          - {id: fun, kind: single, text: "Was it fun?", options: [A little, A lot]}
          - {id: rushed, kind: single, text: "Were you rushed?", options: ["Yes", "No"], show_if: {factor: pacing, is: [restless]}}
`

// shiftsOf gives, for each level of withinStudy, the prompt that follows a turn of its block.
var shiftsOf = map[string]map[int]string{
	"restless":  {1: "Now make things.", 3: "Now cast spells."},
	"steadfast": {2: "Now try magic."},
}

func choiceOf(id, value string) string { return fmt.Sprintf("[name='q.%s'][value='%s']", id, value) }

// cellsOf gives some columns of a table, a line for each row.
func cellsOf(rows []row, columns ...string) string {
	var lines []string
	for _, r := range rows {
		var cells []string
		for _, column := range columns {
			cells = append(cells, r.Get(column))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, "\n")
}

func requireNoLevel(t *testing.T, sent string) {
	t.Helper()
	for _, secret := range []string{"pacing", "restless", "steadfast"} {
		if strings.Contains(sent, secret) {
			t.Errorf("%q reached the browser", secret)
		}
	}
}

// answerMidway answers in the first block across a reload and a refusal, and in the second plainly. It returns the rows
// that answers.csv should have.
func answerMidway(b *browser, block int) []string {
	b.WaitText("#interlude", "Do you feel lost?")
	b.Wait(`document.activeElement.id === "interlude"`)
	b.Wait(element("#playing") + ".hidden")
	if block == 2 {
		b.Click(choiceOf("lost", "No"))
		b.Click("#questions [type=submit]")
		return []string{"midway,lost,No,2,7"}
	}
	b.Axe("question-in-play")
	b.Click(choiceOf("lost", "Yes"))
	b.Type("[name='q.minutes']", "a few")
	b.Reload()
	b.WaitTurn(2)
	if eval[bool](b, element("#shift")+".open") { // the latest turn's instruction is put up again
		b.Click("#acknowledge")
	}
	equal(b.t, "the answer after a reload", b.Value("[name='q.minutes']"), "a few")
	b.Click("#questions [type=submit]")
	b.WaitText("#problem-minutes", "one number")
	b.Insert("2,5")
	b.Click("#questions [type=submit]")
	return []string{"midway,lost,Yes,1,2", "midway,minutes,2.5,1,2"}
}

func TestSomeoneGoesThroughBlocksAndQuestionsAcrossAReloadAndAKill(t *testing.T) {
	t.Parallel()
	b, s := newBrowser(t), serve(t, withinStudy)
	b.Resize(phone)
	b.Join(s.Link("ann"))
	levels := []string{"restless", "steadfast"}
	if b.Text("#instruction") == "Begin slowly." {
		slices.Reverse(levels)
	}
	var turns, answers, blocks []string
	for i, level := range levels {
		block, phase := i+1, 0
		blocks = append(blocks, fmt.Sprint(block, ",", level))
		b.WaitTurn(0)
		b.WaitText("#transcript", fmt.Sprintf("Game %d of 2.", block))
		equal(t, "the turns left", b.Text("#turns-left"), "5 turns left")
		equal(t, "whether exits can be tapped", eval[bool](b, element("#exits")+" !== null"), level == "restless")
		b.Screenshot(fmt.Sprint("block-", block))
		for j, line := range []string{"go north", "go south", "look", "wait", "inventory"} {
			turn := j + 1
			b.Click("#command")
			b.Say(turn, line)
			turns = append(turns, fmt.Sprintf("%d,%d,%d,%d,%s", 5*i+turn, block, turn, phase, line))
			if prompt, shifts := shiftsOf[level][turn]; shifts {
				phase++
				b.WaitVisible("#shift")
				equal(t, "the new instruction", b.Text("#shift-text"), prompt)
				b.Click("#acknowledge")
			}
			if turn == 2 {
				answers = append(answers, answerMidway(b, block)...)
				b.WaitVisible("#playing")
			}
		}
		requireNoLevel(t, eval[string](b, "document.documentElement.outerHTML"))
		b.WaitText("#finish", []string{"the last turn of this game", "your last turn"}[i])
		b.Click("#finish a")
		b.WaitText("main", "Was it fun?")
		requireNoLevel(t, eval[string](b, "document.documentElement.outerHTML"))
		equal(t, "whether they are asked about rushing", strings.Contains(b.Text("main"), "rushed"), level == "restless")
		b.Click(choiceOf("fun", "A lot"))
		answers = append(answers, fmt.Sprintf("after,fun,A lot,%d,", block))
		if level == "restless" {
			b.Click(choiceOf("rushed", "Yes"))
			answers = append(answers, fmt.Sprintf("after,rushed,Yes,%d,", block))
		}
		if block == 1 {
			s.Kill()
		}
		b.Click("#questions [type=submit]")
		if block == 1 {
			b.WaitText("#sending", "Waiting for the connection")
			s.Start()
		}
	}
	b.WaitText("#completion-code", pilotCode)

	e := s.Export(pilotID)
	equal(t, "the turns", cellsOf(e.Table("turns.csv"), "turn", "block", "block_turn", "phase", "command"), strings.Join(turns, "\n"))
	equal(t, "the answers", cellsOf(e.Table("answers.csv"), "questionnaire", "item", "value", "block", "turn"), strings.Join(answers, "\n"))
	equal(t, "the blocks", cellsOf(e.Table("blocks.csv"), "block", "factor_pacing"), strings.Join(blocks, "\n"))
	waylay(t, "", "verify", "--data", s.Data)
}

func TestTheSocketHoldsLinesWhileAQuestionIsDueAndCountsOnThroughBlocks(t *testing.T) {
	t.Parallel()
	s := serve(t, withinStudy)
	p := visit(t, s.Link("ann")).Join().Say("look", "wait")
	equal(t, "whether a question is due", p.Game.Last().QuestionDue, true)
	_, err := p.Game.Play(within(t), "look")
	if refusal, ok := errors.AsType[*bot.Refusal](err); !ok || refusal.Code != "question_due" {
		t.Fatalf("a line before the answer got %v", err)
	}
	check(t, p.Game.Reconnect(within(t)))
	equal(t, "whether it is due after reconnecting", p.Game.Last().QuestionDue, true)

	p.Reload().Advance().Say("look", "wait", "look") // on the same socket
	equal(t, "whether the block is done", p.Game.Last().Done, true)
	requireNoLevel(t, string(p.Game.Last().Raw))

	p.Reload().Join()
	opening := p.Game.Last()
	equal(t, "the second block's transcript", fmt.Sprint(len(p.Game.Turns), opening.Seq, opening.Done), "1 5 false")
	equal(t, "the opening's blocks, as text", opening.Blocks.Text(), opening.Text)
	equal(t, "the last of them", opening.Blocks[len(opening.Blocks)-1].Kind, reply.Exits)
	equal(t, "the next turn", p.Say("look").Game.Last().Seq, 6)
	equal(t, "the code", p.Finish().Page.Code, pilotCode)
}
