// Package reflect offers reflect, over the view of the program's types. Of Go's
// own package it binds only constants and plain data: a native reflect.Value must
// never reach a program.
package reflect

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

//bind:only Kind Invalid Bool Int* Uint* Float* Complex* Array Chan Func Map Pointer Ptr Slice String Struct UnsafePointer
//bind:only ChanDir RecvDir SendDir BothDir SelectDir SelectSend SelectRecv SelectDefault StructTag ValueError
//bind:omit Value.InterfaceData Value.SetPointer Value.UnsafeAddr Value.UnsafePointer

// The types that _own.go declares too.
type (
	// A Type is a *rtype.
	Type interface {
		String() string
		common() *rtype
	}
	rtype view.Type

	// A Value adds Go's checks and panics to the view's.
	Value struct{ v view.Value }

	// A StructField describes a field.
	StructField struct {
		Name      string
		PkgPath   string
		Type      Type
		Tag       reflect.StructTag
		Offset    uintptr
		Index     []int
		Anonymous bool
	}

	// A Method describes a method.
	Method struct {
		Name    string
		PkgPath string
		Type    Type
		Func    Value
		Index   int
	}

	// A SelectCase is one case of Select.
	SelectCase struct {
		Dir  reflect.SelectDir
		Chan Value
		Send Value
	}

	// A MapIter goes through a map as a range loop does.
	MapIter struct {
		over    Value
		started bool
		left    []view.Entry
		current view.Entry
	}
)

func table(r bind.Runtime) bind.Table {
	return bind.Table{
		Funcs: map[string]any{
			"DeepEqual": func(x, y any) bool { return view.DeepEqual(r.View().Of(x), r.View().Of(y)) },
			"TypeOf":    func(x any) Type { return TypeOf(r.TypeOf(x)) },
			"ValueOf":   func(x any) Value { return Value{r.View().Of(x)} },

			"ArrayOf": arrayOf, "ChanOf": chanOf, "MapOf": mapOf, "SliceOf": sliceOf,
			"PointerTo": pointerTo, "PtrTo": pointerTo, "VisibleFields": visibleFields,
			"FuncOf":   func(in, out []Type, variadic bool) Type { return funcOf(r.View(), in, out, variadic) },
			"StructOf": func(fields []StructField) Type { return structOf(r.View(), fields) },

			"New": newValue, "Zero": zero, "Indirect": indirect, "MakeSlice": makeSlice, "MakeChan": makeChan,
			"MakeMap": makeMap, "MakeMapWithSize": func(t Type, _ int) Value { return makeMap(t) },
			"Append": appendValues, "AppendSlice": appendSlice, "Copy": copyElements,
			"MakeFunc": func(t Type, body func([]Value) []Value) Value {
				return makeFunc(t, body, func(message string) { r.Raise(protocol.LibraryPanic, message) })
			},
			"Select":   func(cases []SelectCase) (int, Value, bool) { return selectCase(r.View(), cases) },
			"exported": exported, "sliceFor": sliceFor, "swap": swap,
		},
		Reaches: map[string]bind.Reach{
			"ValueOf": bind.Parts, "New": bind.Parts, "Zero": bind.Parts, "Interface": bind.Parts,
			"Method": bind.AllMethods, "MethodByName": bind.AllMethods, "Methods": bind.AllMethods,
		},
	}
}

// TypeOf returns a type as the program sees it. Other offered packages use it too.
func TypeOf(t *view.Type) Type {
	if t == nil {
		return nil
	}
	return (*rtype)(t)
}

// Viewed undoes TypeOf.
func Viewed(t Type) *view.Type { return t.common().view() }

// ValueOf returns a value as the program sees it. Its Held method undoes that.
func ValueOf(v view.Value) Value { return Value{v} }

// StandIn returns a native type with the String and the Kind of t, for the text of a native error.
func StandIn(t Type) reflect.Type {
	if t == nil {
		return nil
	}
	return standIn{t: Viewed(t)}
}

type standIn struct {
	reflect.Type
	t *view.Type
}

func (s standIn) String() string     { return s.t.String() }
func (s standIn) Kind() reflect.Kind { return s.t.Kind() }
