package gotest_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/internal/testkit/exercism"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/gopkg"
)

var (
	slow        = flag.Bool("slow", false, "compare judge test with go test")
	exercismDir = flag.String("exercism", "", "a checkout of github.com/exercism/go, for -slow")
	courseDir   = flag.String("course", "testdata/habits", "any folder of packages with tests, for -slow")
	cacheDir    = flag.String("cache", "", "a folder in which to keep what go test says")
	patience    = flag.Duration("patience", 10*time.Minute, "how long judge test may take for one package")
)

// TestHabits runs tests that pass under go test, as -slow confirms.
func TestHabits(t *testing.T) {
	var output strings.Builder
	passed, err := judge.RunTests(t.Context(), []string{"testdata/habits/..."}, judge.TestOptions{Stdout: &output, Stderr: &output})
	if !passed || err != nil || strings.Count(output.String(), "ok  ") != 3 {
		t.Errorf("%v\n%s", err, &output)
	}
}

func TestExercismAgreesWithGo(t *testing.T) {
	if !*slow || *exercismDir == "" {
		t.Skip("needs -slow and -exercism")
	}
	exercises, err := exercism.Read(*exercismDir)
	if err != nil {
		t.Fatal(err)
	}
	var examples, stubs tally
	for _, exercise := range exercises {
		t.Run(exercise.Name, func(t *testing.T) {
			solved := t.TempDir()
			if err := exercise.WriteSolved(solved); err != nil {
				t.Fatal(err)
			}
			examples.compare(t, solved)
			stubs.compare(t, exercise.Dir)
		})
	}
	t.Logf("examples: %v\nstubs: %v", examples, stubs)
}

func TestCourseAgreesWithGo(t *testing.T) {
	if !*slow {
		t.Skip("needs -slow")
	}
	dirs, err := gopkg.Below(*courseDir)
	if err != nil {
		t.Fatal(err)
	}
	var packages tally
	for _, dir := range dirs {
		if names, _ := filepath.Glob(filepath.Join(dir, "*_test.go")); names != nil {
			name, _ := filepath.Rel(*courseDir, dir)
			t.Run(name, func(t *testing.T) { packages.compare(t, dir) })
		}
	}
	t.Log(packages)
}

// A tally counts packages, and the tests and subtests of those that agree.
type tally struct{ packages, passGo, passJudge, agree, tests int }

func (n tally) String() string {
	return fmt.Sprintf("of %d packages, %d pass go test and %d pass judge test; %d agree on each of their tests, %d in all",
		n.packages, n.passGo, n.passJudge, n.agree, n.tests)
}

func (n *tally) compare(t *testing.T, dir string) {
	t.Helper()
	want := readReport(goTest(t, dir))
	ctx, cancel := context.WithTimeout(t.Context(), *patience)
	defer cancel()
	var events bytes.Buffer
	_, err := judge.RunTests(ctx, []string{dir}, judge.TestOptions{JSON: true, Timeout: 10 * time.Minute, Stdout: &events, Stderr: &events})
	got := readReport(events.Bytes())
	n.packages++
	if want.passed() {
		n.passGo++
	}
	if got.passed() {
		n.passJudge++
	}
	switch diff := cmp.Diff(want.outcomes, got.outcomes); {
	case err != nil:
		t.Error(err)
	case diff != "":
		t.Errorf("(-go +judge):\n%.1500s\ngo test ends:\n%s\njudge test ends:\n%s", diff, want.lastWords(), got.lastWords())
	default:
		n.agree, n.tests = n.agree+1, n.tests+len(want.outcomes)-1
	}
}

// goTest returns the events of go test in dir.
func goTest(t *testing.T, dir string) []byte {
	t.Helper()
	digest := sha256.New()
	fmt.Fprint(digest, runtime.Version())
	names, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, name := range names {
		text, err := os.ReadFile(name)
		fmt.Fprintf(digest, "%q %q %v", filepath.Base(name), text, err)
	}
	kept := filepath.Join(*cacheDir, fmt.Sprintf("%x.json", digest.Sum(nil)))
	if events, err := os.ReadFile(kept); err == nil {
		return events
	}
	cmd := exec.Command("go", "test", "-json", "-count=1")
	cmd.Dir = dir
	events, err := cmd.Output()
	if len(events) == 0 {
		t.Fatalf("go test in %s: %v", dir, err)
	}
	if *cacheDir != "" {
		if err := errors.Join(os.MkdirAll(*cacheDir, 0o777), os.WriteFile(kept, events, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return events
}

// A report is what the events of one package say.
type report struct {
	outcomes map[string]string // by the name of the test, or "" for the package
	output   []string          // but for the lines that tell of progress
}

func readReport(events []byte) report {
	r := report{outcomes: map[string]string{}}
	for line := range bytes.Lines(events) {
		var event struct{ Action, Test, Output, FailedBuild string }
		switch err := json.Unmarshal(line, &event); {
		case err != nil:
			r.output = append(r.output, string(line))
		case event.FailedBuild != "":
			r.outcomes[""] = "build failed"
		case event.Action == "run":
			r.outcomes[event.Test] = "fail" // if the program ends before it does
		case slices.Contains([]string{"pass", "fail", "skip"}, event.Action):
			r.outcomes[event.Test] = event.Action
		case event.Output != "" && !strings.HasPrefix(event.Output, "=== ") && !strings.Contains(event.Output, "--- PASS"):
			r.output = append(r.output, event.Output)
		}
	}
	return r
}

func (r report) passed() bool { return r.outcomes[""] == "pass" }

func (r report) lastWords() string {
	var text strings.Builder
	for _, line := range r.output[max(0, len(r.output)-20):] {
		fmt.Fprintf(&text, "\t%.200s\n", strings.TrimSuffix(line, "\n"))
	}
	return text.String()
}
