package prolific

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/waylay-study/waylay/internal/base/sheet"
)

// The fixtures are invented. Their IDs are these, with two digits more.
const (
	someone    = "aaaaaaaaaaaaaaaaaaaaaa"
	submission = "bbbbbbbbbbbbbbbbbbbbbb"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, file string) []Submission {
	t.Helper()
	export, err := ReadExport("export.csv", []byte(file))
	submissions := export.Submissions
	if err != nil {
		t.Fatal(err)
	}
	for i := range submissions {
		submissions[i].Line = 0
	}
	return submissions
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestTheCurrentExport(t *testing.T) {
	got := read(t, fixture(t, "current.csv"))
	same(t, "approved", got[0], Submission{ID: submission + "01", Participant: someone + "01", Status: Approved, Code: "C1A2B3C4", Seconds: 1234.5,
		Demographics: map[string]string{"fluent_languages": "English, French", "age": "31", "sex": "Female", "ethnicity_simplified": "Mixed",
			"country_of_birth": "Côte d'Ivoire", "country_of_residence": "France", "nationality": "France", "language": "French",
			"employment_status": "Full-Time", "authenticity_check_bots": "high"}})
	same(t, "NOCODE", got[1].Code+string(got[1].Status), "awaiting_review")
	same(t, "returned", got[2], Submission{ID: submission + "03", Participant: someone + "03", Status: Returned, Withheld: true, Demographics: map[string]string{}})
	same(t, "an ID that only looks like a number", got[3].Participant+string(got[3].Status), "5e1234567890123456789012timed_out")
}

func TestTheExportOf2020(t *testing.T) {
	same(t, "rows", read(t, fixture(t, "2020.csv")), []Submission{
		{ID: submission + "01", Participant: someone + "01", Status: Approved, Code: "C1A2B3C4", Seconds: 612.345, Demographics: map[string]string{"age": "27",
			"country_of_birth": "Poland", "country_of_residence": "Poland", "language": "Polish", "nationality": "Poland", "sex": "Female", "student_status": "Yes"}},
		{ID: submission + "02", Participant: someone + "02", Status: Returned, Seconds: 4001.25, Withheld: true, Demographics: map[string]string{}}})
}

func TestAnExportThatASpreadsheetHasSaved(t *testing.T) {
	file := fixture(t, "current.csv")
	header, rows, _ := strings.Cut(file, "\n")
	separated := func(by string) string {
		return strings.ReplaceAll(strings.ReplaceAll(file, ",", by), "English"+by+" French", "English, French")
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(separated("\t"))
	windows, _ := charmap.Windows1252.NewEncoder().String(file)
	var reordered string
	for line := range strings.Lines(file) {
		first, rest, _ := strings.Cut(strings.TrimSpace(line), ",")
		reordered += rest + "," + first + "\n"
	}
	for name, saved := range map[string]string{
		"byte-order mark":   "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n"),
		"semicolons":        strings.NewReplacer("1234.5", "1.234,5", "612.0", "612", "104500.0", "104.500").Replace(separated(";")),
		"thousands":         strings.Replace(file, "104500.0", `"104,500"`, 1),
		"UTF-16":            utf16,
		"Windows-1252":      windows,
		"letter case":       strings.ToUpper(header) + "\n" + strings.NewReplacer("TIMED-OUT", "Timed out", "CONSENT_REVOKED", "consent revoked", someone, strings.ToUpper(someone)).Replace(rows),
		"title, empty rows": "Pilot, March\n\n" + header + "\n,,,\n" + rows + "\n,,,\n",
		"reordered":         reordered,
		"renamed ID column": strings.Replace(file, "Participant id", "PROLIFIC_PID", 1),
		"IDs kept as text":  strings.ReplaceAll(file, someone, "'"+someone),
	} {
		t.Run(name, func(t *testing.T) { same(t, "rows", read(t, saved), read(t, file)) })
	}
}

func TestAddedColumnsBringNoIDTimeOrCodeIntoDemographics(t *testing.T) {
	got := read(t, "Submission id,Participant id,Status,Completion code,STUDY_ID,notes,seen,copy,who,Age\n"+
		"s1,p1,APPROVED,C1A2B3C4,abc,see "+someone+"09,02/03/2026 10:00,c1a2b3c4,P1,31\n")
	same(t, "demographics", got[0].Demographics, map[string]string{"age": "31"})
}

func TestAnExportThatNeedsAGuessIsRefusedWithItsLine(t *testing.T) {
	const start = "Submission id,Participant id,Status,Completion code,Time taken,Age,AGE\ns1,p1,APPROVED,C1,600\n\n"
	for row, cause := range map[string]string{
		"s2,5.1E+23,APPROVED":                  "turned \"Participant id\" into the number 5.1E+23",
		`"5,10E+23",p2,APPROVED`:               "turned \"Submission id\"",
		"s2,512345678901234000000000,APPROVED": "lost some of it",
		"s2,12345678901234567890123,APPROVED":  "lost some of it",
		"s2,,APPROVED":                         "is empty",
		"s2,=A1,APPROVED":                      "does not hold a Prolific ID",
		"s2,p2,PAID":                           `"PAID" is not one of Prolific's statuses`,
		"s1,p1,APPROVED,C1,600":                "on line 2 too",
		"S1,p2,RETURNED":                       "on line 2 too",
		`s2,p2,APPROVED,C1,"1,234"`:            "decimals or thousands",
		"s2,p2,APPROVED,C1,10:12":              "not a number of seconds",
		"s2,p2,APPROVED,C1,600,31,32":          `both "age"`,
	} {
		got, err := ReadExport("export.csv", []byte(start+row+"\n"))
		if err == nil || got.Submissions != nil || !strings.HasPrefix(err.Error(), "export.csv:4: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, %v; want line 4 and %q", row, got, err, cause)
		}
	}
}

