package study

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/seed"
)

// Assignment is what chance decides for a participant.
type Assignment struct {
	Condition string
	Order     int // of their blocks, from 0 to Orders() - 1
}

// Assign picks a condition by permuted blocks: a block has as many slots for each condition as its weight, and
// one of the current block's open slots is drawn. counts holds, by condition, the participants who still count,
// of those who were assigned under these names and weights.
// Because blocks are read off the counts and not stored, a slot reopens when its holder stops counting.
func (p *Protocol) Assign(counts map[string]int, runSeed uint64) string {
	arms := p.arms()
	weights, held := make([]int, len(arms)), make([]int, len(arms))
	for i, arm := range arms {
		weights[i], held[i] = arm.Weight, counts[arm.Name]
	}
	return arms[drawSlot(weights, held, seed.Source{Seed: runSeed}.For("assignment"))].Name
}

// Orders is the number of orders in which the blocks can come. It is 1 without within-subject factors.
func (s *Study) Orders() int { return len(s.orders) }

// AssignOrder picks an order as Assign picks a condition. counts holds, by order, those of the participant's condition.
func (s *Study) AssignOrder(counts map[int]int, runSeed uint64) int {
	held := make([]int, len(s.orders))
	for order := range held {
		held[order] = counts[order]
	}
	return drawSlot(slices.Repeat([]int{1}, len(held)), held, seed.Source{Seed: runSeed}.For("order"))
}

func drawSlot(weights, held []int, draws *seed.Stream) int {
	block := held[0] / weights[0]
	for i, weight := range weights {
		block = min(block, held[i]/weight)
	}
	var slots []int
	for i, weight := range weights {
		for range (block+1)*weight - held[i] {
			slots = append(slots, i)
		}
	}
	return slots[draws.IntN(len(slots))]
}

// williams returns orders of n things in which each comes in every place, and straight after every other, equally
// often (Williams, 1949, doi:10.1071/CH9490149). An odd number needs a second square, with the rows reversed.
func williams(n int) (orders [][]int) {
	for row := range n {
		order := make([]int, n)
		for place := range order { // the first row is 0, 1, n-1, 2, n-2, ...
			first := (place + 1) / 2
			if place%2 == 0 {
				first = n - place/2
			}
			order[place] = (first + row) % n
		}
		orders = append(orders, order)
	}
	if n > 1 && n%2 == 1 {
		for _, order := range orders[:n] {
			reversed := slices.Clone(order)
			slices.Reverse(reversed)
			orders = append(orders, reversed)
		}
	}
	return orders
}
