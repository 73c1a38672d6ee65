package engine

import (
	"fmt"
	"go/importer"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

func isOffered(path, name string) bool {
	if path == "os" {
		return slices.Contains([]string{"Stdin", "Stdout", "Stderr", "Args", "Exit"}, name)
	}
	return path != "sync/atomic" || name == "Pointer" || !strings.HasSuffix(name, "Pointer") // those need unsafe
}

// TestLibrariesAreWhole checks that every name of an offered package, as the
// toolchain has it, compiles, is bound, and has the right type.
func TestLibrariesAreWhole(t *testing.T) {
	for _, path := range stdlib.Offered() {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			pkg, err := importer.Default().Import(path)
			if err != nil {
				t.Fatal(err)
			}
			var program, want strings.Builder
			fmt.Fprintf(&program, "package main\nimport (out \"fmt\"; lib %q)\nfunc main() {\n", path)
			show := func(expression string, typ types.Type) {
				fmt.Fprintf(&program, "out.Printf(\"%%T\\n\", %s)\n", expression)
				fmt.Fprintln(&want, layout.Spell(typ))
			}
			for _, name := range pkg.Scope().Names() {
				if object := pkg.Scope().Lookup(name); object.Exported() && isOffered(path, name) {
					mention(&program, object, show)
				}
			}
			code, got, stderr := runMain(compile(t, program.String()+"out.Print()\n}"))
			if code != 0 || got != want.String() {
				t.Errorf("exit code %d: %s\ngot:\n%s\nwant:\n%s", code, stderr, got, &want)
			}
		})
	}
}

func mention(program *strings.Builder, object types.Object, show func(string, types.Type)) {
	name := "lib." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		if strings.HasPrefix(object.Name(), "MaxUint") {
			name = "uint64(" + name + ")"
		}
		fmt.Fprintf(program, "_ = %s\n", name)
	case *types.Var:
		show("&"+name, types.NewPointer(object.Type()))
	case *types.Func:
		if params := object.Signature().TypeParams(); params.Len() == 0 {
			show(name, object.Type())
		} else {
			fmt.Fprintf(program, "_ = any(%s[%s])\n", name, typeArguments(params))
		}
	case *types.TypeName:
		named := object.Type().(*types.Named)
		for method := range named.Methods() {
			if method.Exported() && named.TypeParams().Len() == 0 {
				show("new("+name+")."+method.Name(), method.Type())
			}
		}
	}
}

// typeArguments instantiates a generic function on int.
func typeArguments(params *types.TypeParamList) string {
	var args []string
	for param := range params.TypeParams() {
		switch constraint := param.Constraint().String(); {
		case strings.HasPrefix(constraint, "~[]"):
			args = append(args, "[]int")
		case strings.HasPrefix(constraint, "~map"):
			args = append(args, "map[int]int")
		case constraint == "error":
			args = append(args, "error")
		default:
			args = append(args, "int")
		}
	}
	return strings.Join(args, ", ")
}
