package trace

// When, in a turn, a manager acted.
const (
	AtStart         = "start"  // as the play began; recorded with that play's first turn
	BeforeMechanics = "before" // between the player's line and its effect
	AfterMechanics  = "after"  // between the effect and the reply
)

// The kinds of intervention, besides the manipulations of a plot point, which go by their own names.
const (
	InterventionVariant = "variant" // another outcome of an act
	InterventionPrevent = "prevent" // a variant that stops the act
	InterventionAdd     = "add"     // a movable thing comes on stage
	InterventionMove    = "move"
	InterventionRemove  = "remove"
)

// Management is what a manager did and believed on one turn. Distractions are in Turn.Offered instead.
type Management struct {
	Interventions []Intervention `json:"interventions,omitempty"`
	Beliefs       []Belief       `json:"beliefs,omitempty"`
	Decisions     []Decision     `json:"decisions,omitempty"` // of an outside manager
	Written       []Written      `json:"written,omitempty"`   // those of the offered distractions that it wrote
}

// Intervention is one change to a tuneable parameter.
type Intervention struct {
	When   string  `json:"when"`
	Kind   string  `json:"kind"`
	Target string  `json:"target"`          // a plot point, an act or a movable thing
	Value  string  `json:"value,omitempty"` // the variant picked, or the room moved to
	Cost   float64 `json:"cost,omitempty"`
}

// Belief is a named number by which a manager describes its own state.
type Belief struct {
	When  string  `json:"when"`
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}
