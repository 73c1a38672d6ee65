// Bench measures the judge beside each of its baselines, in one run.
//
// Usage, from the root of the repository, on a machine that is otherwise idle:
//
//	go run ./tools/bench [flags] [size|start|fail|pass|search|goroutines|test|run|grade|scale|tournament|league...]
//
// The lines that begin with "=" sum up those before them.
package main

import (
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"time"

	"github.com/judge/judge/internal/testkit/classgen"
	"github.com/judge/judge/levels"
)

// A bench holds what the measurements share.
type bench struct {
	dir      string          // for scratch files
	judge    string          // the binary
	levels   []*levels.Level // the function levels of the core set
	ordinary corpus
	unusual  corpus

	students int
	only     string // a part of the names of the levels and exercises to measure
	exercism string // a checkout of its Go track, or nothing
	release  string // an earlier binary, or nothing
}

func main() {
	b := &bench{}
	flag.StringVar(&b.release, "release", "", "an earlier `binary`, with which \"start\" compares this one")
	flag.StringVar(&b.judge, "judge", "", "measure this `binary`, in place of a new release build")
	flag.StringVar(&b.only, "only", "", "measure only the levels and exercises with `TEXT` in their names")
	flag.StringVar(&b.exercism, "exercism", "", "a checkout of github.com/exercism/go in `DIR`, for \"test\"")
	flag.IntVar(&b.students, "students", 30, "the size of the class; \"scale\" grades ten times as many")
	flag.Parse()
	if err := b.measure(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) measure(chosen []string) (err error) {
	if b.dir, err = os.MkdirTemp("", "judge-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if b.levels, err = classgen.FunctionLevels(); err != nil {
		return err
	}
	if b.ordinary, err = ordinarySolutions(); err != nil {
		return err
	}
	if b.unusual, err = b.unusualSolutions(); err != nil {
		return fmt.Errorf("%w; run it from the root of the repository", err)
	}
	if err := b.build(); err != nil {
		return err
	}
	fmt.Printf("%s %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, m := range []struct {
		name string
		run  func() error
	}{{"size", b.size}, {"start", b.start}, {"fail", b.fail}, {"pass", b.pass}, {"search", b.search}, {"goroutines", b.goroutines}, {"test", b.test}, {"run", b.run}, {"grade", b.grade}, {"scale", b.scale}, {"tournament", b.tournament}, {"league", b.league}} {
		if len(chosen) == 0 || slices.Contains(chosen, m.name) {
			fmt.Printf("\n%s\n", m.name)
			if err := m.run(); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
	}
	return nil
}

// build makes the binary as for a release, unless one was given.
func (b *bench) build() (err error) {
	if b.judge != "" {
		b.judge, err = filepath.Abs(b.judge)
		return err
	}
	linked := filepath.Join(b.dir, "linked", "judge.exe")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", linked, "./cmd/judge")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if _, err = timed(build); err != nil {
		return err
	}
	// Linux starts a file that the linker has just written more slowly than one that was unpacked or read from disk.
	installed := filepath.Join(b.dir, "installed")
	b.judge = filepath.Join(installed, "judge.exe")
	return os.CopyFS(installed, os.DirFS(filepath.Dir(linked)))
}

// usage is what a command cost.
type usage struct {
	time   time.Duration
	peakMB int64 // of its largest process; 0 where the system does not say
	output string
	failed bool // with exit code 1, where that is expected
}

func timed(cmd *exec.Cmd) (usage, error) {
	start := time.Now()
	output, err := cmd.CombinedOutput()
	used := usage{time: time.Since(start), output: string(output)}
	if err != nil {
		return used, fmt.Errorf("%v: %w\n%s", cmd.Args, err, output)
	}
	used.peakMB = peakMB(cmd.ProcessState)
	return used, nil
}

func median[T time.Duration | float64](all []T) T {
	return slices.Sorted(slices.Values(all))[len(all)/2]
}

// size keeps the binary out of memory, because Linux counts this process's peak in that of its children.
func (b *bench) size() error {
	binary, err := os.Open(b.judge)
	if err != nil {
		return err
	}
	defer func() { _ = binary.Close() }()
	var packed counter
	w := gzip.NewWriter(&packed)
	stripped, err := io.Copy(w, binary)
	err = errors.Join(err, w.Close())
	fmt.Printf("  stripped %.1f MiB, gzipped %.1f MiB\n", float64(stripped)/(1<<20), float64(packed)/(1<<20))
	return err
}

// A counter is the number of bytes written to it.
type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

// run leaves the work to the engine's own benchmark, which links plain yaegi.
func (b *bench) run() error {
	used, err := timed(exec.Command("go", "test", "-run=^$", "-bench=PlainYaegi", "-benchtime=1x", "./judge/internal/engine"))
	for _, metric := range regexp.MustCompile(`([\d.]+) ×yaegi/(\w+)`).FindAllStringSubmatch(used.output, -1) {
		fmt.Printf("  %-10s %s times plain yaegi's time\n", metric[2], metric[1])
	}
	return err
}
