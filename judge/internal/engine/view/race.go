package view

import "reflect"

// A Watcher is told of the accesses that native code makes, to find data races.
type Watcher interface {
	Watching() bool
	TouchVariable(v reflect.Value, write bool)
	TouchContents(v reflect.Value, write bool)
}

// Touch says that v is about to be read or written, if it is a variable, and returns it.
func (v Value) Touch(write bool) Value {
	if v.IsValid() && v.t.Program.m.Watching() {
		v.t.Program.m.TouchVariable(v.v, write)
	}
	return v
}

// TouchContents is Touch for all that a slice or a map holds.
func (v Value) TouchContents(write bool) {
	if m := v.t.Program.m; m.Watching() {
		m.TouchContents(v.Contents(), write)
	}
}

// TouchElements is Touch for the first n elements, if v is a slice.
func (v Value) TouchElements(n int, write bool) {
	if m := v.t.Program.m; m.Watching() && v.Kind() == reflect.Slice {
		m.TouchContents(v.Contents().Slice(0, n), write)
	}
}
