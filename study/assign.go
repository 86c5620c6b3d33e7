package study

import "github.com/waylay-study/waylay/internal/base/seed"

// Assign picks a condition by permuted blocks: a block has as many slots for each condition as its weight, and
// one of the current block's open slots is drawn. counts holds, by condition, the participants who still count,
// of those who were assigned under these names and weights.
// Because blocks are read off the counts and not stored, a slot reopens when its holder stops counting.
func (p *Protocol) Assign(counts map[string]int, runSeed uint64) string {
	block := counts[p.Conditions[0].Name] / p.Conditions[0].Weight
	for _, c := range p.Conditions {
		block = min(block, counts[c.Name]/c.Weight)
	}
	var slots []string
	for _, c := range p.Conditions {
		for range (block+1)*c.Weight - counts[c.Name] {
			slots = append(slots, c.Name)
		}
	}
	return slots[seed.Source{Seed: runSeed}.For("assignment").IntN(len(slots))]
}
