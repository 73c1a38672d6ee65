// Package marks finds the student's statements and variables in the SSA, for a trace.
//
// The SSA has neither: most variables become nameless values, and a break leaves no
// instruction. So before it is built, a mark goes in front of each statement: an
// expression that does nothing, and then the name of each variable in scope. In its
// debug mode, go/ssa turns each of those into a DebugRef, with the value at that point.
package marks

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A Mark is a point in a function.
type Mark struct {
	// Event is that of the step which is recorded there. If it is empty there is
	// no step, and the mark only brings the variables up to date.
	Event trace.Event
	Pos   token.Pos
	// Variables are the function's own that are in scope. The body of a loop over
	// a function counts as a function.
	Variables []*types.Var
}

// An Index holds the marks of a program.
type Index struct {
	info  *types.Info
	marks map[ast.Expr]*Mark
	names map[ast.Expr]bool
	funcs map[*ssa.Function]*Func
}

// Insert changes the syntax of the student's files. Their packages must then be built in debug mode.
func Insert(source *typecheck.Program) *Index {
	x := &Index{info: source.Info, marks: map[ast.Expr]*Mark{}, names: map[ast.Expr]bool{}, funcs: map[*ssa.Function]*Func{}}
	for _, file := range source.AllFiles() {
		if !source.IsUntrusted(file.FileStart) {
			continue
		}
		for _, node := range slices.Collect(ast.Preorder(file)) {
			switch fn := node.(type) {
			case *ast.FuncDecl:
				x.function(fn.Recv, fn.Type, fn.Body)
			case *ast.FuncLit:
				x.function(nil, fn.Type, fn.Body)
			}
		}
	}
	return x
}

// statement returns the syntax for a mark.
func (x *Index) statement(mark Mark) ast.Stmt {
	zero := &ast.BasicLit{Kind: token.INT, Value: "0"}
	x.info.Types[zero] = types.TypeAndValue{Type: types.Typ[types.Int], Value: constant.MakeInt64(0)}
	head := &ast.UnaryExpr{Op: token.ADD, X: zero}
	x.marks[head] = &mark
	block := &ast.BlockStmt{List: []ast.Stmt{&ast.ExprStmt{X: head}}}
	for _, v := range mark.Variables {
		name := ast.NewIdent(v.Name())
		x.info.Uses[name], x.names[name] = v, true
		block.List = append(block.List, &ast.ExprStmt{X: name})
	}
	return block
}
