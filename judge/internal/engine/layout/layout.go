// Package layout decides how each Go type is represented in core Go.
//
// Names, methods and tags are erased: a type is represented by an unnamed
// reflect.Type of the same structure. An interface value is an Iface, which
// keeps the erased identity as a number. The host's struct types stand for
// themselves. A recursive type is cut, since reflect cannot build one.
package layout

import (
	"fmt"
	"go/types"
	"reflect"
	"strconv"
	"sync"
	"unsafe"

	"golang.org/x/tools/go/types/typeutil"
)

// An Iface is a value of any interface type. The zero Iface is nil, and ==
// compares two of them as Go compares interfaces.
type Iface struct {
	T int // the ID of the dynamic type
	V any // a value of that type's Rep
}

// A Type is a Go type with its representation.
type Type struct {
	ID int
	Go types.Type // nil for a type of the host's that the program cannot name
	// Rep is how a value is stored and passed. Open is the type that can be
	// indexed, dereferenced or called. They differ only if the type is cut.
	Rep, Open reflect.Type
	// Host is the same type as compiled code knows it: nil unless it is
	// predeclared, one of the host's, or a pointer to one of the host's.
	Host reflect.Type
	// Methods holds the lowered methods by types.Id, each with the receiver first.
	Methods map[string]reflect.Value

	table      *Table
	name       string
	fields     []Field
	signatures map[string]string
}

// Config names the types that the run-time support defines.
type Config struct {
	Chan reflect.Type
	// Host returns the host's type behind a named type, or nil.
	Host func(*types.TypeName) reflect.Type
}

// A Table numbers the types of one program.
type Table struct {
	config  Config
	all     []*Type // by ID; 0 stands for nil
	byGo    typeutil.Map
	byHost  map[reflect.Type]*Type
	structs typeutil.Map                // the underlying types of the host's structs, to their reflect.Type
	known   map[reflect.Type]types.Type // the named types of the host's that the program can write
	offered map[string]bool             // the libraries' import paths
}

// NewTable returns the table for a program that uses the given libraries.
func NewTable(config Config, libraries []*types.Package) *Table {
	table := &Table{config: config, all: []*Type{nil}, byHost: map[reflect.Type]*Type{}, offered: map[string]bool{}}
	table.known = map[reflect.Type]types.Type{
		reflect.TypeFor[any]():   types.Universe.Lookup("any").Type(),
		reflect.TypeFor[error](): types.Universe.Lookup("error").Type(),
	}
	for kind, host := range basics {
		table.known[host] = types.Typ[kind]
	}
	for _, pkg := range libraries {
		table.offered[pkg.Path()] = true
		for _, name := range pkg.Scope().Names() {
			named, ok := pkg.Scope().Lookup(name).(*types.TypeName)
			if !ok {
				continue
			}
			if host := config.Host(named); host != nil {
				table.known[host] = named.Type()
				if host.Kind() == reflect.Struct {
					table.structs.Set(named.Type().Underlying(), host)
				}
			}
		}
	}
	return table
}

// ByID returns the type with that number, or nil for 0.
func (table *Table) ByID(id int) *Type { return table.all[id] }

// Of returns the one Type of all types identical to t.
func (table *Table) Of(t types.Type) *Type {
	t = types.Default(types.Unalias(t))
	if found, ok := table.byGo.At(t).(*Type); ok {
		return found
	}
	result := table.add(&Type{Go: t, Host: table.hostOf(t)})
	table.byGo.Set(t, result)
	result.Rep = table.rep(t)
	result.Open = table.open(t)
	return result
}

// OfEach returns the Types of a function's parameters or results.
func (table *Table) OfEach(tuple *types.Tuple) []*Type {
	var all []*Type
	for v := range tuple.Variables() {
		all = append(all, table.Of(v.Type()))
	}
	return all
}

func (table *Table) add(t *Type) *Type {
	t.ID, t.table = len(table.all), table
	t.Methods, t.signatures = map[string]reflect.Value{}, map[string]string{}
	table.all = append(table.all, t)
	return t
}

