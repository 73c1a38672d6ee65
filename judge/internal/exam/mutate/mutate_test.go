package mutate

import (
	"fmt"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const sample = `func F(xs []int, ok bool) (n int) {
	out := make([]int, 0, 8)
	for _, x := range xs {
		if x > 1 && !ok {
			n += min(x, n*-x)
			break
		}
	}
	return len(out)
}
`

func TestEachKindOfChangeHasItsPlace(t *testing.T) {
	mutants, err := All(sample+"func main() { println(1) }", "main")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range mutants {
		got = append(got, fmt.Sprintf("%d:%d %s", m.Line, m.Column, m.Change))
	}
	want := []string{
		"2:21 `0` changed to `1`",
		"4:6 `if x > 1 && !ok` never taken",
		"4:6 the condition `x > 1` left out",
		"4:8 `x > 1` changed to `x >= 1`",
		"4:8 `x > 1` changed to `x < 1`",
		"4:10 `1` changed to `2`",
		"4:10 `1` changed to `0`",
		"4:12 `x > 1 && !ok` changed to `x > 1 || !ok`",
		"4:15 the condition `!ok` left out",
		"4:15 `!ok` changed to `ok`",
		"5:4 `n += min(x, n*-x)` left out",
		"5:6 `n += min(x, n*-x)` changed to `n -= min(x, n*-x)`",
		"5:6 `n += min(x, n*-x)` changed to `n = min(x, n*-x)`",
		"5:9 `min` changed to `max`",
		"5:17 `n*-x` changed to `n+ -x`",
		"5:18 `-x` changed to `x`",
		"6:4 `break` changed to `continue`",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMutantsParseDifferAndKeepTheirLines(t *testing.T) {
	source := "// A comment.\npackage p\n\n" + sample
	mutants, err := All(source)
	if err != nil || len(mutants) == 0 {
		t.Fatal(len(mutants), err)
	}
	seen := []string{source}
	for _, m := range mutants {
		if _, err := parser.ParseFile(token.NewFileSet(), "", m.Source, 0); err != nil {
			t.Errorf("%s: %v", m.Change, err)
		}
		if slices.Contains(seen, m.Source) || strings.Count(m.Source, "\n") != strings.Count(source, "\n") {
			t.Errorf("%s is a repeat, or moves lines:\n%s", m.Change, m.Source)
		}
		seen = append(seen, m.Source)
	}
}

func TestIdle(t *testing.T) {
	got, err := Idle("func (s *S) A() { panic(1) }\nfunc B() (x, y int, err error) {\n\tpanic(2)\n}\n")
	const want = "func (s *S) A() { return  }\nfunc B() (x, y int, err error) { return *new(int), *new(int), *new(error) }\n"
	if got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
