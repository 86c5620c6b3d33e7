package study

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

func (s *Study) validateProlific(doc *yamldoc.Doc) {
	if currencies := []string{"gbp", "usd"}; !slices.Contains(currencies, s.Prolific.Currency) {
		doc.Unknown("prolific.currency", "currency", s.Prolific.Currency, currencies)
	}
	if reward := s.Prolific.Reward; reward < 0 || reward > 100 {
		doc.Fail("prolific.reward", fmt.Sprintf("%g is not a likely reward", reward), "give pounds or dollars up to 100, such as 2.25, and not pence or cents")
	}
	doc.RequireRange("prolific.keep_ids_days", s.Prolific.KeepIDsDays, 0, 3650)
	s.validateLinkOrigin(doc, "prolific.workspace_id", s.Prolific.WorkspaceID)
	s.validateLinkOrigin(doc, "prolific.organisation_id", s.Prolific.OrganisationID)
}

var prolificID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,128}$`)

func (s *Study) validateLinkOrigin(doc *yamldoc.Doc, path, id string) {
	switch {
	case id == "":
	case !prolificID.MatchString(id):
		doc.Fail(path, fmt.Sprintf("%q is not an ID on Prolific", id),
			"copy the ID alone, usually 24 letters and digits, from the address of its page there")
	case !s.Prolific.SecureURL:
		doc.Fail(path, "only a signed link says where it was made", "set prolific.secure_url to true, or remove this")
	}
}

func (s *Study) validateCodes(doc *yamldoc.Doc) {
	seen := map[string]string{}
	for _, exit := range s.Completion.Exits() {
		name, code := exit.Key, strings.ToLower(exit.Code)
		switch {
		case code == "":
		case !yamldoc.IsID(code):
			doc.Fail("completion."+name, fmt.Sprintf("%q is not a completion code", exit.Code), "give only the code, such as C1A2B3C4, and not the whole link")
		case name == "interrupted" && seen[code] == "completed": // both have earned their pay
		case seen[code] != "":
			doc.Fail("completion."+name, "this code is also the one for "+seen[code],
				"give each way out a code that differs in more than letter case, so that Prolific can tell them apart")
		}
		seen[code] = name
	}
}
