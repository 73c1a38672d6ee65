package symbols

import (
	"go/types"
	"reflect"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Function returns a function of the source or of a library. One that has a body is
// added to Funcs. For one with free variables, the result makes its closures.
func (s *Table) Function(fn *ssa.Function) *tree.Var {
	switch {
	case s.funcs[fn] != nil:
	case fn.Blocks == nil:
		native := s.bridge.Func(fn.Object().(*types.Func), s.funcType(fn))
		if !native.IsValid() {
			Unsupported("the library function %v", fn)
		}
		s.funcs[fn] = s.hostFunc(native)
		if pkg := fn.Object().Pkg(); pkg != nil {
			s.noteReach(pkg.Path(), fn.Object().Name())
		}
	default:
		s.funcs[fn] = &tree.Var{Name: "F" + strconv.Itoa(len(s.Funcs)), Of: s.funcType(fn)}
		s.Funcs = append(s.Funcs, fn)
	}
	return s.funcs[fn]
}

// funcType is the type of a function whose receiver, if any, is its first parameter.
func (s *Table) funcType(fn *ssa.Function) reflect.Type {
	in := s.Reps(fn.Signature.Params())
	if receiver := fn.Signature.Recv(); receiver != nil {
		in = append([]reflect.Type{s.Machine.Types.Of(receiver.Type()).Rep}, in...)
	}
	t := reflect.FuncOf(in, s.Reps(fn.Signature.Results()), false)
	if len(fn.FreeVars) == 0 {
		return t
	}
	free := make([]reflect.Type, len(fn.FreeVars))
	for i, v := range fn.FreeVars {
		free[i] = s.TypeOf(v).Rep
	}
	return reflect.FuncOf(free, []reflect.Type{t}, false)
}

// FuncValue returns a variable that holds Function(fn), in the type that can be called.
func (s *Table) FuncValue(fn *ssa.Function) *tree.Var {
	return s.funcValue(fn, s.Function(fn).Of, func(v reflect.Value) reflect.Value { return v })
}

// FuncOperand returns a variable that holds fn in the representation of its type.
func (s *Table) FuncOperand(fn *ssa.Function) *tree.Var {
	return s.funcValue(fn, s.TypeOf(fn).Rep, s.TypeOf(fn).Closed)
}

func (s *Table) funcValue(fn *ssa.Function, t reflect.Type, wrap func(reflect.Value) reflect.Value) *tree.Var {
	name := s.Function(fn).Name
	return s.pooled(t, name, func(functions map[string]reflect.Value) reflect.Value {
		if fn.Blocks == nil {
			return wrap(s.Imports[name])
		}
		if site := s.SiteAt(fn, fn.Pos()); site != 0 {
			s.Machine.Named = append(s.Machine.Named, rt.NamedFunc{Value: functions[name], Site: site})
		}
		return wrap(functions[name])
	})
}

// Support returns a function of the run time's that has one signature for all programs.
func (s *Table) Support(name string, fn any) *tree.Var {
	if s.support[name] == nil {
		s.Imports[name] = reflect.ValueOf(fn)
		s.support[name] = &tree.Var{Name: name, Of: reflect.TypeOf(fn)}
	}
	return s.support[name]
}

// Typed gives an operation the exact signature of one use, so that yaegi never
// has to put a value into an interface.
func (s *Table) Typed(op rt.Op, in, out []reflect.Type) *tree.Var {
	return s.hostFunc(reflect.MakeFunc(reflect.FuncOf(in, out, false), op))
}

func (s *Table) hostFunc(fn reflect.Value) *tree.Var {
	name := "H" + strconv.Itoa(len(s.Imports))
	s.Imports[name] = fn
	return &tree.Var{Name: name, Of: fn.Type()}
}
