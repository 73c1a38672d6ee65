package build

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"
)

// Go does not say whether, in
//
//	stack = append(stack, pop()+pop())
//
// stack is read before the calls or after them. go/ssa reads it before, and the
// compiler after. People test with the compiler, so its order is the right one:
// first the calls of an expression, and then whatever is left.

// An Order says where go/ssa's order of evaluation must be changed.
type Order struct {
	// late maps the position of a read to that of the call it must follow.
	late map[token.Pos]token.Pos
	// brackets maps the [ of each index expression with a call before it to its ].
	brackets map[token.Pos]token.Pos
	applied  map[*ssa.BasicBlock]bool // by a function's first block
}

// FindOrder reads the files whose functions are to have the compiler's order.
func FindOrder(files []*ast.File, info *types.Info) Order {
	found := Order{map[token.Pos]token.Pos{}, map[token.Pos]token.Pos{}, map[*ssa.BasicBlock]bool{}}
	for _, file := range files {
		orderFinder{found, info, map[ast.Node]bool{}}.statements(file)
	}
	return found
}

type orderFinder struct {
	Order
	info   *types.Info
	copied map[ast.Node]bool // arguments that are copied on their way into an interface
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
// position of the last call, if there is one.
func (o orderFinder) together(root ast.Node) (last token.Pos) {
	var reads []token.Pos
	if logical, ok := root.(*ast.BinaryExpr); ok && isLogical(logical) {
		if cmp.Or(o.together(logical.X), o.together(logical.Y)).IsValid() {
			return logical.OpPos // where the two ways join again
		}
		return token.NoPos
	}
	ast.Inspect(root, func(node ast.Node) bool {
		if literal, ok := node.(*ast.FuncLit); ok {
			o.statements(literal.Body)
			return false
		}
		switch node := node.(type) {
		case *ast.CallExpr:
			o.noteCopied(node)
		case *ast.IndexExpr:
			o.noteIndex(node)
		}
		if node == root || !o.isInOrder(node) && !o.copied[node] {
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
		return isLogical(node)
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

func isLogical(e *ast.BinaryExpr) bool { return e.Op == token.LAND || e.Op == token.LOR }

func (o orderFinder) noteIndex(e *ast.IndexExpr) {
	for node := range ast.Preorder(e.X) {
		if o.effectPos(node).IsValid() {
			o.brackets[e.Lbrack] = e.Rbrack
			return
		}
	}
}

// noteCopied finds the arguments that the compiler must put somewhere before it
// can box them: they have no address, and no word or header that it can pass.
func (o orderFinder) noteCopied(call *ast.CallExpr) {
	for i, arg := range call.Args {
		target := o.info.TypeOf(call.Fun)
		if signature, ok := target.Underlying().(*types.Signature); ok && !o.info.Types[call.Fun].IsType() {
			last := signature.Params().Len() - 1
			if last < 0 {
				return
			}
			target = signature.Params().At(min(i, last)).Type()
			if rest, ok := target.(*types.Slice); ok && signature.Variadic() && i >= last {
				target = rest.Elem()
			}
		}
		if operand := o.info.Types[arg]; operand.IsValue() && types.IsInterface(target) {
			o.copied[arg] = !operand.Addressable() && isBoxedByAddress(operand.Type)
		}
	}
}

func isBoxedByAddress(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&(types.IsBoolean|types.IsComplex) != 0 || t.Kind() == types.Int8 || t.Kind() == types.Uint8
	case *types.Struct:
		return t.NumFields() != 1 || isBoxedByAddress(t.Field(0).Type())
	case *types.Array:
		return t.Len() != 1 || isBoxedByAddress(t.Elem())
	case *types.Pointer, *types.Map, *types.Chan, *types.Signature:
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
