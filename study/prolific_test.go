package study

import (
	"strings"
	"testing"
)

func TestAWorkspaceIDIsKeptAsTextAndNeedsASignedLink(t *testing.T) {
	const id = "5e1234567890123456789012"
	s, err := Thaw(parse(t, "{id: a, prolific: {secure_url: true, workspace_id: "+id+", organisation_id: 00123}}").Freeze())
	if err != nil || s.Prolific.WorkspaceID != id || s.Prolific.OrganisationID != "00123" {
		t.Errorf("%+v, %v", s.Prolific, err)
	}
	for settings, want := range map[string]string{
		"workspace_id: abc":                        "only a signed link",
		"secure_url: true, organisation_id: a/b c": "is not an ID on Prolific",
	} {
		_, err := Parse("s", []byte("{id: a, prolific: {"+settings+"}}"), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", settings, err)
		}
	}
}
