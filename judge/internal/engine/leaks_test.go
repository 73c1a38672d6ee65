package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

func TestLeaksAreWhatNothingCouldWake(t *testing.T) {
	t.Parallel()
	eachConcurrent(t, "leaks.txt", func(t *testing.T, program *Program, text string) {
		var want []int
		for i, line := range strings.Split(text, "\n") {
			if strings.HasSuffix(line, "// leak") {
				want = append(want, i+1)
			}
		}
		for seed := range uint64(3) {
			outcome := program.Call(under(protocol.Schedule{Seed: seed}))
			var got []int
			for _, w := range outcome.Goroutines.Blocked {
				got = append(got, w.Place.Line)
			}
			if slices.Sort(got); outcome.Fault != nil || !slices.Equal(slices.Compact(got), want) {
				t.Fatalf("seed %d: leaks on lines %v, want %v; fault: %v", seed, got, want, outcome.Fault)
			}
			// A holding form that failed would report no leak either.
			if in := program.instances[instanceKey{"F", holdingForm}]; in != nil {
				program.holding = true
				if again, _ := program.attempt(program.history[0]); again.Fault != nil || again.Steps != outcome.Steps {
					t.Errorf("the holding form takes %d steps, not %d; fault: %v", again.Steps, outcome.Steps, again.Fault)
				}
				program.holding = false
			}
		}
	})
}

func TestWindingDownChangesNothingOfTheCall(t *testing.T) {
	program := compile(t, withImports(`var calls int
	func F(xs []int) (int, []int) {
		calls++
		go func() { time.Sleep(time.Second); calls += 10; xs[0]++; println("late") }()
		return calls, xs
	}`))
	call := protocol.Call{Func: "F", Args: []value.Value{{Kind: value.List, Items: ints(1)}}, WantArgs: true}
	twice := func() []protocol.Outcome {
		resumed := call
		resumed.Resume = true
		return []protocol.Outcome{program.Call(call), program.Call(resumed)}
	}
	want := twice()
	call.FindLeaks = true
	if diff := cmp.Diff(want, twice()); diff != "" {
		t.Errorf("(-without +with FindLeaks):\n%s", diff)
	}
}

func TestACrashWhileWindingDownIsTheCalls(t *testing.T) {
	fault := compile(t, withImports(`func F() bool {
		c := make(chan int)
		defer close(c)
		go func() { time.Sleep(time.Second); c <- 1 }()
		return true
	}`)).Call(under(protocol.Schedule{})).Fault
	if fault == nil || fault.Cause != protocol.ClosedChannel || fault.Trace[0].Line != 4 {
		t.Errorf("%+v", fault)
	}
}

func TestADeadlockListsTheGoroutines(t *testing.T) {
	program := compile(t, withImports(`func wait(wg *sync.WaitGroup) { wg.Wait() }
	func main() {
		var wg sync.WaitGroup
		c := make(chan int)
		for range 20 {
			wg.Go(func() {
				c <- 1
			})
		}
		go func() { <-(chan int)(nil) }()
		wait(&wg)
	}`))
	want := "fatal error: all goroutines are asleep - deadlock!\n\ngoroutine 1 [sync.WaitGroup.Wait]:\nwait\n\tmain.go:1\nmain\n\tmain.go:11\n"
	for id := 2; id <= 7; id++ {
		want += fmt.Sprintf("\ngoroutine %d [chan send]:\nmain.func\n\tmain.go:7\ncreated by main\n\tmain.go:6\n", id)
	}
	want += "\ngoroutine 22 [nil chan]:\nmain.func\n\tmain.go:10\ncreated by main\n\tmain.go:10\n\n...and 14 more\n"
	outcome := program.Call(protocol.Call{Func: "main", Schedule: protocol.Schedule{Seed: 1}})
	_, _, stderr := runMain(program)
	for _, got := range []string{outcome.Goroutines.Deadlock(outcome.Fault), stderr} {
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}
