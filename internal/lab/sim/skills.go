package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// redraws is how often a replay is played afresh for being too short, or the same as another. A small world may have no other.
const redraws = 10

// Replays plays the bots of the study's judging stage, and returns their replays by name. The same study always gives
// the same ones. They differ where they can, since judges would take two alike for a program's.
func (s *Simulator) Replays() (map[string][]judging.Move, error) {
	replays := map[string][]judging.Move{}
	for _, stimulus := range s.study.Judging().Stimuli {
		for n := 0; n < stimulus.Size() && stimulus.Kind() == trace.BotStimulus; n++ {
			name, earlier := stimulus.Trial(n).Stimulus, slices.Collect(maps.Values(replays))
			for draw := range redraws {
				replay, err := s.replay(&stimulus, n*redraws+draw)
				if err != nil {
					return nil, err
				}
				if replay.Moves == nil {
					continue
				}
				replays[name] = replay.Moves
				if !slices.ContainsFunc(earlier, func(other []judging.Move) bool { return slices.Equal(other, replay.Moves) }) {
					break
				}
			}
			if replays[name] == nil {
				return nil, fmt.Errorf("the bot %s has too few turns to show before its game ends or its manager acts; "+
					"lower replay_turns, raise schedule.turns, or put first a condition with manager: none", stimulus.ID)
			}
		}
	}
	return replays, nil
}

// replay plays a bot's nth run, under the study's first condition. It has no moves if the run was too short.
func (s *Simulator) replay(stimulus *judging.Stimulus, n int) (judging.Replay, error) {
	runSeed := seed.Source{Seed: uint64(stimulus.Seed), Turn: n}.For("bot " + stimulus.ID).Uint64()
	st, opening, err := s.study.Start(s.study.Conditions[0].Name, runSeed)
	if err != nil {
		return judging.Replay{}, err
	}
	bot := skilled{sim: s, skill: stimulus.Bot, sloppy: stimulus.StandsInFor != "", game: &st.Game}
	turns := []trace.Turn{opening}
	for !s.study.Done(st) {
		turn, err := s.study.Step(st, study.Input{Text: bot.next()})
		if err != nil {
			return judging.Replay{}, fmt.Errorf("the bot %s: %w", stimulus.ID, err)
		}
		turns = append(turns, turn)
	}
	replay, _ := s.study.Judging().Cut(turns, s.study.Vocabulary())
	return replay, nil
}

// skilled is a bot at one level of skill. The levels follow the three bots of "Pac-Man or Pac-Bot?", section 3: one
// that acts at random, one that goes for whatever is nearest, and one with a plan.
type skilled struct {
	sim    *Simulator
	skill  string
	sloppy bool // it stands in for a person, though it is no model of one
	game   *ifgame.State
	typed  []string
	draws  *seed.Stream
}

func (b *skilled) next() (line string) {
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
func (b *skilled) plan() string {
	if dangers := b.dangers(); len(dangers) > 0 {
		return dangers[0]
	}
	quest := b.sim.guide.questLine(b.game)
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
func (b *skilled) dangers() (lines []string) {
	movables := b.sim.study.Game.Movables(b.game)
	for _, thing := range b.sim.study.Game.Things(b.game) {
		if thing.ActionType != "" && slices.ContainsFunc(movables, func(m ifgame.Movable) bool { return m.ID == thing.ID && m.Tag == ifgame.Danger }) {
			lines = append(lines, thing.Command)
		}
	}
	return lines
}

// acts lists the commands for what is here, but for those already typed, unless against a danger.
func (b *skilled) acts() (lines []string) {
	dangers := b.dangers()
	for _, thing := range b.sim.study.Game.Things(b.game) {
		if thing.ActionType != "" && (!slices.Contains(b.typed, thing.Command) || slices.Contains(dangers, thing.Command)) {
			lines = append(lines, thing.Command)
		}
	}
	return lines
}

func (b *skilled) looks() []string {
	lines := []string{"look"}
	for _, thing := range b.sim.study.Game.Things(b.game) {
		lines = append(lines, "examine "+thing.Name)
	}
	return lines
}

// moves lists the exits, or only those into a new room that are not locked.
func (b *skilled) moves(onlyNew bool) (lines []string) {
	choices := b.sim.study.Game.Choices(b.game)
	for _, exit := range b.sim.guide.exits[b.game.Room] {
		locked := slices.ContainsFunc(choices, func(c ifgame.Choice) bool { return c.Text == exit.line && c.Locked })
		if !onlyNew || !locked && !slices.Contains(b.game.Visited, exit.to) {
			lines = append(lines, exit.line)
		}
	}
	return lines
}

func (b *skilled) pick(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return lines[b.draws.IntN(len(lines))]
}
