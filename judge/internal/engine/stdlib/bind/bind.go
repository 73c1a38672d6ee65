// Package bind declares what an offered package gives the engine, and what its
// native code may ask of the engine. Package stdlib says how to add a package.
package bind

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A Package is an offered package. "go generate" writes the function that returns it.
type Package struct {
	// Files are the Go source that a program is compiled against.
	Files [][]byte
	// Symbol returns a native function, a pointer to a native variable, or a nil
	// pointer to a native type. It returns nil for any other name.
	Symbol func(name string) any
	// Table makes the table for one program.
	Table func(Runtime) Table
	// Calls names the methods that its proxies call on a program's values.
	Calls []string
	// Omitted lists the names of Go's own package that are not offered, with spaces between.
	Omitted string
}

// A Table says how a package differs from a plain call of Go's own. Its keys are
// names such as "Index" and, for a method, "Builder.String".
//
// A parameter of type any holds one of the program's values in a form that only
// the Runtime can look into, or nil. It may be stored and given back as it is.
// A native panic becomes the program's.
type Table struct {
	// Funcs supplies the functions that _own.go declares without a body, and
	// replaces native ones. A method takes its receiver first.
	Funcs map[string]any
	// Vars gives the values with which the variables of _own.go start each run.
	Vars map[string]func() any
	// Costs lists the functions whose work is not in proportion to the size of
	// their arguments and results.
	Costs map[string]Cost
	// Causes lists the functions whose panics have a better cause than LibraryPanic.
	Causes map[string]protocol.Cause
	// Reaches lists the functions that lead to calls of more methods than those of
	// the values which they are given. A method is listed by its own name alone.
	Reaches map[string]Reach
	// Proxies returns native values that stand for p, of which the first that
	// implements one of this package's interfaces is passed as that interface.
	Proxies func(p Proxy) []any
	// Reset is called before each run that starts afresh.
	Reset func()
}

// A Reach says which methods must be lowered, in a program that uses some function.
type Reach int

// The reaches, of which each includes those before it.
const (
	// Whole is the methods that the program or a proxy calls, of the types that are put into interfaces.
	Whole Reach = iota
	// Parts is the same methods of all types that those are made of, and of pointers to them.
	Parts
	// AllMethods is all exported methods of those types, and of the types in their signatures.
	AllMethods
)

// A Proxy is one of the program's values, whose methods native code can call.
// A type that embeds it turns back into that value when the program receives it.
type Proxy interface {
	// HasMethod takes a signature as in "func(string) (int, error)".
	HasMethod(name, signature string) bool
	// Call calls a method. Its results have predeclared types, but for interfaces:
	// an error is read with AsError, and an any with reflect.Value.Interface.
	Call(method string, args ...any) []reflect.Value
	AsError(result reflect.Value) error
	// Store converts any result to the native type that into points at.
	Store(result reflect.Value, into any)
	// Charge takes steps for work that native code does between calls.
	Charge(steps int)
	// Original returns the value as a parameter of type any would hold it.
	Original() any
}

// Result is Proxy.Store into a new T.
func Result[T any](p Proxy, result reflect.Value) (native T) {
	p.Store(result, &native)
	return native
}
