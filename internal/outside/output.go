package outside

import (
	"bytes"
	"fmt"

	"github.com/waylay-study/waylay/internal/model/wire"
)

// A child that writes more than this to standard output, without an answer among it, is ended.
const floodBytes, floodLines = 16 << 20, 100_000

// output cuts a child's standard output into lines, and acts on each. It never holds more than one answer's worth.
type output struct {
	child       *child
	line        []byte // so far
	skipping    bool   // the rest of a line that is too long
	size, lines int    // since the last answer
	flood       error  // why the child was ended, if it was
}

func (o *output) Write(data []byte) (int, error) {
	for part := range bytes.Lines(data) {
		o.size += len(part)
		part, whole := bytes.CutSuffix(part, []byte("\n"))
		if !o.skipping {
			o.line = append(o.line, part...)
			if o.skipping = len(o.line) > wire.MaxAnswer; o.skipping || whole {
				o.take(o.line)
				o.line = o.line[:0]
			}
		}
		if whole {
			o.skipping = false
			o.lines++
		}
	}
	if o.size > floodBytes || o.lines > floodLines {
		o.flood = fmt.Errorf("it was ended for writing over %d MiB or %d lines to standard output without an answer; "+
			"look for an endless loop, and end each answer with a newline", floodBytes>>20, floodLines)
		killGroup(o.child.cmd.Process)
		return 0, o.flood
	}
	return len(data), nil
}

func (o *output) take(line []byte) {
	line = trim(line)
	if len(line) == 0 && !o.skipping {
		return
	}
	switch r := read(line, o.skipping); {
	case r.stray:
		o.child.stray(r.problem)
	case r.problem != nil:
		o.child.deliver(r.id, result{err: fmt.Errorf("%w: %w", wire.ErrInvalid, r.problem)})
	default:
		o.size, o.lines = 0, 0
		o.child.deliver(r.id, result{answer: bytes.Clone(line)})
	}
}
