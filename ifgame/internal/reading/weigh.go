package reading

import "slices"

// decide returns the candidate with most weight.
func (p *parser) decide() Command {
	if len(p.candidates) == 0 {
		return Command{Action: DoNoise}
	}
	return slices.MaxFunc(p.candidates, func(a, b candidate) int { return a.weight() - b.weight() }).Command
}
