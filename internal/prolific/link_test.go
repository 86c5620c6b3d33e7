package prolific

import (
	"errors"
	"strings"
	"testing"
)

func TestParseLink(t *testing.T) {
	_, unfilled, _ := strings.Cut(EntryLink("/s/a"), "?")
	for query, want := range map[string]error{
		"PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1":                                           nil,
		"other=%zz&prolific_pid=p1%20&amp;STUDY_ID=s1&SESSION_ID=x1":                          nil,
		"PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1?PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1": nil,
		unfilled: ErrPlaceholder,
		"PROLIFIC_PID=%7B%7B%25PROLIFIC_PID%25%7D%7D&SESSION_ID=x1": ErrPlaceholder,
		"PROLIFIC_PID=p1&SESSION_ID=":                               ErrMissingID,
		"PROLIFIC_PID=%3Cb%3E&SESSION_ID=x1":                        ErrMalformedID,
		"PROLIFIC_PID=p1&PROLIFIC_PID=p2&SESSION_ID=x1":             ErrMalformedID,
	} {
		if ids, err := ParseLink(query); !errors.Is(err, want) || err == nil && ids != (IDs{"p1", "s1", "x1"}) {
			t.Errorf("%s: got %+v, %v; want %v", query, ids, err, want)
		}
	}
}
