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
	// afresh is the state with which it starts again, given that of the play's beginning and that which it has now.
	afresh func(initial, own json.RawMessage) json.RawMessage
	lost   string // the part of its state that could not be stored, and why
}

// Stateless is a policy with no state of its own.
func Stateless(act func(*Handle)) Policy { return Policy{act: act} }

// Keeping is a policy whose own state is a T, which starts as zero and lasts for the run. It is stored as JSON
// between calls; a change that JSON cannot hold, such as a NaN, is dropped. A T with a field that JSON would forget,
// such as an unexported one, is refused when the manager is added to a study, unless that field is tagged json:"-".
//
// When the manager starts afresh within a play, its T goes back to what it was as the play began. The world does not,
// so a *T that notes what has been done to the world can keep that with a method KeepFrom(before T).
func Keeping[T any](act func(h *Handle, own *T)) Policy {
	return Policy{
		lost: lostInJSON(reflect.TypeFor[T]()),
		fits: func(own json.RawMessage) bool { return json.Unmarshal(own, new(T)) == nil },
		act: func(h *Handle) {
			h.own.Own = changed(h.own.Own, func(own *T) { act(h, own) })
		},
		afresh: func(initial, before json.RawMessage) json.RawMessage {
			return changed(initial, func(own *T) {
				if keeper, ok := any(own).(interface{ KeepFrom(T) }); ok {
					keeper.KeepFrom(stored[T](before))
				}
			})
		},
	}
}

// stored reads a policy's own state.
func stored[T any](data json.RawMessage) (own T) {
	if data != nil {
		_ = json.Unmarshal(data, &own) // written by changed, or passed by fits
	}
	return own
}

// changed is a policy's own state after a change, or as it was if JSON cannot hold the result.
func changed[T any](data json.RawMessage, change func(*T)) json.RawMessage {
	own := stored[T](data)
	change(&own)
	after, err := json.Marshal(&own)
	if err != nil {
		return data
	}
	return after
}

// canKeep reports whether a state, as loaded from storage, can be the policy's own.
func (p Policy) canKeep(own json.RawMessage) bool { return own == nil || p.fits != nil && p.fits(own) }
