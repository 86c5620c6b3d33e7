package study

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study/trace"
)

// Revision numbers the engine's behaviour. Raise it with any change to what participants see.
const Revision = 1

// MaxLine is the most characters that a line may have.
const MaxLine = 500

const stateFormat = 1

// Why a line is no turn.
var (
	ErrEmpty    = errors.New("the line is empty")
	ErrTooLong  = fmt.Errorf("the line is longer than %d characters", MaxLine)
	ErrFinished = errors.New("the run has ended")
)

// State is a snapshot of a run.
type State struct {
	Format    int           `json:"format"`
	Condition string        `json:"condition"`
	Game      ifgame.State  `json:"game"`
	Manager   manager.State `json:"manager"`
	Counts    []int         `json:"counts"` // of the frequency model, by type
	ElapsedMS int64         `json:"elapsed_ms"`
	PlaysDone int           `json:"plays_done,omitempty"`
	PlayBegan int           `json:"play_began,omitempty"` // turns played before the current play
	// Began is what the manager did as the current play began, until that play's first turn records it.
	Began trace.Management `json:"began,omitzero"`
}

// Input is one line from a player.
type Input struct {
	Text    string
	Aids    []string      // those that the page says were used to write it
	Elapsed time.Duration // since the run began
}

// Start begins a run, and returns its opening as turn 0. Of the participant's answers, the manager gets those given
// before play.
func (s *Study) Start(condition string, runSeed uint64, answers ...trace.Answer) (*State, trace.Turn, error) {
	if names := s.ConditionNames(); !slices.Contains(names, condition) {
		return nil, trace.Turn{}, fmt.Errorf("the study has no condition %q; %s", condition, yamldoc.Suggest(condition, names))
	}
	st := &State{Format: stateFormat, Condition: condition, Game: s.Game.Start(runSeed), Counts: make([]int, len(s.types))}
	st.Manager = s.managerOf(st).Start()
	s.beginPlay(st, answers...)
	return st, trace.Turn{Reply: s.Game.Opening(&st.Game), Room: st.Game.Room,
		Detail: trace.Detail{Prompt: s.Prompts.Opening, Revision: Revision}}, nil
}

// Resume loads a snapshot, and refuses one that does not belong to this study.
func (s *Study) Resume(snapshot []byte) (*State, error) {
	var st State
	if err := json.Unmarshal(snapshot, &st); err != nil {
		return nil, fmt.Errorf("read snapshot: %w", err)
	}
	if st.Format != stateFormat || !slices.Contains(s.ConditionNames(), st.Condition) || !s.Game.Fits(&st.Game) ||
		len(st.Counts) != len(s.types) || !s.managerOf(&st).Fits(&st.Manager) {
		return nil, errors.New("read snapshot: it does not fit the study")
	}
	return &st, nil
}

// Clean returns a line as it is stored: as typed, but with U+FFFD for invalid UTF-8 and for control characters
// other than tab and newline, which statistics programs cannot read.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r' {
			return utf8.RuneError
		}
		return r
	}, strings.ToValidUTF8(text, "\uFFFD"))
}

// Step plays one turn. It does no I/O, and the same state and text always give the same turn. On an error the
// state is unchanged.
func (s *Study) Step(st *State, in Input) (trace.Turn, error) {
	text := Clean(in.Text)
	switch {
	case s.Done(st):
		return trace.Turn{}, ErrFinished
	case strings.TrimSpace(text) == "":
		return trace.Turn{}, ErrEmpty
	case utf8.RuneCountInString(text) > MaxLine:
		return trace.Turn{}, ErrTooLong
	}
	st.ElapsedMS = max(st.ElapsedMS, in.Elapsed.Milliseconds()) // the server's clock may be set back
	turn := trace.Turn{Command: text, Available: s.supply(st), ElapsedMS: st.ElapsedMS}

	line := s.Game.Expand(&st.Game, text)
	label := s.lexicon.Classify(line)
	cmd := s.Game.Parse(&st.Game, line, label.Label)
	s.intercept(st, cmd, &turn)
	res := s.Game.Do(&st.Game, cmd)

	turn.Number, turn.Room, turn.Outcome = st.Game.Turn, st.Game.Room, string(res.Outcome)
	turn.Label, turn.ActionType, turn.Asked, turn.Target = label.Label, res.ActionType, res.Asked, res.Target
	turn.Detail = trace.Detail{Rest: res.Rest, Reading: res.Reading, Rule: label.Rule, Success: res.Success,
		Aids: s.aidsUsed(in.Aids, res), Done: s.Done(st), Revision: Revision, Management: turn.Management}
	s.observe(st, res, &turn)
	s.manage(st, &res, &turn)
	s.recordPlot(st, &res, &turn)
	if turn.Number == s.Schedule.ShiftAfter {
		turn.Prompt = s.Prompts.Shift
	}
	if turn.Prompt != "" || turn.Done {
		turn.Rest = "" // it was typed under an instruction that no longer holds
	}
	turn.Reply = s.Game.Describe(&st.Game, res)
	s.playAgain(st, &turn)
	return turn, nil
}

// observe updates the frequency model.
func (s *Study) observe(st *State, res ifgame.Result, turn *trace.Turn) {
	if turn.CountedAs = trace.CountedAs(turn.ActionType, turn.Label, turn.Asked, s.types); turn.CountedAs != "" {
		st.Counts[slices.Index(s.types, turn.CountedAs)]++
	}
	turn.Counts = slices.Clone(st.Counts)
	if res.Distraction {
		turn.Used = res.ActionType
	}
}

// supply counts what can be acted on in the player's room, in the order of the world's types.
func (s *Study) supply(st *State) []trace.Supply {
	var list []trace.Supply
	things := s.Game.Things(&st.Game)
	for _, actionType := range s.types {
		supply := trace.Supply{Type: actionType}
		for _, thing := range things {
			if thing.ActionType == actionType {
				supply.Things++
				if thing.Distraction {
					supply.Distractions++
				}
			}
		}
		if supply.Things > 0 {
			list = append(list, supply)
		}
	}
	return list
}

// aidsUsed lists, sorted, the aids behind a turn. A page's claim counts only for an aid that the study has.
func (s *Study) aidsUsed(claimed []string, res ifgame.Result) []string {
	var used []string
	for _, aid := range []struct {
		name string
		on   bool
	}{
		{"automatic_help", res.Helped},
		{"completions", s.Aids.Completions && slices.Contains(claimed, "completions")},
		{"handed_back", slices.Contains(claimed, "handed_back")},
		{"hints", res.Hinted},
		{"history", s.Aids.History && slices.Contains(claimed, "history")},
		{"panel", slices.Contains(claimed, "panel")},
		{"spelling", res.Corrected},
		{"tappable_exits", s.Aids.TappableExits && slices.Contains(claimed, "tappable_exits")},
		{"tappable_things", s.Aids.TappableThings && slices.Contains(claimed, "tappable_things")},
	} {
		if aid.on {
			used = append(used, aid.name)
		}
	}
	return used
}
