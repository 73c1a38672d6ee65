package exam

import (
	"maps"
	"slices"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/search"
	"github.com/judge/judge/levels"
)

func TestEveryBuiltInLevelHasItsFoundCases(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for _, level := range course.Levels {
		e, err := New(level, "")
		if err != nil {
			t.Fatal(err)
		}
		tapes, current := search.Builtin(level.ID, level.Hash)
		if found += len(tapes); len(e.domains) > 0 && !current {
			t.Errorf("%s has changed since it was searched; run go generate ./judge/internal/exam", level.ID)
		}
	}
	if found == 0 {
		t.Error("no built-in level has found cases")
	}
}

func loaded(t *testing.T, level *levels.Level, solution string) *Runner {
	t.Helper()
	e, err := New(level, "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	e.tapes.done = true // so the level's own search finds nothing, at no cost
	r, err := e.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	if diagnostics, fault, err := r.Load(protocol.File{Name: "solution.go", Text: "package main\n" + solution}); diagnostics != nil || fault != nil || err != nil {
		t.Fatal(diagnostics, fault, err)
	}
	return r
}

func TestMoreWorkersFindTheSame(t *testing.T) {
	level, err := levels.Parse("double.yaml", `
reference: |
  func Double(n int) int { return 2 * n }
tests:
  - {name: small, points: 1, inputs: {n: 0..9999}}
  - {name: right, points: 1, inputs: {n: -99..-1}}
  - {name: large, points: 1, inputs: {n: 10000..99999}}
`)
	if err != nil {
		t.Fatal(err)
	}
	const solution = `func Double(n int) int { if n == 7431 { panic(n) }; if n == 52117 { return 0 }; return n + n }`
	for _, more := range []int{0, 1, 5} {
		r := loaded(t, level, solution)
		if r.SearchAhead(more); len(r.early.byDomain) != min(more, 1)*3 {
			t.Errorf("%d more workers searched %d groups ahead", more, len(r.early.byDomain))
		}
		var calls []string
		for _, g := range r.exam.Groups {
			if finding, err := r.Search(g, true); err != nil {
				t.Fatal(err)
			} else if finding.Failed != nil {
				calls = append(calls, g.Name+": "+r.exam.Call(finding.Failed.Case))
			}
		}
		if want := []string{"small: Double(7431)", "large: Double(52117)"}; !slices.Equal(calls, want) {
			t.Errorf("%d more workers found %q, want %q", more, calls, want)
		}
	}
}

func TestASearchKnowsTheSpeedThatEarlierOnesSaw(t *testing.T) {
	level, err := levels.Parse("double.yaml", `
reference: |
  func Double(n int) int { return 2 * n }
tests:
  - {name: small, points: 1, inputs: {n: 0..9999}}
  - {name: large, points: 1, inputs: {n: 10000..99999}}
`)
	if err != nil {
		t.Fatal(err)
	}
	// Of the slow inputs only the lightest is waited for, and that one is answered rightly.
	const solution = `func Double(n int) int {
		if n == 7431 || n == 20117 || n == 52117 { for i := 0; i < 10000; i++ {} }
		if n == 52117 { return 0 }
		return n + n
	}`
	for _, more := range []int{0, 1} {
		r := loaded(t, level, solution)
		r.SearchAhead(more)
		var last Finding
		for _, g := range r.exam.Groups {
			if last, err = r.Search(g, true); err != nil {
				t.Fatal(err)
			}
		}
		if last.Failed == nil || r.exam.Call(last.Failed.Case) != "Double(52117)" {
			t.Errorf("%d more workers found %+v", more, last)
		}
	}
}

func TestInputsThatAreAllTooHeavyAreNotSearched(t *testing.T) {
	level, err := levels.BuiltinLevel("waves-random")
	if err != nil {
		t.Fatal(err)
	}
	r := loaded(t, level, `func RandomWaves([]Ship, float64, []int64, int) [][]Wave { for {} }`)
	odds := r.exam.Groups[len(r.exam.Groups)-1]
	if finding, err := r.Search(odds, true); err != nil || finding.Failed != nil || finding.Notes != nil {
		t.Errorf("got %+v, %v", finding, err)
	}
}

func TestTapesAreReadAsTheyWereWritten(t *testing.T) {
	want := search.Tapes{"a \"name\"\n": {{}, {0, 1 << 63, 300}}, "# b": {{7}}}
	got, err := search.ParseTapes(want.Marshal())
	if err != nil || !maps.EqualFunc(got, want, func(a, b [][]uint64) bool { return slices.EqualFunc(a, b, slices.Equal) }) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if got, err := search.ParseTapes([]byte("\"a\"\n\t/w\n")); err == nil {
		t.Errorf("a tape that is cut short gives %v", got)
	}
}
