//go:build !unix || !(amd64 || arm64)

package drill

import "os"

// peakMemory is 0 where it is not known.
func peakMemory(*os.ProcessState) int64 { return 0 }
