// This program is Waylay with one more manager. It has every command, and its study files and designer know the kind:
//
//	go run . managers
//	go run . rehearse study.yaml --out trial
package main

import (
	"slices"

	"github.com/waylay-study/waylay"
	"github.com/waylay-study/waylay/manager"
)

func main() {
	waylay.Main(waylay.Options{Managers: []manager.Kind{loyal}})
}

var loyal = manager.Taking(manager.Kind{
	Name:     "loyal",
	About:    "offers one type until it has been ignored too often, and then the next",
	Tunes:    []manager.Tuneable{manager.Distractions},
	Acts:     manager.AfterMechanics,
	InRounds: true,
}, check, policy)

// params is what a study file may put under the manager's params.
type params struct {
	Patience int `yaml:"patience" default:"2"`
}

func check(c *manager.Check, p params) {
	if p.Patience < 1 {
		c.Fail("patience", "the patience is less than 1", "give the number of offers that may be ignored, such as 2")
	}
}

func policy(_ manager.Setting, p params) manager.Policy {
	return manager.Stateless(func(h *manager.Handle) {
		round := h.Round()
		abandoned := make([]int, len(round.Arms)) // how many times each type has used up the patience
		for i, arm := range round.Arms {
			abandoned[i] = (arm.Pulls - arm.Rewards) / p.Patience
		}
		next := slices.Index(abandoned, slices.Min(abandoned))
		_ = h.Offer(round.Types[next]) // a kind that acts in rounds can offer any type
	})
}
