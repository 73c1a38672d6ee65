package judge_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func yamlBlock(key, code string) string {
	return key + ": |\n  " + strings.ReplaceAll(code, "\n", "\n  ") + "\n"
}

const (
	fewCases = "search: false\ntests: [{count: 5}]\n"

	repeatsByMap   = `func F(xs []int) bool { seen := map[int]bool{}; for _, x := range xs { if seen[x] { return true }; seen[x] = true }; return false }`
	repeatsBySort  = `import "slices"; func F(xs []int) bool { slices.Sort(xs); return len(slices.Compact(xs)) < len(xs) }`
	repeatsByLoops = `func F(xs []int) bool { for i := range xs { for j := range i { if xs[i] == xs[j] { return true } } }; return false }`

	inversionsByLoops = `func F(xs []int) (n int) { for i := range xs { for j := range i { if xs[j] > xs[i] { n++ } } }; return }`
	inversionsByTree  = `func F(xs []int) (n int) {
		tree := make([]int, 5002)
		for k, x := range xs {
			n += k
			for i := x + 1; i > 0; i -= i & -i { n -= tree[i] }
			for i := x + 1; i < len(tree); i += i & -i { tree[i]++ }
		}
		return }`

	findByHalves = `import "sort"; func F(xs []int, x int) int { return sort.SearchInts(xs, x) }`
	findByScan   = `func F(xs []int, x int) int { for i, y := range xs { if y >= x { return i } }; return len(xs) }`

	queueBySlicing = `type Q struct{ xs []int }
		func (q *Q) Put(x int) { q.xs = append(q.xs, x) }
		func (q *Q) Take() (x int) { if len(q.xs) > 0 { x, q.xs = q.xs[0], q.xs[1:] }; return }`

	distinctProgram = `import "fmt"; func main() { var n, x int; fmt.Scan(&n); seen := map[int]bool{}; for range n { fmt.Scan(&x); seen[x] = true }; fmt.Println(len(seen)) }`
	powerByHalves   = `func F(n int) int { r := 1; for b := 3; n > 0; n, b = n/2, b*b%1009 { if n%2 == 1 { r = r * b % 1009 } }; return r }`
	powerByLoop     = `func F(n int) int { r := 1; for range n { r = r * 3 % 1009 }; return r }`
)

const (
	inversionsByInsert = `import ("slices"; "sort"); func F(xs []int) (n int) { var s []int; for _, x := range xs { i := sort.SearchInts(s, x+1); n += len(s) - i; s = slices.Insert(s, i, x) }; return }`
	inversionsBySorts  = `import "sort"; func F(xs []int) (n int) { var s []int; for _, x := range xs { n += len(s) - sort.SearchInts(s, x+1); s = append(s, x); sort.Ints(s) }; return }`
)

const (
	wordsOfFile = `text, _ := os.ReadFile("in.txt"); words := strings.Fields(string(text))`
	countByMap  = `seen := map[string]bool{}; for _, w := range words { seen[w] = true }`
	countByScan = `var seen []string; for _, w := range words { if !slices.Contains(seen, w) { seen = append(seen, w) } }`
	ofArgument  = `import ("fmt"; "os"); func main() { var n int; fmt.Sscan(os.Args[1], &n); fmt.Println(F(n)) }; `
)

func counting(read, count string) string {
	return `import ("fmt"; "os"; "slices"; "strings"); var _, _ = slices.Max[[]int], strings.Fields; func main() { ` + read + "; " + count + "; fmt.Println(len(seen)) }"
}

