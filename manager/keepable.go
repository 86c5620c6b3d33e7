package manager

import (
	"encoding"
	"encoding/json"
	"reflect"
)

// lostInJSON describes the first part of a type that would not come back from JSON, or returns "" if all of it would.
func lostInJSON(t reflect.Type) string { return lostWithin(t, t.String(), map[reflect.Type]bool{}) }

func lostWithin(t reflect.Type, path string, seen map[reflect.Type]bool) string {
	if seen[t] || readsItself[json.Unmarshaler](t) || readsItself[encoding.TextUnmarshaler](t) {
		return ""
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Struct:
		return lostField(t, path, seen)
	case reflect.Map:
		if _, err := json.Marshal(reflect.MakeMap(t).Interface()); err != nil {
			return path + " has keys that are neither text nor whole numbers"
		}
		return lostWithin(t.Elem(), path, seen)
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return lostWithin(t.Elem(), path, seen)
	case reflect.Interface:
		if t.NumMethod() > 0 {
			return path + " is an interface"
		}
	case reflect.Func, reflect.Chan, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		return path + " is a " + t.Kind().String()
	}
	return ""
}

func lostField(t reflect.Type, path string, seen map[reflect.Type]bool) string {
	for field := range t.Fields() {
		if field.Tag.Get("json") == "-" || field.Name == "_" {
			continue
		}
		promotesFields := field.Anonymous && field.Type.Kind() == reflect.Struct
		if !field.IsExported() && !promotesFields {
			return path + "." + field.Name + " is not exported"
		}
		if lost := lostWithin(field.Type, path+"."+field.Name, seen); lost != "" {
			return lost
		}
	}
	return ""
}

func readsItself[Unmarshaler any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[Unmarshaler]())
}
