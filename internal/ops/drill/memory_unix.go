//go:build unix && (amd64 || arm64)

package drill

import (
	"os"
	"runtime"
	"syscall"
)

// peakMemory is the most bytes that an ended process had resident.
func peakMemory(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	switch {
	case !ok:
		return 0
	case runtime.GOOS == "darwin":
		return usage.Maxrss
	}
	return usage.Maxrss << 10
}
