package trace

// Status is where a person stands in a study.
type Status string

// The statuses. The first three belong to people who have not consented.
const (
	Arrived     Status = "arrived"
	Declined    Status = "declined"
	TurnedAway  Status = "turned_away" // the study was full
	Active      Status = "active"
	Completed   Status = "completed"
	Interrupted Status = "interrupted" // the run's snapshot would not load
)

// Run is one participant and their turns, from turn 1.
type Run struct {
	Pseudonym   string
	Version     int
	Condition   string
	Status      Status
	Device      string // "phone" or "desktop"
	ConsentHash string
	DurationMS  int64 // from consent to the end, or to the last thing that they did
	Turns       []Turn
}

// Design is what analysis needs to know of one version of a study. It is stored when the version is published.
type Design struct {
	Title      string   `json:"title"`
	Types      []string `json:"types"`
	Conditions []string `json:"conditions"`
	Schedule   Schedule `json:"schedule"`
}

// Schedule says when things happen in a run.
type Schedule struct {
	Prefer          string `json:"prefer" yaml:"prefer" doc:"name" default:"diplomacy"`
	ShiftTo         string `json:"shift_to" yaml:"shift_to" doc:"name" default:"crafting"`
	ShiftAfter      int    `json:"shift_after" yaml:"shift_after" default:"20"`
	DetectionOffset int    `json:"detection_offset" yaml:"detection_offset" default:"5"`
	Turns           int    `json:"turns" yaml:"turns" default:"75"`
}

// ManagerFrom is the first turn whose reply may bring distractions.
func (s Schedule) ManagerFrom() int { return s.ShiftAfter + s.DetectionOffset + 1 }

// Study is a study's identity and its published versions.
type Study struct {
	ID       string
	Versions []Design // version n is at index n-1
}

// Design returns the design of a version.
func (s Study) Design(version int) Design { return s.Versions[version-1] }