// In each, the reference is the first quick solution.
var growthLevels = map[string]struct {
	level       string
	quick, slow []string
}{
	"an early exit": {"growth: n\n", []string{
		repeatsByMap,
		`func F(xs []int) bool { seen := map[int]bool{}; for _, x := range xs { for range 100 {}; seen[x] = true }; return len(seen) < len(xs) }`,
		`import "slices"; func F(xs []int) bool {
			seen := map[int]bool{}
			for i, x := range xs { if len(xs) <= 300 && slices.Contains(xs[:i], x) { return true }; seen[x] = true }
			return len(seen) < len(xs) }`,
		`func F(xs []int) bool { if len(xs) > 100 { _ = make([]int, 1<<20) }; seen := map[int]bool{}; for _, x := range xs { seen[x] = true }; return len(seen) < len(xs) }`,
	}, []string{repeatsByLoops, repeatsBySort}},
	"one sort": {"growth: n log n\n", []string{repeatsBySort, repeatsByMap}, []string{repeatsByLoops}},
	"inversions": {"growth: n log n\ninputs: {xs: {each: 0..5000}}\n", []string{
		inversionsByTree,
		`func F(xs []int) int {
			if len(xs) < 2 { return 0 }
			a, b := append([]int{}, xs[:len(xs)/2]...), append([]int{}, xs[len(xs)/2:]...)
			n := F(a) + F(b)
			for i := range xs { if len(b) == 0 || len(a) > 0 && a[0] <= b[0] { xs[i], a = a[0], a[1:] } else { xs[i], b, n = b[0], b[1:], n+len(a) } }
			return n }`,
	}, []string{inversionsByLoops}},
	"text": {"growth: n log n\n", []string{
		`import "slices"; func F(s string) string { r := []rune(s); slices.Reverse(r); return string(r) }`,
		`import "strings"; func F(s string) string { var b strings.Builder; r := []rune(s); for i := range r { b.WriteRune(r[len(r)-1-i]) }; return b.String() }`,
	}, []string{`func F(s string) (out string) { r := []rune(s); for i := range r { out += string(r[len(r)-1-i]) }; return }`}},
	"words": {"growth: n\n", []string{strings.NewReplacer("[]int", "[]string", "[int]", "[string]").Replace(repeatsByMap)},
		[]string{strings.Replace(repeatsByLoops, "[]int", "[]string", 1)}},
	"a map": {"growth: n\n", []string{`func F(m map[int]int) int { set := map[int]bool{}; for _, v := range m { set[v] = true }; return len(set) }`},
		[]string{`import "slices"; func F(m map[int]int) int { var vs []int; for _, v := range m { if !slices.Contains(vs, v) { vs = append(vs, v) } }; return len(vs) }`}},
	"a window as wide as the list allows": {"growth: n\ninputs: {k: 1..1000}\n", []string{
		`func F(xs []int, k int) (most int) { s := 0; for i, x := range xs { if s += x; i >= k { s -= xs[i-k] }; most = max(most, s) }; return }`,
	}, []string{`func F(xs []int, k int) (most int) { for i := range xs { s := 0; for _, x := range xs[max(0, i+1-k):i+1] { s += x }; most = max(most, s) }; return }`}},
	"a grid": {"growth: n\ninputs: {g: {rows: 1..30, cols: 1..30, each: 0..9}}\n", []string{
		`func F(g [][]int) (s int) { for y := range g { for x, v := range g[y] { s += v * (len(g) - y) * (len(g[y]) - x) } }; return }`,
	}, []string{`func F(g [][]int) (s int) { for y := range g { for x := range g[y] { for _, row := range g[:y+1] { for _, v := range row[:x+1] { s += v } } } }; return }`}},
	"valid": {"growth: log n\n" + yamlBlock("valid", `import "slices"; func Valid(xs []int, x int) bool { return slices.IsSorted(xs) }`),
		[]string{findByHalves}, []string{findByScan}},
	"a drawn length": {"growth: log n\n" + yamlBlock("generate", `func Generate(draw func(lo, hi int) int) (xs []int, last int) {
			for n := draw(0, 1000); n > 0; n-- { last += draw(0, 3); xs = append(xs, last) }
			return xs, draw(-1, last+1) }`),
		[]string{findByHalves}, []string{findByScan}},
	"a loop that draws to go on": {"growth: n\n" + yamlBlock("generate", `func Generate(d func(lo, hi int) int) (xs []int) {
			for d(0, 5) > 0 { xs = append(xs, d(0, 99999)) }
			return }`),
		[]string{repeatsByMap}, []string{repeatsByLoops}},
	"a driver": {"growth: 1\n" + yamlBlock("driver", `import "fmt"
		func Use(steps []int) (out []string) { var q Q; for _, s := range steps { if s == 0 { out = append(out, fmt.Sprint(q.Take())) } else { q.Put(s) } }; return }`),
		[]string{queueBySlicing, `type Q struct{ in, out []int }
			func (q *Q) Put(x int) { q.in = append(q.in, x) }
			func (q *Q) Take() (x int) {
				for move := len(q.out) == 0; move && len(q.in) > 0; { q.out, q.in = append(q.out, q.in[len(q.in)-1]), q.in[:len(q.in)-1] }
				if n := len(q.out); n > 0 { x, q.out = q.out[n-1], q.out[:n-1] }
				return }`},
		[]string{strings.Replace(queueBySlicing, "q.xs[1:]", "append([]int{}, q.xs[1:]...)", 1)}},
	"a program": {"kind: program\ngrowth: n log n\n" + yamlBlock("generate", `import ("fmt"; "strings")
		func Generate(draw func(lo, hi int) int) string {
			var b strings.Builder
			n := draw(1, 1000)
			fmt.Fprintln(&b, n)
			for range n { fmt.Fprintln(&b, draw(0, 99999)) }
			return b.String() }`),
		[]string{distinctProgram}, []string{`import "fmt"; func main() {
			var n, count int; fmt.Scan(&n); xs := make([]int, n)
			for i := range xs { fmt.Scan(&xs[i]); count++; for _, y := range xs[:i] { if y == xs[i] { count--; break } } }
			fmt.Println(count) }`}},
	"a program's file": {"kind: program\ngrowth: n log n\ninputs: {files: {in.txt: {len: 0..4000, chars: 'abcdefg '}, mode: [x]}}\n",
		[]string{counting(wordsOfFile, countByMap)}, []string{counting(wordsOfFile, countByScan)}},
	"a program's arguments": {"kind: program\ngrowth: n log n\ninputs: {args: {len: 0..600, each: 0..99999}}\nexamples: [{stdin: x}]\n",
		[]string{counting("words := os.Args", countByMap)}, []string{counting("words := os.Args", countByScan)}},
	"a number as an argument": {"kind: program\ngrowth: log n\n" + yamlBlock("generate", `import "fmt"
		func Generate(draw func(lo, hi int) int) []string { return []string{fmt.Sprint(draw(0, 50000))} }`),
		[]string{ofArgument + powerByHalves}, []string{ofArgument + powerByLoop}},
	"a number": {"growth: log n\nstatement: n is never negative.\n", []string{powerByHalves}, []string{powerByLoop}},
	"a drawn number": {"growth: log n\n" + yamlBlock("generate", `func Generate(draw func(lo, hi int) int) int { return draw(0, 50000) }`),
		[]string{powerByHalves}, []string{powerByLoop}},
	"a formula": {"growth: 1\n", []string{`func F(n int) int { return max(n, 0) * (n + 1) / 2 }`},
		[]string{`func F(n int) int { if n < 1 { return 0 }; return n + F(n-1) }`}},
	"pairs": {"growth: n^2\n", []string{inversionsByLoops},
		[]string{`func F(xs []int) (n int) { for i := range xs { for j := range i { if append([]int{}, xs...)[j] > xs[i] { n++ } } }; return }`}},
}

