package engine

import (
	"fmt"
	"io"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/internal/randprog"
	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// attemptsIn makes some calls of one function in a form. An outcome is zero if that form will not do.
func attemptsIn(t *testing.T, program *Program, form lower.Form, calls []protocol.Call) (all []protocol.Outcome) {
	t.Helper()
	in, err := newInstance(program.unit, calls[0].Func, form)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	program.checked, program.observedChecked, program.observed, program.watched = form.Checked, form.Checked, form.Observed, form.Watched
	program.instances[instanceKey{calls[0].Func, program.form(form.Observed)}] = in
	for _, call := range calls {
		call.FindRaces = form.Watched
		outcome, lacks := program.attempt(call)
		if lacks != nothing {
			outcome = protocol.Outcome{}
		}
		all = append(all, outcome)
	}
	return all
}

// sameFlatAsFramed compares all that calls report: output, steps, faults, observations, turns and races.
func sameFlatAsFramed(t *testing.T, program *Program, forms []lower.Form, calls ...protocol.Call) {
	for _, form := range forms {
		form.Checked = form.Checked || program.unit.Recovers
		flat := attemptsIn(t, program, form, calls)
		form.Framed = true
		if framed := attemptsIn(t, program, form, calls); !reflect.DeepEqual(framed, flat) {
			t.Errorf("%+v (-framed +flat):\n%s", form, cmp.Diff(framed, flat))
		}
	}
}

func TestFlatFunctionsChangeNothing(t *testing.T) {
	forms := []lower.Form{{}, {Checked: true, Observed: true}, {Watched: true}, {Apart: true}, {Checked: true}, {Observed: true}}
	patterns, seeds := []string{"run/flat_*.go"}, uint64(2)
	if *slow {
		patterns, seeds = []string{"run/*.go", "bench/*.go", "compare/*.go"}, 100
	}
	// The first call is stopped in the middle, which must leave nothing behind for the second.
	calls := []protocol.Call{{Func: "main", Limits: protocol.Limits{Steps: 700}}, {Func: "main", Limits: protocol.Limits{Steps: 200_000}}}
	for _, pattern := range patterns {
		eachFile(t, "testdata/"+pattern, func(t *testing.T, path string) { sameFlatAsFramed(t, compile(t, read(t, path)), forms, calls...) })
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("random", seed), func(t *testing.T) {
			sameFlatAsFramed(t, compile(t, randprog.Prelude+randprog.Program("main", seed)), forms[:2], calls...)
		})
	}
}

// From the second of some short runs on, groups keep their frames.
func TestKeptFramesChangeNothing(t *testing.T) {
	forms := []lower.Form{{}, {Checked: true, Observed: true}}
	patterns, seeds := []string{"run/flat_*.go", "run/recover_*.go"}, uint64(2)
	if *slow {
		patterns, seeds = []string{"run/*.go", "compare/*.go"}, 100
	}
	var calls []protocol.Call
	for _, steps := range []int64{300, 9000, 9000, 700, 9000, 30_000, 9000} {
		calls = append(calls, protocol.Call{Func: "main", Limits: protocol.Limits{Steps: steps}})
	}
	for _, pattern := range patterns {
		eachFile(t, "testdata/"+pattern, func(t *testing.T, path string) { sameFlatAsFramed(t, compile(t, read(t, path)), forms, calls...) })
	}
	for seed := range seeds {
		sameFlatAsFramed(t, compile(t, randprog.Prelude+randprog.Program("main", seed)), forms, calls...)
	}
}

func TestFramesAreKeptOnlyWhileRunsAreShort(t *testing.T) {
	program := compile(t, `package main
		import "sort"
		func F(n int) int {
			s := []int{3, 1, 2}
			sort.Slice(s, func(i, j int) bool { return s[i] < s[j] })
			for i := 0; i < n; i++ { s[0] += i % 2 }
			return s[0] + s[2]
		}`)
	paused := func() int {
		stacks := make([]byte, 1<<20)
		return strings.Count(string(stacks[:runtime.Stack(stacks, true)]), "flat.(*group).runBody.func1(")
	}
	before := paused()
	for i, step := range []struct {
		n    int64
		kept bool
	}{{2, false}, {4, true}, {6, true}, {50_000, false}, {2, false}, {2, true}} {
		got := program.Call(protocol.Call{Func: "F", Args: ints(step.n)})
		if kept := paused() > before; got.Fault != nil || got.Results[0].Int != 4+step.n/2 || kept != step.kept {
			t.Errorf("call %d gave %v, %v; frames kept: %t", i, got.Results, got.Fault, kept)
		}
	}
	if program.Close(); paused() != before {
		t.Error("a frame outlives the program")
	}
}

func TestFlatFunctionsKeepTheOrderOfGoroutines(t *testing.T) {
	archives, seeds := []string{"order.txt"}, uint64(3)
	if *slow {
		archives, seeds = []string{"order.txt", "right.txt", "leaks.txt"}, 20
	}
	var calls []protocol.Call
	for seed := range seeds {
		calls = append(calls, under(protocol.Schedule{Seed: seed}))
		calls[seed].Tell = true
	}
	for _, archive := range archives {
		eachConcurrent(t, archive, func(t *testing.T, program *Program, _ string) {
			sameFlatAsFramed(t, program, []lower.Form{{Checked: true}, {Checked: true, Watched: true}}, calls...)
		})
	}
}

func TestARecursionByWayOfTheHostEndsInFrames(t *testing.T) {
	const text = `package main
		import ("fmt"; "os")
		var next func(int) int
		func relay(n int) int { return next(n - 1) }
		func down(n int) int { if n == 0 { return 0 }; return relay(n) + 1 }
		func main() {
			var depth, index int
			fmt.Scan(&depth)
			fmt.Print("start ")
			next = down
			fmt.Print(down(depth))
			fmt.Scan(&index)
			fmt.Print(" ", len(os.Args[index:]))
		}`
	for input, want := range map[string]struct {
		output string
		framed bool
	}{"50 0": {"start 50 1", false}, "2000 1": {"start 2000 0", true}, "2000 5": {"start 2000", true}} {
		for _, run := range []func(*Program) string{
			func(p *Program) string { return p.Call(protocol.Call{Func: "main", Stdin: input}).Stdout },
			func(p *Program) string {
				var out strings.Builder
				p.Main(protocol.Streams{Args: []string{"main"}, Stdin: iotest.OneByteReader(strings.NewReader(input)), Stdout: &out, Stderr: io.Discard})
				return out.String()
			},
		} {
			program, _ := Compile(source(text), 64<<20)
			if got := run(program); got != want.output || program.framed != want.framed {
				t.Errorf("%s: printed %q, framed %t; want %+v", input, got, program.framed, want)
			}
			program.Close()
		}
	}
}
