package services

import (
	"fmt"
	"maps"
	"testing"

	"github.com/waylay-study/waylay/internal/server/enrol"
)

// spread lets n people in, and counts them by condition.
func (l *lab) spread(prefix string, n int) map[string]int {
	counts := map[string]int{}
	for i := range n {
		counts[l.at(l.join(fmt.Sprint(prefix, i))).Condition]++
	}
	return counts
}

const twoArms = "conditions: [{name: a, manager: cucb}, {name: b, manager: none}]\n"

func TestBalanceStartsAfreshWhenNamesOrWeightsChange(t *testing.T) {
	for name, c := range map[string]struct {
		before int
		edit   string
		want   map[string]int
	}{
		"renamed":    {20, "[{name: a, manager: cucb}, {name: c, manager: none}]", map[string]int{"a": 3, "c": 3}},
		"reweighted": {20, "[{name: a, manager: cucb, weight: 2}, {name: b, manager: none}]", map[string]int{"a": 4, "b": 2}},
		"added": {20, "[{name: a, manager: cucb}, {name: b, manager: none}, {name: c, manager: random}]",
			map[string]int{"a": 2, "b": 2, "c": 2}},
		"while a count is carried forward": {enrol.LargeSample + 2, "[{name: a, manager: cucb}, {name: c, manager: none}]",
			map[string]int{"a": 3, "c": 3}},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLab(t, twoArms)
			l.spread("early", c.before)
			_, err := l.Publisher.Publish(parse(t, base+"conditions: "+c.edit))
			must(t, err)
			if got := l.spread("late", 6); !maps.Equal(got, c.want) {
				t.Errorf("the next six went to %v, want %v", got, c.want)
			}
		})
	}
}

func TestBalanceAndPlacesGoOnThroughOtherEdits(t *testing.T) {
	l := newLab(t, twoArms)
	counts := map[string]int{}
	for i := range 16 { // with a fresh start each time, the two would be level after every pair once in 256
		conditions := []string{twoArms, "conditions: [{name: b, manager: none}, {name: a, manager: random}]\n"}[i%2]
		_, err := l.Publisher.Publish(parse(t, base+conditions+fmt.Sprintf("title: Take %d\n", i)))
		must(t, err)
		counts[l.at(l.join(fmt.Sprint(i))).Condition]++
		if i%2 == 1 && counts["a"] != counts["b"] {
			t.Fatalf("after %d people: %v", i+1, counts)
		}
	}
	_, err := l.Publisher.Publish(parse(t, base+"places: 17\nconditions: [{name: c, manager: none}]"))
	must(t, err)
	if got := l.spread("last", 3); got["c"] != 1 {
		t.Errorf("one place was left, and the last three went to %v", got)
	}
}
