// Package skilled has the bots that judges watch, at three levels of skill, and makes their replays.
package skilled

import (
	"cmp"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/guide"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// bot plays at one level of skill. The levels follow the three bots of "Pac-Man or Pac-Bot?", section 3: one
// that acts at random, one that goes for whatever is nearest, and one with a plan.
type bot struct {
	world  *ifgame.Game
	guide  *guide.Guide
	skill  string
	sloppy bool // it stands in for a person, though it is no model of one
	game   *ifgame.State
	typed  []string
	draws  *seed.Stream
}

func (b *bot) Next(st *study.State) (line string) {
	b.game = &st.Game
	b.draws = seed.Source{Seed: b.game.Seed, Turn: b.game.Turn}.For("skilled bot")
	switch {
	case b.sloppy && b.draws.Float() < 0.3:
		line = b.pick(slices.Concat(b.looks(), []string{"go back", "quests", "what now", "go " + b.pick([]string{"north", "east", "south", "west"})}))
	case b.skill == trace.Novice:
		line = b.pick(slices.Concat(b.moves(false), b.looks(), b.acts(), []string{"wait", "inventory"}))
	case b.skill == trace.Intermediate:
		line = cmp.Or(b.pick(b.acts()), b.pick(b.moves(false)))
	default:
		line = b.plan()
	}
	line = cmp.Or(line, "look")
	b.typed = append(b.typed, line)
	return line
}

// plan wastes no turn. It drives off a danger, takes a quest's step when it can, and else does what there is to do or
// finds a new room. Where there is neither, it heads for the quest.
func (b *bot) plan() string {
	if dangers := b.dangers(); len(dangers) > 0 {
		return dangers[0]
	}
	quest := b.guide.QuestLine(b.game)
	if quest != "" && !slices.Contains(b.moves(false), quest) {
		return quest
	}
	fresh := b.moves(true)
	if slices.Contains(fresh, quest) && b.draws.Float() < 0.5 {
		fresh = []string{quest}
	}
	return cmp.Or(b.pick(b.acts()), b.pick(fresh), quest, b.pick(b.moves(false)))
}

// dangers lists the commands against those that are here. One may bar the way on, and take several blows.
func (b *bot) dangers() (lines []string) {
	movables := b.world.Movables(b.game)
	for _, thing := range b.world.Things(b.game) {
		if thing.ActionType != "" && slices.ContainsFunc(movables, func(m ifgame.Movable) bool { return m.ID == thing.ID && m.Tag == ifgame.Danger }) {
			lines = append(lines, thing.Command)
		}
	}
	return lines
}

// acts lists the commands for what is here, but for those already typed, unless against a danger.
func (b *bot) acts() (lines []string) {
	dangers := b.dangers()
	for _, thing := range b.world.Things(b.game) {
		if thing.ActionType != "" && (!slices.Contains(b.typed, thing.Command) || slices.Contains(dangers, thing.Command)) {
			lines = append(lines, thing.Command)
		}
	}
	return lines
}

func (b *bot) looks() []string {
	lines := []string{"look"}
	for _, thing := range b.world.Things(b.game) {
		lines = append(lines, "examine "+thing.Name)
	}
	return lines
}

// moves lists the exits, or only those into a new room that are not locked.
func (b *bot) moves(onlyNew bool) (lines []string) {
	choices := b.world.Choices(b.game)
	for _, exit := range b.guide.Exits(b.game.Room) {
		locked := slices.ContainsFunc(choices, func(c ifgame.Choice) bool { return c.Text == exit.Line && c.Locked })
		if !onlyNew || !locked && !slices.Contains(b.game.Visited, exit.To) {
			lines = append(lines, exit.Line)
		}
	}
	return lines
}

func (b *bot) pick(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return lines[b.draws.IntN(len(lines))]
}
