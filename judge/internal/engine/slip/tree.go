package slip

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"
)

// path returns the nodes around an offset, from the inside out.
func (s *study) path(offset int) (found []ast.Node) {
	if s.file == nil {
		return nil
	}
	pos := s.pos(offset)
	ast.Inspect(s.file, func(node ast.Node) bool {
		if node == nil || pos < node.Pos() || pos >= node.End() {
			return false
		}
		found = append(found, node)
		return true
	})
	slices.Reverse(found)
	return found
}

// around returns the innermost node of a kind that holds an offset, or nil.
func around[Node ast.Node](s *study, offset int) (found Node) {
	for _, node := range s.path(offset) {
		if found, ok := node.(Node); ok {
			return found
		}
	}
	return found
}

// culprit returns the largest expression that starts at the error, and the node that holds it.
func (s *study) culprit() (e ast.Expr, parent ast.Node) {
	for _, node := range s.path(s.offset) {
		next, ok := node.(ast.Expr)
		if _, pair := node.(*ast.KeyValueExpr); !ok || pair || node.Pos() != s.pos(s.offset) {
			return e, node
		}
		e = next
	}
	return nil, nil
}

// A function is a declared one or a literal.
type function struct {
	header  *ast.FuncType
	body    *ast.BlockStmt
	results []types.Type
}

// function returns the innermost function that holds an offset, or the zero function.
func (s *study) function(offset int) (f function) {
	for _, node := range s.path(offset) {
		switch node := node.(type) {
		case *ast.FuncLit:
			f = function{header: node.Type, body: node.Body}
		case *ast.FuncDecl:
			f = function{header: node.Type, body: node.Body}
		default:
			continue
		}
		for _, field := range cmp.Or(f.header.Results, &ast.FieldList{}).List {
			if t := s.pkg.Info.TypeOf(field.Type); t != nil {
				f.results = append(f.results, slices.Repeat([]types.Type{t}, max(len(field.Names), 1))...)
			}
		}
		break
	}
	return f
}

// each returns the nodes of one kind, in the order of the source.
func each[Node ast.Node](root ast.Node) (all []Node) {
	for _, node := range nodes(root) {
		if found, ok := node.(Node); ok {
			all = append(all, found)
		}
	}
	return all
}

func nodes(root ast.Node) []ast.Node { return slices.Collect(ast.Preorder(root)) }

func holds[Node ast.Node](root ast.Node) bool { return each[Node](root) != nil }

func mentions(root ast.Node, name string) bool {
	return slices.ContainsFunc(each[*ast.Ident](root), func(ident *ast.Ident) bool { return ident.Name == name })
}
