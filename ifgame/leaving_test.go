package ifgame

import (
	"os"
	"strings"
	"testing"
)

// Each line is typed alone, beside someone, in conversation, and after a question from the game.
func TestAWishToLeaveIsToldHowAndChangesNothing(t *testing.T) {
	data, err := os.ReadFile("testdata/leaving.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, before := range []string{"", "in", "in | talk to marta", "in | talk to marta | up | tickle hopper"} {
		scene, leaves := begin(t, mill, ""), false
		for line := range strings.SplitSeq(before, " | ") {
			scene.play(line)
		}
		for line := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n") {
			if line[0] == '#' || line[0] == '[' {
				leaves = line == "[leave]"
				continue
			}
			p := *scene
			p.reload(t)
			was, res := p.world(), p.play(line)
			isTold := strings.HasPrefix(p.Describe(&p.state, res), howToLeave)
			if isTold != leaves || leaves && (p.world() != was || !res.NoAttempt || res.Rest != "") {
				t.Errorf("after %q, %q is read as %s", before, line, res.Why)
			}
		}
	}
}
