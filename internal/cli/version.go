package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/waylay-study/waylay/study"
)

type versionCmd struct{}

func (versionCmd) Run(con *console) error {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	_, err := fmt.Fprintf(con.out, "waylay %s, engine revision %d, %s %s/%s\n", cmp.Or(con.version, built, "(devel)"), study.Revision,
		runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
