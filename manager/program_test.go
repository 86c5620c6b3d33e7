package manager_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/waylay-study/waylay/internal/model/wire"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// program is an outside manager within the test. Its questions and answers go through JSON, as a real one's do.
type program struct {
	description wire.Description
	silent      bool                  // it has not described itself
	answer      func(wire.Decide) any // a value to send, a string of JSON, or an error
}

func (p *program) Description() (wire.Description, bool) { return p.description, !p.silent }

func (p *program) Decide(_ context.Context, q wire.Decide, _ time.Duration, judge func(json.RawMessage) error) error {
	var received wire.Decide
	must(0, json.Unmarshal(must(json.Marshal(q)), &received))
	var data []byte
	switch answer := p.answer(received).(type) {
	case error:
		return answer
	case string:
		data = []byte(answer)
	default:
		data = must(json.Marshal(answer))
	}
	if err := judge(data); err != nil {
		return fmt.Errorf("%w: %w", wire.ErrInvalid, err)
	}
	return nil
}

// listening keeps the questions that a program is asked.
func (p *program) listening() *[]wire.Decide {
	var asked []wire.Decide
	answer := p.answer
	p.answer = func(q wire.Decide) any {
		asked = append(asked, q)
		return answer(q)
	}
	return &asked
}

func (p *program) loader() study.Loader {
	return study.Loader{Managers: must(manager.Registry{}.With(manager.Outside("mine", p)))}
}

func (p *program) parse(settings string) (*study.Study, error) {
	return p.loader().Parse("s.yaml", []byte("id: a\n"+settings), nil)
}

func always(answer any) func(wire.Decide) any { return func(wire.Decide) any { return answer } }

// rotate offers each type in turn, and counts its answers in its state.
func rotate(q wire.Decide) any {
	var answers int
	must(0, json.Unmarshal(q.State, &answers))
	return map[string]any{"offer": []string{q.Types[answers%len(q.Types)]}, "state": answers + 1}
}

// fitfully fails a third of the time.
func fitfully(answer func(wire.Decide) any) func(wire.Decide) any {
	return func(q wire.Decide) any {
		if q.Seed%3 == 0 {
			return wire.ErrTimeout
		}
		return answer(q)
	}
}

func hinter() *program {
	return &program{description: wire.Description{Tunes: []string{"plot"}}, answer: func(q wire.Decide) any {
		hints := slices.DeleteFunc(q.Manipulations, func(m wire.Manipulation) bool { return m.Kind != "hint" })
		return map[string]any{"manipulate": hints[:min(1, len(hints))], "beliefs": map[string]int{"events": len(q.PlotHistory)}}
	}}
}

func varier() *program {
	return &program{description: wire.Description{Tunes: []string{"variants"}}, answer: func(q wire.Decide) any {
		a := wire.Answer{Beliefs: map[string]float64{"variants": float64(len(q.Action.Variants))}}
		if len(q.Action.Variants) > 0 {
			a.Variant = q.Action.Variants[0].ID
		}
		return a
	}}
}

// mover sends a thing that the player cannot see to a room that they are not in.
func mover() *program {
	description := wire.Description{Tunes: []string{"movables"}, Sees: []string{"game_state"}}
	return &program{description: description, answer: func(q wire.Decide) any {
		thing := slices.IndexFunc(q.Movables, func(m wire.Movable) bool { return !m.Taken && m.Room != q.Game.Room })
		rooms := slices.DeleteFunc(q.Rooms, func(room string) bool { return room == q.Game.Room })
		return wire.Answer{Move: []wire.Move{{Thing: q.Movables[thing].ID, Room: rooms[q.Turn%len(rooms)]}}}
	}}
}

// untimed is a turn without the one thing that differs when it is played again.
func untimed(turn trace.Turn) trace.Turn {
	turn.Decisions = slices.Clone(turn.Decisions)
	for i := range turn.Decisions {
		turn.Decisions[i].LatencyMS = 0
	}
	return turn
}
