package web

import (
	"net/http"
	"net/url"
	"regexp"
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

func TestTheConsoleWordsItsCountsAndArticles(t *testing.T) {
	s := newSite(t)
	s.takePart("first", []string{"faff"})
	form := url.Values{"draft": {`{"base":0}`}, "keyword": {"faff"}, "label": {"crafting"}, "find": {"faff"}}
	_, labels, _ := s.ask(s.admin, http.MethodPost, "/admin/s/hidden-study/labels", form)
	for _, want := range []string{"1 turn would change", "1 command in 1 turn."} {
		if !strings.Contains(labels, want) {
			t.Errorf("the labels do not say %q", want)
		}
	}
	_, design, _ := s.ask(s.admin, http.MethodGet, "/admin/s/hidden-study/design", nil)
	if slip := regexp.MustCompile(`Add a [aeiou]\w*`).FindString(design); slip != "" {
		t.Errorf("the designer says %q", slip)
	}
}
