package typecheck

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A driver is the main package that starts the tests.
type driver struct {
	imports  []string
	testMain string
	funcs    []testFunc
	hasFlags bool // the program imports flag, so it could tell whether the tests have any
}

type testFunc struct {
	protocol.TestFunc
	start string // the statement that starts it
}

// driverFile is the name of its one file.
const driverFile = "_testmain.go"

var testKinds = []protocol.TestKind{protocol.Test, protocol.Fuzz, protocol.Example, protocol.Benchmark}

// findTests adds to d the tests of one package, whose syntax is in pkg.
func (c *checker) findTests(d *driver, src protocol.Package, pkg *Package) {
	alias := fmt.Sprint("p", len(d.imports))
	d.imports = append(d.imports, src.Path)
	for i, file := range src.Files {
		if !file.IsTest() || c.problems != nil {
			continue
		}
		examples := examplesOf(file)
		for _, decl := range pkg.Files[i].Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil {
				c.addTest(d, fn, alias+"."+fn.Name.Name, examples[fn.Name.Name])
			}
		}
	}
}

// addTest does nothing for a function that is no test. ref is the driver's name for fn.
func (c *checker) addTest(d *driver, fn *ast.FuncDecl, ref string, example *doc.Example) {
	name, at := fn.Name.Name, c.Position(fn.Pos())
	kind := kindOf(name)
	var start string
	switch letter := string(kind[:min(1, len(kind))]); {
	case kind == "" || kind == protocol.Example && example == nil:
		return
	case kind == protocol.Example:
		start = fmt.Sprintf("testing.DriverExample(root, %q, %s, %q, %t)", name, ref, example.Output, example.Unordered)
	case name == "TestMain" && takes(fn, "M"):
		if d.testMain != "" {
			c.errorf(fn.Pos(), "multiple definitions of TestMain")
		}
		d.testMain = ref
		return
	case !takes(fn, letter):
		if name == "TestMain" {
			letter = "M"
		}
		c.errorf(fn.Pos(), "wrong signature for %s, must be: func %[1]s(%s *testing.%s)", name, strings.ToLower(letter), letter)
	case kind == protocol.Test:
		start = fmt.Sprintf("root.Run(%q, %s)", name, ref)
	default:
		start = fmt.Sprintf("testing.Driver%s(root, %q, %s)", kind, name, ref)
	}
	d.funcs = append(d.funcs, testFunc{protocol.TestFunc{Name: name, Kind: kind, File: at.Filename, Line: at.Line}, start})
}

// kindOf is empty for a name such as Testify, which goes on in lower case.
func kindOf(name string) protocol.TestKind {
	for _, kind := range testKinds {
		rest, ok := strings.CutPrefix(name, string(kind))
		if next, _ := utf8.DecodeRuneInString(rest); ok && !unicode.IsLower(next) {
			return kind
		}
	}
	return ""
}

// takes reports whether fn has the look of a func(*testing.T), or of the same for another type.
func takes(fn *ast.FuncDecl, typeName string) bool {
	if t := fn.Type; t.TypeParams != nil || t.Results.NumFields() > 0 || t.Params.NumFields() != 1 {
		return false
	}
	param := types.ExprString(fn.Type.Params.List[0].Type)
	return param == "*"+typeName || param[0] == '*' && strings.HasSuffix(param, "."+typeName)
}

// examplesOf returns the examples that state an output, by the names of their functions.
func examplesOf(file protocol.File) map[string]*doc.Example {
	if !strings.Contains(file.Text, string(protocol.Example)) {
		return nil
	}
	text := file.Text
	if lacksClause(file) {
		text = "package main;" + text
	}
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.ParseComments|parser.SkipObjectResolution) // it has parsed before
	examples := map[string]*doc.Example{}
	for _, example := range doc.Examples(tree) {
		if example.Output != "" || example.EmptyOutput {
			examples[string(protocol.Example)+example.Name] = example
		}
	}
	return examples
}

func (d *driver) list() (all []protocol.TestFunc) {
	for _, kind := range testKinds {
		for _, fn := range d.funcs {
			if fn.Kind == kind {
				all = append(all, fn.TestFunc)
			}
		}
	}
	return all
}

// source writes the driver. It names only the kinds of test that are there, so that no more is compiled.
func (d *driver) source(statements int, benchmarks bool) string {
	starters := func(kinds ...protocol.TestKind) string {
		var text strings.Builder
		for _, kind := range kinds {
			funcs := slices.DeleteFunc(slices.Clone(d.funcs), func(fn testFunc) bool { return fn.Kind != kind })
			if len(funcs) == 0 || kind == protocol.Benchmark && !benchmarks {
				continue
			}
			text.WriteString("func(root *testing.T) {\n")
			for _, fn := range funcs {
				text.WriteString(fn.start + "\n")
			}
			text.WriteString("},\n")
		}
		return "[]func(*testing.T){\n" + text.String() + "}"
	}
	defineFlags, parseFlags := "", "nil"
	if d.hasFlags {
		defineFlags, parseFlags = "testing.Init(); ", "testing.DriverParseFlags"
	}
	call := fmt.Sprintf("%stesting.DriverMain(%s, %s, %d, %s, %s)", defineFlags, cmp.Or(d.testMain, "nil"), parseFlags,
		statements, starters(protocol.Test, protocol.Fuzz), starters(protocol.Example, protocol.Benchmark))
	var imports strings.Builder
	for i, path := range d.imports {
		fmt.Fprintf(&imports, "import p%d %q\n", i, path)
	}
	return fmt.Sprintf("package main\nimport \"testing\"\n%sfunc %s() { %s }\n", &imports, protocol.TestsFunc, call)
}
