package lower

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// Go does not say whether, in
//
//	stack = append(stack, pop()+pop())
//
// stack is read before the calls or after them. go/ssa reads it before, and the
// compiler after. People test with the compiler, so its order is the right one:
// first the calls of an expression, and then whatever is left.

// lateReads maps the position of a read to that of the call it must follow.
type lateReads map[token.Pos]token.Pos

func findLateReads(files []*ast.File, info *types.Info) lateReads {
	finder := orderFinder{info, lateReads{}}
	for _, file := range files {
		finder.statements(file)
	}
	return finder.late
}

type orderFinder struct {
	info *types.Info
	late lateReads
}

func (o orderFinder) statements(root ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.AssignStmt, *ast.ReturnStmt, *ast.SendStmt, ast.Expr:
			o.together(node)
			return false
		case *ast.DeclStmt:
			for _, spec := range node.Decl.(*ast.GenDecl).Specs {
				o.together(spec)
			}
			return false
		}
		return true
	})
}

// together orders the operands of one statement or call. It returns the
// position of the last call that is made in any case, if there is one.
func (o orderFinder) together(root ast.Node) (last token.Pos) {
	var reads []token.Pos
	if logical, ok := root.(*ast.BinaryExpr); ok && o.isInOrder(logical) {
		o.together(logical.Y)
		return o.together(logical.X)
	}
	ast.Inspect(root, func(node ast.Node) bool {
		if literal, ok := node.(*ast.FuncLit); ok {
			o.statements(literal.Body)
			return false
		}
		if node == root || !o.isInOrder(node) {
			reads = append(reads, readPos(node))
			return true
		}
		if call := o.together(node); call.IsValid() {
			last = call
			for _, read := range reads {
				o.late[read] = call
			}
		}
		return false
	})
	delete(o.late, token.NoPos)
	return cmp.Or(o.effectPos(root), last)
}

// isInOrder reports whether the compiler evaluates an expression where it
// stands, operands and all, instead of leaving it for the end.
func (o orderFinder) isInOrder(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.CallExpr:
		if conversion := o.info.Types[node.Fun]; conversion.IsType() {
			from, _ := o.info.TypeOf(node.Args[0]).Underlying().(*types.Basic)
			_, toSlice := conversion.Type.Underlying().(*types.Slice)
			return from != nil && toSlice
		}
		return true
	case *ast.BinaryExpr:
		return node.Op == token.LAND || node.Op == token.LOR
	case *ast.UnaryExpr:
		return node.Op == token.ARROW
	case *ast.CompositeLit:
		_, isMap := o.info.TypeOf(node).Underlying().(*types.Map)
		return isMap
	case *ast.SliceExpr, *ast.TypeAssertExpr:
		return true
	}
	return false
}

// effectPos is where go/ssa places an expression that may change variables.
func (o orderFinder) effectPos(node ast.Node) token.Pos {
	switch node := node.(type) {
	case *ast.CallExpr:
		name, _ := ast.Unparen(node.Fun).(*ast.Ident)
		if callee := o.info.Types[node.Fun]; !callee.IsType() && !callee.IsBuiltin() ||
			callee.IsBuiltin() && name != nil && (name.Name == "copy" || name.Name == "append") {
			return node.Lparen
		}
	case *ast.UnaryExpr:
		if node.Op == token.ARROW {
			return node.OpPos
		}
	}
	return token.NoPos
}

// readPos is where go/ssa places the reading of an expression.
func readPos(node ast.Node) token.Pos {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Pos()
	case *ast.StarExpr:
		return node.Star
	case *ast.IndexExpr:
		return node.Lbrack
	}
	return token.NoPos
}

// reorder moves the late reads of a block, and all that depends on them, behind their calls.
func (late lateReads) reorder(b *ssa.BasicBlock) {
	firstRead := map[token.Pos]int{}
	for i := 0; i < len(b.Instrs); i++ {
		instr := b.Instrs[i]
		if call := late.callOf(instr); call.IsValid() {
			if _, seen := firstRead[call]; !seen {
				firstRead[call] = i
			}
		} else if first, ok := firstRead[instr.Pos()]; ok && effectOf(instr) == visible {
			late.sink(b.Instrs[first : i+1])
			// What moved may have been the first read of a call around this one.
			for call := range firstRead {
				firstRead[call] = min(firstRead[call], first)
			}
			delete(firstRead, instr.Pos())
		}
	}
}

func (late lateReads) callOf(instr ssa.Instruction) token.Pos {
	switch instr.(type) {
	case *ssa.UnOp, *ssa.Lookup, *ssa.Index, *ssa.IndexAddr, *ssa.FieldAddr:
		return late[instr.Pos()]
	}
	return token.NoPos
}

// sink reorders a run of instructions that ends in a call.
func (late lateReads) sink(run []ssa.Instruction) {
	call := run[len(run)-1]
	var staying, moving []ssa.Instruction
	delayed := map[ssa.Value]bool{}
	for _, instr := range run {
		depends := slices.ContainsFunc(instr.Operands(nil), func(operand *ssa.Value) bool { return delayed[*operand] })
		if !depends && late.callOf(instr) != call.Pos() {
			staying = append(staying, instr)
			continue
		}
		if effectOf(instr) == visible {
			return // no call may move
		}
		moving = append(moving, instr)
		if v, ok := instr.(ssa.Value); ok {
			delayed[v] = true
		} else if store, ok := instr.(*ssa.Store); ok {
			delayed[variableAt(store.Addr)] = true // a literal under construction
		}
	}
	copy(run, append(staying, moving...))
}

func variableAt(address ssa.Value) ssa.Value {
	switch address := address.(type) {
	case *ssa.FieldAddr:
		return variableAt(address.X)
	case *ssa.IndexAddr:
		return variableAt(address.X)
	}
	return address
}
