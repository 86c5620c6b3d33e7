package outside

import "syscall"

// ownGroup keeps a terminal's Ctrl-C from the child, which must outlive the turns under way. If Waylay is killed, the
// child is told to end, even if it is too stuck to see its input close.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
}
