package manager_test

import (
	"fmt"
	"log"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

// A manager that gives a hint to a player who has got nowhere for three turns.
func ExampleKind() {
	type memory struct{ Events, Idle int }
	nudge := manager.Kind{
		Name:  "nudge",
		About: "hints when the player is stuck",
		Tunes: []manager.Tuneable{manager.Plot},
		Sees:  []manager.Sight{manager.PlotHistory},
		Acts:  manager.AfterMechanics,
		Keeps: "turns since the plot last moved",
		New: func(manager.Setting) manager.Policy {
			return manager.Keeping(func(h *manager.Handle, own *memory) {
				own.Idle++
				if events := len(h.PlotHistory()); h.Begins() || events != own.Events {
					*own = memory{Events: events}
				}
				if own.Idle < 3 {
					return
				}
				for _, m := range h.Manipulations() {
					if m.Kind == ifgame.Hint && h.Manipulate(m.Point, m.Kind) == nil {
						return
					}
				}
			})
		},
	}

	s, err := study.Parse("pilot.yaml", []byte("{id: pilot, world: halcyon}"), nil)
	if err != nil {
		log.Fatal(err)
	}
	if s, err = s.WithManager(nudge); err != nil {
		log.Fatal(err)
	}
	state, _, err := s.Start("nudge", 1)
	if err != nil {
		log.Fatal(err)
	}
	for range 4 {
		turn, err := s.Step(state, study.Input{Text: "wait"})
		if err != nil {
			log.Fatal(err)
		}
		for _, i := range turn.Interventions {
			fmt.Println("turn", turn.Number, i.Kind, i.Target, "at a cost of", i.Cost)
		}
	}
	// Output: turn 3 hint commission at a cost of 1
}
