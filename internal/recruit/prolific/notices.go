package prolific

import (
	"errors"

	"github.com/waylay-study/waylay/internal/recruit"
)

// NotOpen tells both those who have finished and those who have not started what to do with their submission.
func (Recruiter) NotOpen() recruit.Notice {
	return recruit.Notice{Heading: "This study is not open", Parts: []recruit.Part{
		{Text: "It is not taking participants at the moment. We are sorry for the trouble."},
		{Heading: "If you have finished it",
			Text: "Keep your submission as it is. If you still need your completion code, message the researcher on Prolific."},
		{Heading: "If you have not started",
			Text: "Choose “Stop without completing” on Prolific. That does not count against you."},
	}}
}

// TakenPart allows for an impostor.
func (Recruiter) TakenPart() recruit.Notice {
	return recruit.Notice{Heading: "You have already taken part", Parts: []recruit.Part{
		{Text: "Each person can take part in this study once, " +
			"and your Prolific ID has been used for it under another submission."},
		{Heading: "If that was you",
			Text: "Keep that submission as it is: its link on Prolific takes you back to where you were, or to your completion code. " +
				"If Prolific has given you a second place, choose “Stop without completing” for the second one only."},
		{Heading: "If it was not", Text: "Message the researcher on Prolific before you give up your place. They can let you in."},
	}}
}

// incomplete explains an error of ParseLink.
func incomplete(cause error, study string) *recruit.BadLink {
	why := "The link lacks PROLIFIC_PID or SESSION_ID. On Prolific, choose to record IDs with URL parameters."
	switch {
	case errors.Is(cause, ErrPlaceholder):
		why = "The link still has its placeholders. Prolific fills them in only when the study is opened or previewed from its site."
	case errors.Is(cause, ErrMalformedID):
		why = "An ID in the link has characters that Prolific does not use, is too long, or is given twice."
	}
	notice := recruit.Notice{Heading: "This link is not complete", Parts: []recruit.Part{
		{Text: "Please open the study from its page on Prolific, which adds your Prolific ID to the link. " +
			"If you did, message the researcher there. Nothing has been recorded."},
	}, ForResearcher: []recruit.Part{
		{Heading: "For the researcher", Text: why + " The study's URL there should end like this:", Example: EntryLink("/s/" + study)},
	}}
	return &recruit.BadLink{Fault: recruit.Incomplete, Cause: cause, Notice: notice}
}

// unproven explains an error of VerifyLink.
func unproven(cause error) *recruit.BadLink {
	why := "The link's token is damaged, or was not signed by Prolific."
	switch {
	case errors.Is(cause, ErrUnsigned):
		why = "The link has no token. Turn on the secure external URL on Prolific, or turn off prolific.secure_url here."
	case errors.Is(cause, ErrLinkExpired):
		why = "The link's token has expired. If that happens to everyone, check this server's clock."
	case errors.Is(cause, ErrOtherLink):
		why = "The token was made for another address, another workspace or other IDs. Check the study's URL on Prolific, " +
			"prolific.workspace_id and prolific.organisation_id here, and that any proxy passes on the Host header."
	}
	notice := recruit.Notice{Heading: "Please open this study from Prolific", Parts: []recruit.Part{
		{Text: "A link to this study works only for two minutes after Prolific makes it. Go back to Prolific and press the button " +
			"that opens the study, to get a new one. You do not need to return your submission, and nothing has been recorded."},
		{Text: "If you come to this page again, please message the researcher there."},
	}, ForResearcher: []recruit.Part{
		{Heading: "For the researcher", Text: why},
	}}
	return &recruit.BadLink{Fault: recruit.Unproven, Cause: cause, Notice: notice}
}

func unchecked(cause error) *recruit.BadLink {
	notice := recruit.Notice{Heading: "We could not check your link", Parts: []recruit.Part{
		{Text: "Our server cannot reach Prolific just now. This is not your fault, and nothing has been recorded. " +
			"Please wait a minute, and open the study from Prolific again. If that does not help, message the researcher there."},
	}}
	return &recruit.BadLink{Fault: recruit.Unchecked, Cause: cause, Notice: notice}
}
