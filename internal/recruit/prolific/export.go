package prolific

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/sheet"
)

// The names that a column has had: today's, that of 2020, and those that researchers give it.
var (
	submissionColumn  = []string{"Submission id", "session_id"}
	participantColumn = []string{"Participant id", "PROLIFIC_PID", "Prolific ID"}
	statusColumn      = []string{"Status"}
	codeColumn        = []string{"Completion code", "entered_code"}
)

const downloadAgain = "download the file from Prolific again, and import it without opening it"

// Export is Prolific's demographic export.
type Export struct {
	Submissions []Submission
	Warning     string // as a sheet.Table's
}

// ReadExport reads Prolific's demographic export, in the current layout or that of 2020, also after a spreadsheet
// has saved it. Dates are not read, so their form does not matter. Every error is a *sheet.Error.
func ReadExport(file string, data []byte) (Export, error) {
	table, err := sheet.Read(file, data, submissionColumn, participantColumn, statusColumn, codeColumn)
	if err != nil {
		return Export{}, err
	}
	// Prolific writes every cell, so this is a file that was cut, and then given a line end by an editor.
	if i := slices.IndexFunc(table.Rows, func(r sheet.Row) bool { return r.Short }); i >= 0 && i == len(table.Rows)-1 {
		const cause = "the last row lacks cells that the others have, so the file seems to have been cut short"
		return Export{}, &sheet.Error{File: file, Line: table.Rows[i].Line, Cause: cause, Fix: downloadAgain}
	}
	columns, mark := demographicColumns(table.Header), decimalMark(table.Rows)
	submissions, seen := make([]Submission, 0, len(table.Rows)), map[string]int{}
	for _, row := range table.Rows {
		s, problem := readRow(row, mark)
		if problem == nil {
			problem = s.readDemographics(row, columns)
		}
		if first := seen[s.ID]; problem == nil && first != 0 {
			problem = &sheet.Error{Cause: fmt.Sprintf("this submission is on line %d too", first), Fix: "keep the newer row, or " + downloadAgain}
		}
		if problem != nil {
			problem.File, problem.Line = file, row.Line
			return Export{}, problem
		}
		seen[s.ID] = row.Line
		submissions = append(submissions, s)
	}
	return Export{submissions, table.Warning}, nil
}

func readRow(row sheet.Row, mark string) (s Submission, problem *sheet.Error) {
	s = Submission{Line: row.Line, Code: enteredCode(asText(row.Get(codeColumn[0])))}
	if s.ID, problem = readID(row, submissionColumn[0]); problem != nil {
		return s, problem
	}
	if s.Participant, problem = readID(row, participantColumn[0]); problem != nil {
		return s, problem
	}
	var known bool
	if s.Status, known = parseStatus(row.Get(statusColumn[0])); !known {
		return s, &sheet.Error{Cause: fmt.Sprintf("%q is not one of Prolific's statuses, such as APPROVED or RETURNED", clip(row.Get(statusColumn[0]), 20)), Fix: downloadAgain}
	}
	s.Seconds, problem = readSeconds(row.Get(timeColumn), mark)
	return s, problem
}

// asText removes what tells a spreadsheet to keep a cell as text: an apostrophe, or ="…".
func asText(cell string) string {
	if inner, ok := strings.CutPrefix(cell, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	return strings.TrimPrefix(cell, "'")
}

var (
	usualID = regexp.MustCompile(`^[0-9a-f]{24}$`)
	number  = regexp.MustCompile(`^([0-9][0-9.,]*(e[+-]?[0-9]+)?|inf|infinity|nan|#num!)$`)
	rounded = regexp.MustCompile(`^[1-9][0-9]{14}0{9}$`) // a spreadsheet keeps 15 digits
)

func readID(row sheet.Row, column string) (string, *sheet.Error) {
	cell := asText(row.Get(column))
	switch id := strings.ToLower(cell); {
	case id == "":
		return "", &sheet.Error{Cause: fmt.Sprintf("%q is empty", column), Fix: "remove the row if it is not a submission, or " + downloadAgain}
	case rounded.MatchString(id), number.MatchString(id) && !usualID.MatchString(id):
		return "", &sheet.Error{Cause: fmt.Sprintf("a spreadsheet has turned %q into the number %s, and lost some of it", column, clip(cell, 24)), Fix: downloadAgain}
	case malformed(id):
		return "", &sheet.Error{Cause: fmt.Sprintf("%q does not hold a Prolific ID", column), Fix: downloadAgain}
	default:
		return id, nil
	}
}
