// Command waylay runs studies of adaptive games.
package main

import "github.com/waylay-study/waylay"

// release is set by scripts/release, through the linker.
var release string

func main() { waylay.Main(waylay.Options{Version: release}) }
