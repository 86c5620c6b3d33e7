package outside

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/waylay-study/waylay/internal/model/wire"
)

// Schema is the JSON Schema of the messages, made from their Go types. Each message is under $defs.
func Schema() ([]byte, error) {
	root := &jsonschema.Schema{Schema: "https://json-schema.org/draft/2020-12/schema",
		Title: "Messages between Waylay and an outside manager", Defs: map[string]*jsonschema.Schema{}}
	anyJSON := &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{reflect.TypeFor[json.RawMessage](): {}}}
	for _, def := range []struct {
		name, about string
		of          reflect.Type
		sent        bool // by Waylay
	}{
		{wire.TypeDescribe, "The first request that a program gets.", reflect.TypeFor[wire.Describe](), true},
		{"description", "The answer to describe.", reflect.TypeFor[wire.Description](), false},
		{wire.TypeDecide, "The request at each chance to act.", reflect.TypeFor[wire.Decide](), true},
		{"answer", "The answer to decide.", reflect.TypeFor[wire.Answer](), false},
		{"written", "A distraction that the program wrote itself.", reflect.TypeFor[wire.Written](), false},
	} {
		s, err := jsonschema.ForType(def.of, anyJSON)
		if err != nil {
			return nil, err
		}
		annotate(s, def.of, def.sent)
		s.Description = def.about
		if def.sent {
			s.Properties["type"].Const = new(any(def.name))
		}
		root.Defs[def.name] = s
		if def.name != "written" {
			root.AnyOf = append(root.AnyOf, &jsonschema.Schema{Ref: "#/$defs/" + def.name})
		}
	}
	// These are raw JSON in Go.
	name := func() *jsonschema.Schema { return &jsonschema.Schema{Type: "string"} }
	offer := root.Defs["answer"].Properties["offer"]
	offer.Items.AnyOf = []*jsonschema.Schema{name(), {Type: "array", Items: name()}, {Ref: "#/$defs/written"}}
	root.Defs["description"].Properties["params"].Types = []string{"null", "object"}
	root.Defs[wire.TypeDecide].Properties["params"].Type = "object"

	data, err := json.MarshalIndent(root, "", "  ")
	return append(data, '\n'), err
}

// annotate adds each field's help. What Waylay sends never has null for a list, and may gain fields in time.
func annotate(s *jsonschema.Schema, t reflect.Type, sent bool) {
	if sent && len(s.Types) == 2 {
		s.Type, s.Types = s.Types[1-slices.Index(s.Types, "null")], nil
	}
	switch t.Kind() {
	case reflect.Pointer:
		annotate(s, t.Elem(), sent)
	case reflect.Slice:
		if s.Items != nil {
			annotate(s.Items, t.Elem(), sent)
		}
	case reflect.Struct:
		if sent {
			s.AdditionalProperties = nil
		}
		for field := range t.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			s.Properties[key].Description = field.Tag.Get("help")
			annotate(s.Properties[key], field.Type, sent)
		}
	}
}
