package engine

import (
	"fmt"
	"reflect"
	"testing"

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
	forms := []lower.Form{{}, {Checked: true, Observed: true}, {Watched: true}, {Checked: true}, {Observed: true}}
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
