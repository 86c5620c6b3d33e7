package ifgame

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/english"
)

func TestWalkthroughWins(t *testing.T) {
	p := enter(t, "market-square")
	for _, line := range p.Walkthrough() {
		if res := p.play(line); res.Outcome != OK {
			t.Fatalf("%q: %s", line, res.Outcome)
		}
	}
	log := p.Quests(&p.state)
	if len(log) != len(p.def.Quests) || slices.ContainsFunc(log, func(q Quest) bool { return !q.Done }) {
		t.Errorf("the log ends as %+v", log)
	}
}

func TestSaltmereIsASixBySixGrid(t *testing.T) {
	rooms, cells := enter(t, "pier").Rooms(), map[[2]int]bool{}
	for _, r := range rooms {
		if min(r.X, r.Y) >= 0 && max(r.X, r.Y) < 6 {
			cells[[2]int{r.X, r.Y}] = true
		}
	}
	if len(rooms) != 36 || len(cells) != 36 {
		t.Errorf("%d rooms fill %d cells", len(rooms), len(cells))
	}
}

func TestSaltmereTreatsTypesAlike(t *testing.T) {
	w := enter(t, "pier").World
	for _, at := range w.Types() {
		if len(at.Distractions) < 20 || len(at.Distractions) != len(w.types[0].distractions) {
			t.Errorf("%s has %d distractions", at.Name, len(at.Distractions))
		}
		if inRooms := at.Name == "diplomacy" || at.Name == "combat"; inRooms != (at.Things > 0) {
			t.Errorf("the rooms hold %d things of %s", at.Things, at.Name)
		}
	}
	for part, text := range map[string]func(*entity) string{
		"name": func(e *entity) string { return e.listed }, "text": func(e *entity) string { return e.text },
		"success": func(e *entity) string { return e.success }, "failure": func(e *entity) string { return e.failure },
	} {
		var means []float64
		for _, at := range w.types {
			total := 0
			for _, e := range at.distractions {
				total += len(text(e))
			}
			means = append(means, float64(total)/float64(len(at.distractions)))
		}
		if slices.Max(means) > 1.1*slices.Min(means) {
			t.Errorf("the mean lengths of %s differ by over 10%%: %.1f", part, means)
		}
	}
}

func TestEveryWordOfADescriptionCanBeExamined(t *testing.T) {
	check := func(p *player, text string) {
		for _, word := range contentWords(text) {
			s := p.state
			line := "examine the " + word
			cmd := p.Parse(&s, line, p.lexicon.Classify(line).Label)
			if res := p.Do(&s, cmd); res.Outcome != OK && !res.Asked || res.Entered || res.ActionType != "" {
				t.Errorf("%s: %q is %s, read as %s", p.state.Room, line, res.Outcome, cmd.action)
			} else if res.Asked && len(cmd.choices) < 2 {
				t.Errorf("%s: %q draws a question with nothing to choose", p.state.Room, line)
			}
		}
	}
	w := enter(t, "pier").World
	for _, r := range w.rooms {
		check(enter(t, r.ID), r.Text)
		for _, e := range slices.Concat(r.things, r.scenery) {
			check(enter(t, r.ID), e.text)
		}
	}
	for _, e := range w.portables {
		p := enter(t, "cliff-path")
		p.state.move(e.id, carried)
		check(p, e.text)
	}
	for _, e := range w.allDistractions() {
		check(enter(t, "cliff-path", e.listed), e.text)
	}
}

func TestRoomSceneryWinsOverTheWorlds(t *testing.T) {
	for _, r := range enter(t, "pier").rooms {
		for i, own := range r.Scenery {
			for _, name := range own.Names {
				p := enter(t, r.ID)
				if cmd := p.parse("examine " + name); slices.Contains(p.scenery, cmd.target) {
					t.Errorf("%s: %q reaches %s, and not %s", r.ID, name, cmd.target.id, r.scenery[i].id)
				}
			}
		}
	}
}

