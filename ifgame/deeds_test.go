package ifgame

import (
	"os"
	"strings"
	"testing"

	"github.com/waylay-study/waylay/ifgame/internal/reading"
)

func TestDeedsAreReadWhateverTheVerb(t *testing.T) { playTable(t, "testdata/deeds.txt") }

func TestTheGistIsReadInAnyOrder(t *testing.T) { playTable(t, "testdata/gist.txt") }

// playTable plays each line of a file in the format that testdata/deeds.txt describes.
func playTable(t *testing.T, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var scene *player
	var want string
	for row := range strings.Lines(string(data)) {
		switch mark, text, _ := strings.Cut(strings.TrimSpace(row), " "); mark {
		case "", "#":
		case "@":
			scene = setScene(t, text)
		case "=":
			want = text
		default:
			p := *scene
			p.state = scene.state.Clone()
			line := strings.TrimSpace(row)
			cmd := p.parse(line)
			res := p.Do(&p.state, Command{cmd})
			if got := deedOf(cmd, res); !strings.HasPrefix(got, want) {
				t.Errorf("%q: got %s, want %s; %s: %.70q", line, got, want, cmd.Why, p.Describe(&p.state, res))
			}
		}
	}
}

func setScene(t *testing.T, text string) *player {
	t.Helper()
	switch name, rest, _ := strings.Cut(text, ": "); name {
	case "halcyon":
		return begin(t, halcyon, rest)
	case "labyrinth":
		data, _ := Bundled(name)
		return begin(t, func() (*World, error) { return ParseWorld("labyrinth.yaml", data) }, rest)
	default:
		return enter(t, name, strings.Split(rest, ", ")...)
	}
}

func deedOf(cmd reading.Command, res Result) string {
	switch {
	case cmd.Action == reading.DoAct && cmd.Item != nil && !cmd.Showing:
		return "give " + cmd.Item.ID
	case cmd.Action == reading.DoAct, cmd.Action == reading.DoTake, cmd.Action == reading.DoOpen:
		return strings.TrimSpace(string(cmd.Action) + " " + cmd.Target.HeadNoun() + " " + res.Attempted)
	case cmd.Action == reading.DoGo:
		return "go " + cmd.Direction
	case res.Attempted != "":
		return "stay, trying " + res.Attempted
	case cmd.Action == reading.DoExamine && cmd.Target.IsListed():
		return "stay, idle, examining " + cmd.Target.HeadNoun()
	}
	return "stay, idle"
}

func TestAFailureIsPutDownToChance(t *testing.T) {
	p := enter(t, "slipway", "marble slab")
	p.SuccessRate = 0
	if got := p.reply("gather the marble"); !strings.Contains(got, "by chance") {
		t.Errorf("a failure gives %q", got)
	}
}
