package symbols

import (
	exact "go/constant"
	"go/types"
	"reflect"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

type constKey struct {
	typ  reflect.Type
	text string
}

// pooled returns a variable that holds one value for good. Written as literals,
// constants would be folded by yaegi's own rules.
func (s *Table) pooled(t reflect.Type, text string, value func(functions map[string]reflect.Value) reflect.Value) *tree.Var {
	key := constKey{t, text}
	if s.pool[key] == nil {
		s.pool[key] = s.declare("k"+strconv.Itoa(len(s.pool)), t)
		if value != nil {
			s.constants = append(s.constants, constant{s.pool[key].Name, value})
		}
	}
	return s.pool[key]
}

// Zero returns the zero value of a type.
func (s *Table) Zero(t reflect.Type) *tree.Var {
	v := s.pooled(t, "", nil)
	if tree.IsInteger(t) {
		v.Literal = "0"
	}
	return v
}

// Int returns a constant of type int.
func (s *Table) Int(n int) *tree.Var {
	return s.Const(ssa.NewConst(exact.MakeInt64(int64(n)), types.Typ[types.Int]))
}

// Const returns a constant of the source.
func (s *Table) Const(k *ssa.Const) *tree.Var {
	t := s.TypeOf(k).Rep
	if k.Value == nil {
		return s.Zero(t)
	}
	text := k.Value.ExactString()
	v := s.pooled(t, text, func(map[string]reflect.Value) reflect.Value {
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
	if _, err := strconv.ParseUint(text, 10, 31); err == nil && tree.IsInteger(t) {
		v.Literal = text
	}
	return v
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
