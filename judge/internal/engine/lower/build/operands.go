package build

import (
	"go/token"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Value is an expression for v, in its Rep.
func (f *Func) Value(v ssa.Value) tree.Expr {
	if f.hasPlace(v) {
		return f.shut(f.TypeOf(v), &tree.Unary{Op: token.AND, X: f.Place(v)})
	}
	switch v := v.(type) {
	case *ssa.Const:
		return f.Const(v)
	case *ssa.Function:
		return f.FuncOperand(v)
	}
	if f.IsFolded(v) {
		return f.expression(v)
	}
	if fixed := f.fixed[v]; fixed != nil {
		return fixed
	}
	return f.tempOf(v).register
}

func (f *Func) values(all ...ssa.Value) []tree.Expr {
	list := make([]tree.Expr, len(all))
	for i, v := range all {
		list[i] = f.Value(v)
	}
	return list
}

// Open is an expression for v that can be indexed, followed or called.
func (f *Func) Open(v ssa.Value) tree.Expr {
	t := f.TypeOf(v)
	switch {
	case !t.IsCut():
		return f.Value(v)
	case t.Kind() == reflect.Pointer:
		return &tree.Convert{To: t.Open, X: f.Value(v)}
	}
	return &tree.Paren{X: f.recast(rt.Open(t), f.Value(v), t.Open)}
}

// shut turns an expression of t.Open into one of t.Rep.
func (f *Func) shut(t *layout.Type, x tree.Expr) tree.Expr {
	switch {
	case !t.IsCut():
		return x
	case t.Kind() == reflect.Pointer:
		return &tree.Convert{To: t.Rep, X: x}
	}
	return f.recast(rt.Shut(t), x, t.Rep)
}

// recast has the host turn x into another type, by an operation that cannot fail.
func (f *Func) recast(op rt.Op, x tree.Expr, to reflect.Type) tree.Expr {
	return &tree.Call{Func: f.Typed(op, []reflect.Type{x.Type()}, []reflect.Type{to}), Args: []tree.Expr{x}}
}

// hasPlace reports whether an address is known as a variable, or a part of one,
// rather than held in a pointer.
func (f *Func) hasPlace(address ssa.Value) bool {
	switch address.(type) {
	case *ssa.Global:
		return true
	case *ssa.Alloc:
		return f.variables[address] != nil
	}
	return isAddress(address) && f.IsFolded(address)
}

// Place is an expression for the variable at an address.
func (f *Func) Place(address ssa.Value) tree.Expr {
	if !f.hasPlace(address) {
		return &tree.Unary{Op: token.MUL, X: f.Open(address)}
	}
	switch address := address.(type) {
	case *ssa.Global:
		return f.Global(address)
	case *ssa.Alloc:
		return f.variables[address]
	}
	return f.part(address)
}

// part is the place of a field or an element.
func (f *Func) part(address ssa.Value) tree.Expr {
	if field, ok := address.(*ssa.FieldAddr); ok {
		return &tree.Field{X: f.whole(field.X), Name: f.fieldName(field.X.Type(), field.Field)}
	}
	element := address.(*ssa.IndexAddr)
	if f.TypeOf(element.X).Kind() == reflect.Slice {
		return &tree.Index{X: f.Open(element.X), Key: f.Value(element.Index)}
	}
	return &tree.Index{X: f.whole(element.X), Key: f.Value(element.Index)}
}

// whole is the struct or array that a pointer points at, for selecting from. The
// pointer itself will do, except that yaegi indexes only one that is in a variable.
func (f *Func) whole(pointer ssa.Value) tree.Expr {
	if f.hasPlace(pointer) || f.IsFolded(pointer) && f.TypeOf(pointer).Elem().Kind() == reflect.Array {
		return f.Place(pointer)
	}
	return f.Open(pointer)
}

// results returns the registers that an instruction writes.
//
//go:noinline // for size
func (f *Func) results(instr ssa.Instruction) []tree.Expr {
	var all []tree.Expr
	for _, t := range f.defines(instr) {
		all = append(all, t.register)
	}
	return all
}

// assignment is the statement that gives an instruction its results.
func (f *Func) assignment(instr ssa.Instruction, x tree.Expr) *tree.Assign {
	results := f.results(instr)
	if len(results) == 1 && results[0].Type().Kind() == reflect.Func {
		// Without parentheses, a function from the host would replace the variable itself.
		x = &tree.Paren{X: x}
	}
	return &tree.Assign{To: results, From: x}
}

func (f *Func) assign(instr ssa.Instruction, x tree.Expr) {
	if s := f.assignment(instr, x); len(s.To) != 1 || s.To[0] != s.From {
		f.emit(s)
	}
}

// ByHost returns a statement that leaves an instruction to the machine. If instr
// is nil, op has no results.
func (f *Func) ByHost(instr ssa.Instruction, op rt.Op, operands ...ssa.Value) tree.Stmt {
	args := f.values(operands...)
	callee := f.Typed(op, tree.Types(args), tree.Types(f.results(instr)))
	return f.assignment(instr, &tree.Call{Func: callee, Args: args, Traced: true})
}

//go:noinline // for size
func (f *Func) host(instr ssa.Instruction, op rt.Op, operands ...ssa.Value) {
	f.emit(f.ByHost(instr, op, operands...))
}
