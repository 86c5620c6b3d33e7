// Package manager holds the experience managers. Each is a policy over the tuneable parameters that its Kind declares
// (Thue and Bulitko, "Toward a Unified Understanding of Experience Management"), and reaches the game through a Handle.
package manager

import (
	"fmt"
	"slices"
	"strings"
)

// Spec selects a manager and sets its parameters. A parameter that its kind lacks stays nil or empty.
type Spec struct {
	Kind    string   `yaml:"kind" doc:"name,shorthand"`
	K       *int     `yaml:"k,omitempty"`       // distractions a round
	Epsilon *float64 `yaml:"epsilon,omitempty"` // the chance of a random arm
	// Replace is replace-with-environment-action (Vinogradov and Harrison, section 3.2): a chosen type that the
	// room already has is not placed, and any action of that type rewards its arm.
	Replace *bool `yaml:"replace,omitempty"`
	// Credit says which of the room's own types count as pulled under Replace: "room" for all, "chosen" for those
	// that the bandit chose.
	Credit string `yaml:"credit,omitempty" doc:"name"`
	// Budget is the most distractions that a probe offers in a run. Once the chance that it has the right favourite
	// reaches Confidence, it offers only those that it expects to take at least Price off the squared distance
	// between its model and the player.
	Budget     *int     `yaml:"budget,omitempty"`
	Confidence *float64 `yaml:"confidence,omitempty"`
	Price      *float64 `yaml:"price,omitempty"`

	Nodes  *int     `yaml:"nodes,omitempty"`  // the most that one search may visit
	Chance *float64 `yaml:"chance,omitempty"` // that a random manager takes an opportunity

	Adaptation `yaml:",inline"`
}

func (s Spec) kind() *Kind {
	for i := range kinds {
		if kinds[i].Name == s.Kind {
			return &kinds[i]
		}
	}
	return &Kind{}
}

// WithDefaults fills in the unset parameters of the spec's kind, with the main paper's values where it has them.
func (s Spec) WithDefaults() Spec {
	takes := func(parameter string) bool { return slices.Contains(s.kind().Parameters, parameter) }
	if takes("k") && s.K == nil {
		s.K = new(s.kind().k)
	}
	if takes("epsilon") && s.Epsilon == nil {
		s.Epsilon = new(0.2)
	}
	if takes("replace") && s.Replace == nil {
		s.Replace = new(false)
	}
	if takes("budget") && s.Budget == nil {
		s.Budget = new(300)
	}
	if takes("confidence") && s.Confidence == nil {
		s.Confidence = new(0.88)
	}
	if takes("price") && s.Price == nil {
		s.Price = new(0.00075)
	}
	if s.replaces() && s.Credit == "" {
		s.Credit = "room"
	}
	if fill := s.kind().defaults; fill != nil {
		fill(&s)
	}
	return s
}

// String gives the kind and its parameters, such as "cucb (k = 2)".
func (s Spec) String() string {
	var parameters []string
	if s.K != nil {
		parameters = append(parameters, fmt.Sprintf("k = %d", *s.K))
	}
	if s.Epsilon != nil {
		parameters = append(parameters, fmt.Sprintf("ε = %g", *s.Epsilon))
	}
	if s.replaces() {
		parameters = append(parameters, "replacing with environment actions, credit = "+s.Credit)
	}
	if s.Budget != nil && s.Confidence != nil && s.Price != nil {
		parameters = append(parameters, fmt.Sprintf("budget = %d, confidence = %g, price = %g", *s.Budget, *s.Confidence, *s.Price))
	}
	if settings := s.kind().describe; settings != nil {
		parameters = append(parameters, settings(s)...)
	}
	if len(parameters) == 0 {
		return s.Kind
	}
	return s.Kind + " (" + strings.Join(parameters, ", ") + ")"
}

func (s Spec) replaces() bool { return s.Replace != nil && *s.Replace }
