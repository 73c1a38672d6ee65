package judge_test

import (
	"strings"
	"testing"
)

// Each level is tried with solutions, given with the pattern of their summaries.
var formats = []struct {
	name, level string
	solutions   [][2]string
}{
	{"ten lines", totalLevel, [][2]string{
		{rightTotal, "passed 10/10"},
		{`func Total(xs []int) (n int) { for _, x := range xs { n += max(x, 0) }; return }`, "wrong-answer 0/10 | call Total([]int{-1}) | want -1 | got 0"},
		{`func Total(xs []int) int { n := xs[0]; return n + Total(xs[1:]) }`, "runtime-error 0/10 | call Total([]int{}) | want 0 | says panic: runtime error: index out of range [0] with length 0"},
	}},
	{"the reference's constants", `
reference: |
  func Leap(year int) bool { return year%4 == 0 && (year%100 != 0 || year%400 == 0) }
inputs: {year: 1583..3000}
`, [][2]string{
		{`func Leap(y int) bool { return y%4 == 0 && y%100 != 0 }`, "wrong-answer 0/10 | call Leap(…00) | want true | got false"},
		{`func Leap(y int) bool { return y%4 == 0 }`, "wrong-answer 0/10 | call Leap(…00) | want false | got true"},
	}},
	{"given types", `
reference: |
  import "time"

  type Grade int

  const (
      Fail Grade = iota
      Pass
  )

  type Student struct {
      Name  string
      Score int
      Took  time.Duration
  }

  func (s Student) passes(mark int) bool { return s.Score >= mark }

  func Grades(class []Student, mark int) map[string]Grade {
      grades := map[string]Grade{}
      for _, s := range class {
          if s.passes(mark) {
              grades[s.Name] = Pass
          }
      }
      return grades
  }
inputs: {class: {len: 0..8, each: {Score: 0..100}}, mark: 0..100}
examples: [{args: [[{Name: Ada, Score: "90"}], 5], want: {Ada: 1}}]
`, [][2]string{
		{`func Grades(c []Student, m int) (g map[string]Grade) {
			for _, s := range c { if s.Score >= m { if g == nil { g = map[string]Grade{} }; g[s.Name] = Pass } }; return }`, "passed 10/10"},
		{`func Grades(c []Student, m int) map[string]Grade { g := map[string]Grade{}
			for _, s := range c { if s.Score > m { g[s.Name] = Pass } }; return g }`,
			`wrong-answer 0/10 | call Grades([]Student{{"", 0, 0}}, 0) | want map[string]Grade{"": Pass} | got map[string]Grade{} | says The key "" is missing.`},
	}},
	{"an error", `
reference: |
  import "errors"

  func Divide(a, b int) (int, error) {
      if b == 0 {
          return 0, errors.New("division by zero")
      }
      return a / b, nil
  }
examples: [{args: [1, 0], want: [0, error]}, {args: [6, 3], want: [2, nil]}]
`, [][2]string{
		{`type no struct{}; func (no) Error() string { return "" }
		  func Divide(a, b int) (int, error) { if b == 0 { return 0, no{} }; return a / b, nil }`, "passed 10/10"},
		{`func Divide(a, b int) (int, error) { if b == 0 { return 0, nil }; return a / b, nil }`,
			"wrong-answer 0/10 | call Divide(1, 0) | want 0, error | got 0, nil | says This input must give an error."},
		{`func Divide(a, b int) (int, error) { if b == 0 { return -1, nil }; return a / b, nil }`,
			"wrong-answer 0/10 | call Divide(1, 0) | want 0, error | got -1, nil | says This input must give an error."},
		{`type no struct{}; func (no) Error() string { return "no" }
		  func Divide(a, b int) (int, error) { if b == 0 { return -1, no{} }; return a / b, nil }`,
			`wrong-answer 0/10 | call Divide(1, 0) | want 0, error | got -1, errors.New("no") | says It is right to give an error here, but what you return with it is compared too.`},
	}},
	{"an error's text", `
reference: |
  import "fmt"

  func Check(n int) error {
      if n < 0 {
          return fmt.Errorf("%d is negative", n)
      }
      return nil
  }
compare: error-text
`, [][2]string{
		{`import ("errors"; "strconv"); func Check(n int) error { if n < 0 { return errors.New(strconv.Itoa(n) + " is negative") }; return nil }`, "passed 10/10"},
		{`import "errors"; func Check(n int) error { if n < 0 { return errors.New("no") }; return nil }`,
			`wrong-answer 0/10 | call Check(-1) | want errors.New("-1 is negative") | got errors.New("no")`},
	}},
	{"unordered", `
reference: |
  func Evens(xs ...int) (evens []int) {
      for _, x := range xs {
          if x%2 == 0 {
              evens = append(evens, x)
          }
      }
      return evens
  }
compare: unordered
`, [][2]string{
		{`func Evens(xs ...int) []int { e := []int{}; for _, x := range xs { if x%2 == 0 { e = append([]int{x}, e...) } }; return e }`, "passed 10/10"},
		{`import "slices"; func Evens(xs ...int) []int { slices.Sort(xs); return slices.DeleteFunc(slices.Compact(xs), func(x int) bool { return x%2 != 0 }) }`,
			"wrong-answer 0/10 | call Evens([]int{0, 0}...) | want []int{0, 0} | got []int{0} | says Any order will do, but 0 is missing."},
	}},
	{"in place", `
reference: |
  import "slices"

  func Reverse(xs []int) { slices.Reverse(xs) }
compare: arguments
examples: [{args: [[1, 2]], want: [2, 1]}]
`, [][2]string{
		{`import "fmt"; func Reverse(xs []int) { fmt.Println(xs); for i, n := 0, len(xs)-1; i < n-i; i++ { xs[i], xs[n-i] = xs[n-i], xs[i] } }`, "passed 10/10"},
		{`func Reverse(xs []int) { xs = nil }`, "wrong-answer 0/10 | call Reverse([]int{1, 2}) | want []int{2, 1} | got []int{1, 2} | says This level compares xs as your code leaves it…wrong order."},
	}},
	{"a result and output", `
reference: |
  import "fmt"

  func Greet(name string) int {
      fmt.Println("Hello,", name)
      return len(name)
  }
compare: output
examples: [{args: [Al], want: [2, "Hello, Al"]}]
`, [][2]string{
		{`import ("fmt"; "os"); func Greet(s string) int { fmt.Fprintln(os.Stderr, "debug"); fmt.Print("Hello, ", s, " \r\n\n"); return len(s) }`, "passed 10/10"},
		{`func Greet(s string) int { return len(s) }`, `wrong-answer 0/10 | call Greet("Al") | want 2, prints "Hello, Al\n" | got 2, prints "" | says …`},
	}},
	{"tolerance", `
reference: |
  func Third(x float64) float64 { return x / 3 }
tolerance: 1e-9
examples: [{args: [1], want: 0.3333333333}]
`, [][2]string{
		{`func Third(x float64) float64 { return x * 0.1 / 0.3 }`, "passed 10/10"},
		{`func Third(x float64) float64 { return x * 0.33333 }`, "wrong-answer 0/10 | call Third(1) | want 0.3333333333333333 | got 0.33333"},
	}},
	{"a tree", `
reference: |
  type Tree struct {
      Value       int
      Left, Right *Tree
  }

  func Mirror(t *Tree) *Tree {
      if t == nil {
          return nil
      }
      return &Tree{t.Value, Mirror(t.Right), Mirror(t.Left)}
  }
`, [][2]string{
		{`func Mirror(t *Tree) *Tree { if t != nil { t.Left, t.Right = Mirror(t.Right), Mirror(t.Left) }; return t }`, "passed 10/10"},
		{`func Mirror(t *Tree) *Tree { return t }`, "wrong-answer 0/10 | call Mirror(&Tree{0, &Tree{0, nil, nil}, nil}) | …at .Left: want nil…"},
		{`func Mirror(t *Tree) *Tree { t = &Tree{}; t.Left = t; return t }`, "output-limit 0/10 | …"},
	}},
	{"a check and a generator", `
reference: |
  import "slices"

  func Find(xs []int, x int) int { return slices.Index(xs, x) }
generate: |
  func Generate(draw func(lo, hi int) int) ([]int, int) {
      xs := make([]int, draw(1, 12))
      for i := range xs {
          xs[i] = draw(1, 9)
      }
      return xs, xs[draw(0, len(xs)-1)]
  }
check: |
  import "fmt"

  func Check(xs []int, x, got int) error {
      if got < 0 || got >= len(xs) || xs[got] != x {
          return fmt.Errorf("%d is not at %d", x, got)
      }
      return nil
  }
`, [][2]string{
		{`func Find(xs []int, x int) (at int) { for i := range xs { if xs[i] == x { at = i } }; return }`, "passed 10/10"},
		{`func Find(xs []int, x int) int { for i := range xs { if xs[i] == x && x < 7 { return i } }; return -1 }`,
			"wrong-answer 0/10 | call Find([]int{7}, 7) | want 0 | got -1 | says 7 is not at -1"},
	}},
	{"a check that is given the reference's answer, and gives a share", `
reference: |
  func Most(n int) int { return n }
check: |
  func Check(n, got, want int) (float64, string) {
      if got != want {
          return float64(got) / float64(want), "there is more"
      }
      return 1, ""
  }
tests: [{points: 100, partial: true, cases: [{args: [10]}, {args: [1000]}]}]
`, [][2]string{
		{`func Most(n int) int { return n }`, "passed 100/100"},
		{`func Most(n int) int { return 1000 }`, "wrong-answer 0/100 | …"},
	}},
	{"a driver", stackLevel, [][2]string{
		{`type Stack []int; func New() *Stack { return new(Stack) }; func Use() {}
		  func (s *Stack) Push(n int) { *s = append(Stack{n}, *s...) }
		  func (s *Stack) Pop() (n int, ok bool) { if ok = len(*s) > 0; ok { n, *s = (*s)[0], (*s)[1:] }; return }`, "passed 10/10"},
		{`type Stack []int; func New() *Stack { return new(Stack) }
		  func (s *Stack) Push(n int) { *s = append(*s, n) }
		  func (s *Stack) Pop() (n int, ok bool) { if ok = len(*s) > 0; ok { n, *s = (*s)[0], (*s)[1:] }; return }`,
			"wrong-answer 0/10 | call Use([]Op{{false, …}, {false, …}, {true, 0}}) | …"},
		{`type Stack []int; func New() *Stack { return nil }; func (s *Stack) Push(n int) {}`,
			"compile-error 0/10 | says the level's tests cannot use your code: s.Pop undefined…func (s *Stack) Pop() (int, bool)"},
	}},
	{"a program", programLevel, [][2]string{
		{`import ("bufio"; "fmt"; "os"); func main() { s := bufio.NewScanner(os.Stdin); s.Split(bufio.ScanWords)
			n := 0; for s.Scan() { n++ }; fmt.Print(n, "  \r\n"); os.Exit(0) }`, "passed 10/10"},
		{`import ("fmt"; "io"; "os"; "strings"); func main() { b, _ := io.ReadAll(os.Stdin); fmt.Println(len(strings.Split(string(b), " "))) }`,
			`wrong-answer 0/10 | call input "" | want "0\n" | got "1\n"`},
		{`func Main() {}`, "compile-error 0/10 | says missing function main…"},
	}},
	{"forbid", totalLevel + "forbid: [sort, slices.Max, max]\n", [][2]string{
		{`import "slices"; var _ = slices.Min([]int{1}); ` + rightTotal, "passed 10/10"},
		{`import "slices"; var _ = slices.Max([]int{1}); ` + rightTotal, "compile-error 0/10 | says this level does not allow slices.Max…"},
		{`import "sort"; var _ = sort.Ints; ` + rightTotal, "compile-error 0/10 | says this level does not allow package sort…"},
	}},
	{"a limit", totalLevel + "limits: {steps: 1000}\n", [][2]string{
		{rightTotal, "passed 10/10"},
		{`func init() { for range 5000 {} }; ` + rightTotal, "step-limit 0/10 | call Total([]int{}) | want 0 | says …"},
	}},
	{"other rules", `
reference: gems.Bomb
rules: {bomb_factor: 2}
generate: gems.WeakBomb
examples: [{args: [[[ruby, 5]], 2], want: [[ruby, 1]]}]
`, [][2]string{
		{`func Bomb(gems []Gem, p int) (left []Gem) { for _, g := range gems { if g.Power -= 2 * p; g.Power > 0 { left = append(left, g) } }; return }`, "passed 10/10"},
		{`func Bomb(gems []Gem, p int) (left []Gem) { for _, g := range gems { if g.Power -= p; g.Power > 0 { left = append(left, g) } }; return }`, "wrong-answer 0/10 | …"},
	}},
	{"a students' edition", editionLevel, [][2]string{
		{`func Half(n int) int { return n / 2 }`, "passed 3/3"},
		{`func Half(n int) int { return n >> 1 }`, "wrong-answer 0/3 | call Half(-1) | want 0 | got -1"},
	}},
}

