package relabel

import (
	"cmp"
	"slices"
)

// Equal reports whether two sets of rules are the same, in the same order.
func (r Rules) Equal(other Rules) bool {
	return slices.Equal(r.Keywords, other.Keywords) && slices.Equal(r.Overrides, other.Overrides)
}

// Merge makes in theirs the changes that mine made to base. Where both changed one rule in different ways mine wins, and
// their rule is returned among the overruled.
func Merge(base, mine, theirs Rules) (merged, overruled Rules) {
	merged.Keywords, overruled.Keywords = merge(base.Keywords, mine.Keywords, theirs.Keywords)
	merged.Overrides, overruled.Overrides = merge(base.Overrides, mine.Overrides, theirs.Overrides)
	slices.SortFunc(merged.Overrides, func(a, b Rule) int { return cmp.Compare(a.Match, b.Match) })
	return merged, overruled
}

func merge(base, mine, theirs []Rule) (merged, overruled []Rule) {
	for _, rule := range theirs {
		before, now := labelOf(base, rule.Match), labelOf(mine, rule.Match)
		if now == before || now == rule.Label {
			merged = append(merged, rule)
		} else if rule.Label != before {
			overruled = append(overruled, rule)
		}
	}
	for _, rule := range mine {
		if rule.Label != labelOf(base, rule.Match) && !slices.Contains(merged, rule) {
			merged = append(merged, rule)
		}
	}
	return merged, overruled
}

// labelOf is empty if no rule has the match.
func labelOf(rules []Rule, match string) string {
	if i := slices.IndexFunc(rules, func(rule Rule) bool { return rule.Match == match }); i >= 0 {
		return rules[i].Label
	}
	return ""
}
