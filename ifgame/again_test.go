package ifgame

import (
	"strings"
	"testing"

	"github.com/waylay-study/waylay/internal/base/english"
)

// Relabelling and masking find repeats by english.IsAgain, so the game must repeat those lines and no others.
func TestTheGameRepeatsWhatEnglishCallsAgain(t *testing.T) {
	p := enter(t, "market-square")
	p.play("look")
	for _, line := range []string{"g", "Again!", "repeat", "Repeat", "do it again", "do that again", "try again", "same again", "once more",
		"one more time", "again please", "again" + strings.Repeat("!", 50), "look again", "do it", "once"} {
		if repeated := p.Expand(&p.state, line) == "look"; repeated != english.IsAgain(line) {
			t.Errorf("%q: repeated is %t", line, repeated)
		}
	}
}
