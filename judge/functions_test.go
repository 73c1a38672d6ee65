package judge_test

import (
	"strings"
	"testing"
)

const statsLevel = `
reference: |
  type Pair struct{ Low, High int }

  func Total(xs []int) (sum int) {
      for _, x := range xs {
          sum += x
      }
      return sum
  }

  func Mean(xs []int) int { return Total(xs) / len(xs) }

  func Sorted(a, b int) Pair { return Pair{min(a, b), max(a, b)} }
search: false
forbid: sort
functions:
  Total: {points: 1}
  Mean: {points: 2, inputs: {xs: {len: 1..5}}}
  Sorted:
    examples: [{args: [2, 1], want: {Low: 1, High: 2}}]
    tests: [{name: small, points: 4, count: 20}]
`

const rightStats = `
import (
	"fmt"
	"slices"
)

func Total(xs []int) int {
	n := 0
	for _, x := range xs {
		n += x
	}
	return n
}

var low, high = 0, 1

type two []int

func (t two) pair() Pair { return Pair{t[low], t[high]} }

func Sorted(a, b int) Pair {
	both := two{a, b}
	slices.Sort(both)
	return both.pair()
}

func Mean(xs []int) int {
	fmt.Println(xs)
	return Total(xs) / len(xs)
}
`

func TestEachFunctionEarnsItsOwnPoints(t *testing.T) {
	t.Parallel()
	task := prepare(t, statsLevel, "seed")
	for _, change := range [][3]string{
		{"", "", "passed 7/7"},
		{"/ len(xs)", "/ 2", "wrong-answer 5/7 | call Mean(…"},
		{"/ len(xs)", "/ len(x)", "compile-error 5/7 | says undefined: x"},
		{"func Mean", "func mean", "compile-error 5/7 | says missing function Mean: is mean a misspelling?…"},
		{"Mean(xs []int)", "Mean(xs []int, n int)", "compile-error 5/7 | says wrong signature for Mean…"},
		{"fmt.Println(xs)", "fmt.Println(\"xs)", "compile-error 5/7 | says syntax error…"},
		{"fmt.Println(xs)", "for fmt.Sprint() == \"\" {}", "step-limit 5/7 …"},
		{"n += x\n\t}", "n += x", "compile-error 4/7 | says syntax error…"},
		{"return n\n", "return n\n}\n", "compile-error 4/7 | says syntax error…"},
		{"func Mean", "Func Mean", "compile-error 5/7 | says syntax error…"},
		{"t[low]", "t[lo]", "compile-error 3/7 | says undefined: lo"},
		{"slices", "sort", "compile-error 3/7 …"},
		{"high = 0, 1", "high = 0, []int{}[0:][1]", "runtime-error 3/7 | call Sorted(…"},
		{"type two", "func init() { setUp() }\nfunc setUp() { high /= low }\ntype two", "runtime-error 3/7 | call Sorted(…"},
		{"= 0, 1", "int\nfunc init() { high = 1 }\nvar unused = []int{}[0:][1]", "runtime-error 6/7 | says panic: runtime error: index out of range…"},
		{"type two", "func init() { panic(1) }\ntype two", "runtime-error 0/7 …"},
		{"fmt.Println(xs)", "", `compile-error 6/7 | says "fmt" imported and not used`},
	} {
		expect(t, submit(t, task, strings.Replace(rightStats, change[0], change[1], 1)), change[2])
	}
	var names []string
	for _, group := range judged(t, task, task.Model()).Groups {
		names = append(names, group.Name)
	}
	if got := strings.Join(names, ", "); got != "Total, Mean, Sorted: examples, Sorted: small" {
		t.Errorf("the groups are %s", got)
	}
}
