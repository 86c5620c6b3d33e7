package trace

// Evaluation is the author's weights for what makes a good story. docs/managers.md gives the formula.
type Evaluation struct {
	Places float64 `json:"places" yaml:"places" default:"1"` // flow between places
	Topics float64 `json:"topics" yaml:"topics" default:"1"` // flow between topics
	Cost   float64 `json:"cost" yaml:"cost" default:"0.25"`  // of manipulation
}

// PlotPoint is what the evaluation needs to know of a point of the world's plot.
type PlotPoint struct {
	ID    string `json:"id"`
	Place string `json:"place,omitempty"`
	Topic string `json:"topic,omitempty"`
}

// Story tallies one play for its evaluation. Managers and analysis share it, so that they cannot disagree.
type Story struct {
	Points               int
	SamePlace, SameTopic int     // points that share it with the point before
	Cost                 float64 // of all interventions
	last                 *PlotPoint
}

// Reach adds the next plot point.
func (s *Story) Reach(p *PlotPoint) {
	if s.last != nil {
		if p.Place != "" && p.Place == s.last.Place {
			s.SamePlace++
		}
		if p.Topic != "" && p.Topic == s.last.Topic {
			s.SameTopic++
		}
	}
	s.Points, s.last = s.Points+1, p
}

// steps is the number of passages from one plot point to the next, and at least 1.
func (s *Story) steps() float64 { return float64(max(s.Points-1, 1)) }

// PlaceFlow is the share of steps that stay in one place.
func (s *Story) PlaceFlow() float64 { return float64(s.SamePlace) / s.steps() }

// TopicFlow is the share of steps that stay on one topic.
func (s *Story) TopicFlow() float64 { return float64(s.SameTopic) / s.steps() }

// Score is the weighted flows, less the weighted cost for each step, over the sum of the flows' weights. It is at
// most 1. The conversions forbid fused multiplication, which would let the processor decide a search.
func (e Evaluation) Score(s *Story) float64 {
	flow := float64(e.Places*float64(s.SamePlace)) + float64(e.Topics*float64(s.SameTopic))
	return (flow - float64(e.Cost*s.Cost)) / (s.steps() * (e.Places + e.Topics))
}
