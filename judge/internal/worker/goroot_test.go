package worker

import (
	"bytes"
	"context"
	"flag"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

// knownFailures are the tests of Go's own suite that we do not pass, each with
// what we say instead. docs/go.md gives the causes.
var knownFailures = map[string]string{
	"env.go":              "PATH is empty",
	"peano.go":            "stack overflow",
	"typeparam/nested.go": "4,7: main.T[main.U[int]]",
}

// suiteSize is how many tests of the default folders can be run. docs/go.md gives the figure.
const suiteSize = 303

// slowTests take seconds each in an interpreter.
var slowTests = []string{"ken/divconst.go", "ken/modconst.go", "divmod.go", "copy.go", "peano.go"}

// TestGoSuite runs, in place, the "// run" tests that come with the Go
// installation and import only offered packages. Without -slow it runs every eighth.
func TestGoSuite(t *testing.T) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	suite := filepath.Join(strings.TrimSpace(string(goroot)), "test")
	if _, missing := os.Stat(filepath.Join(suite, "ken")); err != nil || missing != nil {
		t.Skip("this Go installation has no test folder")
	}
	found := 0
	var ran, passed atomic.Int64
	t.Cleanup(func() { t.Logf("passed %d of %d", passed.Load(), ran.Load()) })
	for _, folder := range strings.Split(*suiteFolders, ",") {
		paths, _ := filepath.Glob(filepath.Join(suite, folder, "*.go"))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if !isRunnable(path, text) {
				continue
			}
			name := filepath.ToSlash(filepath.Join(folder, filepath.Base(path)))
			if found++; !*slow && (found%8 != 0 || slices.Contains(slowTests, name)) {
				continue
			}
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				ran.Add(1)
				want, _ := os.ReadFile(strings.TrimSuffix(path, ".go") + ".out") // most print nothing
				code, got := runForSuite(t, name, string(text))
				complaint, known := knownFailures[name]
				switch {
				case code == 0 && got == string(want):
					if passed.Add(1); known {
						t.Error("it passes, so take it off the list of known failures")
					}
				case !known || !strings.Contains(got, complaint):
					t.Errorf("exit code %d, and printed:\n%.600s", code, got)
				}
			})
		}
	}
	if *suiteFolders == flag.Lookup("suite").DefValue && found != suiteSize {
		t.Errorf("%d tests can be run, and not %d; if Go or the offered packages have changed, correct that figure", found, suiteSize)
	}
}

var (
	suiteFolders = flag.String("suite", ".,ken,chan,interface,typeparam", "the folders of Go's test suite to run")
	patience     = flag.Duration("patience", 5*time.Minute, "how long one test of Go's suite may take")
	slow         = flag.Bool("slow", false, "run all of Go's suite")
)

var runtimeName = regexp.MustCompile(`\bruntime\.(\w+)`)

func isRunnable(path string, text []byte) bool {
	if first, _, _ := bytes.Cut(text, []byte("\n")); strings.TrimSpace(string(first)) != "// run" {
		return false
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ImportsOnly)
	if match, _ := build.Default.MatchFile(filepath.Split(path)); err != nil || !match {
		return false
	}
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); !stdlib.IsOffered(imported) {
			return false
		}
	}
	// Tests of the collector and of machine code are not tests of the language.
	return !bytes.Contains(text, []byte("debug.SetGCPercent")) && !slices.ContainsFunc(runtimeName.FindAllSubmatch(text, -1), func(use [][]byte) bool {
		return string(use[1]) == "SetFinalizer" || string(use[1]) == "FuncForPC" || stdlib.Omits("runtime", string(use[1]))
	})
}

func runForSuite(t *testing.T, name, text string) (int, string) {
	ctx, cancel := context.WithTimeout(t.Context(), *patience)
	defer cancel()
	var output bytes.Buffer
	code, err := Run(ctx, []protocol.File{{Name: name, Text: text}}, protocol.Streams{Args: []string{name}, Stdout: &output, Stderr: &output}, noAdvice{})
	if err != nil {
		t.Fatal(err)
	}
	return code, output.String()
}
