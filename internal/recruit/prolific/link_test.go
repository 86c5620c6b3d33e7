package prolific

import (
	"errors"
	"net/url"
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
		if ids, err := ParseLink(query); !errors.Is(err, want) || err == nil && ids != (IDs{Participant: "p1", Study: "s1", Submission: "x1"}) {
			t.Errorf("%s: got %+v, %v; want %v", query, ids, err, want)
		}
	}
}

func TestALinkAsItIsPastedGivesTheSameIDs(t *testing.T) {
	const clean = "PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1"
	_, unfilled, _ := strings.Cut(EntryLink("/s/a"), "?")
	for _, query := range []string{
		"?" + clean, "lang=en?" + clean, unfilled + "?" + clean, "PROLIFIC_PID=p1?STUDY_ID=s1?SESSION_ID=x1",
		clean + "?", clean + "%3Futm=mail", clean + "&SESSION_ID=",
		clean + ".", clean + "...", clean + ").", clean + ",", clean + "/", clean + "%3E", clean + "%E2%80%8B", clean + ".%20",
		"SESSION_ID=x1&STUDY_ID=s1&PROLIFIC_PID=p1.",
	} {
		if ids, err := ParseLink(query); err != nil || ids != (IDs{Participant: "p1", Study: "s1", Submission: "x1"}) {
			t.Errorf("%s: got %+v, %v", query, ids, err)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("PROLIFIC_PID=p1&STUDY_ID=s1&SESSION_ID=x1")
	f.Add("a=1?prolific_pid=p.1%20&amp;SESSION_ID=x1).")
	f.Add("PROLIFIC_PID={{%PROLIFIC_PID%}}&SESSION_ID=%zz%C5%BF")
	f.Fuzz(func(t *testing.T, query string) {
		ids, err := ParseLink(query)
		if err != nil {
			explained := errors.Is(err, ErrMissingID) || errors.Is(err, ErrPlaceholder) || errors.Is(err, ErrMalformedID)
			if !explained || ids != (IDs{}) {
				t.Fatalf("got %+v, %v", ids, err)
			}
			return
		}
		// Written without any escaping, the IDs make a link to the same person, with or without a full stop.
		link := "STUDY_ID=" + ids.Study + "&PROLIFIC_PID=" + ids.Participant + "&SESSION_ID=" + ids.Submission
		for _, link := range []string{link, link + ".", query + "?" + link} {
			again, err := ParseLink(link)
			if err != nil || again != ids || url.QueryEscape(ids.Participant) != ids.Participant {
				t.Fatalf("%+v came back as %+v, %v", ids, again, err)
			}
		}
	})
}
