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
		if !native.Func.IsValid() {
			Unsupported("the library function %v", fn)
		}
		s.funcs[fn] = s.hostFunc("", native)
		if pkg := fn.Object().Pkg(); pkg != nil {
			s.noteReach(pkg.Path(), fn.Object().Name())
		}
	default:
		s.funcs[fn] = &tree.Var{Name: "F" + strconv.Itoa(len(s.Funcs)), Of: s.funcType(fn)}
		s.Funcs = append(s.Funcs, fn)
		s.bodies[s.funcs[fn]] = fn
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
	function := s.Function(fn)
	v := s.pooled(t, function.Name, func(functions map[string]reflect.Value) reflect.Value {
		if fn.Blocks == nil {
			return wrap(s.natives[function].Func)
		}
		value, isUsed := functions[function.Name]
		if !isUsed { // only ever called, and not by way of this variable after all
			return reflect.Zero(t)
		}
		if site := s.SiteAt(fn, fn.Pos()); site != 0 {
			s.Machine.Named = append(s.Machine.Named, rt.NamedFunc{Value: value, Site: site})
		}
		return wrap(value)
	})
	if fn.Blocks != nil {
		s.bodies[v] = fn
	}
	return v
}

// Body returns the function of Funcs that v names or holds for good, or nil.
func (s *Table) Body(v *tree.Var) *ssa.Function { return s.bodies[v] }

// Native returns the function of the host's that v names, if it names one.
//
//go:noinline // for size
func (s *Table) Native(v *tree.Var) (rt.Native, bool) {
	native, ok := s.natives[v]
	return native, ok
}

// Support returns a function of the run time's that has one signature for all programs.
func (s *Table) Support(name string, fn any) *tree.Var {
	if s.support[name] == nil {
		s.support[name] = s.hostFunc(name, rt.Native{Func: reflect.ValueOf(fn)})
	}
	return s.support[name]
}

// Helper is Support for a function that was made for one use.
func (s *Table) Helper(fn any) *tree.Var { return s.hostFunc("", rt.Native{Func: reflect.ValueOf(fn)}) }

// Typed gives an operation the exact signature of one use, so that yaegi never
// has to put a value into an interface.
func (s *Table) Typed(op rt.Op, in, out []reflect.Type) *tree.Var {
	return s.hostFunc("", rt.Native{Func: reflect.MakeFunc(reflect.FuncOf(in, out, false), op), Op: op})
}

// hostFunc makes up a name if it is given none.
func (s *Table) hostFunc(name string, native rt.Native) *tree.Var {
	if name == "" {
		name = "H" + strconv.Itoa(len(s.natives))
	}
	v := &tree.Var{Name: name, Of: native.Func.Type()}
	s.natives[v] = native
	return v
}

// Imports returns the types that have been printed, and the host's functions that p has mentioned.
func (s *Table) Imports(p *tree.Printer) map[string]reflect.Value {
	all := map[string]reflect.Value{}
	for t, name := range s.typeNames {
		all[name] = reflect.Zero(reflect.PointerTo(t))
	}
	for v, native := range s.natives {
		if p.Mentions(v) {
			all[v.Name] = native.Func
		}
	}
	return all
}
