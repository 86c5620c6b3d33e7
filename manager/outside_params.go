package manager

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/waylay-study/waylay/internal/base/yamldoc"
)

// declaredParams are an outside manager's parameters, as its description gives them.
type declaredParams struct {
	kind     string
	defaults map[string]json.RawMessage // nil if it takes any
	unsound  bool                       // they are no object
}

func declareParams(kind string, description json.RawMessage) declaredParams {
	d := declaredParams{kind: kind}
	d.unsound = description != nil && json.Unmarshal(description, &d.defaults) != nil
	return d
}

// complete writes a study's parameters out with every default. If they have a mistake, they are returned as they are.
func (d declaredParams) complete(given yamldoc.Later) yamldoc.Later {
	merged, problems := d.merge(given)
	if problems != nil {
		return given
	}
	return merged
}

func (d declaredParams) check(c *Check) {
	if d.unsound {
		c.Fail("kind", "the program of "+d.kind+" describes its params with something other than an object",
			`have it give each one's default, such as {"k": 2}`)
	}
	_, problems := d.merge(c.Spec.Params)
	for _, p := range problems {
		c.Fail("params."+p.Path, p.Cause, p.Fix)
	}
	values, _ := c.Spec.Params.Object()
	for _, key := range slices.Sorted(maps.Keys(values)) {
		usual := d.defaults[key]
		if len(textsIn(usual)) > 0 { // texts are expected
			continue
		}
		for _, text := range textsIn(values[key]) {
			if meant := otherReading(text); meant != nil {
				c.doc.Warn(c.at("params."+key), fmt.Sprintf("the program gets the text %s", text),
					fmt.Sprintf("write %s if that is meant, or have the program describe a default with a text", meant))
			}
		}
	}
}

// textsIn lists the texts in a value, at any depth.
func textsIn(value json.RawMessage) (texts []json.RawMessage) {
	var parts []json.RawMessage
	switch sortOf(value) {
	case textSort:
		return []json.RawMessage{value}
	case listSort:
		_ = json.Unmarshal(value, &parts) // it has been read as JSON before
	case objectSort:
		var pairs map[string]json.RawMessage
		_ = json.Unmarshal(value, &pairs)
		for _, key := range slices.Sorted(maps.Keys(pairs)) {
			parts = append(parts, pairs[key])
		}
	}
	for _, part := range parts {
		texts = append(texts, textsIn(part)...)
	}
	return texts
}

func (d declaredParams) merge(given yamldoc.Later) (yamldoc.Later, yamldoc.Problems) {
	values, problems := given.Object()
	if problems != nil {
		return "", problems
	}
	if d.defaults == nil {
		return yamldoc.LaterOf(values)
	}
	merged, known := maps.Clone(d.defaults), slices.Sorted(maps.Keys(d.defaults))
	var set []string
	fail := func(key, cause, fix string) {
		problems = append(problems, yamldoc.Problem{Path: key, Cause: cause, Fix: fix})
	}
	for _, typed := range slices.Sorted(maps.Keys(values)) {
		key, found := keyMeant(typed, known)
		value, fits := asSort(values[typed], sortOf(d.defaults[key]))
		switch {
		case len(known) == 0:
			fail(typed, "the manager "+d.kind+" takes no parameters", "remove it")
		case !found:
			fail(typed, fmt.Sprintf("the manager %s has no parameter %s", d.kind, typed), yamldoc.Suggest(typed, known))
		case slices.Contains(set, key):
			fail(typed, "this key is given twice", "keep one")
		case !fits:
			fail(typed, fmt.Sprintf("%s is not %s", values[typed], sortOf(d.defaults[key])),
				fmt.Sprintf("write one like its default, %s", d.defaults[key]))
		case string(value) != "null": // a key with nothing after it keeps its default
			merged[key], set = value, append(set, key)
		}
	}
	if problems != nil {
		return "", problems
	}
	return yamldoc.LaterOf(merged)
}

// keyMeant finds a key as it was typed or, failing that, without regard to capitals and hyphens.
func keyMeant(typed string, known []string) (string, bool) {
	if slices.Contains(known, typed) {
		return typed, true
	}
	if i := slices.IndexFunc(known, func(key string) bool { return yamldoc.SameKey(key, typed) }); i >= 0 {
		return known[i], true
	}
	return "", false
}

// The sorts of JSON value, in the words of messages.
const (
	anySort    = ""
	textSort   = "a text"
	numberSort = "a number"
	switchSort = "true or false"
	listSort   = "a list"
	objectSort = "pairs of key: value"
)

func sortOf(value json.RawMessage) string {
	value = bytes.TrimSpace(value)
	if len(value) == 0 {
		return anySort
	}
	switch value[0] {
	case 'n':
		return anySort
	case '"':
		return textSort
	case 't', 'f':
		return switchSort
	case '[':
		return listSort
	case '{':
		return objectSort
	}
	return numberSort
}

// asSort reads a value as one of the sort that its default has, as the rest of a study file is read: yes is true, .5
// is a number, 4 can be a text, and one value is a list of one.
func asSort(value json.RawMessage, want string) (json.RawMessage, bool) {
	switch have := sortOf(value); {
	case have == want || have == anySort || want == anySort:
		return value, true
	case want == textSort && (have == numberSort || have == switchSort):
		return json.RawMessage(`"` + string(value) + `"`), true
	case want == listSort:
		return json.RawMessage("[" + string(value) + "]"), true
	}
	meant := otherReading(value)
	return meant, sortOf(meant) == want
}

// otherReading is the number, the truth value or Python's None that a text spells, or nil.
func otherReading(value json.RawMessage) json.RawMessage {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return nil
	}
	if text == "None" {
		return json.RawMessage("null")
	}
	text = strings.ToLower(strings.TrimSpace(text))
	switch text {
	case "true", "yes", "on":
		return json.RawMessage("true")
	case "false", "no", "off":
		return json.RawMessage("false")
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && finite(number) {
		return strconv.AppendFloat(nil, number, 'f', -1, 64)
	}
	return nil
}