func TestGrowthTellsQuickFromSlow(t *testing.T) {
	quick := []string{"valid", "a drawn length", "a drawn number", "a driver", "a program", "a program's file", "a program's arguments",
		"a number as an argument", "a window as wide as the list allows"}
	for name, test := range growthLevels {
		t.Run(name, func(t *testing.T) {
			if !*slow && !slices.Contains(quick, name) {
				t.Skip("needs -slow")
			}
			t.Parallel()
			task := prepare(t, test.level+fewCases+"limits: {steps: 9000000}\n"+yamlBlock("reference", test.quick[0]), "seed")
			for _, code := range test.quick {
				result := submit(t, task, code)
				if result.Verdict != judge.Passed || len(result.Notes) != 1 || result.Notes[0].Kind != "growth" {
					t.Errorf("%s\n%s", code, show(result))
				}
			}
			for _, code := range test.slow {
				result := submit(t, task, code)
				if result.Verdict != judge.StepLimit || !strings.Contains(result.FirstFailed().Failure.Message, "slows down") {
					t.Errorf("%s\n%s", code, show(result))
				}
			}
		})
	}
}

func TestGrowthAppliesToTheGroupsThatCanGrow(t *testing.T) {
	level := "growth: n\nsearch: false\n" + yamlBlock("reference", repeatsByMap) +
		"tests: [{name: short, count: 5, inputs: {xs: {len: 0..9}}}, {name: any, count: 5, points: 2, hidden: true}, {name: more, count: 5, points: 4, hidden: true}]"
	task := prepare(t, level, "one")
	if slow := submit(t, task, repeatsByLoops); slow.Score != 1 {
		t.Error(show(slow))
	}
	quick := submit(t, task, repeatsByMap)
	if len(quick.Notes) != 1 || len(quick.ForStudent().Notes) != 0 {
		t.Fatal(show(quick))
	}
	if other := submit(t, prepare(t, level, "two"), repeatsByMap); fmt.Sprint(other.Notes) != fmt.Sprint(quick.Notes) {
		t.Errorf("the seed changes the table:\n%v\n%v", quick.Notes, other.Notes)
	}
	if statement, err := task.Statement(t.Context()); err != nil || !strings.Contains(statement, "no faster than `n`") {
		t.Errorf("%v\n%s", err, statement)
	}
}

