package e2e

import (
	"fmt"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Submissions have been complete on Prolific with holes in the record.
func TestADroppedNetworkLeavesNoGapAndNoRepeat(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot())
	network := s.Proxy()
	ann := visit(t, network.Link("ann")).Join()
	line := func(turn int) string { return fmt.Sprint("look ", turn) }
	for turn := 1; turn <= 75; turn++ {
		switch turn % 5 {
		case 0: // the reply is lost, and the line is sent again
			network.LoseReplies.Store(true)
			check(t, ann.Game.Send(within(t), turn, line(turn)))
			eventually(t, "the turn to be stored", func() bool { return s.Number("SELECT turns FROM participants") == int64(turn) })
			network.Cut()
			network.LoseReplies.Store(false)
			check(t, ann.Game.Reconnect(within(t)))
			check(t, ann.Game.Send(within(t), turn, line(turn)))
			equal(t, "the reply to a line sent again", ann.Read().Text, ann.Game.Turns[turn].Text)
		case 2: // the line is lost
			network.Cut()
			if _, err := ann.Game.Play(within(t), line(turn)); err == nil {
				t.Fatal("a line crossed a cut socket")
			}
			check(t, ann.Game.Reconnect(within(t)))
			fallthrough
		default:
			ann.Say(line(turn))
		}
	}
	turns := s.Export(pilotID).Table("turns.csv")
	checkNumbering(t, turns, 75)
	for i, turn := range turns {
		equal(t, "the command", turn.Get("command"), line(i+1))
	}
}

// A study that was fine in its pilot has hung at about 42 players.
func TestAClientThatNeverReadsDelaysNobody(t *testing.T) {
	s := serve(t, pilot()) // not parallel: the others must finish before the server gives up on the deaf client
	deaf := visit(t, s.Link("deaf")).Join().Wander(70)
	var others []*person
	for i := range 42 {
		others = append(others, visit(t, s.Link(fmt.Sprint(i))).Join())
	}
	const requests = 600 // each for a transcript of some 30 kB: more than the kernel will hold
	for range requests {
		check(t, deaf.Game.Send(within(t), 0, "look"))
	}
	check(t, deaf.Game.Send(within(t), 71, "look"))

	ctx := within(t)
	var playing sync.WaitGroup
	for _, p := range others {
		playing.Go(func() {
			for range 75 {
				if _, err := p.Game.Play(ctx, "look"); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	playing.Wait()

	equal(t, "the deaf client's turns, while it is stalled", s.Number("SELECT min(turns) FROM participants"), 70)
	for range requests {
		deaf.Read() // it is still connected, so the others did not get on by outwaiting it
	}
	equal(t, "its turn, once it reads", deaf.Read().Turn, 71)
}

// Proxies close sockets, and a bad frame has ended a live study.
func TestTypedTextSurvivesADroppedSocketAndAReload(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot())
	network := s.Proxy()
	b.Join(network.Link("ann"))

	b.Insert("go nor")
	network.Offline.Store(true)
	network.Cut()
	b.WaitText("#link", "Reconnecting")
	b.Enter("th")
	b.Enter("talk to Pip") // while the first line still waits
	b.WaitText("#notice", "still waiting")
	network.Offline.Store(false)
	b.WaitTurn(1)
	b.WaitText("#link", "Connected")
	equal(t, "the input after reconnecting", b.Value("#command"), "talk to Pip")

	b.Reload()
	b.WaitTurn(1)
	equal(t, "the input after a reload", b.Value("#command"), "talk to Pip")
	equal(t, "the command", s.Export(pilotID).Only("turns.csv").Get("command"), "go north")
}

// holdLongTimers keeps a page's timers of five seconds or more until the test calls hurry().
const holdLongTimers = `{
	const held = new Map(), set = setTimeout, clear = clearTimeout;
	window.setTimeout = (action, ms) => {
		const id = set(ms < 5000 ? action : () => {}, ms);
		if (ms >= 5000) held.set(id, action);
		return id;
	};
	window.clearTimeout = (id) => { held.delete(id); clear(id); };
	window.hurry = () => [...held].forEach(([id, action]) => held.delete(id) && action());
}`

func TestASocketThatGoesSilentIsNoticedAndReplaced(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: holdLongTimers})
	check(t, err)
	s := serve(t, pilot())
	network := s.Proxy()
	b.Join(network.Link("ann"))
	giveUp := func() {
		network.Offline.Store(true)
		b.Eval("hurry()")
		b.WaitText("#link", "Reconnecting")
		network.LoseReplies.Store(false)
		network.Offline.Store(false)
		b.WaitText("#link", "Connected")
	}

	network.LoseReplies.Store(true)
	b.Eval("hurry()") // the heartbeat, which gets no answer
	giveUp()

	b.Reload() // back on a socket, if the page fell back on HTTP
	b.WaitTurn(0)
	network.LoseReplies.Store(true)
	b.Enter("go north")
	eventually(t, "the turn to be stored", func() bool { return s.Number("SELECT turns FROM participants") == 1 })
	giveUp()
	b.WaitTurn(1)
	equal(t, "the input", b.Value("#command"), "")
	b.Say(2, "look")
	checkNumbering(t, s.Export(pilotID).Table("turns.csv"), 2)
}

func TestABlockedSocketFallsBackOnHTTP(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot("schedule: {shift_after: 1, detection_offset: 0, turns: 3}"))
	network := s.Proxy()
	network.BlockSockets.Store(true)
	b.Join(network.Link("ann"))
	b.Say(1, "go north")
	b.Click("#acknowledge")

	network.Offline.Store(true)
	b.Enter("go south")
	b.WaitText("#link", "Reconnecting")
	network.Offline.Store(false)
	b.WaitTurn(2)
	b.Say(3, "look")
	b.Click("#finish a")
	b.WaitText("#completion-code", pilotCode)
	equal(t, "sockets", network.Sockets.Load(), 0)
	equal(t, "lines over HTTP", network.Posts.Load(), 3)
}
