package access

import (
	"cmp"
	"go/ast"
	"go/printer"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A Description is an instruction's access, as the source has it.
type Description struct {
	Pos token.Pos // may be invalid
	// Variable is what is read or written. For a call it is a guess among the
	// arguments, and Object is another, for where a library's value is meant.
	Variable, Object string
	Appends          bool
}

// Describe takes an instruction of the student's or the level's code.
func (x *Index) Describe(instr ssa.Instruction) Description {
	d := Description{Pos: instr.Pos()}
	switch instr := instr.(type) {
	case *ssa.UnOp:
		if loop := x.loopOver(instr); loop != nil {
			return Description{Pos: loop.For, Variable: text(loop.X) + "[…]"}
		}
		d.Variable = x.variableAt(instr.X, d.Pos)
	case *ssa.Store:
		d.Variable, d.Appends = x.variableAt(instr.Addr, d.Pos), isAppend(instr.Val)
	case ssa.CallInstruction:
		d.Pos, d.Appends = instr.Common().Pos(), instr.Value() != nil && isAppend(instr.Value())
	case *ssa.Next:
		d.Pos = instr.Iter.Pos()
	case *ssa.Select:
		if i := slices.IndexFunc(instr.States, func(s *ssa.SelectState) bool { return s.Send != nil }); i >= 0 {
			d.Pos = instr.States[i].Pos
		}
	}
	if d.Variable == "" {
		d.Variable, d.Object = x.operandAt(d.Pos)
	}
	return d
}

// text lays an expression out as gofmt does, or in short if that takes several lines.
func text(e ast.Expr) string {
	var b strings.Builder
	if err := printer.Fprint(&b, token.NewFileSet(), e); err != nil || strings.Contains(b.String(), "\n") {
		return types.ExprString(e)
	}
	return b.String()
}

func isAppend(v ssa.Value) bool {
	call, ok := v.(*ssa.Call)
	if !ok {
		return false
	}
	builtin, ok := call.Call.Value.(*ssa.Builtin)
	return ok && builtin.Name() == "append"
}

// nodeAt returns the outermost node that go/ssa places at pos, or nil.
func (x *Index) nodeAt(pos token.Pos) ast.Node {
	for _, file := range x.source.AllFiles() {
		for node := range ast.Preorder(file) {
			if pos.IsValid() && placeOf(node) == pos {
				return node
			}
		}
	}
	return nil
}

func placeOf(node ast.Node) token.Pos {
	switch node := node.(type) {
	case *ast.SelectorExpr:
		return node.Sel.Pos()
	case *ast.IndexExpr:
		return node.Lbrack
	case *ast.StarExpr:
		return node.Star
	case *ast.CallExpr:
		return node.Lparen
	case *ast.RangeStmt:
		return node.For
	case *ast.SendStmt:
		return node.Arrow
	}
	return token.NoPos
}

// variableAt names the variable at an address, which the source uses at pos if that is valid.
func (x *Index) variableAt(address ssa.Value, pos token.Pos) string {
	switch node := x.nodeAt(pos).(type) {
	case *ast.SelectorExpr, *ast.IndexExpr, *ast.StarExpr:
		return text(node.(ast.Expr))
	}
	name := address.Name()
	switch address := address.(type) {
	case *ssa.FieldAddr:
		whole := address.X.Type().Underlying().(*types.Pointer).Elem().Underlying().(*types.Struct)
		return strings.TrimPrefix(x.variableAt(address.X, token.NoPos), "*") + "." + whole.Field(address.Field).Name()
	case *ssa.IndexAddr:
		return strings.TrimPrefix(x.variableAt(address.X, token.NoPos), "*") + "[…]"
	case *ssa.UnOp:
		return "*" + x.variableAt(address.X, address.Pos())
	case *ssa.Parameter:
		return "*" + name
	case *ssa.Alloc:
		name = address.Comment
	case *ssa.Phi: // a loop's variable
		name = address.Comment
	case *ssa.Global, *ssa.FreeVar:
	default:
		return "a variable"
	}
	if strings.HasPrefix(name, "jump$") {
		return "a loop over a function"
	}
	return name
}

// operandAt returns the Variable and the Object of anything but a load or a store.
func (x *Index) operandAt(pos token.Pos) (variable, object string) {
	switch node := x.nodeAt(pos).(type) {
	case *ast.IndexExpr:
		variable = text(node.X)
	case *ast.RangeStmt:
		variable = text(node.X)
	case *ast.SendStmt:
		variable = text(node.Chan)
	case *ast.CallExpr:
		return x.operandOf(node)
	}
	return cmp.Or(variable, "a variable"), ""
}

func (x *Index) operandOf(call *ast.CallExpr) (variable, object string) {
	var receiver, collection, other string
	if method, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && x.source.Info.Selections[method] != nil {
		receiver = text(method.X)
	}
	for _, arg := range call.Args {
		switch name := strings.TrimPrefix(text(arg), "&"); x.source.Info.TypeOf(arg).Underlying().(type) {
		case *types.Slice, *types.Map:
			collection = cmp.Or(collection, name)
		case *types.Basic, *types.Signature:
		default:
			other = cmp.Or(other, name)
		}
	}
	variable = cmp.Or(collection, receiver, other, text(call))
	return variable, cmp.Or(receiver, other, variable)
}

// loopOver returns the range statement whose element a load reads, or nil. go/ssa
// gives such a load no position, but keeps the loops in the order of the source.
func (x *Index) loopOver(load *ssa.UnOp) *ast.RangeStmt {
	const body = "rangeindex.body"
	fn := load.Parent()
	if _, isElement := load.X.(*ssa.IndexAddr); !isElement || load.Pos().IsValid() || load.Block().Comment != body || fn.Syntax() == nil {
		return nil
	}
	bodies := slices.DeleteFunc(slices.Clone(fn.Blocks), func(b *ssa.BasicBlock) bool { return b.Comment != body })
	var loops []*ast.RangeStmt
	ast.Inspect(fn.Syntax(), func(node ast.Node) bool {
		if loop, ok := node.(*ast.RangeStmt); ok {
			switch x.source.Info.TypeOf(loop.X).Underlying().(type) {
			case *types.Signature:
				return node == fn.Syntax()
			case *types.Slice, *types.Array, *types.Pointer, *types.Interface: // the last is a type parameter's
				loops = append(loops, loop)
			}
		}
		_, isLiteral := node.(*ast.FuncLit)
		return !isLiteral || node == fn.Syntax()
	})
	if len(loops) != len(bodies) {
		return nil
	}
	return loops[slices.Index(bodies, load.Block())]
}
