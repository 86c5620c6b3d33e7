package reading

import (
	"slices"
	"strings"

	"github.com/waylay-study/waylay/ifgame/internal/world"
)

// verbatim reads a line that is, letter for letter, a command that the game itself gives: a tapped exit, or a thing's
// own. There is nothing to weigh, and simulations type millions of them.
func verbatim(scene *Scene, text string) (Command, bool) {
	if len(scene.Conversation.Choices) > 0 {
		return Command{}, false // it may complete the line that drew the question
	}
	if way, ok := strings.CutPrefix(text, "go "); ok && slices.Contains(world.Compass, way) {
		return Command{Action: DoGo, Direction: way, NoAttempt: true, Line: text, Why: "verbatim"}, true
	}
	for _, e := range scene.Listed {
		for _, use := range e.Uses() {
			if use.Type != nil && use.Command == text {
				return Command{Action: DoAct, Target: use, Attempt: use.Type, Line: text, Why: "verbatim"}, true
			}
		}
	}
	return Command{}, false
}
