package trace

import (
	"fmt"
	"iter"
)

// Dataset is a study's record at one moment.
type Dataset interface {
	Study() Study
	// Runs yields everyone who consented, in an order that says nothing of when they came.
	Runs() iter.Seq2[Run, error]
}

// Study is a study's identity, its published versions, and the counts of those who never consented.
type Study struct {
	ID          string
	Versions    []Design // version n is at index n-1
	Labels      int      // the version of the labels that its turns carry; 0 is the classifier's own
	Simulated   bool     // every run was played by a program
	Unconsented map[Status]int
	Documents   []Documents // in the order of Versions; a public export needs them
}

// Documents are what was frozen when a version was published. Protocol holds the real completion codes.
type Documents struct {
	Protocol, World, Lexicon, Consent []byte
	Vocabulary                        []string // every word that the world and the lexicon know
}

// Design returns the design of a version.
func (s Study) Design(version int) Design { return s.Versions[version-1] }

// Current returns the design of the newest version.
func (s Study) Current() Design { return s.Design(len(s.Versions)) }

// Design is what analysis and exports need to know of one version of a study. It is stored when the version is
// published, so that they never need the engine.
type Design struct {
	Title       string         `json:"title"`
	World       string         `json:"world"` // its title
	Rooms       int            `json:"rooms"`
	Types       []string       `json:"types"`
	Conditions  []Condition    `json:"conditions"`
	Schedule    Schedule       `json:"schedule"`
	Stages      []string       `json:"stages"` // each one's ID, or else its kind
	Items       []Item         `json:"items,omitempty"`
	Aids        []string       `json:"aids,omitempty"` // those that are on
	SuccessRate float64        `json:"success_rate"`
	Offers      string         `json:"offers,omitempty"` // distractions come with each "room" or each "turn"
	Exclusions  ExclusionRules `json:"exclusions"`
	IdleMinutes int            `json:"idle_minutes"`
	AsksToShare bool           `json:"asks_to_share,omitempty"` // consent asks separately about open repositories
	KeepIDsDays int            `json:"keep_ids_days,omitempty"` // 0 is until destroyed by hand

	Plot       []PlotPoint `json:"plot,omitempty"`
	Evaluation *Evaluation `json:"evaluation,omitempty"` // of a world with a plot

	AsksToShow bool     `json:"asks_to_show,omitempty"` // consent asks separately about being shown to judges
	Judging    *Judging `json:"judging,omitempty"`
	NoPlay     bool     `json:"no_play,omitempty"` // the world and schedule are only those of its bots
}

// Condition is one arm of a study.
type Condition struct {
	Name    string `json:"name"`
	Weight  int    `json:"weight"`
	Manager string `json:"manager"` // its kind and parameters, such as "cucb (k = 2)"
}

// Item is a question as it was put, or a scale.
type Item struct {
	Questionnaire string   `json:"questionnaire"`
	ID            string   `json:"id"`
	Kind          string   `json:"kind"`
	Text          string   `json:"text"`
	Options       []string `json:"options,omitempty"`
	Attention     bool     `json:"attention,omitempty"` // it is an attention check
}

// Schedule says when things happen in a run.
type Schedule struct {
	Prefer          string `json:"prefer" yaml:"prefer" doc:"name" default:"diplomacy"`
	ShiftTo         string `json:"shift_to" yaml:"shift_to" doc:"name" default:"crafting"`
	ShiftAfter      int    `json:"shift_after" yaml:"shift_after" default:"20"`
	DetectionOffset int    `json:"detection_offset" yaml:"detection_offset" default:"5"`
	Turns           int    `json:"turns" yaml:"turns" default:"75"` // at most, in each play
	Plays           int    `json:"plays" yaml:"plays" default:"1"`
	// Detect, if set, starts the manager when a shift is detected, instead of after DetectionOffset.
	Detect *Detection `json:"detect,omitempty" yaml:"detect,omitempty"`
}

// Detection is how a run watches for a shift.
type Detection struct {
	Probes    float64 `json:"probes" yaml:"probes" doc:"shorthand" default:"2"` // distractions at each chance to offer, on average
	Threshold float64 `json:"threshold" yaml:"threshold" default:"8"`           // the log likelihood ratio that raises the alarm
}

// Shifts reports whether participants are asked to prefer one type and then another. ShiftAfter is 0 if not.
func (s Schedule) Shifts() bool { return s.ShiftAfter != 0 }

// MostTurns is the longest that a run can be.
func (s Schedule) MostTurns() int { return s.Turns * max(s.Plays, 1) }

// String sums the schedule up.
func (s Schedule) String() string {
	switch {
	case !s.Shifts() && s.Plays > 1:
		return fmt.Sprintf("%d games of up to %d turns", s.Plays, s.Turns)
	case !s.Shifts():
		return fmt.Sprintf("one game of up to %d turns", s.Turns)
	}
	from := fmt.Sprintf("turn %d", s.ManagerFrom())
	if s.Detect != nil {
		from = "when a shift is detected"
	}
	return fmt.Sprintf("%s for %d turns, then %s; the manager acts from %s; %d turns in all", s.Prefer, s.ShiftAfter, s.ShiftTo, from, s.Turns)
}

// ManagerFrom is the first turn whose reply may bring distractions. Under Detect each run has its own instead:
// the turn that is marked Detected.
func (s Schedule) ManagerFrom() int { return s.ShiftAfter + s.DetectionOffset + 1 }

// ExclusionRules are declared before the data comes. A rule set to 0 is off.
type ExclusionRules struct {
	FailedAttention int `json:"failed_attention" yaml:"failed_attention" default:"2"` // this many failed checks exclude
	MinSeconds      int `json:"min_seconds" yaml:"min_seconds"`                       // for the whole run
	// MinUnderstood is the fewest understood commands, other than moves, up to the shift. Later turns are left out,
	// so that a participant's condition cannot cause their exclusion.
	MinUnderstood int `json:"min_understood" yaml:"min_understood"`
}
