package judge_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func tried(t *testing.T, task *judge.Task, solution judge.Solution, call string) judge.Trial {
	t.Helper()
	trial, err := task.Try(t.Context(), solution, call)
	if err != nil {
		t.Fatalf("%s: %v", call, err)
	}
	return trial
}

// trialSummary is a trial on one line.
func trialSummary(trial judge.Trial) string {
	parts := []string{string(trial.Verdict)}
	if trial.Right {
		parts[0] = "right"
	} else if trial.BadCall {
		parts[0] = "bad call at " + show(trial.Failure.Column)
	}
	for _, v := range trial.Values {
		parts = append(parts, strings.TrimPrefix(v.Name+"="+v.Text, "="))
	}
	f := trial.Failure
	for _, part := range [][2]string{{"level's ", trial.Reference}, {"want ", f.Want}, {"got ", f.Got}, {"", f.Message}, {"prints ", f.Output}, {"", f.Hint}, {"", trial.Remark}} {
		if part[1] != "" {
			parts = append(parts, part[0]+part[1])
		}
	}
	return strings.Join(parts, " | ")
}

// expectTrials takes calls, each followed by the pattern of its summary.
func expectTrials(t *testing.T, task *judge.Task, solution judge.Solution, calls ...string) {
	t.Helper()
	for i := 0; i < len(calls); i += 2 {
		if got := trialSummary(tried(t, task, solution, calls[i])); !matches(got, calls[i+1]) {
			t.Errorf("%s\ngot  %s\nwant %s", calls[i], got, calls[i+1])
		}
	}
}

const ownGo = `import ("errors"; "fmt"; r "math/rand/v2"; "time")
type Node struct { V int; Next, Prev *Node }
type Gem struct { Kind string; Power int }
type Day int
const (Mon Day = iota; Tue)
type Late struct{ Days int }
func (l Late) Error() string { return fmt.Sprint(l.Days, " late") }
func (g *Gem) Halve() { g.Power /= 2 }
func Boost(g *Gem) { g.Power *= 2; fmt.Print("boosted") }
func Reverse[T any](s []T) { for i := range len(s)/2 { s[i], s[len(s)-1-i] = s[len(s)-1-i], s[i] } }
func Div(a, b int) (int, error) { if b == 0 { return 0, errors.New("zero") }; return a / b, nil }
func wait() time.Duration { return time.Duration(r.IntN(1)) + time.Second }
func at(s string, n int) rune { return []rune(s)[n] }`

func TestTryRunsAnyGo(t *testing.T) {
	t.Parallel()
	expectTrials(t, judge.WithoutLevel(), solution(ownGo),
		`Div(7, 2) // as in a statement`, `passed | 3 | nil`,
		`Div(1, 0);`, `passed | 0 | errors.New("zero")`,
		`g := Gem{"ruby", 1}; Boost(&g); g`, `passed | Gem{"ruby", 2} | prints boosted`,
		`g, n := Gem{"ruby", 1}, 3; Boost(&g)`, `passed | g=Gem{"ruby", 2} | n=3 | prints boosted`,
		`g := &Gem{"a", 8}; for range 2 { h := g; h.Halve() }`, `passed | g=&Gem{"a", 2}`,
		`Reverse([]rune("abc"))`, `passed | s=[]rune{'c', 'b', 'a'}`,
		`Reverse([]int{1, 1})`, `passed`,
		`a := &Node{V: 1}; a.Next = &Node{2, nil, a}; a`, `passed | &Node{1, &Node{2, nil, <cycle>}, nil}`,
		`map[Day][]any{Tue: {1, nil, []byte("x"), Late{2}}}`, `passed | map[Day][]any{Tue: {1, nil, []byte("x"), Late{2} /* 2 late */}}`,
		`at(strings.Repeat("é", 5), r.IntN(1)+rand.Intn(1))`, `passed | 'é'`,
		`strings := Gem{Power: 2}; strings.Power`, `passed | 2`,
		`w, f, c := wait(), Div, make(chan int)`, `passed | w=<time.Duration 1s> | f=<func(…)> | c=<chan int>`,
		`Late{1}`, `passed | Late{1}`,
		`Div`, `passed | <func(…)> | That is the function itself…`,
		`make([]int, 1<<20)`, `passed | []int{0, 0, …`,
		`at("ab", 5)`, `runtime-error | panic: runtime error: index out of range [5] with length 2 | Indexes run…`,
		`for { fmt.Print("flood") }`, `output-limit | printed more than 65536 bytes…`,
		`<-make(chan int)`, `runtime-error | …deadlock…`,
	)
	expectTrials(t, judge.WithoutLevel(), solution(`func F() int { return "" }`), `F(`, `bad call…`, `F()`, `compile-error | cannot use ""…`)
}

