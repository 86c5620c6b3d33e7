package profiles

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/internal/players/bdi"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// runsEach is how many runs of an agent a trace is compared with ("Experimental setup").
const runsEach = 20

// points is the set of plot points of one play, sorted.
type points []string

func pointsOf(turns []trace.Turn) (set points) {
	for i := range turns {
		set = append(set, turns[i].PlotPoints...)
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// jaccard is |a ∩ b| / |a ∪ b| ("Experimental setup"). Two empty sets are alike.
func jaccard(a, b points) float64 {
	if len(a)+len(b) == 0 {
		return 1
	}
	shared := 0
	for _, point := range a {
		if _, found := slices.BinarySearch(b, point); found {
			shared++
		}
	}
	return float64(shared) / float64(len(a)+len(b)-shared)
}

// library holds the agents' runs in one condition of a study, by profile. The best profile is chosen on one half and
// scored on the other, since the greatest of 16 noisy means flatters itself.
type library struct {
	choosing [bdi.Profiles][]points
	scoring  [bdi.Profiles + 1][]points // the last is Uninformed
}

// simulate plays n runs for each half. All agents get the same seeds, so that chance favours none of them.
func simulate(ctx context.Context, st *study.Study, condition string, n int) (*library, error) {
	lib := &library{}
	for purpose, half := range map[string][][]points{"choosing": lib.choosing[:], "scoring": lib.scoring[:]} {
		for profile := range half {
			for seeds := (seed.Source{}).For("bdi " + purpose); len(half[profile]) < n; {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				turns, err := bdi.FirstPlay(st, condition, bdi.Profile(profile), seeds.Uint64())
				if err != nil {
					return nil, err
				}
				half[profile] = append(half[profile], pointsOf(turns))
			}
		}
	}
	return lib, nil
}

// The ways to inform the agent, in the order of the paper's Figure 6.
const (
	uninformed = iota
	informed
	best
)

var methodNames = [...]string{uninformed: "Uninformed", informed: "Reported", best: "Best"}

// comparison is one play beside the agents.
type comparison struct {
	reported, best bdi.Profile
	ties           int                         // other profiles that fit as well as best
	similarities   [len(methodNames)][]float64 // to each scoring run
	flattered      float64                     // the mean of best on the runs that chose it, which is the paper's figure
}

func (c *comparison) mean(method int) float64 { return stat.Mean(c.similarities[method], nil) }

func similarities(play points, runs []points) []float64 {
	list := make([]float64, len(runs))
	for i, run := range runs {
		list[i] = jaccard(play, run)
	}
	return list
}

// compare never lets the reported profile break a tie for best, which would make the two agree for no reason.
func (lib *library) compare(play points, reported bdi.Profile) comparison {
	const rounding = 1e-9
	c := comparison{reported: reported, flattered: -1}
	for profile, runs := range lib.choosing {
		if mean := stat.Mean(similarities(play, runs), nil); mean > c.flattered+rounding {
			c.best, c.flattered, c.ties = bdi.Profile(profile), mean, 0
		} else if mean > c.flattered-rounding {
			c.ties++
		}
	}
	for method, profile := range [...]bdi.Profile{uninformed: bdi.Uninformed, informed: reported, best: c.best} {
		c.similarities[method] = similarities(play, lib.scoring[profile])
	}
	return c
}

// finishedPlays splits a run's turns by play, and leaves out a last play that reached neither an ending nor the limit.
func finishedPlays(turns []trace.Turn, limit int) (plays [][]trace.Turn) {
	began := 0
	for i := range turns {
		if turns[i].Ending != "" || i+1-began == limit {
			plays, began = append(plays, turns[began:i+1]), i+1
		}
	}
	return plays
}
