package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/results/relabel"
	"github.com/waylay-study/waylay/internal/server/store"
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

func TestNoLabelMakesAMoveCount(t *testing.T) {
	s := newSite(t)
	pseudonym := s.takePart("first", []string{"Thank you. I go north", "faff"})
	rules := relabel.Rules{Overrides: []relabel.Rule{
		{Match: relabel.Key("thank you I go north"), Label: "diplomacy"}, {Match: relabel.Key("faff"), Label: "crafting"}}}
	form := url.Values{"draft": {string(must(json.Marshal(map[string]any{"base": 0, "rules": rules})))}}
	_, body, _ := s.ask(s.admin, http.MethodPost, "/admin/s/hidden-study/labels", form)
	if !strings.Contains(body, "2 turns would change") || strings.Count(body, "(1 never counted)") != 1 {
		t.Errorf("the preview should mark the move alone as never counted:\n%s", body)
	}
	var got []string
	err := s.DB.Write(func(tx *store.Tx) error {
		if err := tx.AddLabels("hidden-study", store.Labels{Number: 1, Rules: rules}); err != nil {
			return err
		}
		for run, err := range must(tx.Dataset("hidden-study", store.View{Brief: true})).Runs() {
			if err != nil {
				return err
			}
			if run.Pseudonym != pseudonym {
				continue
			}
			for _, turn := range run.Turns {
				got = append(got, turn.Label+":"+turn.CountedAs)
			}
		}
		return nil
	})
	if err != nil || fmt.Sprint(got) != "[diplomacy: crafting:crafting]" {
		t.Errorf("the labels and what they count as are %q: %v", got, err)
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

// keywords lists the rules of the newest labels.
func (s *site) keywords() string {
	versions := must(store.Get(s.t.Context(), s.DB, func(tx *store.Tx) ([]store.Labels, error) { return tx.Labels("hidden-study") }))
	return fmt.Sprint(versions[len(versions)-1].Rules.Keywords)
}

func TestOnlyPreviewedLabelsAreSaved(t *testing.T) {
	s := stillSite(t)
	s.takePart("first", []string{"faff", "blorp", "blorp"})
	preview := s.open(s.admin, hiddenStudy+"/labels").press("/labels", "keyword", "faff", "label", "crafting").says(200, "1 turn would")
	preview.press("/labels", "override."+relabel.Key("blorp"), "magic", "save", "yes").says(422, "3 turns would change")
	preview = preview.press("/labels", "keyword", "blorp", "label", "magic", "save", "yes").says(422, "3 turns would change")
	if s.keywords() != "[]" {
		t.Fatalf("%s was saved unseen", s.keywords())
	}
	preview.press("/labels", "save", "yes").says(200, "Saved as version 1 of the labels: 3 turns changed.")
}

func TestTwoEditorsLabelsAreBothKept(t *testing.T) {
	s := stillSite(t)
	draft := func(session, keyword, label string) *tab {
		return s.open(session, hiddenStudy+"/labels").press("/labels", "keyword", keyword, "label", label)
	}
	ed := s.member("ed", store.Editor)
	mine, theirs := draft(s.admin, "faff", "crafting"), draft(ed, "blorp", "magic")
	theirs.press("/labels", "save", "yes")
	mine.press("/labels", "save", "yes").says(422, "ed saved version 1").press("/labels", "save", "yes")
	if got := s.keywords(); got != "[{blorp magic} {faff crafting}]" {
		t.Errorf("the keywords are %s", got)
	}
	mine, theirs = draft(s.admin, "zorch", "crafting"), draft(ed, "zorch", "magic")
	theirs.press("/labels", "save", "yes")
	mine.press("/labels", "save", "yes").says(422, "the keyword “zorch”, which they labelled magic")
}

func TestLabelsAreSearchedAsCommandsAreRead(t *testing.T) {
	s := stillSite(t)
	s.takePart("first", []string{"Don't macrame!"})
	for _, find := range []string{"don't macrame", "DON’T   macrame.", "macra"} {
		s.open(s.admin, hiddenStudy+"/labels").press("/labels", "find", find).says(200, "1 command in 1 turn")
	}
}
