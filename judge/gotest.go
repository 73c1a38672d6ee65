package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/internal/ordered"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/gopkg"
	"github.com/judge/judge/judge/internal/gotest"
	"github.com/judge/judge/judge/internal/worker"
)

// TestOptions are the flags of "go test" that RunTests knows, and its streams.
type TestOptions struct {
	Run, Skip, Bench, List                      string
	Tags                                        []string
	Count                                       int
	Verbose, Short, FailFast, Race, Cover, JSON bool
	NoVet                                       bool
	Timeout                                     time.Duration // 0 means none
	Stdout, Stderr                              io.Writer
	// Advise is as in Streams. It is not used with JSON.
	Advise func(Failure) string
	// Task, if it is set, returns the level that a folder is for, or nil. The
	// level's given types and files then take the place of the folder's copies.
	Task func(dir string) (*Task, error)
}

// testOutput is what each test may print while it is not being judged, in bytes.
const testOutput = 16 << 20

// RunTests is "go test" on the engine that judges solutions, with no limit on
// steps. paths are folders, patterns such as "./...", or the files of one
// package; none means the current folder. It reports whether every package passed.
func RunTests(ctx context.Context, paths []string, options TestOptions) (passed bool, _ error) {
	for _, pattern := range []string{options.Run, options.Skip, options.Bench, options.List} {
		if _, err := regexp.Compile(pattern); err != nil {
			return false, fmt.Errorf("%q is not a pattern for the names of tests: %w", pattern, err)
		}
	}
	t := &tester{TestOptions: options, listed: len(paths) > 0}
	if !t.listed {
		paths = []string{"."}
	}
	targets, err := gopkg.Match(paths)
	if err != nil {
		return false, err
	}
	if err := t.testAll(ctx, targets); err != nil {
		return false, err
	}
	if !t.found.Load() {
		return false, fmt.Errorf("there are no Go files in %s", strings.Join(paths, " or "))
	}
	if t.failed.Load() && t.listed && !t.JSON {
		fmt.Fprintln(t.Stdout, "FAIL")
	}
	return !t.failed.Load(), nil
}

// A tester is one call of RunTests.
type tester struct {
	TestOptions
	listed        bool // the packages were named, so one that passes gets one line
	found, failed atomic.Bool
}

func (t *tester) testAll(ctx context.Context, targets []gopkg.Target) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	if t.FailFast {
		group.SetLimit(1) // so that the same packages run each time
	}
	var queue ordered.Queue
	for _, target := range targets {
		turn := queue.Next()
		group.Go(func() error {
			defer turn.Done()
			if t.FailFast && t.failed.Load() {
				return nil
			}
			dir := filepath.ToSlash(target.Dir)
			passed, err := t.test(ctx, target, &gotest.Printer{
				Stdout: turn.Writer(t.Stdout), Stderr: turn.Writer(t.Stderr), Path: dir, Dir: dir,
				Verbose: t.Verbose, JSON: t.JSON, Brief: t.listed && !t.Verbose && t.Bench == "",
			})
			if !passed {
				t.failed.Store(true)
			}
			return err
		})
	}
	return group.Wait()
}

func (t *tester) test(ctx context.Context, target gopkg.Target, printer *gotest.Printer) (passed bool, _ error) {
	w, err := worker.Start(ctx, worker.RunMemory)
	if err != nil {
		return false, err
	}
	defer w.Close()
	pkg, options, err := t.load(target)
	if errors.Is(err, gopkg.ErrNoFiles) && (target.Optional || !t.listed) {
		return true, nil
	}
	if t.found.Store(true); err != nil {
		printer.SetupFailed(err.Error())
		return false, nil
	}
	if printer.Path = pkg.Path(); !pkg.HasTests() && (pkg.Missing != nil || pkg.Unfinished) {
		printer.NoTests() // Go may well build it, and there is nothing to run
		return true, nil
	}
	advise := adviser{files: allFiles(pkg.Source)}
	if !t.JSON {
		advise.layout = t.Advise
	}
	suite, problems, fault, err := gotest.Load(w, pkg.Source)
	switch {
	case err != nil:
		return false, err
	case fault != nil:
		printer.SetupFailed(fault.Message)
	case problems != nil:
		printer.BuildFailed(problems, advise.OnError(problems[0]))
	case !pkg.HasTests():
		printer.NoTests()
	case t.List != "":
		wanted := regexp.MustCompile(t.List)
		printer.List(slices.DeleteFunc(suite.Funcs, func(fn protocol.TestFunc) bool { return !wanted.MatchString(fn.Name) }))
	default:
		printer.Start()
		options.Watch, printer.ExplainRace = printer.Event, raceExplainer(pkg.Source)
		result, err := suite.Run(options)
		if err != nil {
			return false, err
		}
		if printer.Result(result); result.Fault != nil && result.Fault.Cause != protocol.Exit {
			fmt.Fprint(printer.Stderr, advise.OnFault(w, result.Fault))
		}
		fmt.Fprint(printer.Stderr, advise.onSkippedTests(pkg.Source))
		return result.Passed(), nil
	}
	return suite != nil, nil
}

// load reads all that a package's tests need.
func (t *tester) load(target gopkg.Target) (*gopkg.Package, gotest.Options, error) {
	options := gotest.Options{
		Plan: protocol.TestPlan{
			Run: t.Run, Skip: t.Skip, Bench: t.Bench, Count: t.Count, Timeout: t.Timeout,
			Short: t.Short, Verbose: t.Verbose || t.JSON, FailFast: t.FailFast, NewestFirst: true,
		},
		Call: protocol.Call{Limits: protocol.Limits{Output: testOutput, Time: t.Timeout}, FindRaces: t.Race},
	}
	if target.Tags = t.Tags; t.Race {
		target.Tags = append(slices.Clip(t.Tags), "race")
	}
	pkg, data, err := t.loadPackage(target)
	if err != nil {
		return nil, options, err
	}
	if !t.Race && gopkg.StartsGoroutines(pkg.Source) {
		options.Call.FindRaces, options.Plan.Collide = true, true
	}
	build := pkg.Source.Tests
	build.Cover, build.Vet, build.Benchmarks = t.Cover, !t.NoVet, t.Bench != ""
	var systemErr, seedsErr error
	options.Call.System, systemErr = pkg.System()
	options.Plan.Seeds, seedsErr = pkg.Seeds()
	options.Call.System.Files = append(options.Call.System.Files, data...)
	return pkg, options, errors.Join(systemErr, seedsErr)
}

func raceExplainer(src protocol.Source) func(protocol.Race) string {
	return func(race protocol.Race) string {
		var text strings.Builder
		explainRace(&text, race, allFiles(src))
		return text.String()
	}
}

func allFiles(src protocol.Source) []File {
	files := filesOf(src.Files)
	for _, pkg := range src.Packages {
		files = append(files, filesOf(pkg.Files)...)
	}
	return files
}
