package study

import (
	"github.com/waylay-study/waylay/classifier"
	"github.com/waylay-study/waylay/ifgame"
)

// label classifies a line. Taps and simulated players send the world's own commands over and over, so those are
// classified only once.
func (c *Cell) label(line string) classifier.Result {
	if label, known := c.plainLabels()[line]; known {
		return label
	}
	return c.lexicon.Classify(line)
}

// classifyPlainCommands labels the obvious command for each exit, thing and distraction of the cell's world.
func (c *Cell) classifyPlainCommands() map[string]classifier.Result {
	labels := map[string]classifier.Result{}
	add := func(command string) {
		if _, known := labels[command]; !known {
			labels[command] = c.lexicon.Classify(command)
		}
	}
	for _, room := range c.Game.Rooms() {
		for _, exit := range room.Exits {
			add("go " + exit.Direction)
		}
		for _, thing := range c.Game.Things(&ifgame.State{Room: room.ID}) {
			add(thing.Command)
		}
	}
	for _, actionType := range c.Game.Types() {
		for _, thing := range actionType.Distractions {
			add(thing.Command)
		}
	}
	return labels
}