func TestInputsThatCannotGrowAreAFaultOfTheLevel(t *testing.T) {
	for _, narrow := range []string{
		"inputs: {xs: {len: 0..50}}\n",
		"statement: There are at most 50 numbers.\n",
		"valid: func Valid(xs []int, x int) bool { return len(xs) < 50 }\n",
		"generate: func Generate(draw func(lo, hi int) int) ([]int, int) { return make([]int, draw(0, 50)), draw(0, 99999) }\n",
	} {
		_, err := prepare(t, "growth: n\n"+narrow+fewCases+yamlBlock("reference", findByScan), "seed").Judge(t.Context(), solution(findByScan))
		if problems, ok := errors.AsType[levels.Problems](err); !ok || problems[0].Pos.Line != 1 || !strings.Contains(err.Error(), "cannot grow") {
			t.Errorf("%s: %v", narrow, err)
		}
	}
}

func TestLibraryCallsInALoopCostMoreThanATree(t *testing.T) {
	task := prepare(t, "growth: n log n\ninputs: {xs: {len: 0..500, each: 0..5000}}\n"+fewCases+yamlBlock("reference", inversionsByTree), "seed")
	for _, code := range []string{inversionsByInsert, inversionsBySorts} {
		if result := submit(t, task, code); result.Verdict != judge.StepLimit || !strings.Contains(result.FirstFailed().Failure.Message, "slows down") {
			t.Errorf("%s\n%s", code, show(result))
		}
	}
}

func TestNoStudentIsAskedToBeQuickerThanTheModel(t *testing.T) {
	result, err := prepare(t, "growth: log n\n"+fewCases+yamlBlock("reference", findByScan), "seed").Judge(t.Context(), solution(findByScan))
	if result.Verdict != judge.JudgeError || !strings.Contains(fmt.Sprint(err), "the steps of the reference grow faster than log n") {
		t.Errorf("%v: %s", err, show(result))
	}
}

func TestAPanicOnLargeInputsIsANote(t *testing.T) {
	task := prepare(t, "growth: log n\n"+fewCases+"reference: func F(xs []int) int { return len(xs) }\n", "seed")
	result := submit(t, task, "func F(xs []int) int { var a [100]int; return len(a[:len(xs)]) }")
	if result.Verdict != judge.Passed || len(result.Notes) != 1 || !strings.Contains(result.Notes[0].Text, "no answer for inputs of size 256") {
		t.Error(show(result))
	}
}

func TestAWrongAnswerDoesNotExcuseAPartialGroupFromGrowth(t *testing.T) {
	level := "growth: 1\ntests: [{count: 20, points: 10, partial: true}]\nreference: func F(xs []int) int { return len(xs) }\n"
	if result := submit(t, prepare(t, level, "seed"), "func F(xs []int) (n int) { for range xs { n++ }; return max(n, 1) }"); result.Score != 0 {
		t.Error(show(result))
	}
}
