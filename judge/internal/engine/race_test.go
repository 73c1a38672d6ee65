package engine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// raceSamples returns the samples as a program that runs the one which its argument names,
// and the comment of each by its name.
func raceSamples(t *testing.T) (text string, comments map[string]string) {
	text, comments = read(t, "testdata/races/races.go"), map[string]string{}
	main := "func main() {\nswitch os.Args[1] {\n"
	for _, match := range regexp.MustCompile(`(?m)(?:^// (.*)\n)?^func ((?:racy|clean)\w+)\(`).FindAllStringSubmatch(text, -1) {
		comments[match[2]] = match[1]
		main += fmt.Sprintf("case %q: %[1]s()\n", match[2])
	}
	return text + main + "}}", comments
}

func summary(r *protocol.Race) string {
	if r == nil {
		return ""
	}
	parts := []string{r.Variable, string(r.Kind), string(r.First.Holds), string(r.Second.Holds)}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ", ")
}

func TestRacesAreFoundAndNamed(t *testing.T) {
	text, comments := raceSamples(t)
	lines := strings.Split(text, "\n")
	inBothForms(t, text, func(t *testing.T, program *Program) {
		for name, want := range comments {
			for seed := range uint64(4) {
				call := protocol.Call{Func: "main", CommandLine: []string{name}, Seed: seed, Schedule: protocol.Schedule{Seed: seed}}
				plain := program.Call(call)
				call.FindRaces = true
				watched := program.Call(call)
				race := watched.Goroutines.Race
				if got := summary(race); got != want || watched.Fault != nil {
					t.Errorf("%s, seed %d: got %q, want %q; race %+v, fault %v", name, seed, got, want, race, watched.Fault)
					break
				}
				if race != nil && (!strings.HasSuffix(lines[race.First.Place.Line-1], "// !") ||
					!strings.HasSuffix(lines[race.Second.Place.Line-1], "// !") || race.First.Goroutine == race.Second.Goroutine) {
					t.Errorf("%s, seed %d: the places are wrong in %+v", name, seed, race)
				}
				watched.Goroutines.Race = nil
				if diff := cmp.Diff(plain, watched); diff != "" {
					t.Errorf("%s, seed %d: looking for races changed the outcome:\n%s", name, seed, diff)
				}
			}
		}
	})
}

