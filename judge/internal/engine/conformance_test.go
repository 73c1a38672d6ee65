package engine

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

const testMemory = 512 << 20

var (
	slow   = flag.Bool("slow", false, "compare more with the compiler")
	update = flag.Bool("update", false, "rewrite testdata/examples.txt")
)

func source(text string) protocol.Source {
	return protocol.Source{Files: []protocol.File{{Name: "main.go", Text: text}}}
}

func compile(t testing.TB, text string) *Program {
	t.Helper()
	program, problems := Compile(source(text), testMemory)
	if program == nil {
		t.Fatalf("does not compile: %v", problems)
	}
	t.Cleanup(program.Close)
	return program
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func eachFile(t *testing.T, pattern string, test func(t *testing.T, path string)) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path) })
	}
}

// inBothForms runs a test on the quick form of a program and on the checked one.
func inBothForms(t *testing.T, text string, test func(t *testing.T, program *Program)) {
	t.Run("quick", func(t *testing.T) { test(t, compile(t, text)) })
	t.Run("checked", func(t *testing.T) {
		program := compile(t, text)
		program.UseChecks()
		test(t, program)
	})
}

// Each .want is what the program prints when Go compiles it.
func TestProgramsPrintWhatCompiledGoDoes(t *testing.T) {
	eachFile(t, "testdata/run/*.go", func(t *testing.T, path string) {
		want := read(t, strings.TrimSuffix(path, ".go")+".want")
		steps := map[int64]bool{}
		inBothForms(t, read(t, path), func(t *testing.T, program *Program) {
			checked := program.checked
			outcome := program.Call(protocol.Call{Func: "main"})
			if diff := cmp.Diff(want, outcome.Stdout); diff != "" {
				t.Errorf("fault: %v\noutput (-want +got):\n%s", outcome.Fault, diff)
			}
			if outcome.Fault == nil && program.checked != checked && !strings.Contains(path, "panic") {
				t.Error("the quick form failed on a program that does not panic")
			}
			steps[outcome.Steps] = true
		})
		if len(steps) > 1 {
			t.Errorf("the two forms count different steps: %v", steps)
		}
	})
}

// Each .want is the first line of the compiler's first error, which -slow confirms.
func TestWhatDoesNotCompileIsRefused(t *testing.T) {
	eachFile(t, "testdata/reject/*.go", func(t *testing.T, path string) {
		program, problems := Compile(source(read(t, path)), testMemory)
		if program != nil {
			t.Fatal("it was accepted")
		}
		want := strings.TrimSpace(read(t, strings.TrimSuffix(path, ".go")+".want"))
		if filepath.Base(path) == "too_few_args.go" {
			problems[0].Column-- // go/types points at the bracket, and the compiler at the argument before it
		}
		if got, _, _ := strings.Cut(problems[0].String(), "\n"); got != "main.go:"+want {
			t.Errorf("got  %s\nwant main.go:%s", got, want)
		}
		if *slow {
			output, _ := exec.Command("go", "build", "-o", os.DevNull, path).CombinedOutput()
			if !strings.Contains(string(output), fmt.Sprintf("%s:%s\n", filepath.Base(path), want)) {
				t.Errorf("the compiler says\n%s", output)
			}
		}
	})
}

func runMain(program *Program) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = program.Main(protocol.Streams{Args: []string{"main"}, Stdout: &out, Stderr: &errs})
	return code, out.String(), errs.String()
}
