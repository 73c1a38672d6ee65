package stdlib

import (
	"go/ast"
	"go/token"
)

// A Declaration is one top-level name of a file.
type Declaration struct {
	// Name is what is declared, or for a method its receiver's type.
	Name   string
	Method bool
	// Decl declares only that name, unless it is a group of constants, which
	// iota holds together, or several variables of one line.
	Decl ast.Decl
}

// Declarations takes a file apart, leaving out its imports.
func Declarations(file *ast.File) []Declaration {
	var all []Declaration
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				all = append(all, Declaration{Name: decl.Name.Name, Decl: decl})
			} else if len(decl.Recv.List) > 0 {
				all = append(all, Declaration{Name: typeName(decl.Recv.List[0].Type), Method: true, Decl: decl})
			}
		case *ast.GenDecl:
			all = append(all, specs(decl)...)
		}
	}
	return all
}

func specs(group *ast.GenDecl) []Declaration {
	var all []Declaration
	for _, spec := range group.Specs {
		decl := group
		if group.Tok != token.CONST {
			decl = &ast.GenDecl{TokPos: spec.Pos(), Tok: group.Tok, Specs: []ast.Spec{spec}}
		}
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			all = append(all, Declaration{Name: spec.Name.Name, Decl: decl})
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				all = append(all, Declaration{Name: name.Name, Decl: decl})
			}
		}
	}
	return all
}

func typeName(receiver ast.Expr) string {
	name := ""
	ast.Inspect(receiver, func(node ast.Node) bool {
		if ident, ok := node.(*ast.Ident); ok && name == "" {
			name = ident.Name
		}
		return name == ""
	})
	return name
}
