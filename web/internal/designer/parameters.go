package designer

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/waylay-study/waylay/internal/base/english"
	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// A kind that does not ship has its parameters under "params". Each one that it declares gets a field, whose key is
// such as "params.rate", and which kinds share if they use the same name. The field "params" holds any others, as YAML.

// provideParameters adds the fields that a manager does not have yet.
func (f *Field) provideParameters(kinds []offeredKind) {
	for _, kind := range kinds {
		for _, name := range slices.Sorted(maps.Keys(kind.defaults)) {
			field := f.child(paramsKey + "." + name)
			if field == nil {
				field = newField(f, paramsKey+"."+name, reflect.TypeFor[string](), `yaml:",omitempty"`)
				field.defaults = map[string]json.RawMessage{}
				field.moveTo(f, f.child(paramsKey).index())
			}
			field.defaults[kind.Name] = kind.defaults[name]
		}
	}
}

func (f *Field) parameterName() string { return strings.TrimPrefix(f.key, paramsKey+".") }

// readParameters fills a manager's declared parameters from a submitted form.
func (f *Field) readParameters(values url.Values) {
	for _, field := range f.Children {
		if field.defaults != nil {
			field.read(values)
		}
	}
}

// spreadParameters moves a manager's stored parameters into the fields that its kind has for them.
func (f *Field) spreadParameters() {
	others, kind := f.child(paramsKey), f.child("kind").Value
	var stored map[string]json.RawMessage
	if json.Unmarshal([]byte(others.Value), &stored) != nil {
		return
	}
	for _, field := range f.Children {
		value, usual := stored[field.parameterName()], field.defaults[kind]
		if value != nil && usual != nil {
			field.Value = showParameter(value, usual)
			delete(stored, field.parameterName())
		}
	}
	others.Value = objectText(stored)
}

// gatherParameters is the text of a manager's params, from the fields that apply. Other parameters that are no mapping
// are passed on alone, for the loader to explain.
func (f *Field) gatherParameters() string {
	others, kind := f.child(paramsKey), f.child("kind").Value
	typed := ""
	if others.Applies {
		typed = others.Value
	}
	gathered, ok := readMapping(cmp.Or(typed, "{}"))
	if !ok {
		return typed
	}
	for _, field := range f.Children {
		if usual := field.defaults[kind]; usual != nil && field.Value != "" {
			gathered[field.parameterName()] = readParameter(field.Value, usual)
		}
	}
	return objectText(gathered)
}

func objectText(object map[string]json.RawMessage) string {
	if len(object) == 0 {
		return ""
	}
	return string(asJSON(object))
}

func asJSON[T string | map[string]json.RawMessage](value T) json.RawMessage {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // each part is a string, or JSON already
	return json.RawMessage(strings.TrimSpace(text.String()))
}

func readMapping(text string) (mapping map[string]json.RawMessage, ok bool) {
	var read yamldoc.Later
	if yamldoc.Decode("", []byte(text), &read).Err() != nil || json.Unmarshal([]byte(read), &mapping) != nil {
		return nil, false
	}
	return mapping, mapping != nil
}

func isText(value json.RawMessage) bool {
	return strings.HasPrefix(string(value), `"`) && json.Valid(value)
}

// showParameter writes a value as JSON, but a text without its quotes if the form would bring it back the same.
func showParameter(value, usual json.RawMessage) string {
	var text string
	if !isText(usual) || json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	if text == "" || text != strings.TrimSpace(plainText.Replace(text)) || isText(json.RawMessage(text)) {
		return string(value)
	}
	return text
}

// readParameter is the reverse. Where the default is no text, what was typed may be YAML, such as [a, b].
func readParameter(typed string, usual json.RawMessage) json.RawMessage {
	if raw := json.RawMessage(typed); isText(raw) || !isText(usual) && json.Valid(raw) {
		return raw
	}
	if !isText(usual) {
		if read, ok := readMapping("value:\n  " + strings.ReplaceAll(typed, "\n", "\n  ")); ok && read["value"] != nil {
			return read["value"]
		}
	}
	return asJSON(typed)
}

// longParameter is the length from which a parameter, such as a prompt, gets a box of several lines.
const longParameter = 40

// wordAsParameter names a declared parameter as its author does, and gives its defaults.
func (f *Field) wordAsParameter() {
	f.Label = f.parameterName()
	var defaults []string
	yesOrNo, long := true, len(f.Value) > longParameter
	for _, kind := range slices.Sorted(maps.Keys(f.defaults)) {
		usual := f.defaults[kind]
		shown := showParameter(usual, usual)
		yesOrNo = yesOrNo && (string(usual) == On || string(usual) == "false")
		if len(f.defaults) == 1 {
			f.Default = shown
		}
		if len(shown) > longParameter {
			long, shown = true, "its default"
		}
		if len(f.defaults) > 1 {
			shown += " under " + kind
		}
		defaults = append(defaults, shown)
	}
	f.Help = "Empty for " + english.List(defaults, "or") + "."
	if yesOrNo {
		f.Help, f.choices = "By default "+english.List(defaults, "or")+".", menu([]string{On, "false"})
	}
	if long {
		f.Rows, f.Wide = 3, true
	}
}
