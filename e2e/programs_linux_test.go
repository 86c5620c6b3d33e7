package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAKilledServerLeavesNoStuckProgramBehind(t *testing.T) {
	t.Parallel()
	script := filepath.Join(t.TempDir(), "stuck.sh")
	check(t, os.WriteFile(script, []byte(`echo $$ > "$0.pid"; read request; echo '{"id":1,"version":"1"}'; exec sleep 120`), 0o600))
	s := newServer(t)
	s.Flags = append(s.Flags, "--manager", "mine=sh '"+script+"'")
	s.Start()
	pid, err := os.ReadFile(script + ".pid")
	check(t, err)
	runs := func() bool { // a process that has ended has no command line, even before it is reaped
		command, _ := os.ReadFile("/proc/" + strings.TrimSpace(string(pid)) + "/cmdline")
		return len(command) > 0
	}
	eventually(t, "the program to be seen", runs)
	s.Kill()
	eventually(t, "the program's end", func() bool { return !runs() })
}
