package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

type playCmd struct {
	Study     string  `help:"A study file. The default is the bundled demo." placeholder:"FILE"`
	Condition string  `help:"The condition to play. The default is the study's first." placeholder:"NAME"`
	Seed      *uint64 `help:"The same seed and commands give the same run. The default is random." placeholder:"N"`
	JSON      bool    `help:"Print one JSON object for the opening and one for each line."`
}

func loadStudy(file string) (*study.Study, error) {
	if file == "" {
		return study.Demo()
	}
	return study.Load(file)
}

func (c *playCmd) Run(con *console) error {
	s, err := loadStudy(c.Study)
	if err != nil {
		return err
	}
	warn(con, s.Warnings())
	if c.Condition == "" {
		c.Condition = s.Conditions[0].Name
	}
	if c.Seed == nil {
		c.Seed = new(rand.Uint64())
	}
	st, turn, err := s.Start(yamldoc.Name(c.Condition), *c.Seed)
	if err != nil {
		return err
	}
	lines := bufio.NewReader(con.in)
	for {
		if c.JSON {
			err = json.NewEncoder(con.out).Encode(newPlayedTurn(s, st, turn))
		} else {
			_, err = io.WriteString(con.out, prose(s, st, turn))
		}
		if err != nil || turn.Done {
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

func prose(s *study.Study, st *study.State, turn trace.Turn) string {
	text := "\n" + turn.Reply + "\n\n"
	if turn.Prompt != "" {
		text += "*** " + turn.Prompt + " ***\n\n"
	}
	if turn.Rest != "" {
		text += "(One command a turn. Still to do: " + turn.Rest + ")\n\n"
	}
	if turn.Done {
		return text + "That was the last turn. Thank you for playing.\n"
	}
	return text + fmt.Sprintf("[%d left] > ", s.TurnsLeft(st))
}

// playedTurn is a row of turns.csv, with the reply and the room as it then is.
type playedTurn struct {
	Participant string        `json:"participant"`
	Condition   string        `json:"condition"`
	Turn        int           `json:"turn"`
	Command     string        `json:"command"`
	Outcome     string        `json:"outcome"`
	Label       string        `json:"label"`
	ActionType  string        `json:"action_type"`
	CountedAs   string        `json:"counted_as"`
	Room        string        `json:"room"`
	Available   []string      `json:"available"`
	Offered     []string      `json:"offered"`
	Used        string        `json:"used"`
	Target      string        `json:"target"`
	Reading     string        `json:"reading"`
	Rule        string        `json:"rule"`
	Asked       bool          `json:"asked"`
	Aids        []string      `json:"aids"`
	Items       []string      `json:"offered_items"`
	Success     bool          `json:"success"`
	Play        int           `json:"play"`
	PlotPoints  []string      `json:"plot_points"`
	Text        string        `json:"text"`
	Prompt      string        `json:"prompt"`
	Rest        string        `json:"rest"`
	Done        bool          `json:"done"`
	Exits       []string      `json:"exits"`
	Things      []playedThing `json:"things"`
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
		Exits: []string{}, Things: []playedThing{}}
	for _, exit := range s.Game.Room(t.Room).Exits {
		p.Exits = append(p.Exits, exit.Direction)
	}
	for _, thing := range s.Game.Things(&st.Game) {
		p.Things = append(p.Things, playedThing{thing.Name, thing.ActionType, thing.Distraction, thing.Command})
	}
	return p
}
