package prolific

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const maxPages = 1000

// isStudyID also keeps an ID from changing the path that it goes into.
func isStudyID(id string) bool { return id != "" && !malformed(id) && !strings.Contains(id, ".") }

// Progress is how far a call of Submissions has come.
type Progress struct {
	Listed       int    // submissions so far
	Demographics bool   // the list is whole, and the demographics have been asked for
	Setback      string // why the request is being tried again, if it is
}

// retrying reports a setback at this point.
func (p Progress) retrying(report func(Progress)) func(*APIError) {
	return func(failure *APIError) {
		p.Setback = failure.Detail
		if failure.Status != 0 { // without Error's advice, since there is nothing to do yet
			p.Setback = fmt.Sprintf("Prolific answered %d", failure.Status)
		}
		report(p)
	}
}

// Submissions returns all of a study's submissions with their demographics, or else an *APIError. It reports its
// progress before each request.
func (c *Client) Submissions(ctx context.Context, study string, report func(Progress)) ([]Submission, error) {
	if !isStudyID(study) {
		return nil, &APIError{Detail: "that is not the ID of a study on Prolific; copy the 24 letters and digits from the study's address there"}
	}
	submissions, err := c.list(ctx, study, report)
	if err != nil || len(submissions) == 0 {
		return nil, err
	}
	progress := Progress{Listed: len(submissions), Demographics: true}
	report(progress)
	address := c.base.JoinPath("studies", study, "demographic-export/")
	data, err := c.call(ctx, http.MethodPost, address, []byte(`{"filters":[]}`), progress.retrying(report))
	if err != nil {
		return nil, err
	}
	var text string
	if json.Unmarshal(data, &text) == nil { // the specification says JSON, though Prolific's own client expects CSV
		data = []byte(text)
	}
	export, err := ReadExport("its export", data)
	if err != nil {
		return nil, &APIError{Detail: "Prolific's demographics cannot be read: " + c.quote(err.Error())}
	}
	exported := map[string]Submission{}
	for _, row := range export.Submissions {
		exported[row.ID] = row
	}
	for i, s := range submissions {
		if row := exported[s.ID]; row.Participant == s.Participant {
			submissions[i].Demographics = row.Demographics
			submissions[i].Withheld, submissions[i].Revoked = row.Withheld, row.Revoked
		}
	}
	return submissions, nil
}

type listed struct {
	ID          string `json:"id"`
	Participant string `json:"participant_id"`
	Status      string `json:"status"`
	Code        string `json:"study_code"`
	StartedAt   string `json:"started_at"`
	CompletedAt string `json:"completed_at"`
}

func (c *Client) list(ctx context.Context, study string, report func(Progress)) ([]Submission, error) {
	address := c.base.JoinPath("submissions/")
	address.RawQuery = url.Values{"study": {study}, "page": {"1"}, "page_size": {"100"}, "ordering": {"started_at"}}.Encode()
	var submissions []Submission
	seen, visited := map[string]bool{}, map[string]bool{}
	for len(visited) < maxPages && !visited[address.String()] {
		visited[address.String()] = true
		progress := Progress{Listed: len(submissions)}
		report(progress)
		data, err := c.call(ctx, http.MethodGet, address, nil, progress.retrying(report))
		if err != nil {
			return nil, err
		}
		var page struct {
			Results []listed
			Links   struct{ Next struct{ Href string } } `json:"_links"`
		}
		if json.Unmarshal(data, &page) != nil || page.Results == nil {
			return nil, &APIError{Detail: "Prolific's answer is not a list of submissions; import its file instead"}
		}
		for _, item := range page.Results {
			s, ok := item.submission()
			if !ok {
				return nil, &APIError{Detail: fmt.Sprintf("Prolific listed a submission with an unusable ID or status (%q); import its file instead", c.quote(item.Status))}
			}
			if !seen[s.ID] { // an arrival between two requests can push a submission on to the next page
				seen[s.ID], submissions = true, append(submissions, s)
			}
		}
		if page.Links.Next.Href == "" {
			return submissions, nil
		}
		if address, err = address.Parse(page.Links.Next.Href); err != nil || address.Host != c.base.Host {
			return nil, &APIError{Detail: "Prolific's next page is on another host, where the token must not go; import its file instead"}
		}
		address.Scheme = c.base.Scheme // a service behind a proxy may write http
	}
	return nil, &APIError{Detail: "Prolific's list of submissions does not end; import its file instead"}
}

func (l listed) submission() (Submission, bool) {
	status, known := parseStatus(l.Status)
	s := Submission{ID: strings.ToLower(l.ID), Participant: strings.ToLower(l.Participant), Status: status, Code: enteredCode(l.Code)}
	started, err1 := time.Parse(time.RFC3339, l.StartedAt)
	completed, err2 := time.Parse(time.RFC3339, l.CompletedAt)
	if err1 == nil && err2 == nil {
		s.Seconds = max(0, completed.Sub(started).Seconds())
	}
	return s, known && s.ID != "" && s.Participant != "" && !malformed(s.ID) && !malformed(s.Participant)
}
