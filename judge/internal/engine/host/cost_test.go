package host_test

import (
	"fmt"
	"testing"

	"github.com/judge/judge/judge/internal/engine"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

func compile(t *testing.T, text string) *engine.Program {
	t.Helper()
	program, problems := engine.Compile(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: "package p\n" + text}}}, 512<<20)
	if program == nil {
		t.Fatalf("does not compile: %v", problems)
	}
	t.Cleanup(program.Close)
	return program
}

const costPrelude = `
import ("bytes"; "fmt"; "maps"; "math/big"; "regexp"; "slices"; "sort"; "strconv"; "strings"; "unicode/utf8")

var (
	n int
	xs, ys []int
	s string
	b []byte
	m map[int]int
	x *big.Int
	builder strings.Builder
)

func prepare(size int) {
	n, xs, ys, s, m = size, make([]int, size), make([]int, size), strings.Repeat("a", size), map[int]int{}
	b, x = []byte(s), new(big.Int).Lsh(big.NewInt(1), uint(64*size-1))
	for i := range xs {
		xs[i], m[i] = i*7919%size, i
	}
	builder.WriteString(s)
}
`

// costOf returns a function that gives the steps of the ith statement, for inputs of a size.
func costOf(t *testing.T, statements []string) func(i, size int, full bool) float64 {
	text := costPrelude + "var _, _, _, _ = bytes.Equal, fmt.Sprint, maps.Clone[map[int]int], regexp.Compile\n" +
		"var _, _, _, _ = slices.Sort[[]int], sort.Ints, strconv.Itoa, utf8.RuneLen\n"
	text += "func F(which, size int) {\nif which < 0 { prepare(size); return }\nstatements[which]()\n}\nvar statements = []func(){\n"
	for _, statement := range statements {
		text += "func() { " + statement + " },\n"
	}
	program := compile(t, text+"}")
	call := func(which, size int, full bool) int64 {
		args := []value.Value{{Kind: value.Int, Int: int64(which)}, {Kind: value.Int, Int: int64(size)}}
		outcome := program.Call(protocol.Call{Func: "F", Args: args, Resume: which >= 0, FullCost: full})
		if outcome.Fault != nil {
			t.Fatal(outcome.Fault)
		}
		return outcome.Steps
	}
	return func(i, size int, full bool) float64 {
		call(-1, size, false)
		return float64(call(i, size, full))
	}
}

func TestFullCostGrowsAsTheWorkDoes(t *testing.T) {
	// The bounds are on the growth of the steps when the size grows fourfold.
	for _, class := range []struct {
		name        string
		least, most float64
		statements  []string
	}{
		{"constant", 1, 1.25, []string{
			"xs = append(xs, 1)", "xs = append(xs, ys[:2]...)", "xs = slices.Insert(xs, n, 1)", "xs = slices.Delete(xs, n-1, n)",
			"slices.Contains(xs, 0)", "sort.SearchInts(xs, 5)", "sort.IntSlice(xs).Swap(0, 1)", "var i sort.Interface = sort.IntSlice(xs); i.Less(0, 1)",
			`strings.Index(s, "a")`, `strings.LastIndex(s, "a")`, `strings.Contains(s, "a")`, `bytes.ContainsRune(b, 'a')`, `strings.Cut(s, "a")`,
			`strings.SplitN(s, "a", 2)`, "strings.TrimSpace(s)", `strings.HasPrefix(s, "a")`, `strings.TrimPrefix(s, "a")`, `bytes.Equal(b, nil)`,
			"_ = builder.String()", "builder.WriteByte(1)", "strings.NewReader(s).Read(b[:1])", "bytes.NewBuffer(b).Bytes()",
			"strconv.AppendInt(b, 1, 10)", "utf8.AppendRune(b, 1)", "utf8.DecodeRuneInString(s)", "x.Sign()", "x.Bit(3)",
			`regexp.MustCompile("a").FindString(s)`, `regexp.MustCompile("^b").MatchString(s)`,
		}},
		{"linear", 3.5, 4.1, []string{
			"copy(xs, ys)", "xs = append(xs[:0], ys...)", "clear(xs)", "ys = make([]int, n)", "clear(m)", "for range m {}",
			`s += "b"`, "b = []byte(s)", "s = string(b)", "_ = []rune(s)",
			"xs = slices.Insert(xs, 0, 1)", "xs = slices.Delete(xs, 0, 1)", "slices.Contains(xs, -1)", "_ = slices.Clone(xs)", "slices.Reverse(xs)",
			"_ = maps.Clone(m)", "for range maps.Keys(m) {}", "sort.IsSorted(sort.IntSlice(ys))",
			`strings.Index(s, "b")`, `strings.LastIndex(s, "b")`, `bytes.Contains(b, []byte("b"))`, `strings.Cut(s, "b")`, `strings.HasSuffix(s, s)`,
			`strings.Count(s, "a")`, `strings.Repeat("a", n)`, "strings.ToUpper(s)", `strings.Trim(s, "a")`, "builder.WriteString(s)",
			"utf8.RuneCountInString(s)", "fmt.Sprint(ys)", `regexp.MustCompile("b").MatchString(s)`, "x.Add(x, x)", "x.Mod(x, big.NewInt(7))",
		}},
		{"n log n", 4.3, 5.2, []string{
			"slices.Sort(xs)", "sort.Ints(xs)", "sort.Sort(sort.Reverse(sort.IntSlice(xs)))", "sort.IntSlice(xs).Sort()",
			"slices.SortFunc(xs, func(a, b int) int { return a - b })", "sort.Slice(xs, func(i, j int) bool { return xs[i] < xs[j] })",
		}},
		{"quadratic", 15, 17, []string{"x.Mul(x, x)", "_ = x.String()", "x.Exp(big.NewInt(2), big.NewInt(int64(64*n)), nil)"}},
	} {
		t.Run(class.name, func(t *testing.T) {
			cost := costOf(t, class.statements)
			for i, statement := range class.statements {
				small, large := cost(i, 500, true), cost(i, 2000, true)
				if growth := large / small; growth < class.least || growth > class.most {
					t.Errorf("%s takes %v steps, and then %v", statement, small, large)
				}
			}
		})
	}
}

func TestFullCostIsAboutThatOfTheSameWorkWrittenOut(t *testing.T) {
	for _, pair := range [][]string{
		{"copy(xs, ys)", "a, b := xs, ys; for i := range a { a[i] = b[i] }"},
		{`strings.IndexByte(s, 'b')`, "s := s; for i := 0; i < len(s) && s[i] != 'b'; i++ {}"},
		{"slices.Sort(xs)", `
			var quick func(a []int)
			quick = func(a []int) {
				if len(a) < 2 { return }
				pivot, k := a[len(a)-1], 0
				for i, v := range a {
					if v <= pivot { a[i], a[k] = a[k], v; k++ }
				}
				quick(a[:k-1])
				quick(a[k:])
			}
			quick(xs)`},
	} {
		cost := costOf(t, pair)
		full, usual, written := cost(0, 2000, true), cost(0, 2000, false), cost(1, 2000, false)
		if figures := fmt.Sprintf("%v in full, %v as usual, %v written out", full, usual, written); full < written/2 || full > written*2 || usual > written/20 {
			t.Errorf("%s: %s", pair[0], figures)
		}
	}
}
