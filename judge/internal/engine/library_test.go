package engine

import (
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/internal/goapi"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// TestLibrariesAreWhole checks that every name of an offered package, as the
// toolchain has it, compiles and is bound, and that the compiler agrees on its
// type and, for a constant, on its value.
func TestLibrariesAreWhole(t *testing.T) {
	t.Parallel()
	const separator = "=====\n"
	std, err := goapi.Importer(stdlib.Offered())
	if err != nil {
		t.Fatal(err)
	}
	var imports, statements []string
	for i, path := range stdlib.Offered() {
		alias := fmt.Sprint("lib", i)
		imports = append(imports, fmt.Sprintf("import %s %q\n", alias, path))
		statements = append(statements, showAll(t, std, path, alias)+fmt.Sprintf("out.Print(%q)\n", separator))
	}
	program := func(from, to int) string {
		return "package main\nimport out \"fmt\"\n" + strings.Join(imports[from:to], "") + "func main() {\n" + strings.Join(statements[from:to], "") + "}"
	}
	want := strings.SplitAfter(compiledText(t, program(0, len(imports))), separator)
	for i, path := range stdlib.Offered() {
		code, got, stderr := runMain(compile(t, program(i, i+1)))
		if diff := cmp.Diff(strings.Split(want[i], "\n"), strings.Split(got, "\n")); diff != "" || code != 0 {
			t.Errorf("%s: exit code %d\n%s\noutput (-compiled +judge):\n%s", path, code, stderr, diff)
		}
	}
}

// showAll returns statements that print something of each name in a package.
func showAll(t *testing.T, std types.Importer, path, alias string) string {
	pkg, err := std.Import(path)
	if err != nil {
		t.Fatal(err)
	}
	var statements strings.Builder
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() && !stdlib.Omits(path, name) {
			format := "%s %T\n"
			if _, isConstant := object.(*types.Const); isConstant && path != "runtime" { // whose constants describe one machine
				format = "%s %T %[2]v\n"
			}
			for _, use := range uses(object, alias+"."+name) {
				fmt.Fprintf(&statements, "out.Printf(%q, %q, %s)\n", format, use, use)
			}
		}
	}
	return statements.String()
}

// uses returns expressions that refer to an object, or to each of its methods.
func uses(object types.Object, name string) []string {
	switch object := object.(type) {
	case *types.Const:
		if value := object.Val(); value.Kind() == constant.Int && constant.Compare(value, token.GTR, constant.MakeInt64(math.MaxInt64)) {
			name = "uint64(" + name + ")"
		}
	case *types.Var:
		if object.Name() != "NoBody" { // which is an io.ReadCloser here, and holds Go's own value
			name = "&" + name
		}
	case *types.Func:
		name += typeArguments(object.Signature().TypeParams())
	case *types.TypeName:
		named := types.Unalias(object.Type()).(*types.Named)
		if iface, ok := named.Underlying().(*types.Interface); ok && !iface.IsMethodSet() {
			return nil // a constraint has no values
		}
		name = "new(" + name + typeArguments(named.TypeParams()) + ")"
		all := []string{name}
		for method := range named.Methods() {
			if method.Exported() && !stdlib.Omits(named.Obj().Pkg().Path(), named.Obj().Name()+"."+method.Name()) {
				all = append(all, name+"."+method.Name())
			}
		}
		return all
	}
	return []string{name}
}

// typeArguments instantiates a generic function or type on int.
func typeArguments(params *types.TypeParamList) string {
	if params.Len() == 0 {
		return ""
	}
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
	return "[" + strings.Join(args, ", ") + "]"
}
