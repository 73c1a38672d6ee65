package pass

import (
	exact "go/constant"
	"go/token"
	"reflect"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// Checks makes each operation that can fail panic as it does in Go. Without it
// yaegi panics too, but in its own words and with no line. It needs KeepReads.
func Checks(f *build.Func) {
	for op := range f.Ops() {
		checker{f, op}.check()
	}
}

type checker struct {
	*build.Func
	op *tree.Op
}

func (c checker) check() {
	switch instr := c.op.Instr.(type) {
	case *ssa.BinOp:
		c.binary(instr)
	case *ssa.UnOp:
		if instr.Op == token.MUL {
			c.pointer(instr.X)
		}
	case *ssa.Store:
		c.pointer(instr.Addr)
	case *ssa.FieldAddr:
		c.pointer(instr.X)
	case *ssa.IndexAddr:
		c.index(instr.X, instr.Index)
	case *ssa.Index:
		c.index(instr.X, instr.Index)
	case *ssa.Slice:
		c.slice(instr)
	case *ssa.Lookup:
		c.key(instr.Index)
	case *ssa.MapUpdate:
		panicWhen(c.op, c.Open(instr.Map), token.EQL, tree.Nil{}, c.Support("NilMapPanic", c.Machine.NilMapPanic))
		c.key(instr.Key)
	case *ssa.Call:
		if _, isStatic := instr.Call.Value.(*ssa.Function); !isStatic && callee(instr) != nil && !instr.Call.IsInvoke() {
			c.notNil(c.Open(instr.Call.Value))
		}
	}
}

//go:noinline // for size
func panicWhen(op *tree.Op, x tree.Expr, is token.Token, y, fault tree.Expr) {
	test := tree.When(x, is, y, tree.DoTraced(fault))
	test.Panics = true
	op.Before = append(op.Before, test)
}

func isPositive(v ssa.Value) bool {
	k, ok := v.(*ssa.Const)
	return ok && exact.Sign(k.Value) > 0
}

func (c checker) binary(instr *ssa.BinOp) {
	switch {
	case instr.Op == token.QUO || instr.Op == token.REM:
		if t := c.TypeOf(instr.Y).Rep; tree.IsInteger(t) && !isPositive(instr.Y) {
			panicWhen(c.op, c.Value(instr.Y), token.EQL, c.Zero(t), c.Support("DividePanic", c.Machine.DividePanic))
		}
	case build.ComparesInterfaces(instr):
		c.op.Body = []tree.Stmt{c.ByHost(instr, c.Machine.Equal(c.TypeOf(instr.X)), instr.X, instr.Y)}
		if instr.Op == token.NEQ {
			c.op.Body = append(c.op.Body, tree.Set(c.Value(instr), &tree.Unary{Op: token.NOT, X: c.Value(instr)}))
		}
	}
}

func (c checker) notNil(x tree.Expr) {
	panicWhen(c.op, x, token.EQL, tree.Nil{}, c.Support("NilPanic", c.Machine.NilPanic))
}

func (c checker) pointer(pointer ssa.Value) {
	switch pointer.(type) {
	case *ssa.Global, *ssa.Alloc, *ssa.FieldAddr, *ssa.IndexAddr:
	default:
		c.notNil(c.Value(pointer))
	}
}

func (c checker) index(x, index ssa.Value) {
	kind := c.TypeOf(x).Kind()
	if kind == reflect.Pointer {
		c.pointer(x)
	}
	if k, ok := index.(*ssa.Const); ok && (kind == reflect.Pointer || kind == reflect.Array) {
		array := c.TypeOf(x).Open
		if kind == reflect.Pointer {
			array = array.Elem()
		}
		if k.Int64() >= 0 && k.Int64() < int64(array.Len()) {
			return
		}
	}
	check, i := c.Support("CheckIndex", c.Machine.CheckIndex), c.Value(index)
	if !isSigned(i.Type()) {
		check = c.Support("CheckUnsignedIndex", c.Machine.CheckUnsignedIndex)
	}
	c.op.Before = append(c.op.Before, tree.DoTraced(check, convert(i, check.Of.In(0)), c.Size("len", x)))
}

func (c checker) slice(instr *ssa.Slice) {
	// This is what go/ssa turns make into when the capacity is a constant.
	if array, ok := instr.X.(*ssa.Alloc); ok && array.Comment == "makeslice" && instr.High != nil {
		capacity := c.TypeOf(array).Open.Elem().Len()
		c.op.Before = append(c.op.Before, c.ByHost(nil, c.Machine.CheckMake(capacity), instr.High))
	}
	c.op.Body = []tree.Stmt{c.SliceByHost(instr)}
}

func (c checker) key(key ssa.Value) {
	if build.HoldsInterface(key.Type()) {
		c.op.Before = append(c.op.Before, c.ByHost(nil, c.Machine.CheckKey(c.TypeOf(key)), key))
	}
}
