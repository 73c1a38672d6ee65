package engine

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/internal/randprog"
)

// compiled returns what the program in a file prints when Go compiles it.
func compiled(t *testing.T, path string) string {
	t.Helper()
	cmd := exec.Command("go", "run", "-ldflags=-s -w", filepath.Base(path))
	cmd.Dir = filepath.Dir(path)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("go run %s: %v\n%s", path, err, &stderr)
	}
	return string(stdout)
}

func compiledText(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return compiled(t, path)
}

func TestFormattingPanicsAndLibrariesMatchTheCompiler(t *testing.T) {
	eachFile(t, "testdata/compare/*.go", func(t *testing.T, path string) {
		if strings.HasSuffix(path, "_linux.go") && runtime.GOOS != "linux" {
			t.Skip("the judge behaves as Linux does")
		}
		t.Parallel()
		want := strings.ReplaceAll(compiled(t, path), filepath.Base(path), "main.go")
		inBothForms(t, read(t, path), func(t *testing.T, program *Program) {
			code, got, stderr := runMain(program)
			if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" || code != 0 {
				t.Errorf("exit code %d\n%s\noutput (-compiled +judge):\n%s", code, stderr, diff)
			}
		})
	})
}

var (
	programs  = flag.Int("programs", 15, "how many random programs to compare with the compiler; ten times as many with -slow")
	firstSeed = flag.Uint64("first", 0, "the seed of the first random program")
)

func TestRandomProgramsMatchTheCompiler(t *testing.T) {
	const batch = 100 // programs that are compiled as one
	count := *programs
	if *slow {
		count *= 10
	}
	for done := 0; done < count; done += batch {
		first := *firstSeed + uint64(done)
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			t.Parallel()
			for i, want := range compiledBatch(t, first, min(batch, count-done)) {
				seed := first + uint64(i)
				checkRandom(t, seed, want)
			}
		})
	}
}

func checkRandom(t *testing.T, seed uint64, want string) {
	program, problems := Compile(source(randprog.Prelude+randprog.Program("main", seed)), testMemory)
	if program == nil {
		t.Fatalf("seed %d: %v", seed, problems)
	}
	defer program.Close()
	for range 2 {
		checked := program.checked
		code, got, stderr := runMain(program)
		if diff := cmp.Diff(want, got); diff != "" || code != 0 || program.checked != checked {
			t.Errorf("seed %d, checked %t: exit code %d\n%s\noutput (-compiled +judge):\n%s", seed, checked, code, stderr, diff)
		}
		if checked {
			return
		}
		program.UseChecks()
	}
}

func compiledBatch(t *testing.T, first uint64, count int) []string {
	const separator = "=====\n"
	var functions, calls strings.Builder
	for seed := first; seed < first+uint64(count); seed++ {
		name := fmt.Sprint("program", seed)
		functions.WriteString(randprog.Program(name, seed))
		fmt.Fprintf(&calls, "%s(); fmt.Print(%q)\n", name, separator)
	}
	return strings.Split(compiledText(t, randprog.Prelude+functions.String()+"func main() {\n"+calls.String()+"}\n"), separator)[:count]
}
