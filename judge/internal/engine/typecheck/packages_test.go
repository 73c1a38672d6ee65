package typecheck

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func TestProgramsOfSeveralPackages(t *testing.T) {
	pkg := func(owner protocol.Owner) func(string, ...string) protocol.Package {
		return func(path string, texts ...string) protocol.Package {
			p := protocol.Package{Path: path, Owner: owner}
			for _, text := range texts {
				p.Files = append(p.Files, protocol.File{Name: path + ".go", Text: text})
			}
			return p
		}
	}
	student, level := pkg(protocol.Student), pkg(protocol.Level)
	type packages = []protocol.Package
	for name, test := range map[string]struct {
		packages packages
		want     string
	}{
		"right":               {packages{student("m/a", "package a; var X = 1")}, ""},
		"unused and broken":   {packages{student("m/a", "package a; var X = 1"), student("m/b", "?")}, ""},
		"no clause":           {packages{level("m/a", "var X = y", "package a; var y = 1")}, ""},
		"own name is allowed": {packages{student("m/a", `package a; import "m/slices"; var X = slices.Max`), student("m/slices", "package slices; var Max = 1")}, ""},
		"the level may sort":  {packages{level("m/a", `import "sort"; var X, Y = sort.Ints, max(1, 2)`)}, ""},

		"missing":            {nil, `main.go:1:22: package "m/a" is not offered`},
		"misspelt":           {packages{student("m/aa", "package a")}, `main.go:1:22: there is no package "m/a"; did you mean "m/aa"?`},
		"cycle":              {packages{student("m/a", `package a; import "m/b"`), student("m/b", `package b; import "m/a"`)}, "m/b.go:1:19: import cycle not allowed: m/a imports m/b imports m/a"},
		"imports itself":     {packages{student("m/a", `package a; import "m/a"`)}, "m/a.go:1:19: import cycle not allowed: m/a imports m/a"},
		"a program":          {packages{student("m/a", "package main; var X = 1")}, `main.go:1:22: import "m/a" is a program`},
		"syntax":             {packages{student("m/a", "var X = 1")}, "m/a.go:1:1: syntax error"},
		"type error":         {packages{student("m/a", "package a; var Y = z")}, "m/a.go:1:20: undefined: z"},
		"two names":          {packages{student("m/a", "package a; var X = 1", "package b")}, "m/a.go:1:1: package b; expected package a"},
		"no body":            {packages{student("m/a", "package a; func X()")}, "m/a.go:1:17: missing function body"},
		"forbidden package":  {packages{student("m/a", `package a; import "sort"; var X = sort.Ints`)}, "m/a.go:1:19: this level does not allow package sort"},
		"forbidden function": {packages{student("m/a", "package a; var X = max(1, 2)")}, "m/a.go:1:20: this level does not allow max"},
		"a standard path":    {packages{level("m/a", "var X = 1"), student("fmt", "package fmt")}, `main.go: there cannot be a package "fmt"`},
		"an odd path":        {packages{level("m/a", "var X = 1"), student("$ssa", "package s")}, `main.go: there cannot be a package "$ssa"`},
		"twice":              {packages{level("m/a", "var X = 1"), level("m/a", "var X = 2")}, `main.go: there cannot be a package "m/a"`},
		"empty":              {packages{student("m/a")}, `main.go: there cannot be a package "m/a": it has no Go files`},
	} {
		_, problems := Check(protocol.Source{
			Files:    []protocol.File{{Name: "main.go", Text: `package main; import "m/a"; var _ = a.X`}},
			Packages: test.packages,
			Forbid:   []string{"sort", "slices.Max", "max"},
		})
		if test.want == "" && len(problems) > 0 || test.want != "" && (len(problems) != 1 || !strings.HasPrefix(problems[0].String(), test.want)) {
			t.Errorf("%s: got %q, want %q", name, problems, test.want)
		}
	}
}
