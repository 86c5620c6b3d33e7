// Package waylay is the whole waylay program, for another module to build into its own.
package waylay

import (
	"github.com/waylay-study/waylay/internal/cli"
	"github.com/waylay-study/waylay/manager"
)

// Options set up the program. The zero value is Waylay as it ships.
type Options struct {
	Version string // what "waylay version" prints; empty for the main module's version
	// Managers are more kinds, which study files, the designer and every command then know.
	Managers []manager.Kind
}

// Main runs the command that the process's arguments name. If that fails, it prints why and exits.
func Main(o Options) { cli.Main(o.Version, o.Managers) }
