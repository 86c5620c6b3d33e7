//go:build unix

package outside

import (
	"os"
	"syscall"
)

// killGroup kills a child and whatever it started, such as the Python behind "uv run".
func killGroup(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // it fails only if they have all ended
}
