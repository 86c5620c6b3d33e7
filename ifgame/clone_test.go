package ifgame

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

// shared names the parts of a that a change to b would change too.
func shared(path string, a, b reflect.Value) (paths []string) {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			paths = append(paths, shared(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))...)
		}
	case reflect.Pointer, reflect.Slice, reflect.Map:
		if a.IsNil() || a.Kind() == reflect.Slice && a.Len() == 0 {
			return nil
		}
		if a.UnsafePointer() == b.UnsafePointer() {
			return []string{path}
		}
		if a.Kind() == reflect.Pointer {
			return shared(path, a.Elem(), b.Elem())
		}
		for key, element := range a.Seq2() {
			if a.Kind() == reflect.Map {
				paths = append(paths, shared(path+"[]", element, b.MapIndex(key))...)
			} else {
				paths = append(paths, shared(path+"[]", element, b.Index(int(key.Int())))...)
			}
		}
	}
	return paths
}

// The states are made by reflection, so a field that is added later is covered too.
func TestACloneIsEqualAndSharesNothing(t *testing.T) {
	states := rapid.Make[State]()
	for seed := range 100 {
		state := states.Example(seed)
		clone := state.Clone()
		if !reflect.DeepEqual(state, clone) {
			t.Fatalf("%+v became %+v", state, clone)
		}
		if paths := shared("State", reflect.ValueOf(state), reflect.ValueOf(clone)); len(paths) > 0 {
			t.Fatalf("the clone shares %v", paths)
		}
	}
}
