package relabel

import (
	"strings"
	"testing"
)

func TestMerge(t *testing.T) {
	rules := func(text string) (r Rules) {
		for rule := range strings.FieldsSeq(text) {
			r.Keywords = append(r.Keywords, Rule{Match: rule[:1], Label: rule[1:]})
		}
		return r
	}
	for name, c := range map[string]struct{ base, mine, theirs, merged, overruled string }{
		"both add":                 {"a1", "a1 b1", "a1 c1", "a1 c1 b1", ""},
		"both add the same":        {"", "a1", "a1", "a1", ""},
		"each removes one":         {"a1 b1 c1", "b1 c1", "a1 c1", "c1", ""},
		"each changes one":         {"a1 b1", "a2 b1", "a1 b2", "b2 a2", ""},
		"both change one":          {"a1", "a2", "a3", "a2", "a3"},
		"I remove what they alter": {"a1", "", "a3", "", "a3"},
		"I alter what they remove": {"a1", "a2", "", "a2", ""},
	} {
		merged, overruled := Merge(rules(c.base), rules(c.mine), rules(c.theirs))
		if !merged.Equal(rules(c.merged)) || !overruled.Equal(rules(c.overruled)) {
			t.Errorf("%s: got %v, overruling %v", name, merged.Keywords, overruled.Keywords)
		}
	}
}
