package study

import (
	"github.com/waylay-study/waylay/internal/base/yamldoc"
	"github.com/waylay-study/waylay/internal/recruit"
	"github.com/waylay-study/waylay/internal/recruit/recruiters"
)

// RecruiterTerms gathers the settings that concern the study's recruiter. It joins Waylay's own packages, and is not for
// other programs.
func (p *Protocol) RecruiterTerms() recruit.Terms {
	t := recruit.Terms{Recruiter: recruiters.Default, Study: p.ID, Minutes: p.Minutes,
		FailedAttention: p.Exclusions.FailedAttention, Reward: p.Prolific.Reward, Currency: p.Prolific.Currency,
		SignedLinks: p.Prolific.SecureURL, Workspace: p.Prolific.WorkspaceID, Organisation: p.Prolific.OrganisationID}
	for _, exit := range p.Completion.Exits() {
		t.Codes = append(t.Codes, recruit.Code(exit))
	}
	return t
}

// Recruiter returns the study's, with no connection to its service. It too is not for other programs.
func (p *Protocol) Recruiter() recruit.Recruiter {
	return recruiters.List(recruiters.Connections{})[p.RecruiterTerms().Recruiter]
}

func (s *Study) validateRecruitment(doc *yamldoc.Doc) {
	doc.RequireRange("prolific.keep_ids_days", s.Prolific.KeepIDsDays, 0, 3650)
	s.Recruiter().Check(doc, s.RecruiterTerms())
}