func TestTryExplainsAMistakeInTheCall(t *testing.T) {
	t.Parallel()
	expectTrials(t, judge.WithoutLevel(), solution(ownGo),
		`Reverse([1, 2])`, `bad call at 9 | …square brackets | …[]int{1, 2}…`,
		`Reverse([])`, `bad call at 9 | …square brackets…`,
		`Reverse(["a"])`, `bad call at 9 | …square brackets…`,
		`Reverse([[1], [2]])`, `bad call at 9 | …square brackets…`,
		`Reverse({1, 2})`, `bad call at 9 | …need a type…`,
		`Reverse({"a": 1})`, `bad call at 9 | …Write a map…`,
		`at('ab', 1)`, `bad call at 4 | …single quotes…`,
		`at(ab, 1)`, `bad call at 4 | undefined: ab | If you mean the text "ab"…`,
		`at("ab", b)`, `bad call at 10 | undefined: b | …the character 'b'…`,
		`at(two words, 1)`, `bad call at 4 | …shell…`,
		`at(, 1)`, `bad call at 4 | …shell…`,
		`at(“ab”, 1)`, `bad call at 4 | …word processor…`,
		`at("ab, 1)`, `bad call at 4 | …this " is never closed…`,
		`Div(1, len([2]int{})`, `bad call at 4 | …this ( is never closed…`,
		`Div(a=1, b=2)`, `bad call at 6 | …named arguments…`,
		`Div 1 2`, `bad call at 4 | …round brackets…`,
		`Div(1, 2) +`, `bad call at 12 | …ends too early…`,
		`div(1, 2)`, `bad call at 1 | undefined: div | Did you mean Div?…`,
		`Boost(&gem{})`, `bad call at 8 | undefined: gem | Did you mean Gem?…`,
		`Multiply(1, 2)`, `bad call at 1 | …You can call Boost, Reverse, Div, wait, at.`,
		`Div(True, 1)`, `bad call at 5 | …In Go it is true.`,
		`Div(1)`, `bad call at 6 | not enough arguments…`,
		`}; func init() {`, `bad call…`,
	)
}

const totalOfSome = `
reference: |
  func Total(xs []int) (n int) { for _, x := range xs { n += 60 / x }; return n }
inputs: {xs: {len: 0..3, each: 1..6}}
valid: func Valid(xs []int) bool { return len(xs) != 2 || xs[0] != xs[1] }
require: [recursion]
solution: func Total(xs []int) int { if len(xs) == 0 { return 0 }; return 60/xs[0] + Total(xs[1:]) }
tests:
  - {name: open, count: 5}
  - {name: secret, hidden: true, cases: [{args: [[30]], note: The secret.}]}
mistakes:
  - says: Only the first.
    code: func Total(xs []int) int { if len(xs) == 0 { return 0 }; return 60/xs[0] + Total(nil) }
`

func TestTryGivesAVerdictOnlyWhereTheLevelHasOne(t *testing.T) {
	t.Parallel()
	const first = `var extra int; func Total(xs []int) int { for _, x := range xs { return 60/x + extra }; return 0 }`
	expectTrials(t, prepare(t, totalOfSome, "try"), solution(first),
		`Total([]int{5})`, `right | 12`,
		`Total(nil)`, `right | 0`,
		`Total([]int{5, 6, 4})`, `wrong-answer | want 37 | got 12 | Only the first.`,
		`xs := []int{5, 6}; Total(xs)`, `wrong-answer | want 22 | got 12 | Only the first.`,
		`extra = 1; Total([]int{5})`, `passed | 13 | The level calls Total once…try Total([]int{5}) by itself.`,
		`Total([]int{5, 6}) + 1`, `passed | 13`,
		`Total([]int{30})`, `passed | 2 | This is outside the level's inputs…Total([]int{6}).`,
		`Total([]int{5, 5})`, `passed | 12 | This is outside the level's inputs, so there is no right answer to compare with.`,
		`Total([]int{0})`, `runtime-error | panic: runtime error: integer divide by zero…outside the level's inputs…`,
	)
	expectTrials(t, prepare(t, "reference: func Cube(n int) int { return n * n * n / (n - 777) }\ntests: [{count: 1}]", "try"), solution(`func Cube(n int) int { return 0 }`),
		`Cube(777)`, `passed | 0 | The level's own solution is not made for this input…`,
		`Cube(900000000)`, `passed | 0 | …overflows…`,
	)
	expectTrials(t, prepare(t, editionLevel, "try"), solution(`func Half(n int) int { return n >> 1 }`),
		`Half(5)`, `right | 2`,
		`Half(-5)`, `wrong-answer | want -2 | got -3 |…`,
		`Half(77)`, `passed | 38 | This edition…`,
	)
	expectTrials(t, prepare(t, "gems-power", "try"), solution(`func CombinedPower(gems []Gem) int { return 1 }`),
		`CombinedPower([]Gem{{"ruby", 7}, {"diamond", 2}, {"ruby", 3}})`, `wrong-answer | want 12 | got 1`,
		`CombinedPower([]Gem{{"glass", -1}})`, `passed | 1 | This is outside…In this level, a Kind must be…`,
	)
	const evens = "reference: func Half(n int) int { return n / 2 }\ngenerate: func Generate(draw func(lo, hi int) int) int { return 2 * draw(0, 9) }"
	expectTrials(t, prepare(t, evens, "try"), solution(`func Half(n int) int { return 1 }`),
		`Half(8)`, `wrong-answer | want 4 | got 1`,
		`Half(7)`, `passed | 1 | level's 3 | …The judge cannot tell…`,
	)
}