const stackLevel = `
reference: |
  type Op struct {
      Pop bool
      N   int
  }

  type Stack struct{ items []int }

  func New() *Stack { return &Stack{} }

  func (s *Stack) Push(n int) { s.items = append(s.items, n) }

  func (s *Stack) Pop() (int, bool) {
      if len(s.items) == 0 {
          return 0, false
      }
      n := s.items[len(s.items)-1]
      s.items = s.items[:len(s.items)-1]
      return n, true
  }
driver: |
  func Use(ops []Op) (popped []int) {
      s := New()
      for _, op := range ops {
          if !op.Pop {
              s.Push(op.N)
          } else if n, ok := s.Pop(); ok {
              popped = append(popped, n)
          }
      }
      return popped
  }
`

const programLevel = `
kind: program
reference: |
  import ("fmt"; "io"; "os"; "strings")

  func main() {
      text, _ := io.ReadAll(os.Stdin)
      fmt.Println(len(strings.Fields(string(text))))
  }
inputs: {stdin: {len: 0..40, chars: "ab \n"}}
examples: [{stdin: "a b", stdout: 2}]
`

const editionLevel = `
signature: func Half(n int) int
withheld: [large numbers]
tests:
  - points: 3
    cases:
      - {args: [0], want: 0, wrong: {1: !fault runtime-error}}
      - {args: [-1], want: 0, wrong: {0: -1}}
      - {args: [5], want: 2}
      - {args: [-5], want: -2, wrong: {0: -3}}
mistakes: [{says: Round towards zero.}, {says: Mind the zero.}]
`

func TestLevelFormats(t *testing.T) {
	for _, format := range formats {
		t.Run(format.name, func(t *testing.T) {
			t.Parallel()
			level := format.level
			if !*slow && !strings.Contains(level, "kind: game") {
				level += "search: false\n" // the search has tests of its own
			}
			task := prepare(t, level, "seed")
			for _, s := range format.solutions {
				expect(t, submit(t, task, s[0]), s[1])
			}
			if model := task.Model(); model.Files != nil {
				expect(t, judged(t, task, model), "passed …")
			}
		})
	}
}
