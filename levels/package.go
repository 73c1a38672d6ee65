package levels

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/internal/sorting"
)

// The folders that have a meaning of their own in the folder of a package level.
const (
	ModelFolder   = "_model"   // the model solution
	ImportsFolder = "_imports" // other packages, each under its import path
	ParentFolder  = "_parent"  // data that the tests find in the folder above
)

// A Folder is the Go package of a level of kind package.
type Folder struct {
	Pos Pos
	// Name is that of the package clause. Path and GoVersion ("1.21") come from the
	// go.mod, and are empty without one.
	Name, Path, GoVersion string
	Files                 []File // sorted by name
	// Shares lists the names of the tests that a solution may use or declare again.
	Shares []string
	// Skips lists the tests that a right solution skips. It is nil if the level does not say.
	Skips []string
	// From is where "judge level import" found the package.
	From string
}

// A File is one file of a Folder.
type File struct {
	Name string // from the top of the folder, with slashes
	Role Role
	Text string
	Pos  Pos // of the first character
}

// A Role is what a file of a package level is for.
type Role string

// The roles.
const (
	StarterFile Role = "starter" // students begin with it
	GivenFile   Role = "given"   // Go of the package that students cannot change
	TestFile    Role = "test"
	ModelFile   Role = "model"
	HelperFile  Role = "helper" // Go of another package
	DataFile    Role = "data"   // all else: testdata, go.mod and so on
)

// With returns the files that have one of the roles.
func (f *Folder) With(roles ...Role) []File {
	return slices.DeleteFunc(slices.Clone(f.Files), func(file File) bool { return !slices.Contains(roles, file.Role) })
}

// DataPath returns the path by which the tests find a file of the folder: "../in.txt" for "_parent/in.txt".
func DataPath(name string) string {
	if rest, ok := strings.CutPrefix(name, ParentFolder+"/"); ok {
		return "../" + DataPath(rest)
	}
	return name
}

// roleOf is empty for a file that has no use.
func roleOf(name string) Role {
	dir, isTest := path.Dir(name), strings.HasSuffix(name, "_test.go")
	top, _, _ := strings.Cut(name, "/")
	switch isGo := path.Ext(name) == ".go"; {
	case top == ModelFolder && isGo && !isTest && dir == top:
		return ModelFile
	case top == ModelFolder:
		return ""
	case top == ParentFolder || slices.Contains(strings.Split(dir, "/"), "testdata"):
		return DataFile
	case path.Base(name)[0] == '.' || path.Base(name)[0] == '_' || top != ImportsFolder && strings.ContainsAny(top[:1], "._"):
		return ""
	case !isGo:
		return DataFile
	case dir == "." && isTest:
		return TestFile
	case dir == ".":
		return StarterFile
	case isTest:
		return ""
	}
	return HelperFile
}

// testsIn returns the tests and fuzz tests of a file, and then the examples that state an output.
func testsIn(file *ast.File) (names []string) {
	for _, decl := range file.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if ok && fn.Recv == nil && (isTestName(fn.Name.Name, "Test") && !takesM(fn) || isTestName(fn.Name.Name, "Fuzz")) {
			names = append(names, fn.Name.Name)
		}
	}
	examples := doc.Examples(file)
	sorting.Sort(examples, func(a, b *doc.Example) int { return a.Order - b.Order })
	for _, example := range examples {
		if example.Output != "" || example.EmptyOutput {
			names = append(names, "Example"+example.Name)
		}
	}
	return names
}

func isTestName(name, prefix string) bool {
	rest, ok := strings.CutPrefix(name, prefix)
	next, _ := utf8.DecodeRuneInString(rest)
	return ok && !unicode.IsLower(next)
}

// takesM tells the TestMain that starts the tests from a test of func main.
func takesM(fn *ast.FuncDecl) (found bool) {
	ast.Inspect(fn.Type, func(n ast.Node) bool {
		name, ok := n.(*ast.Ident)
		found = found || ok && name.Name == "M"
		return true
	})
	return found && fn.Name.Name == "TestMain"
}

// packageClause returns the name of a file's package, or nothing.
func packageClause(text string) string {
	tree, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly)
	return tree.Name.Name
}
