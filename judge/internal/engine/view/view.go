// Package view shows a program's types and values as compiled Go would have
// them: with their names, tags and methods, which package layout erased.
//
// All native code that looks into a value goes through it: fmt, reflect, the
// encoders and the templates. It leaves the checks of kinds and of rights to
// them, but it shows no field or method that the program could not name.
package view

import (
	"go/types"
	"iter"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// An Op is an operation of the language. It takes and gives values in their Rep.
type Op = func(in []reflect.Value) []reflect.Value

// A Machine runs the program. Package host supplies it, and package rt describes its methods.
type Machine interface {
	Meter
	Operations
	Watcher

	Address(v reflect.Value) uintptr
	Catch(f func()) layout.Iface
	Dynamic(v reflect.Value) (*layout.Type, reflect.Value)
	Equals(t *layout.Type, x, y reflect.Value) bool
	Method(t *layout.Type, id string) reflect.Value
	Pairs(table reflect.Value, shuffled bool) iter.Seq2[reflect.Value, reflect.Value]

	Converter(from, to reflect.Type) func(reflect.Value) reflect.Value
	FromNative(x any) layout.Iface
	// Offers reports whether a program could write a native type.
	Offers(t reflect.Type) bool
	// Defines reports whether the judge's own code declares a native type.
	Defines(t reflect.Type) bool
	// PathOf returns the import path by which a program knows a native named type.
	PathOf(t reflect.Type) string
}

// A Meter bounds the work of native code.
type Meter interface {
	Charge(usual, full int)
	Need(bytes int)
	Nest(bytes int)
}

// Operations are those that the machine does for core Go too.
type Operations interface {
	New(pointer *layout.Type) Op
	MakeSlice(t *layout.Type) Op
	Append(t, more *layout.Type) Op
	CheckKey(t *layout.Type) Op
	NoteKey(in []reflect.Value) []reflect.Value
	MakeChan(t *layout.Type) Op
	CloseChan(in []reflect.Value) []reflect.Value
	ChanSize(channel reflect.Value) (length, capacity int)
	Communicate(cases []*layout.Type, sends []bool, wait bool) Op
}

// A Program is the view of one program.
type Program struct {
	m     Machine
	table *layout.Table
	types map[*layout.Type]*Type
}

// New returns the view of the program that runs on m.
func New(m Machine, table *layout.Table) *Program {
	return &Program{m: m, table: table, types: map[*layout.Type]*Type{}}
}

// Of returns what a parameter of type any holds, or a native value. The result is invalid for nil.
func (p *Program) Of(x any) Value { return p.open(p.m.FromNative(x)) }

func (p *Program) open(x layout.Iface) Value {
	if x.T == 0 {
		return Value{}
	}
	return Value{t: p.typeOf(p.table.ByID(x.T)), v: reflect.ValueOf(x.V)}
}

// Type returns the view of a type of the source.
func (p *Program) Type(t types.Type) *Type { return p.typeOf(p.table.Of(t)) }

// NativeType returns the view of a native type.
func (p *Program) NativeType(t reflect.Type) *Type { return p.typeOf(p.table.OfHost(t)) }

func (p *Program) typeOf(t *layout.Type) *Type {
	found := p.types[t]
	if found == nil {
		found = &Type{Type: t, Program: p, kind: t.Kind()}
		p.types[t] = found
	}
	return found
}

// Visit charges for looking at n values.
func (p *Program) Visit(n int) { p.m.Charge(2*n, 6*n) }

// Text charges for reading or writing n bytes.
func (p *Program) Text(n int) { p.m.Charge(n/64, 6*n) }

// Nested runs f one call deeper. Native code that follows a value by recursion
// does so by way of it, so that it overflows the program's stack and not the host's.
func (p *Program) Nested(f func()) { p.nest(2<<10, f) }

// Calling is Nested for a call of the program, which takes much more of the host's stack.
func (p *Program) Calling(f func()) { p.nest(16<<10, f) }

func (p *Program) nest(bytes int, f func()) {
	p.m.Nest(bytes)
	f()
	p.m.Nest(-bytes)
}

// Reserve ends the run if the program has no room for a text of n bytes.
func (p *Program) Reserve(n int) { p.m.Need(n) }

// Catch runs f, which calls the program, and returns the value of a panic that leaves it.
func (p *Program) Catch(f func()) Value { return p.open(p.m.Catch(f)) }

// convert gives v another type, of which one is native and the other its Rep.
func (p *Program) convert(v reflect.Value, to reflect.Type) reflect.Value {
	if v.Type() == to {
		return v
	}
	return p.m.Converter(v.Type(), to)(v)
}
