package engine

import (
	"fmt"
	"io"
	"reflect"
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
