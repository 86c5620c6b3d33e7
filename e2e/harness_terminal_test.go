package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"testing"
)

// terminal is "waylay play --json", played a line at a time.
type terminal struct {
	Last terminalTurn

	t   *testing.T
	in  io.Writer
	out *json.Decoder
}

type terminalTurn struct {
	Text, Prompt, Room, Used string
	Offered, Exits           []string
	Things                   []struct {
		Command     string
		ActionType  string `json:"action_type"`
		Distraction bool
	}
}

// Terminal starts the run of the server's only participant again, with their seed and the first condition.
func (s *server) Terminal(flags ...string) *terminal {
	s.t.Helper()
	seed := fmt.Sprint(s.Number("SELECT seed FROM participants"))
	args := append([]string{"play", "--json", "--study", s.Files[0], "--seed", seed}, flags...)
	command := exec.CommandContext(s.t.Context(), binary, args...)
	in, err := command.StdinPipe()
	check(s.t, err)
	out, err := command.StdoutPipe()
	check(s.t, err)
	check(s.t, command.Start())
	s.t.Cleanup(func() { _ = command.Wait() }) // the test's end has killed it
	term := &terminal{t: s.t, in: in, out: json.NewDecoder(out)}
	check(s.t, term.out.Decode(&term.Last))
	return term
}

func (term *terminal) Say(line string) terminalTurn {
	term.t.Helper()
	_, err := fmt.Fprintln(term.in, line)
	check(term.t, err)
	term.Last = terminalTurn{}
	check(term.t, term.out.Decode(&term.Last))
	return term.Last
}
