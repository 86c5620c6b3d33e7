package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/lab/outline"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

type playCmd struct {
	managerFlag
	Study     string  `help:"A study file. The default is the bundled demo." placeholder:"FILE"`
	Condition string  `help:"The condition to play. The default is the study's first." placeholder:"NAME"`
	Order     int     `help:"The order of the blocks, from 1, in a within-subject study." default:"1" placeholder:"N"`
	Seed      *uint64 `help:"The same seed and commands give the same run. The default is random." placeholder:"N"`
	Why       bool    `help:"After each reply, print the evidence for the way that the line was read."`
	JSON      bool    `help:"Print one JSON object for the opening and one for each line."`
}

func loadStudy(loader study.Loader, file string) (*study.Study, error) {
	if file == "" {
		return study.Demo()
	}
	return loader.Load(file)
}

func (c *playCmd) Run(con *console) error {
	c.echo = con.err // one run's worth of a program's logs can be read
	loader, programs, err := c.start(con)
	if err != nil {
		return err
	}
	defer programs.Close()
	s, err := loadStudy(loader, c.Study)
	if err != nil {
		return err
	}
	warn(con, s.Warnings())
	if c.Condition == "" {
		c.Condition = s.ConditionNames()[0]
	}
	if c.Seed == nil {
		c.Seed = new(rand.Uint64())
	}
	if c.Order < 1 || c.Order > s.Orders() {
		return unknownOrder(s, c.Order)
	}
	st, turn, err := s.Begin(study.Assignment{Condition: yamldoc.Name(c.Condition), Order: c.Order - 1}, *c.Seed)
	if err != nil {
		return err
	}
	lines := bufio.NewReader(con.in)
	for {
		if c.JSON {
			err = json.NewEncoder(con.out).Encode(newPlayedTurn(s, st, turn))
		} else {
			_, err = io.WriteString(con.out, prose(s, st, turn, c.Why))
		}
		if err != nil || s.Done(st) {
			return err
		}
		if turn, err = nextTurn(s, st, lines, con.err); err != nil {
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
	}
}

func unknownOrder(s *study.Study, given int) error {
	if s.Orders() == 1 {
		return fmt.Errorf("--order is %d, but the study has no blocks to put in order; leave it out", given)
	}
	var orders []string
	for order := range s.Orders() {
		orders = append(orders, fmt.Sprintf("  %d  %s", order+1, outline.OrderName(s, order)))
	}
	return fmt.Errorf("--order is %d; give one of these:\n%s", given, strings.Join(orders, "\n"))
}

// nextTurn reads lines until one is a turn.
func nextTurn(s *study.Study, st *study.State, lines *bufio.Reader, complaints io.Writer) (trace.Turn, error) {
	for {
		line, readErr := lines.ReadString('\n')
		turn, err := s.Step(st, study.Input{Text: strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\uFEFF")})
		switch {
		case err == nil:
			return turn, nil
		case !errors.Is(err, study.ErrEmpty):
			fmt.Fprintf(complaints, "Not played: %v.\n", err)
		}
		if readErr != nil {
			return turn, readErr
		}
	}
}

// questionnairesAt names the questionnaires that a participant would meet between a turn and their next line. Those
// of turn 0 come before it.
func questionnairesAt(s *study.Study, st *study.State, turn trace.Turn) []string {
	a, ids := study.Assignment{Condition: st.Condition, Order: st.Order}, []string{}
	if turn.Number > 0 && !turn.Done {
		for _, stop := range s.During(a, turn.Block, turn.Number-st.BlockBegan) {
			ids = append(ids, stop.ID)
		}
		return ids
	}
	finished, passed := turn.Block, 0 // blocks
	if turn.Number == 0 {
		finished = 0
	}
	for _, stop := range s.Route() {
		switch {
		case stop.Kind == study.StagePlay:
			passed++
		case stop.Kind == study.StageQuestionnaire && passed == finished && s.Meets(a, stop):
			ids = append(ids, stop.ID)
		}
	}
	return ids
}

func prose(s *study.Study, st *study.State, turn trace.Turn, why bool) string {
	var marks string
	if why && turn.Why != "" {
		marks = fmt.Sprintf("[Read as: %s. Counted as: %s.]\n\n", turn.Why, cmp.Or(turn.CountedAs, "none"))
	}
	for _, id := range questionnairesAt(s, st, turn) {
		marks += "[The questionnaire " + id + " would come here.]\n\n"
	}
	text := "\n"
	if turn.Number == 0 {
		text += marks + blockHeading(s, st) + withPrompt(turn.Reply, turn.Prompt)
	} else {
		text += withPrompt(turn.Reply, turn.Prompt) + marks
	}
	if turn.Next != nil {
		text += blockHeading(s, st) + withPrompt(turn.Next.Reply, turn.Next.Prompt)
	}
	if turn.Rest != "" {
		text += "(One command a turn. Still to do: " + turn.Rest + ")\n\n"
	}
	if s.Done(st) {
		return text + "That was the last turn. Thank you for playing.\n"
	}
	return text + fmt.Sprintf("[%d left] > ", s.TurnsLeft(st))
}

func withPrompt(reply, prompt string) string {
	if prompt == "" {
		return reply + "\n\n"
	}
	return reply + "\n\n*** " + prompt + " ***\n\n"
}

// blockHeading names the block that is beginning, if the study has several.
func blockHeading(s *study.Study, st *study.State) string {
	blocks := len(s.Blocks(study.Assignment{Condition: st.Condition}))
	if blocks == 1 {
		return ""
	}
	return fmt.Sprintf("[Block %d of %d: %s]\n\n", st.BlocksDone+1, blocks, s.CellOf(st).Name)
}

// playedTurn is a row of turns.csv, with the reply and the room as it then is: after a block's last turn, the next
// block's first.
type playedTurn struct {
	Participant    string         `json:"participant"`
	Condition      string         `json:"condition"`
	Turn           int            `json:"turn"`
	Command        string         `json:"command"`
	Outcome        string         `json:"outcome"`
	Label          string         `json:"label"`
	ActionType     string         `json:"action_type"`
	CountedAs      string         `json:"counted_as"`
	Room           string         `json:"room"`
	Available      []string       `json:"available"`
	Offered        []string       `json:"offered"`
	Used           string         `json:"used"`
	Target         string         `json:"target"`
	Reading        string         `json:"reading"`
	Rule           string         `json:"rule"`
	Asked          bool           `json:"asked"`
	Aids           []string       `json:"aids"`
	Items          []string       `json:"offered_items"`
	Success        bool           `json:"success"`
	Play           int            `json:"play"`
	PlotPoints     []string       `json:"plot_points"`
	Text           string         `json:"text"`
	Prompt         string         `json:"prompt"`
	Rest           string         `json:"rest"`
	Done           bool           `json:"done"`
	Exits          []string       `json:"exits"`
	Things         []playedThing  `json:"things"`
	Block          int            `json:"block"`
	Questionnaires []string       `json:"questionnaires"`
	NoAttempt      bool           `json:"no_attempt"`
	Why            string         `json:"why"`
	Next           *playedOpening `json:"next,omitempty"`
}

type playedOpening struct {
	Text   string `json:"text"`
	Prompt string `json:"prompt"`
	Room   string `json:"room"`
}

type playedThing struct {
	Name        string `json:"name"`
	ActionType  string `json:"action_type"`
	Distraction bool   `json:"distraction"`
	Command     string `json:"command"`
}

func newPlayedTurn(s *study.Study, st *study.State, t trace.Turn) playedTurn {
	p := playedTurn{Participant: "terminal", Condition: st.Condition, Turn: t.Number, Command: t.Command, Outcome: t.Outcome,
		Label: t.Label, ActionType: t.ActionType, CountedAs: t.CountedAs, Room: t.Room, Available: t.AvailableTypes(),
		Offered: t.OfferedTypes(), Used: t.Used, Target: t.Target, Reading: t.Reading, Rule: t.Rule, Asked: t.Asked,
		Aids: append([]string{}, t.Aids...), Text: t.Reply, Prompt: t.Prompt, Rest: t.Rest, Done: t.Done,
		Items: append([]string{}, t.Offered...), Success: t.Success, Play: max(t.Play, 1), PlotPoints: append([]string{}, t.PlotPoints...),
		Exits: []string{}, Things: []playedThing{}, Block: t.Block, Questionnaires: questionnairesAt(s, st, t),
		NoAttempt: t.NoAttempt, Why: t.Why}
	game, room := s.CellOf(st).Game, t.Room
	if t.Next != nil {
		p.Next, room = &playedOpening{t.Next.Reply, t.Next.Prompt, t.Next.Room}, t.Next.Room
	}
	for _, exit := range game.Room(room).Exits {
		p.Exits = append(p.Exits, exit.Direction)
	}
	for _, thing := range game.Things(&st.Game) {
		p.Things = append(p.Things, playedThing{thing.Name, thing.ActionType, thing.Distraction, thing.Command})
	}
	return p
}
