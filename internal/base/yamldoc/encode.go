package yamldoc

import (
	"fmt"
	"reflect"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// Encode writes a value as YAML that Decode reads back unchanged. Plain and block text are easier to read, but cannot
// hold every string, so the result is checked. If need be, the strings at fault get quotes and escapes, and failing
// that the whole value is written as JSON.
func Encode[T any](value *T) ([]byte, error) {
	for _, write := range []func(any) ([]byte, error){writePlain, writeQuoting, writeJSON} {
		data, err := write(value)
		if err != nil {
			return nil, fmt.Errorf("write YAML: %w", err)
		}
		if readsAs(data, value) {
			return data, nil
		}
	}
	return nil, fmt.Errorf("write YAML: some text would not read back the same; remove its control characters")
}

func readsAs[T any](data []byte, value *T) bool {
	var back T
	return Decode("", data, &back).Err() == nil && same(reflect.ValueOf(value), reflect.ValueOf(&back))
}

func blockStyle() []yaml.EncodeOption {
	return []yaml.EncodeOption{yaml.IndentSequence(true), yaml.UseLiteralStyleIfMultiline(true)}
}

func writePlain(value any) ([]byte, error) { return yaml.MarshalWithOptions(value, blockStyle()...) }

func writeJSON(value any) ([]byte, error) { return yaml.MarshalWithOptions(value, yaml.JSON()) }

func writeQuoting(value any) ([]byte, error) {
	root, err := yaml.ValueToNode(value, blockStyle()...)
	if err != nil {
		return nil, err
	}
	for _, n := range ast.Filter(ast.StringType, root) {
		if s, ok := n.(*ast.StringNode); ok && needsQuotes(s.Value) { // never so for one that the encoder has quoted
			s.Token.Type = token.DoubleQuoteType
		}
	}
	return []byte(root.String() + "\n"), nil
}

func needsQuotes(text string) bool {
	alone := &struct {
		Text string `yaml:"text"`
	}{text}
	data, err := writePlain(alone)
	return err != nil || !readsAs(data, alone)
}

// same is reflect.DeepEqual, but for taking an empty list as no list.
func same(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Pointer:
		return a.IsNil() == b.IsNil() && (a.IsNil() || same(a.Elem(), b.Elem()))
	case reflect.Struct:
		for i := range a.NumField() {
			if !same(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		for i := range min(a.Len(), b.Len()) {
			if !same(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}
