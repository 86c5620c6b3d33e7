package yamldoc

import (
	"fmt"
	"reflect"

	"github.com/goccy/go-yaml"
)

// Encode writes a value as YAML that Decode reads back unchanged. Block text is easier to read, but cannot hold
// every string, so the result is checked, and written with quotes and escapes if need be.
func Encode[T any](value *T) ([]byte, error) {
	for _, style := range []yaml.EncodeOption{yaml.UseLiteralStyleIfMultiline(true), yaml.JSON()} {
		data, err := yaml.MarshalWithOptions(value, yaml.IndentSequence(true), style)
		if err != nil {
			return nil, fmt.Errorf("write YAML: %w", err)
		}
		var back T
		if Decode("", data, &back).Err() == nil && same(reflect.ValueOf(value), reflect.ValueOf(&back)) {
			return data, nil
		}
	}
	return nil, fmt.Errorf("write YAML: some text would not read back the same; remove its control characters")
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
