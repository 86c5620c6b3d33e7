package prolific

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/sheet"
)

// What Prolific puts in place of a value, as snake writes it.
const (
	revokedMarker = "consent_revoked"
	expiredMarker = "data_expired"
)

// bookkeeping matches the columns, without their underscores, that describe the submission or the account.
var bookkeeping = regexp.MustCompile(`^((submission|session|participant|study|prolific)(p?id)?|id|pid|status|timetaken|ip|ipaddress|url|` +
	`(completion|entered|study)code|(total|num)(approvals|rejections)|prolificscore|unnamed\d*|` +
	`(started|completed|reviewed|archived|.*accepted)(at)?(datetime)?)$`)

// identifying matches a value that holds an ID, a date or a time of day, whatever its column is called.
var identifying = regexp.MustCompile(`(?i)[0-9a-f]{24}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d:\d\d:\d\d`)

// renamed gives today's names for the columns of 2020.
var renamed = map[string]string{"current_country_of_residence": "country_of_residence", "first_language": "language"}

// demographicColumns names each column that describes the person, and has "" for the others. Studies add their own
// screeners, so these are whatever is not bookkeeping.
func demographicColumns(header []string) []string {
	columns := make([]string, len(header))
	for i, name := range header {
		if name = snake(name); !bookkeeping.MatchString(strings.ReplaceAll(name, "_", "")) && !identifying.MatchString(header[i]) {
			columns[i] = name
		}
	}
	for i, name := range columns {
		if today := renamed[name]; today != "" && !slices.Contains(columns, today) {
			columns[i] = today
		}
	}
	return columns
}

func (s *Submission) readDemographics(row sheet.Row, columns []string) *sheet.Error {
	for i, column := range columns {
		if column != "" && s.Demographics == nil {
			s.Demographics = map[string]string{}
		}
		value := row.Cells[i]
		switch marker, earlier := snake(value), s.Demographics[column]; {
		case marker == revokedMarker && column != "": // a participant may type anything as their code
			s.Withheld = true
		case column != "" && value == "":
			s.Blank = append(s.Blank, column)
		case column == "" || marker == expiredMarker || s.isGivenAwayBy(value):
		case earlier != "" && earlier != value:
			return &sheet.Error{Cause: fmt.Sprintf("two columns are both %q, and differ here", column), Fix: "rename or remove one of them"}
		default:
			s.Demographics[column] = value
		}
	}
	if s.Withheld {
		s.Demographics, s.Revoked = map[string]string{}, !s.Status.hidesDemographics()
	}
	return nil
}

// authenticityCheck starts the name of a column in which Prolific rates how likely it is that a person did the work.
const authenticityCheck = "authenticity_check"

// RatedLow reports whether one of Prolific's authenticity checks, such as that for bots, gave its low rating.
func (s *Submission) RatedLow() bool {
	for column, value := range s.Demographics {
		if strings.HasPrefix(column, authenticityCheck) && snake(value) == "low" {
			return true
		}
	}
	return false
}

// ShowsThePerson reports whether there is a value that a revocation would have hidden. A rating, or a column that a
// researcher added, is none.
func (s *Submission) ShowsThePerson() bool {
	return s.Demographics["age"] != "" || s.Demographics["sex"] != ""
}

func (s *Submission) isGivenAwayBy(value string) bool {
	const shortestCode = 6 // so that someone who typed "yes" as their code keeps their answers
	return identifying.MatchString(value) || strings.EqualFold(value, s.ID) || strings.EqualFold(value, s.Participant) ||
		len(s.Code) >= shortestCode && strings.EqualFold(value, s.Code)
}
