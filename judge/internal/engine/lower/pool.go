package lower

import (
	"fmt"
	exact "go/constant"
	"go/types"
	"reflect"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/rt"
)

// A pool names what functions share: types, constants and variables.
type pool struct {
	declarations *strings.Builder
	typeNames    map[reflect.Type]string
	constNames   map[constKey]string
	globalNames  map[*ssa.Global]string
	hostNames    map[*ssa.Function]string
}

type constKey struct {
	typ  reflect.Type
	text string
}

func newPool() pool {
	return pool{&strings.Builder{}, map[reflect.Type]string{}, map[constKey]string{}, map[*ssa.Global]string{}, map[*ssa.Function]string{}}
}

// spell names a type. All but the predeclared ones and pointers are built by
// the host, so that yaegi and the machine cannot disagree about them.
func (c *compiler) spell(t reflect.Type) string {
	switch {
	case t.Name() != "" && t.PkgPath() == "":
		return t.Name()
	case t.Kind() == reflect.Pointer:
		return "*" + c.spell(t.Elem())
	case c.typeNames[t] == "":
		c.typeNames[t] = fmt.Sprint("t", len(c.typeNames)) // yaegi would allocate a value of an exported one
		c.Symbols[c.typeNames[t]] = reflect.Zero(reflect.PointerTo(t))
	}
	return c.typeNames[t]
}

// pooled names a variable that holds one value for good. Written as literals,
// constants would be folded by yaegi's own rules.
func (c *compiler) pooled(t reflect.Type, text string, value func(functions map[string]reflect.Value) reflect.Value) string {
	key := constKey{t, text}
	if c.constNames[key] == "" {
		name := fmt.Sprint("k", len(c.constNames))
		c.constNames[key] = name
		fmt.Fprintf(c.declarations, "var %s %s\n", name, c.spell(t))
		if value != nil {
			c.constants = append(c.constants, constant{name, value})
		}
	}
	return c.constNames[key]
}

func (c *compiler) zero(t reflect.Type) string { return c.pooled(t, "", nil) }

func (c *compiler) integer(n int) string {
	return c.constant(ssa.NewConst(exact.MakeInt64(int64(n)), types.Typ[types.Int]))
}

func (c *compiler) constant(k *ssa.Const) string {
	t := c.typeOf(k).Rep
	if k.Value == nil {
		return c.zero(t)
	}
	return c.pooled(t, k.Value.ExactString(), func(map[string]reflect.Value) reflect.Value {
		v := reflect.New(t).Elem()
		switch {
		case v.CanInt():
			v.SetInt(k.Int64())
		case v.CanUint():
			v.SetUint(k.Uint64())
		case v.CanFloat():
			v.SetFloat(round(k.Value, t.Bits()))
		case v.CanComplex():
			v.SetComplex(complex(round(exact.Real(k.Value), t.Bits()/2), round(exact.Imag(k.Value), t.Bits()/2)))
		case t.Kind() == reflect.Bool:
			v.SetBool(exact.BoolVal(k.Value))
		default:
			v.SetString(exact.StringVal(k.Value))
		}
		return v
	})
}

// round gives the nearest float of a size. No constant is -0, so adding 0 mends an underflow.
func round(x exact.Value, bits int) float64 {
	if bits == 32 {
		f, _ := exact.Float32Val(exact.ToFloat(x))
		return float64(f + 0)
	}
	f, _ := exact.Float64Val(exact.ToFloat(x))
	return f + 0
}

func (c *compiler) global(g *ssa.Global) string {
	if c.globalNames[g] == "" {
		v := variable{name: fmt.Sprint("g", len(c.variables))}
		if g.Pkg != c.main {
			v.library, _ = g.Object().(*types.Var)
		}
		c.globalNames[g] = v.name
		c.variables = append(c.variables, v)
		fmt.Fprintf(c.declarations, "var %s %s\n", v.name, c.spell(c.typeOf(g).Elem().Rep))
	}
	return c.globalNames[g]
}

// support names a function of the machine's that has one signature for all programs.
func (c *compiler) support(name string, fn any) string {
	c.Symbols[name] = reflect.ValueOf(fn)
	return name
}

// hostFunc names a function of the host's.
func (c *compiler) hostFunc(fn reflect.Value) string {
	name := fmt.Sprint("H", len(c.Symbols))
	c.Symbols[name] = fn
	return name
}

// typed gives an operation the exact signature of one use, so that yaegi
// never has to put a value into an interface.
func (c *compiler) typed(op rt.Op, in, out []reflect.Type) string {
	return c.hostFunc(reflect.MakeFunc(reflect.FuncOf(in, out, false), op))
}

// external names a library function that has no body.
func (c *compiler) external(fn *ssa.Function) string {
	if c.hostNames[fn] == "" {
		host := c.bridge.Func(fn.Object().(*types.Func), c.funcType(fn))
		if !host.IsValid() {
			unsupported("the library function %v", fn)
		}
		c.hostNames[fn] = c.hostFunc(host)
	}
	return c.hostNames[fn]
}

// funcType is the type of a function whose receiver, if any, is its first parameter.
func (c *compiler) funcType(fn *ssa.Function) reflect.Type {
	in := c.reps(fn.Signature.Params())
	if receiver := fn.Signature.Recv(); receiver != nil {
		in = append([]reflect.Type{c.m.Types.Of(receiver.Type()).Rep}, in...)
	}
	return reflect.FuncOf(in, c.reps(fn.Signature.Results()), false)
}

func (c *compiler) reps(tuple *types.Tuple) []reflect.Type {
	var all []reflect.Type
	for _, t := range c.m.Types.OfEach(tuple) {
		all = append(all, t.Rep)
	}
	return all
}

// funcValue names a variable that holds a function, as a value of type t.
func (c *compiler) funcValue(fn *ssa.Function, t reflect.Type, wrap func(reflect.Value) reflect.Value) string {
	var name string
	if fn.Blocks == nil {
		name = c.external(fn)
	} else {
		name = c.funcName(fn)
	}
	return c.pooled(t, name, func(functions map[string]reflect.Value) reflect.Value {
		if fn.Blocks == nil {
			return wrap(c.Symbols[name])
		}
		return wrap(functions[name])
	})
}

func asItIs(v reflect.Value) reflect.Value { return v }
