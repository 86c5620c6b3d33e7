package trace

// Who played a replay, or who a judge says did.
const (
	Human    = "human"
	AI       = "ai"
	DontKnow = "dont_know" // a verdict only
)

// Verdicts lists the verdicts in the order of their options, so that an answer's Number picks one.
func Verdicts() []string { return []string{Human, AI, DontKnow} }

// The levels of skill.
const (
	Novice       = "novice"
	Intermediate = "intermediate"
	Expert       = "expert"
)

// Skills lists the levels from the lowest.
func Skills() []string { return []string{Novice, Intermediate, Expert} }

// The kinds of stimulus.
const (
	BotStimulus   = "bot"
	RunStimulus   = "run" // stored by another study
	VideoStimulus = "video"
)

// A trial's answers are those of JudgingQuestionnaire whose Attempt is the trial's Number.
const (
	JudgingQuestionnaire = "judging"
	VerdictItem          = "verdict"
	ReasonsItem          = "reasons"
	OwnReasonItem        = "own_reason"
)

// Trial is one replay on a judge's list.
type Trial struct {
	Number    int // on the list, from 1
	Position  int // among those that the judge has judged, from 1; 0 until then
	Stimulus  string
	Kind      string
	Source    string // Human or AI
	Skill     string
	StandIn   bool   // a bot played it, although its Source is Human
	Player    string // a stored run's pseudonym in its own study; empty once that person has withdrawn
	ElapsedMS int64  // from the judge's previous form to this one, by the server's clock
}

// Judging is the design of a judging stage.
type Judging struct {
	Order    string   `json:"order"`
	Commands string   `json:"commands"`
	Turns    int      `json:"turns"` // of each text replay
	PaceMS   int      `json:"pace_ms"`
	Reasons  []string `json:"reasons"`
	Bots     int      `json:"bots"` // without the stand-ins
	StandIns int      `json:"stand_ins"`
	Runs     int      `json:"runs"`
	Videos   int      `json:"videos"`
}

// Trials is the length of a full list.
func (j *Judging) Trials() int { return j.Bots + j.StandIns + j.Runs + j.Videos }

// Plays reports whether any version of the study has a play stage.
func (s Study) Plays() bool {
	for _, d := range s.Versions {
		if !d.NoPlay {
			return true
		}
	}
	return false
}

// Judges reports whether any version of the study has a judging stage.
func (s Study) Judges() bool {
	for _, d := range s.Versions {
		if d.Judging != nil {
			return true
		}
	}
	return false
}
