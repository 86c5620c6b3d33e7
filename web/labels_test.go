package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestARelabellingsPreviewCountsRepeats(t *testing.T) {
	s := newSite(t)
	s.takePart("first", []string{"faff", "again", "g", "look", "again", "faff"})
	s.takePart("second", []string{"again"})
	form := url.Values{"draft": {`{"base":0}`}, "keyword": {"faff"}, "label": {"crafting"}}
	_, body, _ := s.ask(s.admin, http.MethodPost, "/admin/s/hidden-study/labels", form)
	for _, want := range []string{"4 turns would change", "again</td><td>1</td><td>none</td><td>crafting"} {
		if !strings.Contains(body, want) {
			t.Errorf("the preview does not say %q", want)
		}
	}
}