func TestAnExportCutInMidRowIsRefusedWithItsLine(t *testing.T) {
	file := strings.Replace(fixture(t, "current.csv"), ",low\n", ",", 1)
	for end := strings.LastIndex(file, "\n") + 2; end < len(file); end++ {
		for _, cut := range []string{file[:end], file[:end] + "\n"} {
			_, err := ReadExport("export.csv", []byte(cut))
			if err == nil || !strings.HasPrefix(err.Error(), "export.csv:5: ") || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%q: got %v", cut[len(cut)-20:], err)
			}
		}
	}
}

func TestStrayQuotesInAnExportAreRefusedWithTheirLines(t *testing.T) {
	file := strings.NewReplacer("NOCODE", `"NOCODE`, "104500.0,5e1234567890123456789012", `104500.0,C1"`).Replace(fixture(t, "current.csv"))
	_, err := ReadExport("export.csv", []byte(file))
	if err == nil || !strings.HasPrefix(err.Error(), "export.csv:3: a double quote on this line and one on line 5") {
		t.Errorf("got %v", err)
	}
}

func FuzzReadExport(f *testing.F) {
	f.Add([]byte(fixture(f, "current.csv")))
	f.Add([]byte(fixture(f, "2020.csv")))
	f.Add([]byte("session_id;participant_id;status;entered_code;time_taken;x\ns;p;active;;1.234,5;DATA EXPIRED\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		export, err := ReadExport("export.csv", data)
		submissions := export.Submissions
		if problem, ok := errors.AsType[*sheet.Error](err); err != nil && (!ok || problem.Line < 1 || problem.Fix == "" || submissions != nil) {
			t.Fatalf("a refusal without a line or a fix: %v", err)
		}
		seen := map[string]bool{}
		for _, s := range submissions {
			if _, known := parseStatus(string(s.Status)); !known || seen[s.ID] || s.Participant == "" || strings.ContainsAny(s.Participant, ",\n ") || !(s.Seconds >= 0) {
				t.Fatalf("accepted %+v", s)
			}
			seen[s.ID] = true
			for _, value := range s.Demographics {
				if s.Withheld || strings.EqualFold(value, s.Participant) || strings.EqualFold(value, "DATA_EXPIRED") {
					t.Fatalf("kept %q of %+v", value, s)
				}
			}
		}
	})
}
