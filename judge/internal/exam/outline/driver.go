package outline

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// ForDriver returns the outline of a level with a driver, completed with all that
// the driver uses: constants, variables, fields, and what is not exported. That
// takes the types of the reference and the driver, compiled together.
func (o Outline) ForDriver(pkg *types.Package, info *types.Info, driver *ast.File) Outline {
	d := driven(o.files[0], o.files[1], usesOf(pkg, info, driver))
	whole := d.outline(d.divide())
	whole.Name = o.Name
	return whole
}

func driven(reference, driver *file, u uses) *divider {
	funcs := slices.DeleteFunc(reference.funcs(), func(fn *ast.FuncDecl) bool {
		exported := fn.Name.IsExported() && (fn.Recv == nil || token.IsExported(receiver(fn)))
		return !exported && !u.names[fullName(fn)]
	})
	return &divider{reference: reference, entryFile: driver, entry: driver.outermost(), funcs: funcs, uses: u}
}

// fullName returns "Max" for a function, and "Stack.Push" for a method.
func fullName(fn *ast.FuncDecl) string { return strings.TrimPrefix(receiver(fn)+"."+fn.Name.Name, ".") }

// ownType declares a student's type with no more than a driver can see of it.
func (d *divider) ownType(spec *ast.TypeSpec) string {
	f := d.reference
	head := "type " + f.between(spec.Pos(), spec.Type.Pos())
	structure, isStruct := spec.Type.(*ast.StructType)
	if d.uses.shapes[spec.Name.Name] || !isStruct && !d.isPrivate(spec.Type) {
		return head + f.source(spec.Type)
	}
	var fields string
	if isStruct {
		for _, field := range structure.Fields.List {
			if d.usesField(spec, field) || len(field.Names) > 0 && field.Names[0].IsExported() && !d.isPrivate(field.Type) {
				fields += "\t" + f.source(field) + "\n"
			}
		}
	}
	return head + "struct {\n" + fields + "\t// Add the fields that you need.\n}"
}

func (d *divider) usesField(spec *ast.TypeSpec, field *ast.Field) bool {
	used := func(name string) bool { return d.uses.names[spec.Name.Name+"."+name] }
	if len(field.Names) > 0 {
		return slices.ContainsFunc(field.Names, func(name *ast.Ident) bool { return used(name.Name) })
	}
	for name := range mentions(field.Type) { // an embedded field is named after its type
		if used(name) {
			return true
		}
	}
	return false
}

// usedParts returns the parts of a student's type that a driver relies on.
func (d *divider) usedParts(spec *ast.TypeSpec) (parts []ast.Node) {
	if d.uses.shapes[spec.Name.Name] {
		return []ast.Node{spec.Type}
	}
	if structure, ok := spec.Type.(*ast.StructType); ok {
		for _, field := range structure.Fields.List {
			if d.usesField(spec, field) {
				parts = append(parts, field.Type)
			}
		}
	}
	return parts
}

// isPrivate reports whether a type mentions one of the reference's unexported declarations.
func (d *divider) isPrivate(t ast.Expr) bool {
	names := mentions(t)
	return slices.ContainsFunc(d.reference.declarations(), func(decl *declaration) bool {
		return slices.ContainsFunc(decl.names, func(name string) bool { return names[name] && (decl.spec == nil || !token.IsExported(name)) })
	})
}

func (decl *declaration) overlaps(other *declaration) bool {
	return slices.ContainsFunc(decl.names, func(name string) bool { return name != "_" && slices.Contains(other.names, name) })
}

// usedValues returns the constants and variables that a driver uses and that are
// not given, with the constants that those need.
func (d *divider) usedValues(given []*declaration) []*declaration {
	var constants, variables []*declaration
	for _, decl := range d.reference.Decls {
		if gen, ok := decl.(*ast.GenDecl); ok && gen.Tok == token.CONST {
			constants = append(constants, d.reference.values(gen)...)
		} else if ok && gen.Tok == token.VAR {
			variables = append(variables, d.reference.values(gen)...)
		}
	}
	constants = slices.DeleteFunc(constants, func(decl *declaration) bool { return slices.ContainsFunc(given, decl.overlaps) })
	var roots []ast.Node
	for name := range d.uses.names {
		roots = append(roots, ast.NewIdent(name))
	}
	var used []*declaration
	for _, decl := range variables {
		if slices.ContainsFunc(decl.names, func(name string) bool { return d.uses.names[name] }) {
			used = append(used, d.variable(decl))
			roots = append(roots, used[len(used)-1].node)
		}
	}
	return append(reached(constants, roots...), used...)
}

// values splits a group of constants or variables, unless it counts with iota.
func (f *file) values(gen *ast.GenDecl) []*declaration {
	whole := &declaration{text: f.comment(gen.Doc) + f.source(gen), node: gen}
	var each []*declaration
	counts := mentions(gen)["iota"]
	for _, spec := range gen.Specs {
		spec := spec.(*ast.ValueSpec)
		one := &declaration{text: strings.TrimSpace(f.comment(spec.Doc) + gen.Tok.String() + " " + f.source(spec) + " " + f.comment(spec.Comment)), node: spec}
		if !gen.Lparen.IsValid() {
			one.text = f.comment(gen.Doc) + one.text
		}
		for _, name := range spec.Names {
			one.names = append(one.names, name.Name)
		}
		each, whole.names = append(each, one), append(whole.names, one.names...)
		counts = counts || gen.Tok == token.CONST && spec.Values == nil
	}
	if counts {
		return []*declaration{whole}
	}
	return each
}

// variable leaves out a first value that is made by the reference's own code.
func (d *divider) variable(decl *declaration) *declaration {
	spec, ok := decl.node.(*ast.ValueSpec)
	if ok && !slices.ContainsFunc(spec.Values, d.isCode) {
		return decl
	}
	var lines []string
	for _, name := range decl.names {
		if d.uses.names[name] {
			lines = append(lines, "var "+name+" "+d.uses.typeOf(name)+" // Give this its value.")
		}
	}
	text := strings.Join(lines, "\n\n")
	f, _ := parse(text)
	return &declaration{names: decl.names, text: text, node: f.File}
}

// isCode reports whether an expression holds a function, or needs more of the
// reference than its constants and the variables that the driver uses.
func (d *divider) isCode(expr ast.Expr) (found bool) {
	ast.Inspect(expr, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit:
			found = true
		case *ast.SelectorExpr:
			found = found || d.isCode(node.X)
			return false
		case *ast.Ident:
			switch d.uses.pkg.Scope().Lookup(node.Name).(type) {
			case *types.Func:
				found = true
			case *types.Var:
				found = found || !d.uses.names[node.Name]
			case *types.TypeName:
				own := slices.ContainsFunc(d.own, func(decl *declaration) bool { return decl.names[0] == node.Name })
				found = found || !ast.IsExported(node.Name) || own && !d.uses.shapes[node.Name]
			}
		}
		return !found
	})
	return found
}
