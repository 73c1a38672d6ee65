package engine

import (
	"fmt"
	"hash/fnv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// traced makes a call with a trace and without, and fails if that changes anything else.
func traced(t *testing.T, program *Program, call protocol.Call, window trace.Window) *trace.Trace {
	t.Helper()
	program.UseChecks()
	plain := program.Call(call)
	call.Trace = window
	outcome := program.Call(call)
	recorded := outcome.Trace
	outcome.Trace = nil
	if diff := cmp.Diff(plain, outcome); diff != "" || recorded == nil {
		t.Fatalf("tracing changed the outcome (-plain +traced):\n%s", diff)
	}
	return recorded
}

// sampled skips all but one in so many of the tests, unless the slow ones are asked for.
func sampled(t *testing.T, oneIn uint32) {
	hash := fnv.New32()
	fmt.Fprint(hash, t.Name())
	if !*slow && hash.Sum32()%oneIn != 0 {
		t.Skip("needs -slow")
	}
}

func TestTracingChangesNothing(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"testdata/run/*.go", "testdata/compare/*.go", "testdata/bench/*.go"} {
		eachFile(t, pattern, func(t *testing.T, path string) {
			sampled(t, 8)
			call := protocol.Call{Func: "main", Seed: 7, Limits: protocol.Limits{Steps: 200_000}}
			recorded := traced(t, compile(t, read(t, path)), call, trace.Window{First: 200, Last: 100})
			if len(recorded.Steps) == 0 {
				t.Error("there are no steps")
			}
		})
	}
}

func TestTracingKeepsTheOrderOfGoroutines(t *testing.T) {
	t.Parallel()
	for _, archive := range []string{"right.txt", "order.txt", "leaks.txt"} {
		eachConcurrent(t, archive, func(t *testing.T, program *Program, _ string) {
			sampled(t, 5)
			for seed := range uint64(3) {
				call := under(protocol.Schedule{Seed: seed})
				call.Tell, call.FindRaces = true, true
				traced(t, program, call, trace.Window{First: 100, Last: 50})
			}
		})
	}
}

// A limit stops a program where it tests its fuel, which is also where goroutines are interrupted.
func TestTracedProgramsTestTheirFuelAtTheSameMoments(t *testing.T) {
	t.Parallel()
	program := compile(t, `package main
func odd(n int) bool { return half(n)*2 != n }
func half(n int) int { return n / 2 }
func main() {
	sum := 0
outer:
	for i := 0; ; i++ {
		for j := range i {
			if odd(j) { continue }
			if j > 4 { continue outer }
			switch { case j == 2: sum += half(i) }
		}
		for sum > 9 { if odd(sum) { sum = half(sum) } else { sum -= 3 } }
	}
}`)
	for limit := int64(400); limit < 1200; limit += 61 {
		traced(t, program, protocol.Call{Func: "main", Limits: protocol.Limits{Steps: limit}}, trace.Window{First: 1000})
	}
}