func TestTryOnEachKindOfLevel(t *testing.T) {
	t.Parallel()
	const driven = `
reference: |
  type Tally struct{ n int }
  func (t *Tally) Add(x int) { t.n += x }
  func (t *Tally) Sum() int { return t.n }
driver: func Use(xs ...int) int { var t Tally; for _, x := range xs { t.Add(x) }; return t.Sum() }`
	const add = `type Tally struct{ n int }; func (t *Tally) Add(x int) { t.n = x };`
	task := prepare(t, driven, "try")
	expectTrials(t, task, solution(add+`func (t Tally) Sum() int { return t.n }`),
		`Use([]int{1, 2}...)`, `wrong-answer | want 3 | got 2`, `Use(4)`, `right | 4`, `Use("a")`, `bad call at 5 | …in argument to Use |…`)
	expectTrials(t, task, solution(add), `var t Tally; t.Add(2)`, `passed | t=Tally{2}`, `Use(1)`, `compile-error | the level's tests cannot use your code…`)

	const several = "reference: func A(n int) int { return n }; func B(n int) int { return -n }\nfunctions: [A, B]"
	expectTrials(t, prepare(t, several, "try"), solution("func A(n int) int { return 1 }\nfunc B(n int) int { return nope }"),
		`A(2)`, `wrong-answer | want 2 | got 1`, `B(2)`, `compile-error | undefined: nope…`)

	const inPlace = "reference: func Put(to, from []int) { if len(to) > 0 { to[0] += len(from) }; clear(from) }\ncompare: arguments"
	expectTrials(t, prepare(t, inPlace, "try"), solution("func Put(to, from []int) { clear(from); to[0] += len(from) }"),
		`Put([]int{1}, []int{5})`, `right | to=[]int{2} | from=[]int{0}`,
		`Put([]int{1}, slices.Repeat([]int{5}, 2))`, `right | to=[]int{3} | from=[]int{0, 0}`,
		`s := []int{1}; Put(s, s)`, `passed | s=[]int{1} | The level calls Put once…`)

	const rows = "reference: func Bump(g [][]int) { for _, row := range g { row[0]++ } }\ncompare: arguments\ninputs: {g: {cols: 1}}"
	task = prepare(t, rows, "try")
	expectTrials(t, task, solution("func Bump(g [][]int) { for _, row := range g { row[0]++ } }"), `Bump(slices.Repeat([][]int{{1}}, 2))`, `right | [][]int{{2}, {2}}`)
	expectTrials(t, task, solution("func Bump(n int) int { return n + 1 }"), `Bump(1)`, `passed | 2 | There is no verdict…wrong signature…`)

	const panics = "reference: func Last(s []int) int { if len(s) == 0 { panic(1) }; return s[len(s)-1] }\npanics: true"
	expectTrials(t, prepare(t, panics, "try"), solution("func Last(s []int) int { return s[len(s)-1] }"), `Last([]int{})`, `right | panics with…`)

	const program = `
kind: program
reference: import ("fmt"; "io"; "os"); func main() { in, _ := io.ReadAll(os.Stdin); f, _ := os.ReadFile("f"); fmt.Print(len(in), len(f), os.Args[1:]) }
examples: [{args: ["it's", "a\tb"], files: {f: "%'\n"}, stdin: "-x"}]
tests: [{cases: [{stdin: abc}]}]`
	task = prepare(t, program, "try")
	hello := solution(`import ("fmt"; "os"); func main() { fmt.Print("3 0 []"); os.WriteFile("g", nil, 0o600) }`)
	expectTrials(t, task, hello, `input "a" + strings.Repeat("b", 0) + "bc"`, `right | g="" | prints 3 0 []`)
	expectTrials(t, task, hello, `judge run --file f . -- 'it'\''s' $'a\tb'`, `wrong-answer | want "2 3 [it's a\tb]\n"…`)
	expectFailuresToRepeat(t, task, hello)
	const adder = "kind: program\nreference: import \"fmt\"; func main() { var n int; fmt.Scan(&n); fmt.Print(n) }\nexamples: [{stdin: '5'}]"
	expectTrials(t, prepare(t, adder, "try"), solution(`import "fmt"; func main() { fmt.Print(five()) }; func five() int { return 5 }`),
		"5\n", `right | prints 5`, `6 7`, `wrong-answer | want "6…`, `five()`, `passed | 5`)

	task = packageTask(t, "", "p_test.go", doubleTests)
	expectTrials(t, task, judge.Solution{Files: []judge.File{{Name: "a.go", Text: "package p\nfunc Double(n int, _ any) (int, error) { return 2, nil }"}}},
		`Double(4, nil)`, `passed | 2 | nil`, `TestOne`, `right`, `TestTwo`, `wrong-answer | Double(2) = 2`, `want`, `bad call at 1 | undefined: want…`,
		`TestOn`, `bad call at 1 | undefined: TestOn | The level has no test of that name…`)

	task = prepare(t, "kind: tests\nreference: func Clamp(n int) int { return max(0, n) }", "try")
	expectTrials(t, task, judge.Solution{}, `Clamp(-4)`, `right | 0`)
}

