// Package host is the bridge between an interpreted program and the native
// code of the offered packages.
package host

import (
	"go/types"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/rt"
)

// A Bridge serves one program.
type Bridge struct{ m *rt.Machine }

// New returns the bridge of the program that runs on m.
func New(m *rt.Machine) *Bridge { return &Bridge{m} }

// Func returns the host's side of a library function or method that has no
// body, callable as the type want. The result is invalid if there is none.
func (b *Bridge) Func(fn *types.Func, want reflect.Type) reflect.Value { return b.m.Func(fn, want) }

// Var returns the value with which a library's variable starts, in the type
// want. The result is invalid if that is the zero value.
func (b *Bridge) Var(v *types.Var, want reflect.Type) reflect.Value { return b.m.Var(v, want) }

// Methods names the methods that native code may call on a program's values.
func Methods() []string { return rt.HostMethods() }
