package power

import (
	"math"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/results/analysis"
)

const (
	studies = 4000 // simulated at each size
	// A sample takes at most this fraction of a pool, beyond which the pool's own error would count for too much.
	poolShare = 4
	maxSample = 2000
)

// Pair compares two conditions.
type Pair struct {
	Names      [2]string
	Weights    [2]int
	Means, SDs [2]float64
	HedgesG    analysis.Estimate
	// Power is by the number of blocks, from 1. A block has as many usable runs of each condition as its weight.
	Power []analysis.Estimate
}

// compare draws studies from two pools, independently and with replacement, and tests each as it grows.
func compare(a, b pool, from uint64) Pair {
	p := Pair{HedgesG: analysis.NewScores(a.name, a.outcomes).HedgesG(analysis.NewScores(b.name, b.outcomes))}
	pools, blocks := [2]pool{a, b}, maxSample
	for i, pool := range pools {
		var all sample
		for _, x := range pool.outcomes {
			all.add(x)
		}
		p.Names[i], p.Weights[i], p.Means[i], p.SDs[i] = pool.name, pool.weight, all.mean, math.Sqrt(all.variance())
		blocks = min(blocks, max(1, min(maxSample, len(pool.outcomes)/poolShare)/pool.weight))
	}
	found := make([]int, blocks)
	for n := range studies {
		draws := seed.Source{Seed: from, Turn: n}.For("study")
		var samples [2]sample
		for block := range found {
			for i := range pools {
				for range pools[i].weight {
					samples[i].add(pools[i].outcomes[draws.IntN(len(pools[i].outcomes))])
				}
			}
			if differ(samples[0], samples[1]) {
				found[block]++
			}
		}
	}
	for _, k := range found {
		p.Power = append(p.Power, analysis.Proportion(k, studies))
	}
	return p
}

// Blocks is the fewest from which the power stays at or above a target, if any that were tried are enough.
func (p Pair) Blocks(target float64) (blocks int, enough bool) {
	blocks = len(p.Power)
	for blocks > 0 && p.Power[blocks-1].Value >= target {
		blocks--
	}
	return min(blocks+1, len(p.Power)), blocks < len(p.Power)
}
