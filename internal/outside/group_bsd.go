//go:build unix && !linux

package outside

import "syscall"

// ownGroup keeps a terminal's Ctrl-C from the child, which must outlive the turns under way.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
