package services

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/server/store"
	"github.com/waylay-study/waylay/study"
)

const homeAndAway = "conditions: [{name: home, manager: none}, {name: away, manager: none, world: {file: away.yaml}}]"

// parseWithAway gives a study the file away.yaml: the default world, with its town renamed.
func parseWithAway(t *testing.T, file, town string) *study.Study {
	t.Helper()
	world, _ := ifgame.Bundled("saltmere")
	s, err := study.Parse("study.yaml", []byte(file), func(string) ([]byte, error) {
		return bytes.ReplaceAll(world, []byte("Saltmere"), []byte(town)), nil
	})
	must(t, err)
	return s
}

func TestAConditionsOwnWorldIsFrozenComparedAndExported(t *testing.T) {
	l := newLab(t, "")
	publish := func(town string, want int) {
		t.Helper()
		if number, err := l.Publisher.Publish(parseWithAway(t, base+homeAndAway, town)); err != nil || number != want {
			t.Fatalf("%s is version %d, want %d: %v", town, number, want, err)
		}
	}
	publish("Farhaven", 2)
	away := l.join("ann")
	if l.at(away).Condition != "away" {
		away = l.join("bob")
	}
	publish("Farhaven", 2)
	publish("Newhaven", 3)
	if number, err := l.Publisher.Revise("ada", parseWithAway(t, base+homeAndAway, "Oldhaven"), 3); err != nil || number != 4 {
		t.Errorf("an edit of only that world is version %d: %v", number, err)
	}
	l.restartAfter(time.Second)
	if title := l.at(away).Cell().Game.Title(); !strings.Contains(title, "Farhaven") {
		t.Errorf("after two edits and a restart, they play in %s", title)
	}
	dataset, err := store.Get(t.Context(), l.Studies.DB, func(tx *store.Tx) (*store.Dataset, error) {
		return tx.Dataset("pilot", store.View{})
	})
	must(t, err)
	worlds := 0
	for _, body := range dataset.Study().Documents[1].Others {
		if bytes.Equal(body, l.at(away).Protocol.WorldFile(l.at(away).Cell())) {
			worlds++
		}
	}
	if worlds != 1 {
		t.Errorf("the documents of version 2 have that world %d times", worlds)
	}
}

func TestJudgesAreDealtNoRunFromAnotherWorldOrAcrossBlocks(t *testing.T) {
	l := newLab(t, "")
	showable := strings.Replace(base, "Hello", "{text: Hello, being_shown: Show me.}", 1)
	_, err := l.Publisher.Publish(parse(t, showable+twoLevels))
	must(t, err)
	l.play(l.player("blocks", true, "n"), wholeRun)
	if _, err := l.Publisher.Publish(panel(t, "{id: people, study: pilot, count: 3}")); err != nil {
		t.Fatalf("version 1 has no blocks, so the study may be a source: %v", err)
	}
	_, err = l.Publisher.Publish(parseWithAway(t, showable+homeAndAway, "Farhaven"))
	must(t, err)
	players := []string{l.player("ann", true, "n"), l.player("bob", true, "n")}
	home := l.at(players[slices.IndexFunc(players, func(token string) bool { return l.at(token).Condition == "home" })])

	judge := l.admitted("panel", "judge", false)
	l.callHuman(judge, 0)
	id := l.at(judge).ID
	trials, err := store.Get(t.Context(), l.Studies.DB, func(tx *store.Tx) ([]store.Trial, error) { return tx.Trials(id) })
	if err != nil || len(trials) != 1 || trials[0].Run != home.ID {
		t.Errorf("dealt %+v, want only the run %d: %v", trials, home.ID, err)
	}
}
