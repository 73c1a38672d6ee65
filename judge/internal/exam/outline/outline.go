// Package outline divides a reference into what students are given and what they
// write. It goes by syntax alone, so a built-in level needs no type-checking.
package outline

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
)

// An Outline is all of a level's Go that students may see. Its texts have no
// package clause.
type Outline struct {
	// Name is the function that a solution defines, or with a driver perhaps a type.
	Name string
	// Entry is the function that is called: the task, or the driver.
	Entry  string
	Params []string // the names of Entry's parameters

	Given   string // types and their constants
	Carried string // the declarations that Entry's arguments and results need
	Task    string // all that a solution declares, without bodies
	Wanted  string // of those, the functions that are called by name
	Starter string // Task with bodies that panic

	asked []string // the functions that the level lists
	files []*file  // where the imports come from
}

// Imports returns the import declarations that the texts need together.
func (o Outline) Imports(texts ...string) string {
	return importsFor(strings.Join(texts, "\n"), o.files)
}

// Unwritten is what the functions of a derived starter panic with. A zero result
// would be right for some inputs, and could earn points.
const Unwritten = "not written yet"

// Program is the outline of every level of kind program.
func Program() Outline {
	const main = "func main()"
	return Outline{Name: "main", Entry: "main", Params: []string{"stdin"}, Wanted: main, Task: main, Starter: stub(main)}
}

// Builtin outlines a task from its signature and its game's declarations.
func Builtin(api, signature string) (Outline, error) {
	f, err := parse(api + "\n" + signature + "\n")
	if err != nil {
		return Outline{}, err
	}
	task := f.funcs()[len(f.funcs())-1]
	d := divider{reference: f, entry: task, entryFile: f, funcs: []*ast.FuncDecl{task}}
	return d.outline(reached(f.declarations(), task.Type)), nil
}

// ErrNoTask is the error of a reference with nothing for a student to write.
var ErrNoTask = errors.New("no exported function")

// Of outlines a reference, or the signature of a students' edition. The driver
// may be empty.
func Of(reference, driver string) (Outline, error) {
	f, err := parse(reference)
	if err != nil {
		return Outline{}, err
	}
	d := &divider{reference: f, entry: f.entry(), entryFile: f, funcs: []*ast.FuncDecl{f.entry()}}
	if driver != "" {
		driverFile, err := parse(driver)
		if err != nil {
			return Outline{}, err
		}
		d = driven(f, driverFile, uses{})
	}
	if d.entry == nil || len(d.funcs) == 0 {
		return Outline{}, ErrNoTask
	}
	return d.outline(d.divide()), nil
}

// OfFunctions outlines a reference of which students write the named functions. The first is the Entry.
func OfFunctions(reference string, names ...string) (Outline, error) {
	f, err := parse(reference)
	if err != nil {
		return Outline{}, err
	}
	d := &divider{reference: f, entryFile: f}
	for _, name := range names {
		i := slices.IndexFunc(f.funcs(), func(fn *ast.FuncDecl) bool { return fullName(fn) == name })
		if i < 0 {
			return Outline{}, ErrNoTask
		}
		d.funcs = append(d.funcs, f.funcs()[i])
	}
	d.entry = d.funcs[0]
	o := d.outline(d.divide())
	o.asked = names
	return o, nil
}

// Entry returns the name of the function to call in source, if there is one.
func Entry(source string) string {
	f, _ := parse(source)
	if fn := f.outermost(); fn != nil {
		return fn.Name.Name
	}
	return ""
}

type divider struct {
	reference, entryFile *file
	entry                *ast.FuncDecl
	funcs                []*ast.FuncDecl // that a student writes
	own                  []*declaration  // types that a student declares
	values               []*declaration  // constants and variables that a student declares
	uses                 uses
}

