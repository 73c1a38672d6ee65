// Package build turns a function's SSA into a tree of core Go. The tree does
// what the function does and no more: package pass adds the steps and the checks.
//
// The first letter of a variable's name tells what it stands for: p a parameter,
// v a free variable, a a variable with an address, c a result, r a register.
package build

import (
	"reflect"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// Options say how the functions of a program are built.
type Options struct {
	Order Order
	// Recovers says that the program may recover from a panic.
	Recovers bool
	// KeepReads gives each read from memory a statement and a register of its own.
	// That is slower, but lets a pass look at an operand without reading it twice.
	KeepReads bool
}

// A Func is a function's tree, with the means to write more of it.
type Func struct {
	*tree.Func
	*symbols.Table
	// Flat says that package flat will take the function, so that any call of the host is quick.
	Flat bool
	// InLoop holds the blocks that are in loops.
	InLoop map[*ssa.BasicBlock]bool

	options Options
	folding
	registers
	order  []*ssa.BasicBlock // of Blocks
	blocks []*tree.Block     // by their index in the SSA
	// fixed holds the parameters, the free variables, and the pointers to the results.
	fixed map[ssa.Value]*tree.Var
	// variables holds the variables with an address that do not outlive the call.
	variables map[ssa.Value]*tree.Var
	defers    *tree.Var // the list of deferred calls, if there is one
	op        *tree.Op  // the one being built
}

// Function builds the tree of fn. It keeps *at at the site that it has reached,
// for the error if it panics on a construct that is not supported.
func Function(fn *ssa.Function, table *symbols.Table, options Options, at *int) *Func {
	*at = table.SiteAt(fn, fn.Pos())
	f := &Func{
		Func:  &tree.Func{SSA: fn, Site: *at, Name: table.Function(fn).Name, Results: table.Reps(fn.Signature.Results())},
		Table: table, InLoop: blocksInLoops(fn), options: options, order: reversePostorder(fn), blocks: make([]*tree.Block, len(fn.Blocks)),
		fixed: map[ssa.Value]*tree.Var{}, variables: map[ssa.Value]*tree.Var{},
	}
	options.Order.apply(f.order)
	for _, b := range f.order {
		f.blocks[b.Index] = &tree.Block{SSA: b}
		f.Blocks = append(f.Blocks, f.blocks[b.Index])
	}
	f.Params, f.Free = fix(f, "p", fn.Params), fix(f, "v", fn.FreeVars)
	if defers(f.order) {
		f.openDefers()
	}
	for _, alloc := range fn.Locals {
		if !f.isLarge(alloc) && f.fixed[alloc] == nil {
			f.variables[alloc] = f.local("a", f.TypeOf(alloc).Open.Elem())
		}
	}
	f.fold()
	f.allocateRegisters()
	for _, b := range f.Blocks {
		f.block(b, at)
	}
	return f
}

// Fresh lists the variables that the function expects to be zero when it is entered.
func (f *Func) Fresh() (all []*tree.Var) {
	for _, alloc := range f.SSA.Locals {
		if v := f.variables[alloc]; v != nil && alloc.Block().Index == 0 {
			all = append(all, v)
		}
	}
	return all
}

// fix gives values variables of their own.
func fix[V ssa.Value](f *Func, prefix string, all []V) []*tree.Var {
	list := make([]*tree.Var, len(all))
	for i, v := range all {
		list[i] = &tree.Var{Name: prefix + strconv.Itoa(i), Of: f.TypeOf(v).Rep}
		f.fixed[v] = list[i]
	}
	return list
}

// KeepsReads reports whether the function was built with Options.KeepReads.
func (f *Func) KeepsReads() bool { return f.options.KeepReads }

// Local returns a new variable, for a pass to use throughout the function's blocks.
func (f *Func) Local(t reflect.Type) *tree.Var { return f.local("r", t) }

func (f *Func) local(prefix string, t reflect.Type) *tree.Var {
	v := &tree.Var{Name: prefix + strconv.Itoa(len(f.Locals)), Of: t}
	f.Locals = append(f.Locals, v)
	return v
}

func reversePostorder(fn *ssa.Function) []*ssa.BasicBlock {
	var order []*ssa.BasicBlock
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(b *ssa.BasicBlock) {
		if !seen[b.Index] {
			seen[b.Index] = true
			for _, next := range b.Succs {
				visit(next)
			}
			order = append(order, b)
		}
	}
	visit(fn.Blocks[0])
	slices.Reverse(order)
	return order
}

func (f *Func) block(b *tree.Block, at *int) {
	for _, instr := range b.SSA.Instrs {
		if site := f.SiteAt(f.SSA, instr.Pos()); site != 0 {
			*at = site
		}
		if f.dropped[instr] {
			continue
		}
		f.op = &tree.Op{Instr: instr, Site: *at}
		b.Ops = append(b.Ops, f.op)
		if !f.folded[instr] {
			f.instruction(instr)
		}
	}
}

//go:noinline // for size
func (f *Func) emit(all ...tree.Stmt) { f.op.Body = append(f.op.Body, all...) }

// jump returns the edge from a block to its successor number i.
func (f *Func) jump(from *ssa.BasicBlock, i int) *tree.Jump {
	to := from.Succs[i]
	jump := &tree.Jump{Before: f.movePhis(from, to), To: f.blocks[to.Index]}
	f.blocks[from.Index].Jumps = append(f.blocks[from.Index].Jumps, jump)
	return jump
}

// leave returns a statement that leaves the function.
func (f *Func) leave(results []tree.Expr) *tree.Return {
	f.Returns = append(f.Returns, &tree.Return{Results: results})
	return f.Returns[len(f.Returns)-1]
}
