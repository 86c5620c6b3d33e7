package analysis

import (
	"github.com/waylay-study/waylay/internal/model/story"
	"github.com/waylay-study/waylay/study/trace"
)

// played is one play of a run, tallied.
type played struct {
	story.Tally
	turns, interventions int
	ended                bool
}

func playsOf(points map[string]*trace.PlotPoint, run *trace.Run) (plays []played) {
	for i := range run.Turns {
		t := &run.Turns[i]
		if i == 0 || t.Play != run.Turns[i-1].Play {
			plays = append(plays, played{})
		}
		p := &plays[len(plays)-1]
		p.turns, p.interventions, p.ended = p.turns+1, p.interventions+len(t.Interventions), t.Ending != ""
		for _, change := range t.Interventions {
			p.Cost += change.Cost
		}
		for _, id := range t.PlotPoints {
			if point := points[id]; point != nil {
				p.Reach(point)
			}
		}
	}
	return plays
}

// StoryOutcomes lists the evaluation of a cell's stories, and then its parts and what it leaves out. A run's value
// is the mean over its plays. The list is empty for a world without a plot.
func StoryOutcomes(c trace.Cell) []Outcome {
	if c.Evaluation == nil {
		return nil
	}
	points := map[string]*trace.PlotPoint{}
	for i := range c.Plot {
		points[c.Plot[i].ID] = &c.Plot[i]
	}
	outcome := func(name string, decimals int, of func(*played) float64) Outcome {
		return Outcome{Name: name, Decimals: decimals, Measure: func(run *trace.Run) (float64, bool) {
			plays, sum := playsOf(points, run), 0.0
			for i := range plays {
				sum += of(&plays[i])
			}
			return sum / float64(max(len(plays), 1)), len(plays) > 0
		}}
	}
	free := *c.Evaluation
	free.Cost = 0
	return []Outcome{
		outcome("Score", 3, func(p *played) float64 { return p.Score(*c.Evaluation) }),
		outcome("Score before cost", 3, func(p *played) float64 { return p.Score(free) }),
		outcome("Place flow", 3, (*played).PlaceFlow),
		outcome("Topic flow", 3, (*played).TopicFlow),
		outcome("Cost", 1, func(p *played) float64 { return p.Cost }),
		outcome("Interventions", 1, func(p *played) float64 { return float64(p.interventions) }),
		outcome("Plot points", 1, func(p *played) float64 { return float64(p.Points) }),
		outcome("Turns", 0, func(p *played) float64 { return float64(p.turns) }),
		outcome("Reached an ending", 2, func(p *played) float64 {
			if p.ended {
				return 1
			}
			return 0
		}),
	}
}
