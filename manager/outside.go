package manager

import "github.com/waylay-study/waylay/internal/model/wire"

// Outside declares a kind whose policy is another program.
func Outside(name string, program wire.Program) Kind { return Kind{Name: name, program: program} }

// Program is the program of a kind made by Outside, and nil for any other.
func (k Kind) Program() wire.Program { return k.program }
