package engine

import (
	"fmt"
	"go/build"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// TestStandardLibraryExamples runs the offered packages' own examples, in place.
// testdata/examples.txt counts them, and names each that is left out.
func TestStandardLibraryExamples(t *testing.T) {
	t.Parallel()
	var account strings.Builder
	ran := 0
	for _, path := range stdlib.Offered() {
		fset := token.NewFileSet()
		for _, example := range examplesOf(t, fset, path) {
			if reason := runExample(t, fset, path, example); reason != "" {
				fmt.Fprintf(&account, "%s Example%s: %s\n", path, example.Name, reason)
			} else {
				ran++
			}
		}
	}
	if account.Len() == 0 && ran == 0 {
		t.Skip("this Go installation has no examples")
	}
	const file = "testdata/examples.txt"
	got := fmt.Sprintf("%d examples run. These are left out:\n\n%s", ran, &account)
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(strings.Split(read(t, file), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s (-want +got); if Go or the offered packages have changed, run with -update:\n%s", file, diff)
	}
}

func examplesOf(t *testing.T, fset *token.FileSet, path string) []*doc.Example {
	pkg, err := build.Import(path, "", build.FindOnly)
	if err != nil {
		t.Skip("this Go installation has no source:", err)
	}
	var examples []*doc.Example
	files, _ := filepath.Glob(filepath.Join(pkg.Dir, "*example*_test.go"))
	for _, name := range files {
		file, err := parser.ParseFile(fset, name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		examples = append(examples, doc.Examples(file)...)
	}
	return examples
}

// runExample returns the reason if the example cannot be run.
func runExample(t *testing.T, fset *token.FileSet, path string, example *doc.Example) (leftOut string) {
	switch {
	case example.Output == "" && !example.EmptyOutput:
		return "states no output"
	case example.Play == nil:
		return "is not a whole program"
	case strings.Contains(example.Output, "_test.go"):
		return "prints its own place in its file"
	case strings.Contains(example.Output, "_test."):
		return "prints the name of its own package"
	}
	var text strings.Builder
	if err := format.Node(&text, fset, example.Play); err != nil {
		t.Fatal(err)
	}
	program, problems := Compile(source(text.String()), testMemory)
	if program == nil {
		missing, _, found := strings.Cut(problems[0].Message, " is not offered")
		if !found {
			t.Errorf("%s: Example%s: %v", path, example.Name, problems[0])
		}
		return "needs " + missing
	}
	defer program.Close()
	lines := func(text string) []string {
		all := strings.Split(strings.TrimSpace(text), "\n")
		if example.Unordered {
			slices.Sort(all)
		}
		return all
	}
	var stdout, stderr strings.Builder
	program.Main(protocol.Streams{
		Args: []string{"example"}, Stdout: &stdout, Stderr: &stderr, System: protocol.System{Files: filesNamedIn(text.String(), path)},
	})
	if got := stdout.String(); !slices.Equal(lines(got), lines(example.Output)) {
		if strings.Contains(example.Output, "PST") {
			return "needs a local time zone"
		}
		t.Errorf("%s: Example%s printed\n%s%s\nwant\n%s", path, example.Name, got, &stderr, example.Output)
	}
	return ""
}

// filesNamedIn returns the files of a package's folder whose paths an example quotes.
func filesNamedIn(example, path string) (files []protocol.DataFile) {
	for i, name := range strings.Split(example, `"`) {
		if i%2 == 0 || !strings.HasPrefix(name, "testdata/") && !strings.HasSuffix(name, "_test.go") {
			continue
		}
		pkg, _ := build.Import(path, "", build.FindOnly)
		if text, err := os.ReadFile(filepath.Join(pkg.Dir, name)); err == nil {
			files = append(files, protocol.DataFile{Path: name, Text: string(text)})
		}
	}
	return files
}
