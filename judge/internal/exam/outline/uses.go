package outline

import (
	"go/ast"
	"go/types"
)

// uses are what a driver needs of the reference.
type uses struct {
	pkg *types.Package
	// names holds "Max" for a declaration, and "Point.X" for a field or a method.
	names map[string]bool
	// shapes holds the types that must stay as they are, as Point must for Point{1, 2}.
	shapes map[string]bool
}

func usesOf(pkg *types.Package, info *types.Info, driver *ast.File) uses {
	u := uses{pkg, map[string]bool{}, map[string]bool{}}
	ast.Inspect(driver, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			if object := info.Uses[node]; object != nil && object.Parent() == pkg.Scope() {
				u.names[node.Name] = true
			}
		case *ast.SelectorExpr:
			if selection := info.Selections[node]; selection != nil {
				u.selects(selection)
			}
		case *ast.CompositeLit:
			u.builds(info.TypeOf(node), node.Elts)
		case *ast.IndexExpr:
			if info.Types[node.X].IsValue() {
				u.shapes[u.nameOf(info.TypeOf(node.X))] = true
			}
		case *ast.RangeStmt:
			u.shapes[u.nameOf(info.TypeOf(node.X))] = true
		}
		return true
	})
	return u
}

// selects notes a field or a method, and the embedded fields on the way to it.
func (u uses) selects(selection *types.Selection) {
	t, path := selection.Recv(), selection.Index()
	for _, i := range path[:len(path)-1] {
		structure, ok := pointee(t).Underlying().(*types.Struct)
		if !ok {
			return
		}
		u.names[u.nameOf(t)+"."+structure.Field(i).Name()] = true
		t = structure.Field(i).Type()
	}
	u.names[u.nameOf(t)+"."+selection.Obj().Name()] = true
}

// builds notes what a composite literal says of its type.
func (u uses) builds(t types.Type, elements []ast.Expr) {
	for _, element := range elements {
		_, isStruct := pointee(t).Underlying().(*types.Struct)
		if pair, keyed := element.(*ast.KeyValueExpr); keyed && isStruct {
			u.names[u.nameOf(t)+"."+types.ExprString(pair.Key)] = true
		} else {
			u.shapes[u.nameOf(t)] = true
		}
	}
}

func pointee(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// nameOf returns the name of one of the package's types, or of the one that t points at.
func (u uses) nameOf(t types.Type) string {
	if named, ok := types.Unalias(pointee(t)).(*types.Named); ok && named.Obj().Pkg() == u.pkg {
		return named.Obj().Name()
	}
	return ""
}

// typeOf returns the type of a variable as students would write it.
func (u uses) typeOf(name string) string {
	t := u.pkg.Scope().Lookup(name).Type()
	anyError := types.Universe.Lookup("error").Type()
	if own := u.nameOf(t); own != "" && !ast.IsExported(own) && types.AssignableTo(t, anyError) {
		return "error"
	}
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == u.pkg {
			return ""
		}
		return pkg.Name()
	})
}
