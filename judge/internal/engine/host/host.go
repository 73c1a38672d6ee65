// Package host is the bridge between an interpreted program and the native
// code of the offered packages. It converts values, charges for calls, and
// prints the program's values. What is special to one package is in its table.
package host

import (
	"cmp"
	"go/types"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A Bridge serves one program.
type Bridge struct {
	m         *rt.Machine
	tables    map[string]bind.Table // by import path, of the packages in use
	resets    []func()
	variables map[variableName]reflect.Value // those of the libraries that the program uses
	view      *view.Program
}

// New returns the bridge of the program that runs on m, and attaches it to m.
func New(m *rt.Machine) *Bridge {
	b := &Bridge{m: m, tables: map[string]bind.Table{}}
	m.Bridge, b.view = b, view.New(runtime{m, b}, m.Types)
	return b
}

// table is empty for a package that is not offered.
func (b *Bridge) table(path string) bind.Table {
	table, made := b.tables[path]
	if made {
		return table
	}
	if pkg, offered := stdlib.Lookup(path); offered {
		table = pkg.Table(runtime{b.m, b})
	}
	if b.tables[path] = table; table.Reset != nil {
		b.resets = append(b.resets, table.Reset)
	}
	return table
}

// Reset lets the packages start a run afresh.
func (b *Bridge) Reset() {
	for _, reset := range b.resets {
		reset()
	}
}

// Func returns the native side of a library function or method that has no
// body, callable as the type want. Its Func is invalid if there is none.
func (b *Bridge) Func(fn *types.Func, want reflect.Type) rt.Native {
	if receiver := fn.Signature().Recv(); receiver != nil {
		return b.bridge(b.method(b.m.Types.Of(receiver.Type()).Host, fn.Name()), want)
	}
	path := fn.Pkg().Path()
	return b.bridge(b.function(path, fn.Name(), reflect.ValueOf(stdlib.Symbol(path, fn.Name()))), want)
}

// Method returns a native type's method, as a function of its receiver.
func (b *Bridge) Method(t *layout.Type, name string) reflect.Value {
	f := b.method(t.Host, name)
	in, out := signatureRep(f.code.Type())
	in[0] = t.Rep
	return b.bridge(f, reflect.FuncOf(in, out, false)).Func
}

// A function is native code, with what its package's table says of it.
type function struct {
	path, name string
	code       reflect.Value
	cost       bind.Cost
	listed     bool // in the table's Costs
	cause      protocol.Cause
}

func (b *Bridge) function(path, name string, code reflect.Value) function {
	table := b.table(path)
	f := function{path: path, name: name, code: code, cause: cmp.Or(table.Causes[name], protocol.LibraryPanic)}
	if f.cost, f.listed = table.Costs[name]; !f.listed {
		f.cost = bind.Linear()
	}
	if replacement := table.Funcs[name]; replacement != nil {
		f.code = reflect.ValueOf(replacement)
	}
	return f
}

func (b *Bridge) method(receiver reflect.Type, name string) function {
	method, _ := receiver.MethodByName(name)
	if receiver.Kind() == reflect.Pointer {
		receiver = receiver.Elem()
	}
	return b.function(stdlib.PathOf(receiver), receiver.Name()+"."+name, method.Func)
}

// Var returns the value with which a library's variable starts, in the type
// want. The result is invalid if that is the zero value.
func (b *Bridge) Var(v *types.Var, want reflect.Type) reflect.Value {
	var native reflect.Value
	if initial := b.table(v.Pkg().Path()).Vars[v.Name()]; initial != nil {
		native = reflect.ValueOf(initial())
	} else if symbol := stdlib.Symbol(v.Pkg().Path(), v.Name()); symbol != nil {
		native = reflect.ValueOf(symbol).Elem()
	} else {
		return native
	}
	return b.Converter(native.Type(), want)(native)
}

// Methods names the methods that a library's native code may call on a program's values.
func Methods(path string) []string {
	pkg, _ := stdlib.Lookup(path)
	return pkg.Calls
}

// Reach says how far a library's function or method looks into the program's values.
func (b *Bridge) Reach(path, name string) bind.Reach { return b.table(path).Reaches[name] }
