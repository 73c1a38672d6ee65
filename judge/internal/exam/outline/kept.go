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

// implicit are the methods that the library calls, with no need for a driver to name them.
var implicit = []string{"String", "GoString", "Format", "Error", "Unwrap", "Is", "As", "Len", "Less", "Swap", "Push", "Pop", "Read", "Write", "Close"}

// Unjudged names the exported functions of a reference that the judge never calls
// in a solution, and with a driver its exported methods too.
func (o Outline) Unjudged() (names []string) {
	if len(o.files) == 0 {
		return nil
	}
	reference, driver := o.files[0], o.files[1]
	called := map[string]bool{o.Entry: true}
	if driver != reference {
		called = mentions(driver.File)
	}
	for _, fn := range reference.funcs() {
		asked := fn.Recv == nil || driver != reference && token.IsExported(receiver(fn)) && !slices.Contains(implicit, fn.Name.Name)
		if asked && fn.Name.IsExported() && !called[fn.Name.Name] && !slices.Contains(o.asked, fn.Name.Name) {
			names = append(names, fullName(fn))
		}
	}
	return names
}
