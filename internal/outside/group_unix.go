//go:build unix

package outside

import (
	"os"
	"syscall"
)

// ownGroup keeps a terminal's Ctrl-C from the child, which must outlive the turns under way.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killGroup kills a child and whatever it started, such as the Python behind "uv run".
func killGroup(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // it fails only if they have all ended
}
