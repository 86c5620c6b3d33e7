package study

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

const (
	maxTurns      = 2000
	maxConditions = 50
	maxWeight     = 100
)

func (s *Study) validate(doc *yamldoc.Doc) {
	if s.Format != 1 {
		doc.Fail("format", fmt.Sprintf("format %d is not known", s.Format), "use format: 1, or a newer Waylay")
	}
	doc.RequireID("id", s.ID, new([]string))
	doc.Require("title", s.Title, "give the title that participants see")
	if s.Places != nil && *s.Places < 1 {
		doc.Fail("places", fmt.Sprintf("%d places admit nobody", *s.Places), "give 1 or more, or leave places out for no cap")
	}
	requireShare(doc, "distractions.success_rate", s.Distractions.SuccessRate)
	doc.RequireRange("minutes", s.Minutes, 1, 600)
	doc.RequireRange("idle_minutes", s.IdleMinutes, 1, 10_000)
	s.validateSchedule(doc)
	s.validateOffers(doc)
	s.validateDetection(doc)
	s.validateExclusions(doc)
	s.validateProlific(doc)
	s.validateEvaluation(doc)
	s.validateConditions(doc)
	s.validateStages(doc)
	s.validateBDI(doc)
	s.validateCodes(doc)
}

func requireShare(doc *yamldoc.Doc, path string, share float64) {
	if share < 0 || share > 1 {
		doc.Fail(path, fmt.Sprintf("%g is not a share", share), "give a number from 0 to 1, such as 0.2 for 20%")
	}
}

func (s *Study) validateExclusions(doc *yamldoc.Doc) {
	rules := s.Exclusions
	doc.RequireRange("exclusions.failed_attention", rules.FailedAttention, 0, 100)
	doc.RequireRange("exclusions.min_seconds", rules.MinSeconds, 0, 36_000)
	doc.RequireRange("exclusions.min_understood", rules.MinUnderstood, 0, max(s.Schedule.ShiftAfter, 0))
	if rules.FailedAttention == 1 && s.Minutes >= 5 {
		doc.Fail("exclusions.failed_attention", "Prolific accepts one failed attention check only in a study of under five minutes", "set it to 2")
	}
}

func (s *Study) validateProlific(doc *yamldoc.Doc) {
	if currencies := []string{"gbp", "usd"}; !slices.Contains(currencies, s.Prolific.Currency) {
		doc.Unknown("prolific.currency", "currency", s.Prolific.Currency, currencies)
	}
	if reward := s.Prolific.Reward; reward < 0 || reward > 100 {
		doc.Fail("prolific.reward", fmt.Sprintf("%g is not a likely reward", reward), "give pounds or dollars up to 100, such as 2.25, and not pence or cents")
	}
	doc.RequireRange("prolific.keep_ids_days", s.Prolific.KeepIDsDays, 0, 3650)
	s.validateLinkOrigin(doc, "prolific.workspace_id", s.Prolific.WorkspaceID)
	s.validateLinkOrigin(doc, "prolific.organisation_id", s.Prolific.OrganisationID)
}

var prolificID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,128}$`)

func (s *Study) validateLinkOrigin(doc *yamldoc.Doc, path, id string) {
	switch {
	case id == "":
	case !prolificID.MatchString(id):
		doc.Fail(path, fmt.Sprintf("%q is not an ID on Prolific", id),
			"copy the ID alone, usually 24 letters and digits, from the address of its page there")
	case !s.Prolific.SecureURL:
		doc.Fail(path, "only a signed link says where it was made", "set prolific.secure_url to true, or remove this")
	}
}

func (s *Study) validateSchedule(doc *yamldoc.Doc) {
	when := s.Schedule
	s.validatePlays(doc)
	if doc.RequireRange("schedule.turns", when.Turns, 1, maxTurns); !when.Shifts() {
		return
	}
	if !slices.Contains(s.types, when.Prefer) {
		doc.Unknown("schedule.prefer", "action type", when.Prefer, s.types)
	}
	if !slices.Contains(s.types, when.ShiftTo) {
		doc.Unknown("schedule.shift_to", "action type", when.ShiftTo, s.types)
	} else if when.ShiftTo == when.Prefer {
		doc.Fail("schedule.shift_to", "the shift is to the type that is already preferred", "make prefer and shift_to differ")
	}
	doc.RequireRange("schedule.shift_after", when.ShiftAfter, 0, maxTurns)
	doc.RequireRange("schedule.detection_offset", when.DetectionOffset, 0, maxTurns)
	if when.Turns >= 1 && when.ManagerFrom() >= when.Turns {
		doc.Fail("schedule.turns", fmt.Sprintf("the run ends on turn %d, before a manager that starts on turn %d can offer anything",
			when.Turns, when.ManagerFrom()), fmt.Sprintf("raise turns to at least %d, or lower shift_after or detection_offset", when.ManagerFrom()+1))
	}
}

func (s *Study) validateConditions(doc *yamldoc.Doc) {
	if n := len(s.Conditions); n == 0 || n > maxConditions {
		doc.Fail("conditions", fmt.Sprintf("there are %d conditions", n), fmt.Sprintf("give 1 to %d", maxConditions))
	}
	var names []string
	for i, c := range s.Conditions {
		path := yamldoc.Index("conditions", i)
		doc.RequireID(path+".name", c.Name, &names)
		doc.RequireRange(path+".weight", c.Weight, 1, maxWeight)
		s.addManager(doc, path+".manager", c.Manager)
	}
}

func (s *Study) validateCodes(doc *yamldoc.Doc) {
	seen := map[string]string{}
	for _, exit := range s.Completion.Exits() {
		name, code := exit.Key, strings.ToLower(exit.Code)
		switch {
		case code == "":
		case !yamldoc.IsID(code):
			doc.Fail("completion."+name, fmt.Sprintf("%q is not a completion code", exit.Code), "give only the code, such as C1A2B3C4, and not the whole link")
		case name == "interrupted" && seen[code] == "completed": // both have earned their pay
		case seen[code] != "":
			doc.Fail("completion."+name, "this code is also the one for "+seen[code],
				"give each way out a code that differs in more than letter case, so that Prolific can tell them apart")
		}
		seen[code] = name
	}
}

func (s *Study) checkLabels(doc *yamldoc.Doc) {
	for _, problem := range Mislabelled(s.Game.World, s.lexicon) {
		doc.Fail("world", problem.Cause, "rename it, or add its words to the lexicon")
	}
}

// Mislabel is a part of a world, by name, that a lexicon would misread.
type Mislabel struct{ Name, Cause string }

// Mislabelled describes where a lexicon would misread a world: action types that it lacks, and distractions whose
// obvious command it labels as something else.
func Mislabelled(world *ifgame.World, lexicon *classifier.Lexicon) []Mislabel {
	var problems []Mislabel
	for _, t := range world.Types() {
		if !slices.Contains(lexicon.Types(), t.Name) {
			problems = append(problems, Mislabel{t.Name, fmt.Sprintf("the lexicon has no label for the action type %q", t.Name)})
			continue
		}
		for _, d := range t.Distractions {
			if got := lexicon.Classify(d.Command); got.Label != t.Name {
				problems = append(problems, Mislabel{d.Name,
					fmt.Sprintf("%q is %s in the world, but the lexicon labels it %s (%s)", d.Command, t.Name, got.Label, got.Rule)})
			}
		}
	}
	return problems
}
