package engine

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// withImports makes a file of declarations, which keep their line numbers.
func withImports(text string) string {
	header := "package main;"
	for _, path := range []string{"context", "io", "iter", "runtime", "slices", "sync", "sync/atomic", "time"} {
		if regexp.MustCompile(`\b` + strings.TrimPrefix(path, "sync/") + `\.`).MatchString(text) {
			header += fmt.Sprintf("import %q;", path)
		}
	}
	return header + text
}

// eachConcurrent runs a test on each program of an archive in testdata/goroutines.
func eachConcurrent(t *testing.T, archive string, test func(t *testing.T, program *Program, text string)) {
	for _, file := range txtar.Parse([]byte(read(t, "testdata/goroutines/"+archive))).Files {
		t.Run(file.Name, func(t *testing.T) {
			solution, driver, hasDriver := strings.Cut(string(file.Data), "// driver\n")
			src := source(withImports(solution))
			if hasDriver {
				src.Files = append(src.Files, protocol.File{Name: "driver.go", Text: withImports(driver), Trusted: true})
			}
			test(t, compileSource(t, src), solution)
		})
	}
}

func under(schedule protocol.Schedule) protocol.Call {
	return protocol.Call{Func: "F", Seed: 1, Schedule: schedule, FindLeaks: true, Limits: protocol.Limits{Steps: 50_000}}
}

func isRight(outcome protocol.Outcome) bool {
	return outcome.Fault == nil && outcome.Results[0].Int == 1 && outcome.Goroutines.Blocked == nil
}

func TestRightProgramsPassUnderEverySchedule(t *testing.T) {
	t.Parallel()
	eachConcurrent(t, "right.txt", func(t *testing.T, program *Program, _ string) {
		for seed := range uint64(30) {
			outcome := program.Call(under(protocol.Schedule{Seed: seed}))
			some := slices.DeleteFunc(slices.Clone(outcome.Goroutines.Switches), func(s protocol.Switch) bool { return (s.At+s.To+int(seed))%3 == 0 })
			for _, got := range []protocol.Outcome{outcome, program.Call(under(protocol.Schedule{Switches: some}))} {
				if !isRight(got) {
					t.Fatalf("seed %d: %+v\n%v", seed, got, got.Fault)
				}
			}
		}
	})
}

func TestSchedulesFindMistakesAndRepeatThem(t *testing.T) {
	t.Parallel()
	eachConcurrent(t, "order.txt", func(t *testing.T, program *Program, _ string) {
		if got := program.Call(under(protocol.Schedule{})); !isRight(got) || got.Goroutines.Switches != nil {
			t.Errorf("under the zero schedule: %+v", got)
		}
		const runs = 100
		failures := 0
		for seed := range uint64(runs) {
			outcome := program.Call(under(protocol.Schedule{Seed: seed + 1}))
			if diff := cmp.Diff(outcome, program.Call(under(protocol.Schedule{Switches: outcome.Goroutines.Switches}))); diff != "" {
				t.Fatalf("seed %d (-seeded +repeated):\n%s", seed+1, diff)
			}
			if !isRight(outcome) {
				failures++
			}
		}
		if t.Logf("%d of %d runs fail", failures, runs); failures < runs/25 {
			t.Fail()
		}
	})
}

func TestWithoutGoroutinesNoScheduleMatters(t *testing.T) {
	program := compile(t, withImports(`func F() bool {
		next, _ := iter.Pull(slices.Values([]bool{true}))
		new(sync.Mutex).Lock()
		<-time.After(time.Second)
		ok, _ := next()
		return ok
	}`))
	call := under(protocol.Schedule{Seed: 1})
	call.Tell = true
	if got := program.Call(call); !isRight(got) || !cmp.Equal(got.Goroutines, protocol.Goroutines{}) {
		t.Errorf("%+v", got)
	}
}

func TestTheStory(t *testing.T) {
	call := under(protocol.Schedule{})
	call.Tell = true
	var got []string
	for _, e := range compile(t, withImports(`func F() bool {
		var mu sync.Mutex
		c := make(chan bool)
		go func() {
			mu.Lock()
			defer mu.Unlock()
			c <- true
		}()
		return <-c
	}`)).Call(call).Goroutines.Story {
		got = append(got, fmt.Sprintf("%d %s %v %v %d", e.Goroutine, e.Did, e.Blocked, e.Resumed, e.Place.Line))
	}
	want := []string{
		"1 start false false 4", "1 receive true false 9", "2 lock false false 5", "2 send false false 7",
		"2 unlock false false 6", "2 end false false 4", "1 receive false true 9",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

const crowd = `func F(n int) bool {
	var mu sync.Mutex
	var wg sync.WaitGroup
	start, total := make(chan bool), 0
	for range n {
		wg.Go(func() {
			<-start
			time.Sleep(time.Millisecond)
			mu.Lock()
			total++
			mu.Unlock()
		})
	}
	close(start)
	wg.Wait()
	return total == n
}`

func TestAScheduleIsNotBlamedForTooManyGoroutines(t *testing.T) {
	program, _ := Compile(source(withImports(`func F() bool {
		var mu sync.Mutex
		var wg sync.WaitGroup
		for range 200 {
			wg.Go(func() { mu.Lock(); mu.Unlock() })
		}
		wg.Wait()
		return true
	}`)), 1<<20) // with room for about 40
	defer program.Close()
	for seed := range uint64(10) {
		if got := program.Call(under(protocol.Schedule{Seed: seed})); !isRight(got) {
			t.Errorf("seed %d: %v", seed, got.Fault)
		}
	}
}

// BenchmarkManyGoroutines reports how the time and the memory of seeded schedules
// grow from 1,000 goroutines to 10,000, and their time beside the zero schedule's.
func BenchmarkManyGoroutines(b *testing.B) {
	program := compile(b, withImports(crowd))
	measure := func(n int64, seeded uint64) (seconds, bytes float64) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start := time.Now()
		for seed := range uint64(4 * b.N) {
			if got := program.Call(protocol.Call{Func: "F", Args: ints(n), Schedule: protocol.Schedule{Seed: (seed + 1) * seeded}}); !isRight(got) {
				b.Fatal(got.Fault)
			}
		}
		seconds = time.Since(start).Seconds()
		runtime.ReadMemStats(&after)
		return seconds, float64(after.TotalAlloc - before.TotalAlloc)
	}
	zeroTime, _ := measure(10_000, 0)
	smallTime, smallBytes := measure(1_000, 1)
	largeTime, largeBytes := measure(10_000, 1)
	b.ReportMetric(largeTime/smallTime, "×time/10×goroutines")
	b.ReportMetric(largeBytes/smallBytes, "×bytes/10×goroutines")
	b.ReportMetric(largeTime/zeroTime, "×zero-schedule")
}
