package prolific

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/waylay-study/waylay/internal/recruit/prolific/prolifictest"
)

type fault = prolifictest.Fault

func unwatched(Progress) {}

func connect(t *testing.T, submissions int) (*Client, *prolifictest.Server) {
	t.Helper()
	fake := prolifictest.New(t)
	var rows []prolifictest.Submission
	for i := range submissions {
		rows = append(rows, prolifictest.Submission{ID: fmt.Sprint("s", i), Participant: fmt.Sprint("p", i), Status: "AWAITING REVIEW", Code: "C1", Age: "31"})
	}
	fake.Set(rows...)
	c, err := NewClient(fake.URL, prolifictest.Token)
	if err != nil {
		t.Fatal(err)
	}
	c.pause = time.Millisecond
	return c, fake
}

func TestSyncReadsEveryPageThroughPassingFaults(t *testing.T) {
	c, fake := connect(t, 230)
	c.http.Timeout = time.Second
	fake.Fail(fault{Status: 429}, fault{}, fault{Hang: true}, fault{Status: 502}, fault{}, fault{}, fault{Status: 429})
	got, err := c.Submissions(t.Context(), prolifictest.StudyID, unwatched)
	if err != nil || len(got) != 230 {
		t.Fatalf("%d submissions, %v", len(got), err)
	}
	same(t, "the last", got[229], Submission{ID: "s229", Participant: "p229", Status: AwaitingReview, Code: "C1", Seconds: 1200, Demographics: map[string]string{"age": "31"}})
	same(t, "requests: three pages, the export and four faults", fake.Requests(), 8)
}

func TestSyncReportsItsProgress(t *testing.T) {
	c, fake := connect(t, 130)
	fake.Fail(fault{}, fault{Status: 502})
	var got []Progress
	if _, err := c.Submissions(t.Context(), prolifictest.StudyID, func(p Progress) { got = append(got, p) }); err != nil {
		t.Fatal(err)
	}
	same(t, "progress", got, []Progress{{}, {Listed: 100}, {Listed: 100, Setback: "Prolific answered 502"}, {Listed: 130, Demographics: true}})
}

func TestSyncGivesUpAtTheSecondSilence(t *testing.T) {
	c, fake := connect(t, 1)
	c.patience = 50 * time.Millisecond
	hang := fault{Hang: true}
	fake.Fail(hang, hang, hang, hang)
	var setbacks []string
	_, err := c.Submissions(t.Context(), prolifictest.StudyID, func(p Progress) {
		if p.Setback != "" {
			setbacks = append(setbacks, p.Setback)
		}
	})
	if err == nil || len(setbacks) != 1 {
		t.Errorf("got %v, after trying again for %q", err, setbacks)
	}
}

func TestDemographicsMayComeAsAJSONString(t *testing.T) {
	c, fake := connect(t, 1)
	file := prolifictest.Export(prolifictest.Submission{ID: "s0", Participant: "p0", Status: "APPROVED", Age: "CONSENT_REVOKED"})
	fake.Fail(fault{}, fault{Status: 200, Body: strconv.Quote(file)})
	if got, err := c.Submissions(t.Context(), prolifictest.StudyID, unwatched); err != nil || !got[0].Revoked {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEachShapeOfErrorIsExplained(t *testing.T) {
	elsewhere := prolifictest.New(t)
	next := func(href string) fault {
		return fault{Status: 200, Body: `{"results":[],"_links":{"next":{"href":"` + href + `"}}}`}
	}
	for want, f := range map[string]fault{
		"400: Bad study":                 {Status: 400, Body: `{"error":{"status":400,"error_code":1,"title":"T","detail":"Bad study."}}`},
		"400: One. Two":                  {Status: 400, Body: `{"error":{"title":"T","detail":["One.","Two."]}}`},
		"400: a: x b: c: y":              {Status: 400, Body: `{"error":{"detail":{"b":{"c":["y"]},"a":["x"]}}}`},
		"400: Only a title":              {Status: 400, Body: `{"error":{"title":"Only a title","detail":null}}`},
		"404: Gone; check the ID":        {Status: 404, Body: `{"message":"Gone"}`},
		"401: Bad [token]; check":        {Status: 401, Body: `{"detail":"Bad ` + prolifictest.Token + `"}`},
		"502: Bad Gateway":               {Status: 502, Body: "<html>"},
		"429: Too Many Requests; wait":   {Status: 429},
		"429: Much later":                {Status: 429, Body: `{"detail":"Much later"}`, Header: map[string]string{"Retry-After": "3600"}},
		"307: Temporary Redirect":        {Status: 307, Header: map[string]string{"Location": elsewhere.URL + "/submissions/"}},
		"not a list of submissions":      {Status: 200, Body: `{}`},
		`unusable ID or status ("PAID")`: {Status: 200, Body: `{"results":[{"id":"s","participant_id":"p","status":"PAID"}]}`},
		"on another host":                next(elsewhere.URL + "/submissions/"),
		"does not end":                   next("?page=2"),
	} {
		c, fake := connect(t, 1)
		fake.Fail(f, f, f, f)
		if got, err := c.Submissions(t.Context(), prolifictest.StudyID, unwatched); got != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, %v; want %q", got, err, want)
		}
	}
	same(t, "requests to the other host", elsewhere.Requests(), 0)
}

func TestAStudyIDCannotChooseTheEndpoint(t *testing.T) {
	c, fake := connect(t, 1)
	for _, id := range []string{"", "..", prolifictest.StudyID + "/transition/?"} {
		if _, err := c.Submissions(t.Context(), id, unwatched); err == nil || fake.Requests() > 0 {
			t.Errorf("%q: %v, after %d requests", id, err, fake.Requests())
		}
	}
}

func TestADraftIsSentAgainOnlyAfterA429(t *testing.T) {
	d := Draft{Name: "N", Description: "D", URL: EntryLink("https://example.org/s/a"), Places: 30, Minutes: 15, Reward: 225}
	d.AddCode("completed", "C1")
	d.AddCode("interrupted", "C1")
	for _, test := range []struct {
		fault
		requests, drafts int
		failed, unsure   bool
	}{
		{fault{Status: 429}, 2, 1, false, false},
		{fault{Status: 400}, 1, 0, true, false},
		{fault{Status: 504, CarriedOut: true}, 1, 1, true, true},
		{fault{Hang: true, CarriedOut: true}, 1, 1, true, true},
		{fault{Status: 201, Body: "{}", CarriedOut: true}, 1, 1, true, true},
	} {
		c, fake := connect(t, 0)
		c.http.Timeout = time.Second
		fake.Fail(test.fault)
		_, err := c.CreateDraft(t.Context(), d)
		api, failed := errors.AsType[*APIError](err)
		if failed != test.failed || failed && api.Unsure != test.unsure || fake.Requests() != test.requests || len(fake.Drafts()) != test.drafts {
			t.Errorf("%+v: %#v after %d requests and %d drafts", test, err, fake.Requests(), len(fake.Drafts()))
		}
	}
}

func TestBadSettingsAreRefusedWithoutShowingTheToken(t *testing.T) {
	for _, settings := range [][2]string{{"http://example.invalid/api", "secret"}, {"api", "secret"}, {"http://127.0.0.1:1", "Token secret"}} {
		if _, err := NewClient(settings[0], settings[1]); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", settings, err)
		}
	}
}
