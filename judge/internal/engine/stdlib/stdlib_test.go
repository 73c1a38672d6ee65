package stdlib

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"testing"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// A misspelt name in a table would otherwise be ignored in silence.
func TestTablesNameOnlyWhatTheirPackagesDeclare(t *testing.T) {
	for _, path := range Offered() {
		pkg, _ := Lookup(path)
		table := pkg.Table(struct{ bind.Runtime }{})
		declared := map[string]bool{}
		for _, text := range pkg.Files {
			file, err := parser.ParseFile(token.NewFileSet(), path, text, 0)
			if err != nil {
				t.Fatal(err)
			}
			for _, d := range Declarations(file) {
				fn, isFunc := d.Decl.(*ast.FuncDecl)
				if d.Method {
					d.Name += "." + fn.Name.Name
				} else if isFunc && fn.Body == nil && pkg.Symbol(d.Name) == nil && table.Funcs[d.Name] == nil {
					t.Errorf("%s.%s has no body and no native code", path, d.Name)
				}
				declared[d.Name] = !isFunc || fn.Body == nil
			}
		}
		for _, name := range slices.Concat(keys(table.Funcs), keys(table.Vars), keys(table.Costs), keys(table.Causes)) {
			if !declared[name] {
				t.Errorf("the table of %s lists %s, which is not declared or has a body", path, name)
			}
		}
	}
}

func keys[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }
