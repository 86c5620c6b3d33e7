package manager_test

import (
	"fmt"
	"log"
	"math"
	"slices"

	"github.com/waylay-study/waylay/manager"
	"github.com/waylay-study/waylay/study"
)

type softmaxParams struct {
	Temperature float64 `yaml:"temperature" default:"0.2"`
}

var softmax = manager.Taking(manager.Kind{
	Name:     "softmax",
	About:    "offers one type, the likelier the more often it has been taken",
	Tunes:    []manager.Tuneable{manager.Distractions},
	Acts:     manager.AfterMechanics,
	InRounds: true,
}, checkSoftmax, newSoftmax)

func checkSoftmax(c *manager.Check, p softmaxParams) {
	if p.Temperature <= 0 {
		c.Fail("temperature", "the temperature is not above 0", "give a number such as 0.2")
	}
}

func newSoftmax(_ manager.Setting, p softmaxParams) manager.Policy {
	return manager.Stateless(func(h *manager.Handle) {
		round := h.Round()
		scores := make([]float64, len(round.Arms))
		for i, arm := range round.Arms {
			mean := float64(arm.Rewards+1) / float64(arm.Pulls+2)
			scores[i] = mean/p.Temperature - math.Log(-math.Log(round.Draws.Float())) // with Gumbel noise, the highest is a draw
		}
		h.Score(scores)
		_ = h.Offer(round.Types[slices.Index(scores, slices.Max(scores))]) // a kind InRounds can offer any type
	})
}

// A bandit with a parameter of its own, which a study file names. The game loop holds it back until after the shift.
func ExampleTaking() {
	managers, err := manager.Registry{}.With(softmax)
	if err != nil {
		log.Fatal(err)
	}
	const file = `
id: pilot
manager: {kind: softmax, params: {temperature: 0.1}}
schedule: {shift_after: 2, detection_offset: 1}
distractions: {offers: turn}`
	s, err := study.Loader{Managers: managers}.Parse("pilot.yaml", []byte(file), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Manager)
	state, _, err := s.Start("softmax", 1)
	if err != nil {
		log.Fatal(err)
	}
	for range 5 {
		turn, err := s.Step(state, study.Input{Text: "wait"})
		if err != nil {
			log.Fatal(err)
		}
		if turn.Opened != nil {
			fmt.Println("turn", turn.Number, "opens round", turn.Opened.Number)
		}
	}
	// Output:
	// softmax (temperature = 0.1)
	// turn 4 opens round 1
	// turn 5 opens round 2
}
