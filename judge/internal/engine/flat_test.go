package engine

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/internal/engine/internal/randprog"
	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

// attemptIn runs main once in a form, and gives the outcome if that form will do.
func attemptIn(t *testing.T, program *Program, form lower.Form, call protocol.Call) (protocol.Outcome, lack) {
	t.Helper()
	in, err := newInstance(program.unit, "main", form)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	program.checked, program.observedChecked, program.observed = form.Checked, form.Checked, form.Observed
	program.instances[instanceKey{"main", program.form(form.Observed)}] = in
	outcome, lacks := program.attempt(call)
	if lacks != nothing {
		return protocol.Outcome{}, lacks
	}
	return outcome, nothing
}

// sameFlatAsFramed compares all that a call reports: its output, steps, fault, observations and turns.
func sameFlatAsFramed(t *testing.T, text string, forms []lower.Form, call protocol.Call) {
	program := compile(t, text)
	call.Func = "main"
	for _, form := range forms {
		form.Checked = form.Checked || program.unit.Recovers
		flat, flatLacks := attemptIn(t, program, form, call)
		form.Framed = true
		framed, framedLacks := attemptIn(t, program, form, call)
		if flatLacks != framedLacks {
			t.Errorf("%+v: the framed form lacks %d, and the flat one %d", form, framedLacks, flatLacks)
		} else if diff := cmp.Diff(framed, flat); diff != "" {
			t.Errorf("%+v (-framed +flat):\n%s", form, diff)
		}
	}
}

func TestFlatFunctionsChangeNothing(t *testing.T) {
	forms := []lower.Form{{}, {Checked: true, Observed: true}, {Checked: true}, {Observed: true}}
	patterns, limits, seeds := []string{"testdata/run/flat_*.go"}, protocol.Limits{Steps: 300_000}, uint64(2)
	if *slow {
		patterns = []string{"testdata/run/*.go", "testdata/bench/*.go", "testdata/compare/*.go"}
		seeds = 100
	}
	for _, pattern := range patterns {
		eachFile(t, pattern, func(t *testing.T, path string) {
			sameFlatAsFramed(t, read(t, path), forms, protocol.Call{Limits: limits})
		})
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("random", seed), func(t *testing.T) {
			sameFlatAsFramed(t, randprog.Prelude+randprog.Program("main", seed), forms[:2], protocol.Call{Limits: limits})
		})
	}
}
