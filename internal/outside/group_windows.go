package outside

import (
	"os"
	"syscall"
)

// ownGroup keeps a console's Ctrl-C from the child, which must outlive the turns under way.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killGroup kills the child alone. Whatever it started sees its input end.
func killGroup(p *os.Process) {
	_ = p.Kill() // it fails only if the child has ended
}
