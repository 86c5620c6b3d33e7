package yamldoc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// Later holds settings whose type is known only once the rest of the file has been read. Decode keeps them as JSON.
// They may also be given as a text that holds YAML, as a form's field gives them.
type Later string

// DecodeLater reads settings into a T with its defaults. It reports mistakes in d, at their lines under path, and
// whether there were none.
func DecodeLater[T any](d *Doc, path string, settings Later) (T, bool) {
	value, problems := decodeLater[T](settings)
	for _, p := range problems {
		d.Fail(strings.TrimSuffix(join(path, p.Path), "."), p.Cause, p.Fix)
	}
	return value, len(problems) == 0
}

func decodeLater[T any](settings Later) (value T, problems Problems) {
	d := Decode("", []byte(cmp.Or(settings, "{}")), &value)
	return value, d.problems
}

// Complete writes settings out as those of a T, with every default. Settings with a mistake are returned as they are.
func Complete[T any](settings Later) Later {
	value, problems := decodeLater[T](settings)
	if problems != nil {
		return settings
	}
	data, err := Encode(&value)
	if err != nil {
		return settings
	}
	Decode("", data, &settings)
	return settings
}

// Value is DecodeLater for settings that are known to have no mistake.
func Value[T any](settings Later) T {
	value, _ := decodeLater[T](settings)
	return value
}

// Object reads settings whose type is not known at all, and returns each one's JSON.
func (l Later) Object() (map[string]json.RawMessage, Problems) {
	asJSON, problems := decodeLater[Later](l)
	values := map[string]json.RawMessage{}
	if problems == nil && json.Unmarshal([]byte(cmp.Or(asJSON, "{}")), &values) != nil {
		problems = Problems{{Cause: "settings are expected here", Fix: "write them as key: value, with a space after the colon"}}
	}
	return values, problems
}

// LaterOf is the reverse of Object, in the form that Decode would give. It is empty without values.
func LaterOf(values map[string]json.RawMessage) (Later, Problems) {
	if len(values) == 0 {
		return "", nil
	}
	return decodeLater[Later](jsonOf(values))
}

// jsonOf is for what JSON can hold.
func jsonOf(value any) Later {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return Later(strings.TrimSpace(data.String()))
}

// SameKey reports whether two keys differ only in capitals, hyphens and spaces.
func SameKey(a, b string) bool { return normalKey(a) == normalKey(b) }

// Pairs words each setting, such as "rate = 0.5", in the order of their keys.
func (l Later) Pairs() (pairs []string) {
	var values map[string]json.RawMessage
	if l != "" && json.Unmarshal([]byte(l), &values) != nil {
		return []string{string(l)}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, fmt.Sprintf("%s = %s", key, values[key]))
	}
	return pairs
}

// MarshalYAML writes settings as a mapping, which JSON is, and any other text in quotes.
func (l Later) MarshalYAML() ([]byte, error) {
	if strings.HasPrefix(string(l), "{") && json.Valid([]byte(l)) {
		return []byte(l), nil
	}
	return json.Marshal(string(l))
}

func (d *Doc) keepForLater(node ast.Node, into reflect.Value, path string, depth int) {
	if text, bare := scalar(node); bare {
		into.SetString(text)
		return
	}
	into.SetString(string(jsonOf(d.untyped(node, path, depth))))
}

// untyped reads a value of any shape. Numbers keep their digits as typed, since one may turn out to be a text.
func (d *Doc) untyped(node ast.Node, path string, depth int) any {
	switch node.(type) {
	case *ast.MappingNode:
		var pairs map[string]any
		// Keys keep their capitals, which an outside program may mind.
		d.decodeMap(node, reflect.ValueOf(&pairs).Elem(), strings.TrimSpace, path, depth)
		// A struct's mistakes are reported under the normal forms of its keys.
		for key := range pairs {
			if line := d.lines[join(path, key)]; line > 0 {
				d.lines[join(path, normalKey(key))] = line
			}
		}
		return pairs
	case *ast.SequenceNode:
		var items []any
		d.decodeList(node, reflect.ValueOf(&items).Elem(), path, depth)
		return items
	}
	text, _ := scalar(node)
	marked := []token.Type{token.DoubleQuoteType, token.SingleQuoteType, token.LiteralType, token.FoldedType}
	if !slices.Contains(marked, node.GetToken().Type) && json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	return text
}

// Unreadable describes the first part of a struct that Decode could not fill, or returns "" if there is none.
func Unreadable[T any]() string {
	t := reflect.TypeFor[T]()
	if t.Kind() != reflect.Struct {
		return t.String() + " is not a struct"
	}
	return unreadable(t, t.String(), map[reflect.Type]bool{})
}

func unreadable(t reflect.Type, path string, seen map[reflect.Type]bool) string {
	if seen[t] {
		return ""
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Bool, reflect.Int, reflect.Float64, reflect.String:
		return ""
	case reflect.Pointer, reflect.Slice:
		return unreadable(t.Elem(), path, seen)
	case reflect.Map:
		if t.Key() == reflect.TypeFor[string]() {
			return unreadable(t.Elem(), path, seen)
		}
	case reflect.Struct:
		return unreadableField(t, path, seen)
	}
	return path + " has the type " + t.String()
}

func unreadableField(t reflect.Type, path string, seen map[reflect.Type]bool) string {
	if t.NumField() == 0 {
		return path + " has no fields"
	}
	for field := range t.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if !field.IsExported() || !IsID(key) || key != normalKey(key) {
			return path + "." + field.Name + " is not an exported field with a yaml tag such as learning_rate"
		}
		if part := unreadable(field.Type, path+"."+field.Name, seen); part != "" {
			return part
		}
	}
	return ""
}