// divide returns the given declarations. With a driver, a type that has methods
// is the student's own, unless it is passed to the driver or returned from it.
func (d *divider) divide() []*declaration {
	all := d.reference.declarations()
	carried := reached(append(d.entryFile.declarations(), all...), d.entry.Type)
	var roots []ast.Node
	for _, decl := range all {
		name := decl.names[0]
		switch {
		case decl.spec == nil:
		case slices.ContainsFunc(d.funcs, func(fn *ast.FuncDecl) bool { return receiver(fn) == name }) && !slices.Contains(carried, decl):
			d.own = append(d.own, decl)
		case token.IsExported(name) || slices.Contains(carried, decl) || d.uses.names[name]:
			roots = append(roots, decl.node)
		}
	}
	for _, fn := range d.funcs {
		roots = append(roots, fn.Type)
	}
	for _, decl := range d.own {
		roots = append(roots, d.usedParts(decl.spec)...)
	}
	all = slices.DeleteFunc(all, func(decl *declaration) bool { return slices.Contains(d.own, decl) })
	d.values = d.usedValues(reached(all, roots...))
	for _, decl := range d.values {
		roots = append(roots, decl.node)
	}
	rest := slices.DeleteFunc(slices.Clone(all), func(decl *declaration) bool {
		return slices.ContainsFunc(d.values, decl.overlaps)
	})
	return reached(rest, roots...)
}

// reached returns the declarations that the roots need, and the exported
// constants of the types among them.
func reached(all []*declaration, roots ...ast.Node) []*declaration {
	needed := map[*declaration]bool{}
	for len(roots) > 0 {
		names := mentions(roots[0])
		root, isType := roots[0].(*ast.TypeSpec)
		roots = roots[1:]
		for _, decl := range all {
			named := slices.ContainsFunc(decl.names, func(name string) bool { return names[name] && name != "_" })
			constantOf := isType && decl.spec == nil && mentions(decl.node)[root.Name.Name] && slices.ContainsFunc(decl.names, token.IsExported)
			if !needed[decl] && (named || constantOf) {
				needed[decl] = true
				roots = append(roots, decl.node)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(decl *declaration) bool { return !needed[decl] })
}

// receiver returns the name of a method's type, or nothing for a function.
func receiver(fn *ast.FuncDecl) string {
	var name string
	if fn.Recv != nil && len(fn.Recv.List) > 0 {
		ast.Inspect(fn.Recv.List[0].Type, func(node ast.Node) bool {
			if ident, ok := node.(*ast.Ident); ok && name == "" {
				name = ident.Name
			}
			return true
		})
	}
	return name
}

func (d *divider) outline(given []*declaration) Outline {
	used := mentions(d.entryFile.File)
	var names, task, starter, wanted []string
	for _, decl := range d.own {
		names = append(names, decl.names[0])
		task = append(task, d.ownType(decl.spec))
		starter = append(starter, d.ownType(decl.spec))
	}
	task, starter = append(task, texts(d.values)...), append(starter, texts(d.values)...)
	for _, fn := range d.funcs {
		signature := d.reference.between(fn.Pos(), fn.Type.End())
		task, starter = append(task, signature), append(starter, stub(signature))
		if fn.Recv == nil && used[fn.Name.Name] {
			names, wanted = append(names, fn.Name.Name), append(wanted, signature)
		}
	}
	carried := given
	if d.entryFile != d.reference {
		carried = reached(append(d.entryFile.declarations(), given...), d.entry.Type)
	}
	join := func(parts []string) string { return strings.Join(parts, "\n\n") }
	return Outline{
		Name: append(names, "")[0], Entry: d.entry.Name.Name, Params: paramNames(d.entry),
		Given: join(texts(given)), Carried: join(texts(carried)), Task: join(task), Wanted: join(wanted), Starter: join(starter),
		files: []*file{d.reference, d.entryFile},
	}
}

func stub(signature string) string {
	return fmt.Sprintf("%s {\n\tpanic(%q) // Replace this line with your code.\n}", signature, Unwritten)
}

func texts(decls []*declaration) []string {
	var texts []string
	for _, decl := range decls {
		texts = append(texts, decl.text)
	}
	return texts
}

func paramNames(fn *ast.FuncDecl) []string {
	var names []string
	for _, field := range fn.Type.Params.List {
		for i := range max(1, len(field.Names)) {
			if len(field.Names) > 0 && field.Names[i].Name != "_" {
				names = append(names, field.Names[i].Name)
			} else {
				names = append(names, "arg"+strconv.Itoa(len(names)+1))
			}
		}
	}
	return names
}
