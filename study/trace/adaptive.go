package trace

// Adaptive is the kind of the manager that follows Santos and Osório.
const Adaptive = "adaptive"

// The beliefs that the adaptive manager records, for its initial model and at each update. BeliefUpdate comes first.
// A hypothesis's ID follows each colon.
const (
	BeliefUpdate    = "update" // its number; 0 is the initial model
	BeliefCertainty = "certainty:"
	BeliefRank      = "rank:"   // from 1
	BeliefApplied   = "applied" // 1 if the top hypothesis is certain enough for its changes to be made, and else 0
	BeliefPrior     = "prior:"  // P(H)
)

// Encounter is a reward that was taken, or a danger that was walked in on, in the turn's room.
type Encounter struct {
	Tag   string `json:"tag"` // Reward or Danger
	Thing string `json:"thing"`
}

// The tags of an encounter.
const (
	Reward = "reward"
	Danger = "danger"
)
