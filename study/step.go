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
const Revision = 2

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
	Format     int           `json:"format"`
	Condition  string        `json:"condition"`
	Game       ifgame.State  `json:"game"`
	Manager    manager.State `json:"manager"`
	Counts     []int         `json:"counts"` // of the frequency model, by type
	ElapsedMS  int64         `json:"elapsed_ms"`
	PlaysDone  int           `json:"plays_done,omitempty"`
	PlayBegan  int           `json:"play_began,omitempty"` // turns played before the current play
	Order      int           `json:"order,omitempty"`      // of the blocks
	BlocksDone int           `json:"blocks_done,omitempty"`
	BlockBegan int           `json:"block_began,omitempty"` // turns played before the current block
	// FirstSeed is that of the first block, kept in later ones if the run has an outside manager.
	FirstSeed uint64 `json:"first_seed,omitempty"`
	// Answers are those given before play, kept if a later block's manager will want them.
	Answers []trace.Answer `json:"answers,omitempty"`
	// Began is what the manager did as the current play began, until that play's first turn records it.
	Began trace.Management `json:"began,omitzero"`
}

// Input is one line from a player.
type Input struct {
	Text    string
	Aids    []string      // those that the page says were used to write it
	Elapsed time.Duration // since the run began
}

// Start is Begin with the blocks, if there are several, in their first order.
func (s *Study) Start(condition string, runSeed uint64, answers ...trace.Answer) (*State, trace.Turn, error) {
	return s.Begin(Assignment{Condition: condition}, runSeed, answers...)
}

// Begin begins a run, and returns its opening as turn 0. Of the participant's answers, the manager gets those given
// before play.
func (s *Study) Begin(a Assignment, runSeed uint64, answers ...trace.Answer) (*State, trace.Turn, error) {
	blocks := s.Blocks(a)
	switch {
	case s.cellsOf(a.Condition) == nil:
		return nil, trace.Turn{}, fmt.Errorf("the study has no condition %q; %s", a.Condition, yamldoc.Suggest(a.Condition, s.ConditionNames()))
	case blocks == nil:
		return nil, trace.Turn{}, fmt.Errorf("the study has no order %d; give 0 to %d", a.Order, s.Orders()-1)
	}
	c, answers := blocks[0], s.givenBeforePlay(answers)
	st := &State{Format: stateFormat, Condition: a.Condition, Order: a.Order, Game: c.Game.Start(runSeed),
		Manager: c.manager.Start(), Counts: make([]int, len(c.types))}
	if slices.ContainsFunc(blocks[1:], (*Cell).seesAnswers) {
		st.Answers = answers
	}
	c.beginPlay(st, answers)
	opening := c.Game.OpeningBlocks(&st.Game)
	return st, trace.Turn{Block: 1, Reply: opening.Text(), Room: st.Game.Room,
		Detail: trace.Detail{Prompt: c.Prompts[0], Layout: opening.Layout(), Revision: Revision}}, nil
}

// Resume loads a snapshot, and refuses one that does not belong to this study.
func (s *Study) Resume(snapshot []byte) (*State, error) {
	var st State
	if err := json.Unmarshal(snapshot, &st); err != nil {
		return nil, fmt.Errorf("read snapshot: %w", err)
	}
	if st.Format != stateFormat || !s.fits(&st) {
		return nil, errors.New("read snapshot: it does not fit the study")
	}
	return &st, nil
}

func (s *Study) fits(st *State) bool {
	blocks := s.Blocks(Assignment{st.Condition, st.Order})
	if st.BlocksDone < 0 || st.BlocksDone >= len(blocks) {
		return false
	}
	c := blocks[st.BlocksDone]
	return c.Game.Fits(&st.Game) && len(st.Counts) == len(c.types) && c.manager.Fits(&st.Manager)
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

// Step plays one turn. On an error the state is unchanged. After the last turn of a block, the state is at the start
// of the next. Step does no I/O, and the same state and text always give the same turn, except under an outside
// manager: then it waits for the program, as Begin may, and the turn records each decision.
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
	turn := s.CellOf(st).play(st, text, in.Aids)
	if turn.Done && !s.Done(st) {
		turn.Next = s.nextBlock(st)
	}
	return turn, nil
}

