package layout

import (
	"go/types"
	"reflect"

	"golang.org/x/tools/go/types/typeutil"
)

// folded stands for a slice, map or function type that contains itself. V holds
// a value of the Open type, or nothing for nil.
type folded struct {
	_ [0]func() // not comparable, like the types that it stands for
	V any
}

// isCut reports whether an underlying type is replaced by a placeholder. Every
// pointer on a cycle is. Slices, maps and functions are cut only on cycles that
// have no pointer, because their placeholder is slower.
func (table *Table) isCut(u types.Type) bool {
	switch u.(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Signature:
	default:
		return false
	}
	_, throughPointers := u.(*types.Pointer)
	var seen typeutil.Map
	var leadsBack func(from types.Type) bool
	leadsBack = func(from types.Type) bool {
		for _, part := range Parts(from) {
			part = part.Underlying()
			if types.Identical(part, u) {
				return true
			}
			if _, pointer := part.(*types.Pointer); pointer && !throughPointers || table.structs.At(part) != nil {
				continue
			}
			if seen.Set(part, true) == nil && leadsBack(part) {
				return true
			}
		}
		return false
	}
	return leadsBack(u)
}

// Parts returns the types from which the representation of t is built.
func Parts(t types.Type) []types.Type {
	var parts []types.Type
	switch u := t.Underlying().(type) {
	case *types.Pointer:
		parts = append(parts, u.Elem())
	case *types.Slice:
		parts = append(parts, u.Elem())
	case *types.Array:
		parts = append(parts, u.Elem())
	case *types.Map:
		parts = append(parts, u.Key(), u.Elem())
	case *types.Struct:
		for field := range u.Fields() {
			parts = append(parts, field.Type())
		}
	case *types.Signature:
		for _, tuple := range []*types.Tuple{u.Params(), u.Results()} {
			for v := range tuple.Variables() {
				parts = append(parts, v.Type())
			}
		}
	}
	return parts
}

// IsCut reports whether values must be opened before use.
func (t *Type) IsCut() bool { return t.Rep != t.Open }

// Opened turns a value of t.Rep into one of t.Open.
func (t *Type) Opened(v reflect.Value) reflect.Value {
	switch {
	case !t.IsCut():
		return v
	case t.Open.Kind() == reflect.Pointer:
		return reflect.NewAt(t.Open.Elem(), v.UnsafePointer())
	case v.Field(1).IsNil():
		return reflect.Zero(t.Open)
	}
	return v.Field(1).Elem()
}

// Closed turns a value of t.Open into one of t.Rep.
func (t *Type) Closed(v reflect.Value) reflect.Value {
	switch {
	case !t.IsCut():
		return v
	case t.Open.Kind() == reflect.Pointer:
		return reflect.ValueOf(v.UnsafePointer())
	}
	return reflect.ValueOf(folded{V: v.Interface()})
}
