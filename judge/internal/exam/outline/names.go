package outline

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
)

// parseResolved is parse for a whole file, with each local name tied to its declaration.
func parseResolved(text string) (*file, error) {
	tree, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ParseComments)
	return &file{tree, text, 1}, err
}

// freeNames returns the names that declarations use but do not declare.
func freeNames(declarations string) map[string]bool {
	names := map[string]bool{}
	f, _ := parseResolved(WithPackage(declarations, "p"))
	for _, name := range f.Unresolved { //nolint:staticcheck // there are no types to go by
		names[name.Name] = true
	}
	// The parser cannot tell a field's name from a constant that is a map's key.
	for n := range ast.Preorder(f.File) {
		if literal, ok := n.(*ast.CompositeLit); ok && mayHaveKeys(literal.Type) {
			for _, element := range literal.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					names[firstName(pair.Key)] = true
				}
			}
		}
	}
	return names
}

func mayHaveKeys(typ ast.Expr) bool {
	_, isStruct := typ.(*ast.StructType)
	return !isStruct
}

// Renamed adds a suffix to some of a package's own names, wherever one of its files declares or uses them.
func Renamed(source string, names []string, suffix string) string {
	f, err := parseResolved(source)
	if err != nil {
		return source
	}
	var ends []int
	var visit func(n ast.Node) bool
	visit = func(n ast.Node) bool {
		if literal, ok := n.(*ast.CompositeLit); ok && !hasKeys(literal.Type) {
			for _, element := range literal.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					element = pair.Value // the key is a field
				}
				ast.Inspect(element, visit)
			}
			if literal.Type != nil {
				ast.Inspect(literal.Type, visit)
			}
			return false
		}
		if name, ok := n.(*ast.Ident); ok && slices.Contains(names, name.Name) && f.isPackages(name) {
			ends = append(ends, int(name.End()-f.base))
		}
		return true
	}
	ast.Inspect(f.File, visit)
	for _, end := range slices.Backward(slices.Sorted(slices.Values(ends))) {
		source = source[:end] + suffix + source[end:]
	}
	return source
}

func hasKeys(typ ast.Expr) bool {
	switch typ.(type) {
	case *ast.MapType, *ast.ArrayType:
		return true
	}
	return false
}

// isPackages reports whether a name stands for nothing local.
//
//nolint:staticcheck // there are no types to go by
func (f *file) isPackages(name *ast.Ident) bool {
	return name.Obj != nil && name.Obj == f.Scope.Lookup(name.Name) || slices.Contains(f.Unresolved, name)
}

// AlwaysSkipped returns the functions in source that call Skip whatever a solution
// does: outright, or under a condition on the machine or the flags.
func AlwaysSkipped(source string) (names []string) {
	f, err := parse(source)
	if err != nil {
		return nil
	}
	for _, fn := range f.funcs() {
		if fn.Body != nil && f.skips(fn.Body) {
			names = append(names, fn.Name.Name)
		}
	}
	return names
}

func (f *file) skips(block *ast.BlockStmt) bool {
	for _, statement := range block.List {
		switch s := statement.(type) {
		case *ast.IfStmt:
			free := freeNames("func _() { " + f.between(s.Pos(), s.Body.Pos()) + "{} }")
			if (free["os"] || free["runtime"] || free["testing"]) && f.skips(s.Body) {
				return true
			}
		case *ast.ExprStmt:
			if call, ok := s.X.(*ast.CallExpr); ok {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && skipMethods[method.Sel.Name] {
					return true
				}
			}
		}
	}
	return false
}

var skipMethods = map[string]bool{"Skip": true, "Skipf": true, "SkipNow": true}
