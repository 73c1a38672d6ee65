package worker

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

var usualLimits = protocol.Limits{Steps: 2_000_000, Output: 64 << 10, Time: time.Minute}

func solution(text string) protocol.Source {
	return protocol.Source{Files: []protocol.File{{Name: "solution.go", Text: "package p\n" + text}}}
}

func started(t testing.TB) *Worker {
	t.Helper()
	w, err := Start(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func loaded(t testing.TB, text string) *Worker {
	t.Helper()
	w := started(t)
	if problems, fault, err := w.Load(solution(text)); problems != nil || fault != nil || err != nil {
		t.Fatalf("Load: %v, %v, %v", problems, fault, err)
	}
	return w
}

func mustCall(t testing.TB, w *Worker, c protocol.Call) protocol.Outcome {
	t.Helper()
	outcome, err := w.Call(c)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func integer(n int64) value.Value { return value.Value{Kind: value.Int, Int: n} }

func TestRunawaysGetTheirVerdict(t *testing.T) {
	for name, test := range map[string]struct {
		source string
		kind   protocol.FaultKind
		says   string
		line   int // of the innermost frame; 0 if there need be none
	}{
		"endless loop":      {"func F() {\nfor {\n}\n}", protocol.StepLimit, "2000000 steps", 3},
		"endless recursion": {"func F() { G(1) }\nfunc G(n int) int { return G(n+1) }", protocol.RuntimeError, "G calls itself", 3},
		"mutual recursion":  {"func F() { G() }\nfunc G() { F() }", protocol.RuntimeError, "F and G call each other", 0},
		"recursion in fmt":  {"import \"fmt\"\ntype T int\nfunc (t T) String() string { return fmt.Sprint(t) }\nfunc F() { fmt.Print(T(1)) }", protocol.RuntimeError, "T.String calls itself", 4},
		"costly recursion":  {"func F() {\nfor range 30 {}\nF()\n}", protocol.RuntimeError, "F calls itself", 0},
		"limit recovered":   {"func F() {\ndefer func() { recover() }()\nF()\n}", protocol.RuntimeError, "stack overflow", 0},
		"hog":               {"func F() { var all [][]byte; for { all = append(all, make([]byte, 1<<20)) } }", protocol.MemoryLimit, "out of memory", 0},
		"one huge slice":    {"func F() { var all [][]byte; for { all = append(all, make([]byte, 1<<30)) } }", protocol.MemoryLimit, "out of memory", 0},
		"huge variable":     {"var all [1 << 33]int\nfunc F() { all[1]++ }", protocol.MemoryLimit, "out of memory", 0},
		"huge repeat":       {"import \"strings\"\nfunc F() { println(len(strings.Repeat(\"x\", 1<<32))) }", protocol.MemoryLimit, "out of memory", 0},
		"doubling":          {"func F() { for s := \"x\"; ; s += s {} }", protocol.MemoryLimit, "out of memory", 0},
		"goroutines":        {"func F() { for range 1000000 { go func() { select {} }() } }", protocol.StepLimit, "steps", 0},
		"flood":             {"import \"fmt\"\nfunc F() { for { fmt.Println(\"x\") } }", protocol.OutputLimit, "printed more than", 3},
		"goroutine panic":   {"func F() {\ngo func() { panic(\"boom\") }()\n}", protocol.RuntimeError, "panic: boom", 3},
		"deadlock":          {"func F() {\ngo func() {}()\nselect {}\n}", protocol.RuntimeError, "all goroutines are asleep", 4},
		"index":             {"func F() {\nvar s []int\nprintln(s[0])\n}", protocol.RuntimeError, "index out of range [0] with length 0", 4},
		"exit":              {"import \"os\"\nfunc init() { os.Exit(0) }\nfunc F() {}", protocol.RuntimeError, "os.Exit(0)", 0},
		"cyclic answer":     {"type L struct{ Next *L }\nfunc F() *L { l := &L{}; l.Next = l; return l }", protocol.OutputLimit, "contains itself", 0},
		"huge answer":       {"func F() [][]int { row := make([]int, 1e4); var all [][]int; for range 1000 { all = append(all, row) }; return all }", protocol.OutputLimit, "far too large", 0},
		"cyclic print":      {"import \"fmt\"\nfunc F() { s := []any{0}; s[0] = s; fmt.Print(s) }", protocol.RuntimeError, "contains itself", 3},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := loaded(t, test.source+"\nfunc Fine() int { return 7 }")
			fault := mustCall(t, w, protocol.Call{Func: "F", Limits: usualLimits}).Fault
			if fault == nil || fault.Kind != test.kind || !strings.Contains(fault.Message, test.says) {
				t.Fatalf("got %#v, want a %s that says %q", fault, test.kind, test.says)
			}
			if test.line != 0 && (fault.Trace == nil || fault.Trace[0].Line != test.line) {
				t.Errorf("the trace is %v, want it to start at line %d", fault.Trace, test.line)
			}
			if next := mustCall(t, w, protocol.Call{Func: "Fine", Limits: usualLimits}); next.Fault != nil && name != "exit" {
				t.Errorf("the next call fails too: %v", next.Fault)
			}
		})
	}
}

func TestDeepRecursionFits(t *testing.T) {
	w := loaded(t, `
func Sum(n int) int {
	if n == 0 {
		return 0
	}
	return n + Sum(n-1)
}

func Fill(side int) (filled int) {
	grid := make([][]bool, side)
	for y := range grid {
		grid[y] = make([]bool, side)
	}
	var fill func(x, y int)
	fill = func(x, y int) {
		if x < 0 || y < 0 || x >= side || y >= side || grid[y][x] {
			return
		}
		grid[y][x] = true
		filled++
		for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			fill(x+d[0], y+d[1])
		}
	}
	fill(0, 0)
	return filled
}`)
	for _, test := range []struct {
		fn        string
		arg, want int64
	}{{"Sum", 50_000, 1_250_025_000}, {"Fill", 100, 10_000}} {
		got := mustCall(t, w, protocol.Call{Func: test.fn, Args: []value.Value{integer(test.arg)}})
		if got.Fault != nil || got.Results[0].Int != test.want {
			t.Errorf("%s(%d) = %v, %v; want %d", test.fn, test.arg, got.Results, got.Fault, test.want)
		}
	}
}

func TestStateIsFreshUnlessResumed(t *testing.T) {
	w := loaded(t, `
import "fmt"

var calls = []int{}

func F(index int) int {
	calls = append(calls, 0)
	fmt.Print(len(calls))
	return len(calls) + calls[index]
}`)
	var printed []string
	for _, resume := range []bool{false, true, false, true} {
		printed = append(printed, mustCall(t, w, protocol.Call{Func: "F", Args: []value.Value{integer(0)}, Resume: resume}).Stdout)
	}
	// Finding the line of this panic repeats the calls before it, unseen.
	last := mustCall(t, w, protocol.Call{Func: "F", Args: []value.Value{integer(9)}, Resume: true})
	if got := strings.Join(append(printed, last.Stdout), " "); got != "1 2 1 2 3" {
		t.Errorf("printed %s", got)
	}
	if last.Fault == nil || !strings.HasSuffix(last.Fault.Message, "[9] with length 3") {
		t.Errorf("the fault is %v", last.Fault)
	}
}

func TestRandomnessFollowsTheSeed(t *testing.T) {
	const source = `
import ("fmt"; "math/rand"; "time")

func F() {
	byPointer := map[*int]int{}
	for i := range 20 {
		byPointer[new(int)] = i
	}
	for p, i := range byPointer {
		fmt.Print(p, i, " ")
	}
	fmt.Print("|", rand.Int(), "|", time.Now(), "|")
	a, b := make(chan int), make(chan int)
	close(a)
	close(b)
	for range 30 {
		select {
		case <-a:
			fmt.Print("a")
		case <-b:
			fmt.Print("b")
		}
	}
}`
	run := func(seed uint64) []string {
		return strings.Split(mustCall(t, loaded(t, source), protocol.Call{Func: "F", Seed: seed}).Stdout, "|")
	}
	first, again, other := run(1), run(1), run(2)
	if diff := cmp.Diff(first, again); diff != "" {
		t.Errorf("one seed gave two runs:\n%s", diff)
	}
	for i, what := range []string{"map order", "the random source", "the clock", "select"} {
		if first[i] == other[i] {
			t.Errorf("%s ignores the seed", what)
		}
	}
}

func TestValuesCrossBothWays(t *testing.T) {
	w := loaded(t, `
type T struct {
	name  string
	Next  *T
	Kids  []T
	Table map[uint8][2]float64
}

func Echo(t T, err error) (T, error) { return t, err }`)
	list := func(kind value.Kind, items ...value.Value) value.Value { return value.Value{Kind: kind, Items: items} }
	leaf := list(value.Struct, value.Value{Kind: value.String, Text: "\xff\x00"}, value.Value{}, value.Value{}, value.Value{})
	pair := list(value.List, value.Value{Kind: value.Float, Float: math.Inf(-1)}, value.Value{Kind: value.Float, Float: 0.1})
	args := []value.Value{
		list(value.Struct, value.Value{Kind: value.String}, list(value.Pointer, leaf), list(value.List, leaf, leaf),
			list(value.Map, value.Value{Kind: value.Uint, Int: 3}, pair, value.Value{Kind: value.Uint, Int: 200}, pair)),
		{Kind: value.Error, Text: "no"},
	}
	got := mustCall(t, w, protocol.Call{Func: "Echo", Args: args, WantArgs: true})
	if diff := cmp.Diff(args, got.Results) + cmp.Diff(args, got.Args); diff != "" {
		t.Errorf("fault %v\n%s", got.Fault, diff)
	}
}

func TestACallIsStoppedAtItsTimeLimit(t *testing.T) {
	w := loaded(t, "func F() { for {} }")
	if fault := mustCall(t, w, protocol.Call{Func: "F", Limits: protocol.Limits{Time: 50 * time.Millisecond}}).Fault; fault == nil || fault.Kind != protocol.TimeLimit {
		t.Errorf("got %v", fault)
	}
}

func TestAKilledWorkerIsAJudgeErrorAndIsReplaced(t *testing.T) {
	w := loaded(t, "func F() int { return 7 }")
	w.child.Kill()
	if fault := mustCall(t, w, protocol.Call{Func: "F"}).Fault; fault == nil || fault.Kind != protocol.JudgeError {
		t.Errorf("got %v", fault)
	}
	if got := mustCall(t, w, protocol.Call{Func: "F"}); got.Fault != nil || got.Results[0].Int != 7 {
		t.Errorf("the next call gave %v", got)
	}
}

func TestCancellingIsAnErrorAndNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	w := loaded(t, "func F() { for {} }")
	w.Close()
	w.ctx = ctx
	time.AfterFunc(100*time.Millisecond, cancel)
	if _, err := w.Call(protocol.Call{Func: "F"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestABusyWorkerEndsWhenItsParentIsGone(t *testing.T) {
	c := loaded(t, "func F() { for {} }").child
	if err := c.send(runCalls, &batch{calls: []protocol.Call{{Func: "F"}}}); err != nil {
		t.Fatal(err)
	}
	// To the child, a dead parent is closed pipes. If it does not notice, the test never ends.
	if err := c.Replies.Close(); err != nil {
		t.Fatal(err)
	}
	c.Wait()
}

func TestSourceThatExhaustsTheCompiler(t *testing.T) {
	var doubling strings.Builder
	doubling.WriteString("const s0 = \"0123456789\"\n")
	for i := range 40 {
		fmt.Fprintf(&doubling, "const s%d = s%d + s%[2]d\n", i+1, i)
	}
	for name, source := range map[string]string{
		"a terabyte constant": doubling.String() + "var n = len(s40)",
		"deep nesting":        "var n = " + strings.Repeat("(", 200_000) + "1" + strings.Repeat(")", 200_000),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			problems, fault, err := started(t).Load(solution(source))
			if err != nil || problems == nil && (fault == nil || !strings.Contains(fault.Message, "too complex")) {
				t.Errorf("got %v, %v, %v", problems, fault, err)
			}
		})
	}
}

func TestRunRepeatsNoOutputAndLosesNoInput(t *testing.T) {
	var stdout, stderr strings.Builder
	files := solution(`import "fmt"
func main() {
	for n := 0; ; {
		fmt.Scan(&n)
		fmt.Println(6 / n)
	}
}`).Files
	code, err := Run(t.Context(), files, protocol.Streams{Stdin: strings.NewReader("1 2 3 0"), Stdout: &stdout, Stderr: &stderr}, noAdvice{})
	want := "panic: runtime error: integer divide by zero\n\nmain\n\tsolution.go:6\n"
	if code != 2 || err != nil || stdout.String() != "6\n3\n2\n" || stderr.String() != want {
		t.Errorf("exit %d, %v, stdout %q, stderr %q", code, err, &stdout, &stderr)
	}
}