// Each distraction is tried alone, and beside a person and one distraction of every other type.
func TestEveryDistractionAnswersToEveryVerbAndWord(t *testing.T) {
	w := enter(t, "pier").World
	peopled := filter(w.rooms, func(r *room) bool { return slices.ContainsFunc(r.things, (*entity).isPerson) })
	for _, at := range w.types {
		t.Run(at.Name, func(t *testing.T) {
			t.Parallel()
			for i, e := range at.distractions {
				crowd := []string{e.listed}
				for _, other := range w.types {
					if other != at {
						crowd = append(crowd, other.distractions[i%len(other.distractions)].listed)
					}
				}
				tryEveryPhrasing(t, enter(t, "cliff-path", e.listed), e)
				tryEveryPhrasing(t, enter(t, peopled[i%len(peopled)].ID, crowd...), e)
			}
		})
	}
}

func tryEveryPhrasing(t *testing.T, p *player, e *entity) {
	at := e.actionType
	if label := p.lexicon.Classify(e.command).Label; label != at.Name {
		t.Errorf("%q is labelled %s", e.command, label)
	}
	lines := []string{e.command}
	for _, word := range e.nameWords {
		shared := func(other *entity) bool { return other != e && other.words[word] >= byClass }
		if slices.ContainsFunc(p.listed(&p.state), shared) {
			continue
		}
		for _, verb := range slices.Concat([]string{at.Verb}, at.Verbs, at.LooseVerbs, e.verbs) {
			lines = append(lines, verb+" the "+word)
		}
	}
	failures := 0
	for _, line := range lines {
		s := p.state
		s.Distractions = slices.Clone(s.Distractions)
		cmd := p.parse(line)
		if res := p.Do(&s, cmd); res.ActionType != at.Name || res.Target != e.id {
			t.Errorf("%s: %q is read as %s %q, want %s", s.Room, line, cmd.action, res.Reading, e.id)
			if failures++; failures == 3 {
				return
			}
		}
	}
}

func TestWhatTheGameSuggestsCanBeTyped(t *testing.T) {
	for line, want := range map[string]action{
		"keep exploring": doGo, "gather materials": doAct, "gathering materials": doAct, "talk with people": doAct,
		"help people": doAct, "fight monsters": doAct, "steal valuables": doAct, "cast spells": doAct,
		"switch to crafting": doAct, "diplomacy": doAct, "combat": doAct, "crafting": doAct, "stealth": doAct, "magic": doAct,
		"go north": doGo, "go back": doGo, "look": doLook, "inventory": doInventory, "quests": doQuests, "help": doHelp,
	} {
		p := enter(t, "market-square", "grey wolf", "copper ore", "purse", "wand")
		p.state.Previous = "bakery"
		if got := p.parse(line).action; got != want {
			t.Errorf("%q is read as %s, want %s", line, got, want)
		}
	}
	for _, r := range enter(t, "pier").rooms {
		for _, x := range r.exits {
			for _, line := range []string{x.to.Name, "go to " + x.to.Name, x.direction + " to " + x.to.Name} {
				if p := enter(t, r.ID); !p.play(line).Entered || p.state.Room != x.to.ID {
					t.Errorf("%s: %q leads to %s", r.ID, line, p.state.Room)
				}
			}
		}
	}
}

// A player who only ever types the current goal, walking first to the place that it names, finishes the story.
func TestQuestGoalsCanBeTyped(t *testing.T) {
	p := enter(t, "market-square")
	place := regexp.MustCompile(`, (?:in|on|at) ([^,]+),`)
	for range 100 {
		log := p.Quests(&p.state)
		i := slices.IndexFunc(log, func(q Quest) bool { return !q.Done })
		if i < 0 {
			return
		}
		goal := log[i].Goal
		if named := place.FindStringSubmatch(goal); named != nil {
			for line := "go to " + named[1]; line != ""; {
				line = p.play(line).Rest
			}
		}
		if res := p.play(goal); res.ActionType == "" {
			t.Fatalf("%s: %q is %s, read as %q", p.state.Room, goal, res.Outcome, res.Reading)
		}
	}
	t.Errorf("the story stalls at %+v", p.Quests(&p.state))
}

func TestHelpNamesEveryTypeOnce(t *testing.T) {
	p := enter(t, "cliff-path")
	words := english.Words(strings.Join(p.Help(1), " "))
	for _, at := range p.types {
		if n := len(filter(words, func(w string) bool { return w == at.Name })); n != 1 {
			t.Errorf("help names %s %d times", at.Name, n)
		}
	}
}
