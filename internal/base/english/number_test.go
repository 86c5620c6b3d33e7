package english

import "testing"

func TestIsPlural(t *testing.T) {
	for phrase, want := range map[string]bool{
		"the cobbles": true, "some dry reeds": true, "a jailer's keys": true, "the geese": true, "the pots and the pan": true,
		"the keys of the jailer": true, "the set of silver spoons": false, "a compass": false, "the woven canvas": false,
		"the killer mantis": false, "Gus": false, "the hourglass": false, "a pair of earrings": false, "": false,
		"Miss Jones": false, "Magnus the pensioner": false, "the handful of nuts and bolts": false,
	} {
		if IsPlural(phrase) != want {
			t.Errorf("IsPlural(%q) is %v", phrase, !want)
		}
	}
}
