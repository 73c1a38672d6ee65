package outline

import (
	"go/ast"
	"go/token"
	"slices"
)

// Kept names the exported constants, variables and methods of a reference that
// students are neither given nor asked to write.
func (o Outline) Kept() []string {
	if len(o.files) == 0 {
		return nil
	}
	seen, _ := parse(o.Given + "\n" + o.Task + "\n")
	known := seen.exported()
	return slices.DeleteFunc(o.files[0].exported(), func(name string) bool { return slices.Contains(known, name) })
}

// exported names a file's exported constants, variables and methods.
func (f *file) exported() (names []string) {
	for _, decl := range f.Decls {
		ast.Inspect(decl, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				if node.Name.IsExported() && token.IsExported(receiver(node)) {
					names = append(names, receiver(node)+"."+node.Name.Name)
				}
			case *ast.ValueSpec:
				for _, name := range node.Names {
					if name.IsExported() {
						names = append(names, name.Name)
					}
				}
			}
			_, group := node.(*ast.GenDecl)
			return group
		})
	}
	return names
}