// play is one turn within a block.
func (c *Cell) play(st *State, text string, aids []string) trace.Turn {
	turn := trace.Turn{Block: st.BlocksDone + 1, Command: text, Available: c.supply(st), ElapsedMS: st.ElapsedMS}

	line := c.Game.Expand(&st.Game, text)
	label := c.label(line)
	cmd := c.Game.Parse(&st.Game, line, label.Label)
	c.intercept(st, cmd, &turn)
	res := c.Game.Do(&st.Game, cmd)

	turn.Number, turn.Room, turn.Outcome = st.Game.Turn, st.Game.Room, string(res.Outcome)
	turn.Label, turn.ActionType, turn.Asked, turn.Target = label.Label, res.ActionType, res.Asked, res.Target
	turn.Detail = trace.Detail{Rest: res.Rest, Reading: res.Reading, Why: res.Why, Rule: label.Rule, Success: res.Success,
		Aids: c.aidsUsed(aids, res), Done: c.blockOver(st), Revision: Revision, Management: turn.Management}
	c.observe(st, res, &turn)
	c.manage(st, &res, &turn)
	c.recordPlot(st, &res, &turn)
	turn.Prompt = c.promptAfter(turn.Number - st.BlockBegan)
	if turn.Prompt != "" || turn.Done {
		turn.Rest = "" // it was typed under an instruction that no longer holds
	}
	if c.playOver(st) {
		st.Game.Conversation.Heading = "" // no turn is left in which to walk on
	}
	said := c.Game.Blocks(&st.Game, res)
	if c.playOver(st) {
		said = append(said, c.endPlay(st, &turn)...)
	}
	turn.Reply, turn.Layout = said.Text(), said.Layout()
	return turn
}

// promptAfter is the prompt of the phase that follows a turn of the block, if that turn is a shift's.
func (c *Cell) promptAfter(turn int) string {
	for phase := 1; phase < len(c.phases); phase++ {
		if c.phases[phase].First == turn+1 {
			return c.Prompts[phase]
		}
	}
	return ""
}

// observe records what the turn counts as, and updates the frequency model. The label counts only through the game,
// which is given it as evidence of what was attempted.
func (c *Cell) observe(st *State, res ifgame.Result, turn *trace.Turn) {
	turn.NoAttempt = res.ActionType == "" && (res.NoAttempt || res.Entered)
	turn.CountedAs = turn.CountsAs(res.Attempted, c.types)
	if turn.CountedAs != "" {
		st.Counts[slices.Index(c.types, turn.CountedAs)]++
	}
	turn.Counts = slices.Clone(st.Counts)
	if res.Distraction {
		turn.Used = res.ActionType
	}
}

// supply counts what can be acted on in the player's room, in the order of the world's types.
func (c *Cell) supply(st *State) []trace.Supply {
	list := make([]trace.Supply, len(c.types))
	c.Game.Supply(&st.Game, func(actionType string, distraction bool) {
		supply := &list[slices.Index(c.types, actionType)]
		supply.Type = actionType
		supply.Things++
		if distraction {
			supply.Distractions++
		}
	})
	if list = slices.DeleteFunc(list, func(s trace.Supply) bool { return s.Things == 0 }); len(list) == 0 {
		return nil
	}
	return list
}

// aidsUsed lists, sorted, the aids behind a turn. A page's claim counts only for an aid that the study has.
func (c *Cell) aidsUsed(claimed []string, res ifgame.Result) []string {
	var used []string
	for _, aid := range []struct {
		name string
		on   bool
	}{
		{"automatic_help", res.Helped},
		{"completions", c.Aids.Completions && slices.Contains(claimed, "completions")},
		{"handed_back", slices.Contains(claimed, "handed_back")},
		{"hints", res.Hinted},
		{"history", c.Aids.History && slices.Contains(claimed, "history")},
		{"panel", slices.Contains(claimed, "panel")},
		{"spelling", res.Corrected},
		{"tappable_exits", c.Aids.TappableExits && slices.Contains(claimed, "tappable_exits")},
		{"tappable_things", c.Aids.TappableThings && slices.Contains(claimed, "tappable_things")},
	} {
		if aid.on {
			used = append(used, aid.name)
		}
	}
	return used
}
