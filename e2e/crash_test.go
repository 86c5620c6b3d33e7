package e2e

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Other platforms have come back from a crash with an empty store, or one that would not load.
func TestAKilledServerKeepsEveryAcknowledgedTurnAndItsManagerGoesOn(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot())
	ann := visit(t, s.Link("ann")).Join()
	player := &obedientPlayer{s: s}
	var want []terminalTurn
	for turn := 1; turn <= 75; turn++ {
		line := player.next(turn)
		want = append(want, player.twin.Last)
		if slices.Contains([]int{1, 20, 29, 44, 61, 75}, turn) {
			check(t, ann.Game.Send(within(t), turn, line))
			if turn%2 == 0 {
				ann.Read() // acknowledged; on odd turns the kill races the commit
			}
			acknowledged := ann.Game.Last().Turn
			s.Kill()
			s.Start()
			check(t, ann.Game.Reconnect(within(t)))
			if got := ann.Game.Last().Turn; got < acknowledged {
				t.Fatalf("turn %d was acknowledged, but the run is back at turn %d", acknowledged, got)
			}
		}
		if ann.Game.Last().Turn < turn {
			ann.Say(line)
		}
	}
	equal(t, "the code", ann.Reload().Page.Code, pilotCode)

	turns := s.Export(pilotID).Table("turns.csv")
	checkNumbering(t, turns, 75)
	for i, turn := range turns {
		of := fmt.Sprint(" of turn ", i+1)
		equal(t, "the reply shown"+of, ann.Game.Turns[i+1].Text, want[i].Text)
		equal(t, "the reply stored"+of, turn.Get("reply"), want[i].Text)
		equal(t, "the room"+of, turn.Get("room"), want[i].Room)
		equal(t, "the offer"+of, turn.Get("offered"), strings.Join(want[i].Offered, ";"))
		equal(t, "the use"+of, turn.Get("used"), want[i].Used)
	}
}

// People have been sent back to Prolific before their data was saved.
func TestTheCodeComesOnlyAfterTheLastTurnIsStoredAndIsShownAgain(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot(shortRun))
	ann := visit(t, s.Link("ann"))
	seen := ann.Page.HTML
	ann.Join().Wander(5)

	_, err := s.DB().Exec("CREATE TRIGGER full_disk BEFORE INSERT ON turns BEGIN SELECT RAISE(ABORT, 'the disk is full'); END")
	check(t, err)
	_, err = ann.Game.Play(within(t), "look")
	equal(t, "a last turn that cannot be stored", refusalCode(err), "unavailable")
	seen += ann.Reload().Page.HTML
	check(t, ann.Game.Send(within(t), 0, "look"))
	if seen += string(ann.Read().Raw); strings.Contains(seen, pilotCode) {
		t.Error("the code was sent before the run was stored")
	}

	_, err = s.DB().Exec("DROP TRIGGER full_disk")
	check(t, err)
	equal(t, "the code", ann.Say("look").Reload().Page.Code, pilotCode)
	s.Kill()
	tables := s.Export(pilotID)
	checkNumbering(t, tables.Table("turns.csv"), 6)
	equal(t, "status", tables.Only("participants.csv").Get("status"), "completed")
	s.Start()
	equal(t, "the code on a later visit", visit(t, s.Link("ann")).Page.Code, pilotCode)
}

func TestACorruptSnapshotEndsTheRunAsInterruptedWithACode(t *testing.T) {
	t.Parallel()
	s := serve(t, pilot())
	ann := visit(t, s.Link("ann")).Join().Wander(3)
	corruptSnapshots(s)
	equal(t, "connecting", refusalCode(ann.Game.Reconnect(within(t))), "not_playing")
	equal(t, "the code", ann.Reload().Page.Code, pilotCode)
	contains(t, ann.Page.Text, "fault on our side")
	tables := s.Export(pilotID)
	equal(t, "status", tables.Only("participants.csv").Get("status"), "interrupted")
	checkNumbering(t, tables.Table("turns.csv"), 3)
}

func TestAnInterruptStopsTheServerCleanlyWithSocketsOpen(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	s := serve(t, pilot())
	visit(t, s.Link("ann")).Join().Wander(2)
	check(t, s.process.Process.Signal(os.Interrupt))
	select {
	case <-s.exited:
		equal(t, "the exit code", s.process.ProcessState.ExitCode(), 0)
	case <-within(t).Done():
		t.Fatal("the server did not stop")
	}
}

func TestAnOpenPageCarriesOnAfterARestart(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	s := serve(t, pilot())
	b.Join(s.Link("ann"))
	b.Say(1, "go north")
	s.Kill()
	b.WaitText("#link", "Reconnecting")
	b.Enter("go south")
	s.Start()
	b.WaitTurn(2)
	contains(t, b.Reply(), "Market Square")
}