func (table *Table) hostOf(t types.Type) reflect.Type {
	switch t := t.(type) {
	case *types.Basic:
		return basics[t.Kind()]
	case *types.Named:
		if t.Obj().Pkg() != nil && !types.IsInterface(t) {
			return table.config.Host(t.Obj())
		}
	case *types.Pointer:
		if named, ok := types.Unalias(t.Elem()).(*types.Named); ok && table.hostOf(named) != nil {
			return reflect.PointerTo(table.hostOf(named))
		}
	}
	return nil
}

// rep is Of(t).Rep, without the Open of a cut type, which would lead back here.
func (table *Table) rep(t types.Type) reflect.Type {
	if found, ok := table.byGo.At(t).(*Type); ok && found.Rep != nil {
		return found.Rep
	}
	if !table.isCut(t.Underlying()) {
		return table.open(t)
	}
	if _, ok := t.Underlying().(*types.Pointer); ok {
		return reflect.TypeFor[unsafe.Pointer]()
	}
	return reflect.TypeFor[folded]()
}

func (table *Table) open(t types.Type) reflect.Type {
	switch u := t.Underlying().(type) {
	case *types.Basic:
		if host := table.hostOf(t); u.Kind() == types.UnsafePointer && host != nil {
			return host // one of go/ssa's own opaque types
		}
		return basics[types.Default(u).(*types.Basic).Kind()]
	case *types.Interface:
		return reflect.TypeFor[Iface]()
	case *types.Chan:
		return table.config.Chan
	case *types.Pointer:
		return reflect.PointerTo(table.rep(u.Elem()))
	case *types.Slice:
		return reflect.SliceOf(table.rep(u.Elem()))
	case *types.Array:
		return reflect.ArrayOf(int(u.Len()), table.rep(u.Elem()))
	case *types.Map:
		return reflect.MapOf(table.rep(u.Key()), table.rep(u.Elem()))
	case *types.Signature:
		return reflect.FuncOf(table.reps(u.Params()), table.reps(u.Results()), false)
	case *types.Struct:
		if host, ok := table.structs.At(u).(reflect.Type); ok {
			return host
		}
		fields := make([]reflect.StructField, u.NumFields())
		for i := range fields {
			fields[i] = reflect.StructField{Name: "F" + strconv.Itoa(i), Type: table.rep(u.Field(i).Type())}
		}
		return reflect.StructOf(fields)
	}
	panic(fmt.Sprintf("the type %v has no representation", t))
}

func (table *Table) reps(tuple *types.Tuple) []reflect.Type {
	var all []reflect.Type
	for v := range tuple.Variables() {
		all = append(all, table.rep(v.Type()))
	}
	return all
}

var basics = map[types.BasicKind]reflect.Type{
	types.Bool: reflect.TypeFor[bool](), types.String: reflect.TypeFor[string](),
	types.Int: reflect.TypeFor[int](), types.Uint: reflect.TypeFor[uint](),
	types.Int8: reflect.TypeFor[int8](), types.Uint8: reflect.TypeFor[uint8](),
	types.Int16: reflect.TypeFor[int16](), types.Uint16: reflect.TypeFor[uint16](),
	types.Int32: reflect.TypeFor[int32](), types.Uint32: reflect.TypeFor[uint32](),
	types.Int64: reflect.TypeFor[int64](), types.Uint64: reflect.TypeFor[uint64](),
	types.Float32: reflect.TypeFor[float32](), types.Float64: reflect.TypeFor[float64](),
	types.Complex64: reflect.TypeFor[complex64](), types.Complex128: reflect.TypeFor[complex128](),
	types.Uintptr: reflect.TypeFor[uintptr](),
}

// Predeclared returns the predeclared type of a kind, or nil if there is none.
func Predeclared(kind reflect.Kind) reflect.Type { return predeclared()[kind] }

var predeclared = sync.OnceValue(func() (byKind [reflect.UnsafePointer + 1]reflect.Type) {
	for _, t := range basics {
		byKind[t.Kind()] = t
	}
	return byKind
})
