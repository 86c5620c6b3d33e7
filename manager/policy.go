package manager

import (
	"encoding/json"
	"reflect"
)

// Policy decides a manager's actions. Make one with Stateless or Keeping. It must be deterministic, take any chance
// from Handle.Draws, and keep nothing between calls except through Keeping.
type Policy struct {
	act  func(*Handle)
	fits func(own json.RawMessage) bool
	lost string // the part of its state that could not be stored, and why
}

// Stateless is a policy with no state of its own.
func Stateless(act func(*Handle)) Policy { return Policy{act: act} }

// Keeping is a policy whose own state is a T, which starts as zero and lasts for the run. It is stored as JSON
// between calls; a change that JSON cannot hold, such as a NaN, is dropped. A T with a field that JSON would forget,
// such as an unexported one, is refused when the manager is added to a study, unless that field is tagged json:"-".
func Keeping[T any](act func(h *Handle, own *T)) Policy {
	return Policy{
		lost: lostInJSON(reflect.TypeFor[T]()),
		fits: func(own json.RawMessage) bool { return json.Unmarshal(own, new(T)) == nil },
		act: func(h *Handle) {
			var own T
			if h.own.Own != nil {
				_ = json.Unmarshal(h.own.Own, &own) // written below, or passed by fits
			}
			act(h, &own)
			if data, err := json.Marshal(&own); err == nil {
				h.own.Own = data
			}
		},
	}
}

// canKeep reports whether a state, as loaded from storage, can be the policy's own.
func (p Policy) canKeep(own json.RawMessage) bool { return own == nil || p.fits != nil && p.fits(own) }
