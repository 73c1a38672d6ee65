package rt

import (
	"cmp"
	"go/types"
	mathrand "math/rand"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// Func returns the host's side of a library function or method that has no
// body, callable as the type want. The result is invalid if there is none.
func (m *Machine) Func(fn *types.Func, want reflect.Type) reflect.Value {
	path, name := fn.Pkg().Path(), fn.Name()
	// These look at a few bytes, however long their argument is.
	metered := !strings.HasPrefix(name, "Decode") && !strings.HasPrefix(name, "Has")
	cause := protocol.LibraryPanic
	if strings.HasPrefix(path, "math/rand") && strings.Contains(strings.ToLower(name), "int") {
		cause = protocol.EmptyRange
	}

	if receiver := fn.Signature().Recv(); receiver != nil {
		method, _ := m.Types.Of(receiver.Type()).Host.MethodByName(name)
		return m.bridge(method.Func, want, metered, cause)
	}
	if host := cmp.Or(reflect.ValueOf(stdlib.Symbol(path, name)), reflect.ValueOf(m.intrinsic(path+"."+name))); host.IsValid() {
		return m.bridge(host, want, metered, cause)
	}
	if strings.HasPrefix(path, "math/rand") {
		return m.bridge(reflect.MakeFunc(want, func(in []reflect.Value) []reflect.Value {
			return m.adapt(m.generator(path).MethodByName(name), want)(in)
		}), want, metered, cause)
	}
	return reflect.Value{}
}

// generator returns the global random source of a package.
func (m *Machine) generator(path string) reflect.Value {
	if m.generators == nil {
		m.generators = map[string]reflect.Value{
			"math/rand":    reflect.ValueOf(mathrand.New(pcgSource{rand.NewPCG(m.env.Seed, 2)})),
			"math/rand/v2": reflect.ValueOf(rand.New(rand.NewPCG(m.env.Seed, 3))),
		}
	}
	return m.generators[path]
}

// pcgSource is far quicker to seed than the old package's own source.
type pcgSource struct{ *rand.PCG }

func (s pcgSource) Int63() int64 { return int64(s.Uint64() >> 1) }
func (pcgSource) Seed(int64)     {}

// Var returns the value with which a library's variable starts, in the type
// want. The result is invalid if that is the zero value.
func (m *Machine) Var(v *types.Var, want reflect.Type) reflect.Value {
	switch v.Pkg().Path() + "." + v.Name() {
	case "os.Args":
		return reflect.ValueOf(slices.Clone(m.env.Args))
	case "os.Stdin":
		return reflect.ValueOf(&File{m, stdin})
	case "os.Stdout":
		return reflect.ValueOf(&File{m, stdout})
	case "os.Stderr":
		return reflect.ValueOf(&File{m, stderr})
	}
	if symbol := stdlib.Symbol(v.Pkg().Path(), v.Name()); symbol != nil {
		host := reflect.ValueOf(symbol).Elem()
		return m.converter(host.Type(), want)(host)
	}
	return reflect.Value{}
}
