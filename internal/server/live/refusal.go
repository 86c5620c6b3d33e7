package live

import "errors"

// ErrStale means that someone else saved while an editor was working.
var ErrStale = errors.New("a newer version has been saved")

// Refusal is a researcher's request that cannot be met, in words that give the cause and the fix.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// FieldRefusal is a Refusal of one of several inputs.
type FieldRefusal struct {
	Field string
	Refusal
}

func (f FieldRefusal) Unwrap() error { return f.Refusal }
