package manager

import (
	"cmp"
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/manager/internal/certainty"
	"github.com/waylay-study/waylay/study/trace"
)

// adaptive is AdapTIVE (Santos and Osório, sections 2.1 and 3).
var adaptive = Kind{
	Name:       trace.Adaptive,
	About:      "ranks hypotheses about the player by rules, and moves rewards and dangers to suit",
	Tunes:      []Tuneable{Movables},
	Sees:       []Sight{Answers, GameState, Action},
	Acts:       AfterMechanics,
	Keeps:      "a certainty factor for each hypothesis, and the evidence since the last update",
	Parameters: []string{"every_plays", "every_turns", "memory", "act_above", "prior_step", "hypotheses", "initial", "rules"},
	Defaults:   func(s *Spec) { s.fillAdaptation() },
	Validate:   checkAdaptation,
	New: func(s Setting) Policy {
		a := &adapter{s.Spec.Adaptation, s.World.Movables(new(s.World.Start(0)))}
		return Keeping(a.act)
	},
}

type adapter struct {
	Adaptation
	home []ifgame.Movable // as the world file has them
}

// userModel is the adaptive manager's state. Its maps are by ID.
type userModel struct {
	Updates int                `json:"updates"`
	Priors  map[string]float64 `json:"priors"` // P(H)
	Factors map[string]float64 `json:"factors"`
	InForce string             `json:"in_force,omitempty"` // the hypothesis whose changes hold
	Seen    sightings          `json:"seen"`
	Placed  map[string]string  `json:"placed,omitempty"` // the room that each thing was given in this play
}

// KeepFrom keeps where things were put, or it would take them for things that the player has moved, and leave them.
func (m *userModel) KeepFrom(before userModel) { m.Placed = before.Placed }

func (a *adapter) act(h *Handle, m *userModel) {
	if m.Priors == nil || m.Factors == nil {
		a.begin(m, h.Answers())
		a.rank(h, m)
	}
	if h.Begins() {
		m.Placed = nil
		a.arrange(h, m)
	}
	m.Seen.watch(h)
	if h.Begins() {
		return
	}
	if a.updateIsDue(h) {
		a.update(m)
		a.rank(h, m)
	}
	if !h.Over() {
		a.arrange(h, m)
	}
}

func (a *adapter) updateIsDue(h *Handle) bool {
	if a.EveryPlays > 0 {
		return h.Over() && h.Play()%a.EveryPlays == 0
	}
	turn := h.Turn() // turns count on through plays, but not through blocks, each of which is a first play
	if h.Play() == 1 {
		turn = h.Played()
	}
	return turn%a.EveryTurns == 0
}

// begin makes the initial model. Answers about one hypothesis combine as rules do, and P(H) becomes the probability
// that has their factor.
func (a *adapter) begin(m *userModel, answers []trace.Answer) {
	m.Priors, m.Factors = map[string]float64{}, map[string]float64{}
	for _, h := range a.Hypotheses {
		factor := 0.0
		for _, rule := range a.Initial {
			if rule.Then == h.ID && slices.ContainsFunc(answers, rule.fits) {
				factor = certainty.Combine(factor, certainty.Of(h.Prior, *rule.Probability))
			}
		}
		prior := min(max(certainty.Given(h.Prior, factor), 1e-6), 1-1e-6) // or rounding could make it 0 or 1
		m.Factors[h.ID], m.Priors[h.ID] = asRecorded(factor), asRecorded(prior)
	}
}

// asRecorded keeps the six decimals that are recorded, so that the ranking can be checked from the export.
func asRecorded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

func (s *sightings) watch(h *Handle) {
	state, action := h.State(), h.Action()
	note(&s.Rooms, state.Room)
	note(&s.Points, action.PlotPoints...)
	for _, met := range action.Encounters {
		if met.Tag == ifgame.Reward {
			note(&s.Took, met.Thing)
		} else {
			note(&s.Met, met.Thing)
		}
	}
	for _, thing := range h.Movables() {
		switch {
		case thing.Room == "" || thing.Taken:
		case thing.Tag == ifgame.Reward:
			note(&s.Rewards, thing.ID)
		default:
			note(&s.Dangers, thing.ID)
			if action.Entered && thing.Room == state.Previous {
				note(&s.Fled, thing.ID)
			}
		}
	}
}

// update weighs the evidence since the last one, and forgets it.
func (a *adapter) update(m *userModel) {
	for _, h := range a.Hypotheses {
		prior, factor := m.Priors[h.ID], float64(*a.Memory*m.Factors[h.ID])
		for _, rule := range a.Rules {
			switch {
			case rule.Then != h.ID || !rule.If.holds(&m.Seen):
			case rule.CF != nil:
				factor = certainty.Combine(factor, *rule.CF)
			default:
				factor = certainty.Combine(factor, certainty.Of(prior, *rule.Probability))
			}
		}
		m.Factors[h.ID] = asRecorded(factor)
		// P(H) stops short of 0 and 1, from which no evidence could bring it back.
		if moved := asRecorded(prior + math.Copysign(*a.PriorStep, factor)); math.Abs(m.Factors[h.ID]) > *a.ActAbove && moved > 0 && moved < 1 {
			m.Priors[h.ID] = moved
		}
	}
	m.Updates, m.Seen = m.Updates+1, sightings{}
}

// rank sorts the hypotheses, puts the top one in force if it is certain enough, and records the model.
func (a *adapter) rank(h *Handle, m *userModel) {
	var ranking []string
	for _, i := range h.Draws("ties").Perm(len(a.Hypotheses)) {
		ranking = append(ranking, a.Hypotheses[i].ID)
	}
	slices.SortStableFunc(ranking, func(x, y string) int { return cmp.Compare(m.Factors[y], m.Factors[x]) })
	m.InForce = ""
	applied := 0.0
	if m.Factors[ranking[0]] > *a.ActAbove {
		m.InForce, applied = ranking[0], 1
	}
	h.Believe(trace.BeliefUpdate, float64(m.Updates))
	for _, each := range a.Hypotheses {
		h.Believe(trace.BeliefCertainty+each.ID, m.Factors[each.ID])
	}
	for _, each := range a.Hypotheses {
		h.Believe(trace.BeliefRank+each.ID, float64(slices.Index(ranking, each.ID)+1))
	}
	h.Believe(trace.BeliefApplied, applied)
	for _, each := range a.Hypotheses {
		if m.Updates == 0 || *a.PriorStep > 0 {
			h.Believe(trace.BeliefPrior+each.ID, m.Priors[each.ID])
		}
	}
}

// arrange brings the world to that of its file, with the changes in force. What the player has taken or driven off is
// left alone, and a change that they would see is tried again after the next turn.
func (a *adapter) arrange(h *Handle, m *userModel) {
	var changes []Change
	if i := a.index(m.InForce); i >= 0 {
		changes = a.Hypotheses[i].Changes
	}
	for i, thing := range h.Movables() {
		want := a.home[i].Room
		placed, moved := m.Placed[thing.ID]
		if !moved {
			placed = want
		}
		if at := slices.IndexFunc(changes, func(c Change) bool { return c.Thing == thing.ID }); at >= 0 {
			want = changes[at].To
		}
		if want != placed && thing.Room == placed && h.Move(thing.ID, want) == nil {
			if m.Placed == nil {
				m.Placed = map[string]string{}
			}
			m.Placed[thing.ID] = want
		}
	}
}