// expectFailuresToRepeat tries the call of each failure, wrapped as it is shown.
func expectFailuresToRepeat(t *testing.T, task *judge.Task, solution judge.Solution) {
	t.Helper()
	result := judged(t, task, solution).ForStudent()
	if result.Verdict == judge.Passed {
		t.Fatal("the solution passes")
	}
	for _, group := range result.Groups {
		f := group.Failure
		if f == nil || f.Call == "" {
			continue
		}
		trial := tried(t, task, solution, safetext.WrapGo(f.Call, 60, "    "))
		if again := trial.Failure; trial.Verdict != group.Verdict || again.Call != f.Call || again.Want != f.Want || again.Cause != f.Cause {
			t.Errorf("%s fails as %s with %s, but tried it is %s", f.Call, group.Verdict, show(f), trialSummary(trial))
		}
	}
}

func TestFailuresOfChanceRepeat(t *testing.T) {
	t.Parallel()
	task := prepare(t, sumLevel(plainSum, ""), "try")
	for _, body := range []string{racySum, leakySum, luckySum, stuckSum,
		`m := map[int]int{}; for i, x := range xs { m[i] = x }; n, last := 0, -1; for i, x := range m { if i > last { n += x }; last = i }; return n`} {
		expectFailuresToRepeat(t, task, solution(sumOf(body)))
	}
}

func TestACallThatWasCutShortRepeats(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("abc", 40)
	task := prepare(t, "reference: func Len(s string) int { return len(s) }\ntests: [{cases: [{args: ["+long+"]}]}]", "try")
	expectTrials(t, task, solution(`func Len(string) int { return 0 }`),
		`Len("abcabc…`, `wrong-answer | want 120 | got 0`, `Len("other…`, `bad call at 11 | …left out…`)
}

func TestTheCallsOfBuiltinLevelsCanBeTried(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range course.Levels {
		if !*slow && (i%12 != 0 || level.Kind == levels.Game) {
			continue
		}
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			task := prepare(t, level.ID, judge.DefaultSeed)
			statement, err := task.Statement(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			example, err := task.ExampleCall(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			calls := []string{example}
			for _, block := range regexp.MustCompile("(?m)^```go\n(\\w+\\([^`]*\n// [^`]*)```").FindAllStringSubmatch(statement, -1) {
				calls = append(calls, block[1])
			}
			for _, call := range calls {
				if trial := tried(t, task, task.Model(), call); !trial.Right {
					t.Errorf("%s on the model: %s", call, trialSummary(trial))
				}
			}
			for _, mistake := range level.Mistakes {
				expectFailuresToRepeat(t, task, solution(mistake.Code.Source))
			}
		})
	}
}
