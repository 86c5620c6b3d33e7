// Package bdi is the belief-desire-intention player of Rivera-Villicana et al. (2018), "Informing a BDI Player Model
// for an Interactive Narrative".
package bdi

import (
	"fmt"
	"math"
	"slices"

	"github.com/waylay-study/waylay/ifgame"
	"github.com/waylay-study/waylay/internal/base/seed"
	"github.com/waylay-study/waylay/study"
	"github.com/waylay-study/waylay/study/trace"
)

// Profile is the set of factors that are high, or else Uninformed.
type Profile uint8

// The factors. As a number, a profile reads as the paper writes it: {f, gE, pE, p}.
const (
	Persistence Profile = 1 << iota
	Explore
	Experience
	Familiarity

	// Uninformed is the agent without a profile. No factor of it is high, and none is low.
	Uninformed
)

// Profiles is how many there are, numbered from 0.
const Profiles = 16

// factors are in the order of ifgame.ProfileFactors.
var factors = [...]Profile{Familiarity, Experience, Explore, Persistence}

// Factors lists the factors, in the order of Scores.
func Factors() [4]Profile { return factors }

// High reports whether the profile is high in a factor.
func (p Profile) High(factor Profile) bool { return p&factor != 0 }

func (p Profile) low(factor Profile) bool { return p&(factor|Uninformed) == 0 }

func (p Profile) String() string {
	if p == Uninformed {
		return "uninformed"
	}
	return fmt.Sprintf("%04b", uint8(p))
}

// InPlay is the profile in a play, from 1: whoever plays again is familiar ("Experimental setup").
func (p Profile) InPlay(play int) Profile {
	if play > 1 && p != Uninformed {
		return p | Familiarity
	}
	return p
}

// suits is a plan's context condition.
func (p Profile) suits(plan ifgame.Plan) bool {
	for i, name := range ifgame.ProfileFactors() {
		if level := plan.When[name]; level == "high" && !p.High(factors[i]) || level == "low" && !p.low(factors[i]) {
			return false
		}
	}
	return true
}

// Scores are what someone reported of each of Factors, from 0 to 1.
type Scores [len(factors)]float64

// Profile applies the paper's threshold: 0.5 itself is low ("Informing the BDI player model").
func (s Scores) Profile() (p Profile) {
	for i, score := range s {
		if score > 0.5 {
			p |= factors[i]
		}
	}
	return p
}

func answerIDs(b *study.BDI) []string {
	return []string{b.Familiarity, b.Experience, b.Explore, b.Persistence}
}

// Reported reads someone's last answers. It is false if any factor is missing.
func Reported(b *study.BDI, answers []trace.Answer) (s Scores, ok bool) {
	for i, id := range answerIDs(b) {
		var last trace.Answer
		for _, a := range answers {
			if a.Item == id && a.Attempt >= last.Attempt {
				last = a
			}
		}
		switch {
		case last.Number == nil:
			return s, false
		case factors[i] != Familiarity:
			s[i] = *last.Number
		case last.Value == b.FamiliarIf:
			s[i] = 1
		}
	}
	return s, true
}

// How well a simulated participant knows themselves. These are guesses, and not measurements.
const (
	misremembers = 0.05 // whether they have played before
	ratingLean   = 0.2  // from the middle of a scale, as a share of its length
	ratingNoise  = 0.25 // the standard deviation, likewise
)

// SelfReport is the option that a simulated participant with this profile picks, with noise. It is false for a
// question that is no part of the study's profile.
func (p Profile) SelfReport(st *study.Study, question string, options []string, draws *seed.Stream) (string, bool) {
	if question == st.BDI.Familiarity {
		says := p.High(Familiarity) != (draws.Float() < misremembers)
		return options[slices.IndexFunc(options, func(o string) bool { return (o == st.BDI.FamiliarIf) == says })], true
	}
	for _, stage := range st.Stages {
		for _, scale := range stage.Scales {
			i := slices.Index(answerIDs(st.BDI), scale.ID)
			if i < 0 || !slices.Contains(scale.Items, question) {
				continue
			}
			lean := ratingLean
			if p.High(factors[i]) == slices.Contains(scale.Reverse, question) {
				lean = -lean
			}
			rating := 0.5 + lean + ratingNoise*math.Sqrt2*math.Erfinv(2*draws.Float()-1)
			return options[int(math.Round(min(1, max(0, rating))*float64(len(options)-1)))], true
		}
	}
	return "", false
}
