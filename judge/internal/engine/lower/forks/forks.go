// Package forks finds the conditions of the source, and the edges of the SSA
// that stand for them.
//
// The SSA that is lowered does not say where a branch comes from: if ok, for
// one, tests a value that was made elsewhere. So the source is built once more
// in go/ssa's naive form. That has the same blocks, and reads each variable
// where the source does.
package forks

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// An Index holds the forks of a program, in the order of the source. Fork i has
// the branch 2i, for when its condition holds, and 2i+1.
type Index struct {
	// Positions has the start of each fork's condition, or the keyword of its range.
	Positions []token.Pos

	*syntax
	forks map[ast.Node]int
	tests map[blockKey]test
}

// A blockKey names a block in either form, and in every instance of a generic function.
type blockKey struct {
	function ast.Node       // nil for a package's initialiser
	pkg      *types.Package // only for that
	index    int
}

func keyOf(b *ssa.BasicBlock) blockKey {
	if fn := b.Parent(); fn.Syntax() == nil {
		return blockKey{pkg: fn.Pkg.Pkg, index: b.Index}
	}
	return blockKey{function: b.Parent().Syntax(), index: b.Index}
}

// A test is what the If at the end of a block stands for.
type test struct {
	node ast.Node // nil if go/ssa made it up
	// opposite says that the first edge is taken when the condition does not hold.
	opposite bool
	// firstOnly says that the second edge stands for nothing.
	firstOnly bool
}

// Find indexes the student's and the level's code, whether it can be reached or not.
func Find(source *typecheck.Program) *Index {
	x := &Index{syntax: readSyntax(source.AllFiles(), source.Info), forks: map[ast.Node]int{}, tests: map[blockKey]test{}}
	prog := ssa.NewProgram(source.Fset, ssa.NaiveForm|ssa.BareInits|ssa.BuildSerially)
	for _, lib := range source.Libraries {
		prog.CreatePackage(lib.Types, nil, nil, true)
	}
	for _, pkg := range source.Packages { // each is after those that it imports
		if created := prog.CreatePackage(pkg.Types, pkg.Files, pkg.Info, true); pkg.Owner != protocol.Judge {
			x.readPackage(created, pkg.Files)
		}
	}
	nodes := sorting.Sorted(maps.Keys(x.forks), func(a, b ast.Node) int {
		return cmp.Or(cmp.Compare(start(a), start(b)), cmp.Compare(b.End(), a.End()))
	})
	for i, node := range nodes {
		x.forks[node] = i
		x.Positions = append(x.Positions, start(node))
	}
	return x
}

func start(node ast.Node) token.Pos {
	if loop, ok := node.(*ast.RangeStmt); ok {
		return loop.Range
	}
	return node.Pos()
}

func (x *Index) readPackage(pkg *ssa.Package, files []*ast.File) {
	pkg.Build()
	x.readFunction(pkg.Func("init"))
	for _, file := range files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok {
				x.readFunction(pkg.Prog.FuncValue(x.info.Defs[decl.Name].(*types.Func)))
			}
		}
	}
}

func (x *Index) readFunction(fn *ssa.Function) {
	if fn == nil {
		return
	}
	if loop, ok := fn.Syntax().(*ast.RangeStmt); ok {
		x.forks[loop] = 0
	}
	for _, b := range fn.Blocks {
		for _, instr := range b.Instrs {
			switch instr := instr.(type) {
			case *ssa.If:
				if t := x.testOf(instr); t.node != nil {
					x.tests[keyOf(b)], x.forks[t.node] = t, 0
				}
			case *ssa.Phi:
				if right := x.rights[instr.Pos()]; right != nil {
					x.forks[right] = 0
				}
			}
		}
	}
	for _, literal := range fn.AnonFuncs {
		x.readFunction(literal)
	}
}

func (x *Index) testOf(branch *ssa.If) test {
	b, cond := branch.Block(), branch.Cond
	if b.Comment == "rangefunc.resume.ready.check" { // has the iterator run to its end?
		return test{node: last[*ssa.MakeClosure](b.Preds[0]).Fn.(*ssa.Function).Syntax(), opposite: true, firstOnly: true}
	}
	if change, ok := cond.(*ssa.ChangeType); ok && !change.Pos().IsValid() {
		cond = change.X
	}
	if loop := x.ranges[loopOf(cond)]; loop != nil {
		return test{node: loop}
	}
	switch cond := cond.(type) {
	case *ssa.BinOp:
		if e := x.cases[cond.Pos()]; e != nil {
			return test{node: e}
		}
	case *ssa.Extract:
		if assert, ok := cond.Tuple.(*ssa.TypeAssert); ok {
			return test{node: x.typeCase(assert)}
		}
	}
	if e := x.conditionAt(b.Parent(), cond.Pos()); e != nil {
		_, opposite := withoutNots(e)
		return test{node: e, opposite: opposite}
	}
	return test{}
}

// loopOf returns the position of the for, if cond says whether a range loop goes on.
func loopOf(cond ssa.Value) token.Pos {
	switch cond := cond.(type) {
	case *ssa.Extract:
		if next, ok := cond.Tuple.(*ssa.Next); ok {
			return next.Iter.Pos()
		}
		return cond.Tuple.Pos() // of a receive
	case *ssa.BinOp:
		if cond.Op != token.LSS || cond.Pos().IsValid() {
			break
		}
		// Only the stores to the hidden counter have the loop's position.
		stores := cond.X.Referrers()
		if stores == nil { // 0 < n, before the first time round
			stores = last[*ssa.Alloc](cond.Block()).Referrers()
		}
		for _, user := range *stores {
			if store, ok := user.(*ssa.Store); ok {
				return store.Pos()
			}
		}
	}
	return token.NoPos
}

func last[I ssa.Instruction](b *ssa.BasicBlock) (found I) {
	for _, instr := range b.Instrs {
		if instr, ok := instr.(I); ok {
			found = instr
		}
	}
	return found
}

// OfEdge returns the branch that the edge from b to its successor number i stands for.
func (x *Index) OfEdge(b *ssa.BasicBlock, i int) (branch int, ok bool) {
	t := x.tests[keyOf(b)]
	if t.node == nil || t.firstOnly && i > 0 {
		return 0, false
	}
	if t.opposite {
		i = 1 - i
	}
	return 2*x.forks[t.node] + i, true
}

// OfBody returns the branch that a call of fn stands for, if fn is the body of a
// loop over a function.
func (x *Index) OfBody(fn *ssa.Function) (branch int, ok bool) {
	fork, ok := x.forks[fn.Syntax()]
	_, isLoop := fn.Syntax().(*ast.RangeStmt)
	return 2 * fork, ok && isLoop
}

// OfRightSide returns the first branch of y, if phi is the value of x && y or of
// x || y. There y is not tested: it is the value on the phi's last edge.
func (x *Index) OfRightSide(phi *ssa.Phi) (branch int, ok bool) {
	fork, ok := x.forks[x.rights[phi.Pos()]]
	return 2 * fork, ok
}

// IsWritten reports whether a comparison, an index or a slice expression is in
// the source. go/ssa adds others, for range loops and for literals.
func (x *Index) IsWritten(instr ssa.Instruction) bool {
	// The element of a range loop has the position of what the loop goes over.
	whole := *instr.Operands(nil)[0]
	_, isComparison := instr.(*ssa.BinOp)
	return x.operators[instr.Pos()] && (isComparison || whole.Pos() != instr.Pos())
}
