package slip

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// This file has the slips in imports, and keeps a file's imports in step with a fix.

func misplacedImport(s *study) []fix {
	line := s.here()
	if !line.at(0).is("import from") || line.index("import") < 0 {
		return nil
	}
	var paths []string
	for _, name := range line[1:] {
		if name.is("import as") {
			break
		}
		switch path := strings.Trim(name.text, "'"); {
		case name.tok == token.STRING:
			paths = append(paths, path)
		case path == "random":
			paths = append(paths, `"math/rand"`)
		case packageNamed(path) != "":
			paths = append(paths, strconv.Quote(packageNamed(path)))
		}
	}
	isLate := s.words.before(line[0].start).index("func") >= 0
	switch {
	case line.index("(") >= 0 && isLate:
		return onlyWords("Imports go at the top of the file, between the package line and the first function.")
	case line.index("(") >= 0:
		return onlyWords("Between the brackets, each import has quotes and a line of its own, with no commas.")
	case paths == nil:
		return silently("That is one of Python's modules, so remove this line. Go's packages have names such as strings, slices, maps and math.", s.removeLine(line[0].line))
	case isLate:
		moved := "import " + strings.Join(paths, "; import ")
		if s.words.before(line[0].start).index(paths[0]) >= 0 {
			return silently("Imports go at the top of the file, and this one is there already. Remove this line.", s.removeLine(line[0].line))
		}
		return silently(fmt.Sprintf("Imports go at the top of the file. Move %s up, under the package line.", moved), s.removeLine(line[0].line), insert(s.words.at(1).end, "; "+moved))
	case line[0].text == "from":
		return change("Go imports a whole package, with quotes, and puts its name before each use, as in math.Sqrt.", line.replace("import "+paths[0]))
	}
	return change("Each import names one package, with quotes.", line.replace("import "+strings.Join(paths, "\nimport ")))
}

func missingImport(s *study) []fix {
	name, selector := s.unknown(), around[*ast.SelectorExpr](s, s.offset)
	if name == nil || selector == nil || selector.X != name {
		return nil
	}
	pkg := strings.ToLower(name.Name)
	path, written := packageNamed(pkg), pkg+"."+capitalised(selector.Sel.Name)
	switch {
	case path == "":
		return nil
	case written == s.source(selector):
		return silently(fmt.Sprintf("To use package %s, put import %q under the package line.", pkg, path), s.addImport(path))
	}
	// The name may also be a variable that is not declared, such as list.
	return []fix{{why: "The names in a package begin with a capital letter.", edits: []edit{s.replace(selector, written)}, guess: !word{text: pkg}.is("math fmt strings slices sort os time strconv errors")}}
}

// inPackage finds a function of an imported package that lacks the package's name.
func (s *study) inPackage(name *ast.Ident) []fix {
	for _, spec := range s.file.Imports[:min(len(s.file.Imports), 6)] {
		path := strings.Trim(spec.Path.Value, `"`)
		if function := capitalised(name.Name); slices.Contains(s.exported(path), function) {
			return change(fmt.Sprintf("%s is in package %s, whose name goes before it.", function, stdlib.Name(path)), s.replace(name, stdlib.Name(path)+"."+function))
		}
	}
	return nil
}

func unusedImport(s *study) []fix {
	spec := around[*ast.ImportSpec](s, s.offset)
	if spec == nil || !s.says("and not used") {
		return nil
	}
	return silently(fmt.Sprintf("Go refuses an import that is never used. Remove %s until you need it.", spec.Path.Value), s.removeImport(spec))
}

func (s *study) removeImport(spec *ast.ImportSpec) edit {
	declaration := around[*ast.GenDecl](s, s.offsetOf(spec.Pos()))
	if declaration.Lparen.IsValid() {
		return s.replace(spec, "")
	}
	removal := s.replace(declaration, "")
	if before := s.words.before(removal.start).last(); before.text == ";" {
		removal.start = before.start
	}
	return removal
}

// importEdits adds the imports that some edits need, and removes those whose last use they remove.
func (s *study) importEdits(edits []edit, after words) (more []edit) {
	for _, e := range edits {
		for _, path := range s.lacking(e) {
			if !slices.Contains(more, s.addImport(path)) {
				more = append(more, s.addImport(path))
			}
		}
	}
	if s.file == nil {
		return more
	}
	for _, spec := range s.file.Imports {
		if name := stdlib.Name(strings.Trim(spec.Path.Value, `"`)); spec.Name == nil && s.words.index(name) >= 0 && after.index(name) < 0 {
			more = append(more, s.removeImport(spec))
		}
	}
	return more
}

// addImport uses the package line, so that the others keep their numbers.
func (s *study) addImport(path string) edit {
	return insert(s.words.at(1).end, "; import "+strconv.Quote(path))
}

// lacking returns the packages that an edit uses, and that the file does not import.
func (s *study) lacking(e edit) (paths []string) {
	ws := tokenise(e.text)
	for i, w := range ws {
		if w.tok != token.IDENT || ws.at(i+1).text != "." || ws.at(i-1).text == "." || s.lookup(w.text, e.start) != nil {
			continue
		}
		if path := packageNamed(w.text); path != "" && ws.at(i+2).text != "" && token.IsExported(ws[i+2].text) && s.words.index(strconv.Quote(path)) < 0 {
			paths = append(paths, path)
		}
	}
	return paths
}

// packageNamed returns the import path of the first offered package with that name.
func packageNamed(name string) string {
	for _, path := range stdlib.Offered() {
		if stdlib.Name(path) == name && path != "crypto/rand" { // a beginner wants math/rand
			return path
		}
	}
	return ""
}

// importNote tells how the imports of a file have changed.
func importNote(before, after string) (note string) {
	had, has := importsOf(before), importsOf(after)
	added := slices.DeleteFunc(slices.Sorted(slices.Values(has)), func(path string) bool { return slices.Contains(had, path) })
	if len(added) > 0 {
		note = "\nPut import " + strings.Join(slices.Compact(added), " and import ") + " under the package line."
	}
	for _, path := range had {
		if !slices.Contains(has, path) {
			note += fmt.Sprintf("\nThen remove the import of %s, which is no longer used.", path)
		}
	}
	return note
}

// importsOf returns quoted paths, or none if the imports themselves are wrong.
func importsOf(text string) (paths []string) {
	if file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly); err == nil {
		for _, spec := range file.Imports {
			paths = append(paths, spec.Path.Value)
		}
	}
	return paths
}
