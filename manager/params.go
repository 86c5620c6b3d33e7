package manager

import (
	"slices"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// Taking completes the declaration of a kind whose parameters are a struct of its own, given under params in a study
// file. Each field of P needs a yaml tag, and may have a default tag, such as default:"0.5". Fields are bools, ints,
// float64s and strings, or lists, maps, pointers and structs of those. Publishing freezes every value.
//
// validate may be nil, and its keys are those of P. policy stands in place of the kind's New.
func Taking[P any](kind Kind, validate func(*Check, P), policy func(Setting, P) Policy) Kind {
	declared, unreadable := kind, yamldoc.Unreadable[P]()
	kind.Parameters = append(slices.Clone(kind.Parameters), "params")
	kind.Defaults = func(s *Spec) {
		if declared.Defaults != nil {
			declared.Defaults(s)
		}
		if unreadable == "" {
			s.Params = yamldoc.Complete[P](s.Params)
		}
	}
	kind.Validate = func(c *Check) {
		if declared.Validate != nil {
			declared.Validate(c)
		}
		if unreadable != "" {
			c.Fail("", "a study file cannot give the parameters of "+kind.Name+": "+unreadable,
				"use a struct of tagged bools, ints, float64s and strings, or lists, maps and structs of those")
			return
		}
		params, sound := yamldoc.DecodeLater[P](c.doc, c.at("params"), c.Spec.Params)
		if sound && validate != nil {
			validate(&Check{c.Setting, c.doc, c.at("params")}, params)
		}
	}
	kind.New = func(s Setting) Policy { return policy(s, yamldoc.Value[P](s.Spec.Params)) }
	return kind
}
