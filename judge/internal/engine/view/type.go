package view

import (
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// A Type is one of the program's types. Identical types are ==.
type Type struct {
	*layout.Type
	Program *Program

	kind               reflect.Kind
	elem, key, pointer *Type
	fields, insides    []Field
	methods            []Method
	members            []Member
	cache              map[any]any
}

// A Field is one field of a struct type.
type Field struct {
	layout.Field
	Type *Type
	// Position counts all fields of the struct, even those that are not shown.
	Position int
}

// Kind is the kind that the type has in compiled Go.
func (t *Type) Kind() reflect.Kind { return t.kind }

// Elem is the element type of a pointer, slice, array, map or channel.
func (t *Type) Elem() *Type {
	if t.elem == nil {
		t.elem = t.Program.typeOf(t.Type.Elem())
	}
	return t.elem
}

// Key is the key type of a map.
func (t *Type) Key() *Type {
	if t.key == nil {
		t.key = t.Program.typeOf(t.Type.Key())
	}
	return t.key
}

// Pointer is *t.
func (t *Type) Pointer() *Type {
	switch {
	case t.pointer != nil:
	case t.Go == nil:
		t.pointer = t.Program.NativeType(reflect.PointerTo(t.Host))
	default:
		t.pointer = t.Program.Type(types.NewPointer(t.Go))
	}
	return t.pointer
}

// Slice is []t.
func (t *Type) Slice() *Type {
	if t.Go == nil {
		return t.Program.NativeType(reflect.SliceOf(t.Host))
	}
	return t.Program.Type(types.NewSlice(t.Go))
}

// Fields returns those of a struct. Of a library's, it has only the ones that a program can name.
func (t *Type) Fields() []Field {
	if t.fields == nil {
		t.fields = slices.DeleteFunc(slices.Clone(t.Insides()), func(f Field) bool {
			return f.Inner || t.Go == nil && !t.Program.m.Offers(t.Rep.Field(f.Position).Type)
		})
	}
	return t.fields
}

// Insides returns all fields of a struct. What they hold must not reach the program.
func (t *Type) Insides() []Field {
	if t.insides == nil {
		t.insides = []Field{}
		for i, f := range t.Type.Fields() {
			t.insides = append(t.insides, Field{f, t.Program.typeOf(f.Type), i})
		}
	}
	return t.insides
}

// IsJudges reports whether the insides of a struct are the judge's own business, and not even to be printed.
func (t *Type) IsJudges() bool {
	return t.Program.m.Defines(t.Rep) || slices.ContainsFunc(t.Insides(), func(f Field) bool { return f.Inner && f.PkgPath == "testing" })
}

// Name is the name of a defined type within its package, and empty for any other.
func (t *Type) Name() string {
	switch t.Go.(type) {
	case nil:
		return t.Host.Name()
	case *types.Basic, *types.Named:
		if _, name, qualified := strings.Cut(t.String(), "."); qualified {
			return name
		}
		return t.String()
	}
	return ""
}

// PkgPath is the import path of the package that defines the type, if any does.
func (t *Type) PkgPath() string {
	if named, ok := t.Go.(*types.Named); ok && named.Obj().Pkg() != nil {
		return named.Obj().Pkg().Path()
	}
	if t.Go != nil {
		return ""
	}
	return t.Program.m.PathOf(t.Host)
}

// Comparable reports whether the type allows ==.
func (t *Type) Comparable() bool { return t.Rep.Comparable() }

// ChanDir is the direction of a channel type.
func (t *Type) ChanDir() reflect.ChanDir {
	switch t.Go.Underlying().(*types.Chan).Dir() {
	case types.SendOnly:
		return reflect.SendDir
	case types.RecvOnly:
		return reflect.RecvDir
	}
	return reflect.BothDir
}

// Implements reports whether t has the methods of an interface type.
func (t *Type) Implements(iface *Type) bool {
	if iface.Go != nil {
		return t.Lacks(iface.Go.Underlying().(*types.Interface)) == ""
	}
	for method := range iface.Host.Methods() {
		if !t.HasMethod(method.Name, method.Type.String()) {
			return false
		}
	}
	return true
}

// AssignableTo follows the rules of the language.
func (t *Type) AssignableTo(to *Type) bool {
	switch {
	case t == to:
		return true
	case to.kind == reflect.Interface:
		return t.Implements(to)
	}
	return t.Go != nil && to.Go != nil && types.AssignableTo(t.Go, to.Go)
}

// ConvertibleTo follows the rules of the language.
func (t *Type) ConvertibleTo(to *Type) bool {
	switch {
	case t.AssignableTo(to):
		return true
	case t.Go != nil && to.Go != nil:
		return types.ConvertibleTo(t.Go, to.Go)
	}
	return t.IsScalar() && to.IsScalar() && t.Rep.ConvertibleTo(to.Rep)
}

// IsScalar reports whether the type is a boolean, a number or a string.
func (t *Type) IsScalar() bool { return t.kind <= reflect.Complex128 || t.kind == reflect.String }

// Size is the number of bytes that a value takes in compiled Go.
func (t *Type) Size() uintptr {
	switch {
	case t.Go == nil || t.Rep.Name() != "" && t.kind == reflect.Struct:
		return t.Rep.Size()
	case t.kind == reflect.Array:
		return uintptr(t.Rep.Len()) * t.Elem().Size()
	case t.kind == reflect.Struct:
		return t.Rep.Size() - t.excess(len(t.Insides()))
	}
	return uintptr(types.SizesFor("gc", "amd64").Sizeof(t.Go))
}

// Offset is where a field of t lies in compiled Go.
func (t *Type) Offset(f Field) uintptr { return t.Rep.Field(f.Position).Offset - t.excess(f.Position) }

// excess is how much larger the first n fields are in the Rep. That is whole words, so the padding stays.
func (t *Type) excess(n int) (bytes uintptr) {
	if t.Rep.Name() == "" {
		for _, f := range t.Insides()[:n] {
			bytes += f.Type.Rep.Size() - f.Type.Size()
		}
	}
	return bytes
}

// Cached returns what compute gives for t, which it calls once for each key.
func Cached[T any](t *Type, key any, compute func() T) T {
	if t.cache[key] == nil {
		result := compute()
		if t.cache == nil {
			t.cache = map[any]any{}
		}
		t.cache[key] = &result
	}
	return *t.cache[key].(*T)
}
