package engine

import (
	"go/build"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// TestStandardLibraryExamples runs, in place, the examples of the offered
// packages that need nothing else.
func TestStandardLibraryExamples(t *testing.T) {
	ran := 0
	for _, path := range stdlib.Offered() {
		pkg, err := build.Import(path, "", build.FindOnly)
		if err != nil {
			t.Skip("this Go installation has no source:", err)
		}
		files, _ := filepath.Glob(filepath.Join(pkg.Dir, "example*_test.go"))
		for _, name := range files {
			fset := token.NewFileSet()
			file, err := parser.ParseFile(fset, name, nil, parser.ParseComments)
			if err != nil {
				t.Fatal(err)
			}
			for _, example := range doc.Examples(file) {
				var text strings.Builder
				if example.Play == nil || example.Output == "" || example.Unordered || format.Node(&text, fset, example.Play) != nil {
					continue
				}
				if strings.Contains(text.String(), "LoadLocation") || strings.Contains(example.Output, "PST") || strings.Contains(example.Output, "_test.go") {
					continue // it needs time zones, or its own place in its file
				}
				program, problems := Compile(source(text.String()), testMemory)
				if program == nil && strings.Contains(problems[0].Message, "is not offered") {
					continue
				}
				ran++
				_, got, stderr := runMain(compile(t, text.String()))
				if strings.TrimSpace(got) != strings.TrimSpace(example.Output) {
					t.Errorf("%s: Example%s printed\n%s%s\nwant\n%s", path, example.Name, got, stderr, example.Output)
				}
			}
		}
	}
	if t.Logf("ran %d examples", ran); ran == 0 {
		t.Skip("this Go installation has no examples")
	}
}
