// Package manager holds the experience managers. Each is a policy over the tuneable parameters that its Kind declares
// (Thue and Bulitko, "Toward a Unified Understanding of Experience Management"), and reaches the game through a Handle.
package manager

import (
	"fmt"
	"strings"
	"time"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/study/trace"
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
	// Combine offers the types of a round as one combined distraction, and not as one distraction each.
	Combine *bool `yaml:"combine,omitempty"`
	// Budget is the most distractions that a probe offers before it starts afresh. Once the chance that it has the right
	// favourite reaches Confidence, it offers only those that it expects to take at least Price off the squared
	// distance between its model and the player.
	Budget     *int     `yaml:"budget,omitempty"`
	Confidence *float64 `yaml:"confidence,omitempty"`
	Price      *float64 `yaml:"price,omitempty"`

	Nodes  *int     `yaml:"nodes,omitempty"`  // the most that one search may visit
	Chance *float64 `yaml:"chance,omitempty"` // that a random manager takes an opportunity

	Adaptation `yaml:",inline"`

	// Params are those of a kind made by Taking. In a study that has been read, they are a JSON object.
	Params yamldoc.Later `yaml:"params,omitempty"`

	// The rest are for an outside manager, which takes Params too.
	Timeout   *time.Duration `yaml:"timeout,omitempty"`    // for one decision
	Fallback  *Spec          `yaml:"fallback,omitempty"`   // a kind that ships, which decides when the program does not
	SendsText bool           `yaml:"sends_text,omitempty"` // the program is told what was typed, and the replies
	Described *Described     `yaml:"described,omitempty"`  // written by Waylay as the study is read
}

// Described is what an outside manager said of itself as a study was read. With it, a stored study needs no program.
type Described struct {
	Version string   `yaml:"version"`
	About   string   `yaml:"about,omitempty"`
	Tunes   []string `yaml:"tunes"`
	Acts    string   `yaml:"acts"`
	Sees    []string `yaml:"sees,omitempty"`
}

// WithDefaults fills in the unset parameters of a kind that ships, with the main paper's values where it has them.
func (s Spec) WithDefaults() Spec {
	if kind, _ := (Registry{}).Kind(s.Kind); kind.Defaults != nil {
		kind.Defaults(&s)
	}
	return s
}

func (s Spec) combines() bool { return s.Combine != nil && *s.Combine }

// String gives the kind and its parameters, such as "cucb (k = 2)".
func (s Spec) String() string {
	var parameters []string
	if s.K != nil {
		parameters = append(parameters, fmt.Sprintf("k = %d", *s.K))
	}
	if s.Epsilon != nil {
		parameters = append(parameters, fmt.Sprintf("ε = %g", *s.Epsilon))
	}
	if s.Replace != nil && *s.Replace {
		parameters = append(parameters, "replacing with environment actions, credit = "+s.Credit)
	}
	if s.Budget != nil && s.Confidence != nil && s.Price != nil {
		parameters = append(parameters, fmt.Sprintf("budget = %d, confidence = %g, price = %g", *s.Budget, *s.Confidence, *s.Price))
	}
	if s.combines() {
		parameters = append(parameters, "combined in one distraction")
	}
	if s.Nodes != nil {
		parameters = append(parameters, fmt.Sprintf("nodes = %d", *s.Nodes))
	}
	if s.Chance != nil {
		parameters = append(parameters, fmt.Sprintf("chance = %g", *s.Chance))
	}
	if s.Kind == trace.Adaptive {
		parameters = append(parameters, s.adaptationSettings()...)
	}
	parameters = append(parameters, s.Params.Pairs()...)
	if len(parameters) == 0 {
		return s.Kind
	}
	return s.Kind + " (" + strings.Join(parameters, ", ") + ")"
}