func TestGoFindsTheSameRaces(t *testing.T) {
	if _, err := exec.LookPath("gcc"); err != nil || !*slow {
		t.Skip("needs -slow, and gcc for Go's race detector")
	}
	text, comments := raceSamples(t)
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-race", "-o", "samples.exe", "main.go")
	build.Dir, build.Env = folder, append(os.Environ(), "CGO_ENABLED=1")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	delete(comments, "racyMapClone") // Go's detector cannot see into maps.Clone, though Go's runtime may crash there
	for name := range comments {
		var output []byte
		var err error
		for try := 0; try < 20 && err == nil; try++ { // it finds some only by luck
			run := exec.Command(filepath.Join(folder, "samples.exe"), name)
			run.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0 halt_on_error=1")
			output, err = run.CombinedOutput()
		}
		exit, failed := errors.AsType[*exec.ExitError](err)
		if racy := strings.HasPrefix(name, "racy"); failed != racy || failed && exit.ExitCode() != protocol.ExitRace {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}

// The programs are given a goroutine at their start, so that every access is recorded.
func TestWatchingChangesNothing(t *testing.T) {
	paths, _ := filepath.Glob("testdata/run/*.go")
	if *slow {
		more, _ := filepath.Glob("testdata/compare/*.go")
		paths = append(paths, more...)
	}
	for i, path := range paths {
		if !*slow && i%8 != 0 {
			continue
		}
		program := compile(t, read(t, path)+"\nvar _ = func() int { go func() {}(); return 0 }()")
		plain, watched := program.Call(protocol.Call{Func: "main"}), program.Call(protocol.Call{Func: "main", FindRaces: true})
		if diff := cmp.Diff(plain, watched); diff != "" || !program.watched {
			t.Errorf("%s (-plain +watched):\n%s", path, diff)
		}
		program.Close()
	}
}

func TestClosingTwiceIsNoRace(t *testing.T) {
	outcome := compile(t, "package p\nfunc F() { c := make(chan int); go close(c); close(c) }").Call(protocol.Call{Func: "F", FindRaces: true})
	if outcome.Fault == nil || outcome.Fault.Cause != protocol.ClosedChannel || outcome.Goroutines.Race != nil {
		t.Errorf("fault %v, race %+v", outcome.Fault, outcome.Goroutines.Race)
	}
}

func withInt(name string, n int) protocol.Call {
	return protocol.Call{Func: name, Args: []value.Value{{Kind: value.Int, Int: int64(n)}}, FindRaces: true}
}

const startsGoroutines = `package p
var n int
func F(goroutines int) int {
	for range goroutines {
		go func() { n++ }()
	}
	return n
}`

func TestOnlyAGoroutineBringsTheWatchedForm(t *testing.T) {
	program := compile(t, startsGoroutines)
	for goroutines, forms := range []int{1, 2} {
		race := program.Call(withInt("F", goroutines)).Goroutines.Race
		if len(program.instances) != forms || (race != nil) != (goroutines > 0) {
			t.Errorf("with %d goroutines: %d forms, and the race %+v", goroutines, len(program.instances), race)
		}
	}
}

func TestARaceCanSpanResumedCalls(t *testing.T) {
	program := compile(t, `package p
var n int
func F(turn int) int {
	if turn == 1 {
		defer func() { go func() { n = 5 }() }()
	}
	if turn == 2 {
		return 0
	}
	return n
}`)
	for turn, want := range []string{"", "", "", "n"} {
		call := withInt("F", turn)
		call.Resume, call.FindRaces, call.Observe = true, turn != 1, turn == 3
		outcome := program.Call(call)
		if got := summary(outcome.Goroutines.Race); got != want || call.Observe && len(outcome.Seen.Branches) == 0 {
			t.Errorf("turn %d: got %q, want %q; seen %+v", turn, got, want, outcome.Seen)
		}
	}
}

const crowds = `package p
import ("runtime"; "sync")
func Locking(n int) (total int) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	for range n {
		wg.Go(func() { mu.Lock(); total++; mu.Unlock() })
	}
	wg.Wait()
	return total
}
func Elements(n int) int {
	results := make([]int, n)
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { results[i] = i + 1 })
	}
	wg.Wait()
	return results[n-1]
}
func Mingling(n int) (total int) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	for range n {
		wg.Go(func() {
			for range 10 { mu.Lock(); total++; mu.Unlock(); runtime.Gosched() }
		})
	}
	wg.Wait()
	return total
}
func Computing(n int) int {
	rows := make([][]int, 5)
	var wg sync.WaitGroup
	for i := range rows {
		rows[i] = make([]int, n)
		wg.Go(func() {
			for round := range 20 {
				for j := 1; j < n; j++ { rows[i][j] += rows[i][j-1] + round }
			}
		})
	}
	wg.Wait()
	return rows[0][0]
}
func Garbage(n int) (total int) {
	done := make(chan bool)
	go func() {
		for range n {
			fill(make([]byte, 1<<20))
			total++
		}
		close(done)
	}()
	<-done
	return total
}
func fill(b []byte) { b[0] = 1 }`

func TestTheDetectorLetsGoOfGarbage(t *testing.T) {
	const megabytes = 200
	program := compile(t, crowds)
	program.memory = 64 << 20
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the detector must not depend on when the collector runs
	before := liveHeap()
	outcome := program.Call(withInt("Garbage", megabytes))
	if kept := liveHeap() - before; outcome.Fault != nil || outcome.Goroutines.Race != nil || kept > program.memory/2 {
		t.Errorf("%d bytes are kept; fault %v, race %+v", kept, outcome.Fault, outcome.Goroutines.Race)
	}
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// BenchmarkFindingRaces reports the time of a call that looks for races as a
// multiple of one that does not, and the memory that it keeps for each goroutine.
func BenchmarkFindingRaces(b *testing.B) {
	for _, name := range []string{"Locking", "Elements", "Mingling", "Computing"} {
		for _, n := range []int{100, 1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", name, n), func(b *testing.B) {
				program := compile(b, crowds)
				program.Call(withInt(name, 1))
				before := liveHeap()
				var spent [2]time.Duration
				for b.Loop() {
					for i := range spent {
						call, start := withInt(name, n), time.Now()
						call.FindRaces = i == 1
						if outcome := program.Call(call); outcome.Fault != nil || outcome.Goroutines.Race != nil {
							b.Fatalf("%+v", outcome)
						}
						spent[i] += time.Since(start)
					}
				}
				b.ReportMetric(float64(spent[1])/float64(spent[0]), "×unwatched")
				b.ReportMetric(float64(liveHeap()-before)/float64(n), "B/goroutine")
			})
		}
	}
}
