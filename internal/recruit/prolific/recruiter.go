package prolific

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"github.com/waylay-study/waylay/internal/recruit"
)

// Recruiter is Prolific, as a recruit.Recruiter. Without a Client it does not ask for signed links.
type Recruiter struct{ Client *Client }

// Identify reads a link's IDs, and checks its signature if the study asks for one. Prolific's token lasts two minutes,
// so someone who comes back under the same submission needs none.
func (r Recruiter) Identify(ctx context.Context, a recruit.Arrival, t recruit.Terms) (IDs, error) {
	ids, err := ParseLink(a.Link.RawQuery)
	if err != nil {
		return IDs{}, incomplete(err, t.Study)
	}
	if !t.SignedLinks || r.Client == nil {
		return ids, nil
	}
	if back, err := a.CameBefore(ids); err != nil || back {
		return ids, err
	}
	account := Account{Workspace: t.Workspace, Organisation: t.Organisation}
	switch err := r.Client.VerifyLink(ctx, a.Host, a.Link, ids, account); {
	case errors.Is(err, ErrNoKeys):
		return IDs{}, unchecked(err)
	case err != nil:
		return IDs{}, unproven(err)
	}
	return ids, nil
}

// ReadID accepts what a link would.
func (Recruiter) ReadID(typed string) (id, problem string) {
	ids, err := ParseLink("SESSION_ID=any&PROLIFIC_PID=" + url.QueryEscape(strings.TrimSpace(typed)))
	if err != nil {
		return "", "That is not a Prolific ID. Copy it from your Prolific account: it is usually 24 letters and digits."
	}
	return ids.Participant, ""
}

// WayOut completes a submission if there is a code, and else leads to where it can be returned.
func (Recruiter) WayOut(l recruit.Leaving) recruit.WayOut {
	out := recruit.WayOut{Label: "Return to Prolific", URL: ReturnLink(l.Code)}
	switch {
	case l.Code != "":
		out.Advice = "The button takes you back to Prolific and enters your code. You can also copy it:"
	case l.Finished:
		out.Advice = "This study has no completion code to give you. " +
			"Please keep your submission, and message the researcher on Prolific."
	default:
		out.Advice = "Please return your submission on Prolific, by choosing “Stop without completing”. " +
			"That does not count against you."
	}
	return out
}
