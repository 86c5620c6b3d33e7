package bot

import (
	"regexp"
	"slices"
)

var exitPattern = regexp.MustCompile(`(?:^Exits:|,) (north|east|south|west) to `)

var exitsLine = regexp.MustCompile(`(?m)^Exits: .*$`)

// Exits reads the ways out of the player's room from the game's words, as a person would.
func (g *Game) Exits() []string {
	for _, turn := range slices.Backward(g.Turns) {
		if line := exitsLine.FindString(turn.Text); line != "" {
			var exits []string
			for _, match := range exitPattern.FindAllStringSubmatch(line, -1) {
				exits = append(exits, match[1])
			}
			return exits
		}
	}
	return nil
}
