package skilled

import (
	"fmt"
	"maps"
	"slices"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players"
	"github.com/waylay-study/waylay/internal/players/guide"
	"github.com/waylay-study/waylay/internal/stage/judging"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// redraws is how often a replay is played afresh for being too short, or the same as another. A small world may have no other.
const redraws = 10

// Replays plays the bots of the study's judging stage, and returns their replays by name. The same study always gives
// the same ones. They differ where they can, since judges would take two alike for a program's.
func Replays(s *study.Study) (map[string][]judging.Move, error) {
	replays, way := map[string][]judging.Move{}, guide.New(s.Cells()[0].Game)
	for _, stimulus := range s.Judging().Stimuli {
		for n := 0; n < stimulus.Size() && stimulus.Kind() == trace.BotStimulus; n++ {
			name, earlier := stimulus.Trial(n).Stimulus, slices.Collect(maps.Values(replays))
			for draw := range redraws {
				replay, err := record(s, way, &stimulus, n*redraws+draw)
				if err != nil {
					return nil, fmt.Errorf("the bot %s: %w", stimulus.ID, err)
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

// record plays a bot's nth run, under the study's first cell. The replay has no moves if the run was too short.
func record(s *study.Study, way *guide.Guide, stimulus *judging.Stimulus, n int) (judging.Replay, error) {
	cell, runSeed := s.Cells()[0], seed.Source{Seed: uint64(stimulus.Seed), Turn: n}.For("bot "+stimulus.ID).Uint64()
	st, opening, err := s.Start(cell.Condition, runSeed)
	if err != nil {
		return judging.Replay{}, err
	}
	game := players.Memory{Study: s, State: st, Turns: []trace.Turn{opening}}
	player := &bot{world: cell.Game, guide: way, skill: stimulus.Bot, sloppy: stimulus.StandsInFor != ""}
	if err := players.Drive(player, &game); err != nil {
		return judging.Replay{}, err
	}
	replay, _ := s.Judging().Cut(game.Turns, s.Vocabulary())
	return replay, nil
}
