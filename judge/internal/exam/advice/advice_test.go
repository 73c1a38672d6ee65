package advice

import (
	"fmt"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// The messages come from a real worker, so a change in the type checker's words is noticed.
// Package slip has the tests of the Go that is shown.
func TestCommonCompileErrorsAreExplained(t *testing.T) {
	body := func(code string) string { return "package p\nfunc F(xs []int, s string) int {\n" + code + "\n}\n" }
	withMath := func(code string) string { return strings.Replace(body(code), "\n", "\nimport \"math\"\n", 1) }
	w, err := worker.Start(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	for _, test := range [][2]string{
		{"", "empty"},
		{"func F() {}", "begins with the name of its package"},
		{"package p\nfunc f() {}", "must be exactly these"},
		{"package p\nfunc F() {}", "The level sets the types"},
		{"package p\nfunc F()\n{\n}", "end of the line"},
		{"package p\nfunc F() {\nfunc g() {}", "has no }"},
		{"package p\nimport \"fmt\"\n" + body("return 0")[10:], "import that is never used"},
		{body("if true {\nreturn 0"), "has no }"},
		{body("return 0 }"), "closes nothing"},
		{body("}\nreturn 0"), "inside a function"},
		{body("if true\n{\n}"), "end of the line"},
		{body("if true {\n}\nelse {\n}"), "Put else"},
		{body("_ = []int{\n1\n}"), "ends with a comma"},
		{body("if s = \"\" {\n}"), `if s == "" {`},
		{body("s = \"abc"), "a quote at each end"},
		{body("s = 'abc'"), `s = "abc"`},
		{body("s = “abc”"), "word processor"},
		{body("while true {\n}"), "only loop is for"},
		{body("do {\n} while (true)"), "only loop is for"},
		{body("for x in xs {\n}"), "for _, x := range"},
		{body("for (int i = 0; i < 3; i++) {\n}"), "no round brackets"},
		{body("for (i := 0; i < 3; i++) {\n}"), "no round brackets"},
		{body("if true {\n} elif false {\n}"), "else if"},
		{body("if true and false {\n}"), "&&"},
		{body("if not true {\n}"), "&&"},
		{body("if true:\nreturn 0"), "between { and }"},
		{body("if (true) return 0"), "between { and }"},
		{body("if s === \"\" {\n}"), "==, and"},
		{body("return true ? 1 : 0"), "if true {"},
		{body("int n = 0"), "n := 0"},
		{body("let n = 0"), "n := 0"},
		{body("++xs[0]"), "after the variable"},
		{body("# a comment"), "begins with //"},
		{"package p\ndef F():", "begins with func"},
		{"package p\nimport math", "with quotes"},
		{"package p\nfunc F() {}\nimport \"math\"", "under the package line"},
		{body("func abs(n int) int { return n }"), "inside another"},
		{body("s = \"this and that\" s // or while"), "complete before s"},
		{body("return xs[0] ** 2"), "xs[0] * xs[0]"},
		{body("return xs[-1]"), "xs[len(xs)-1]"},
		{body("return int(math.Round(1))"), `import "math"`},
		{body("return rand.Intn(6)"), `import "math/rand"`},
		{body("return Math.abs(1)"), `import "math"`},
		{body("return abs(1)"), "max(1, -1)"},
		{body("_ = True\nreturn 0"), "is true"},
		{body("_ = xs == null\nreturn 0"), "is nil"},
		{body("return int(float(1))"), "is float64"},
		{body("sum = 0\nreturn 0"), "sum := "},
		{body("return 0") + "type Deck struct {\nCards []Card\n}", "Go does not know this name"},
		{body("total := 0\nreturn total + totl"), "Did you mean total?"},
		{body("for i := range xs {\n_ = i\n}\nreturn i"), "Declare i before"},
		{body("best := 0\nfor _, x := range xs {\nbest := x\n}\nreturn best"), "a second best"},
		{body("for x := range xs {\nreturn x.Power\n}\nreturn 0"), "first variable is the index"},
		{body("xs.append(1)\nreturn 0"), "xs = append(xs, 1)"},
		{body("return xs.Power"), "whole slice"},
		{body("return xs.length"), "len(xs)"},
		{withMath("return int(math.Abs(xs[0]))"), "max(xs[0], -xs[0])"},
		{withMath("return int(math.Max(xs[0], 1))"), "max(xs[0], 1)"},
		{withMath("return int(math.round(1))"), "Capital letters"},
		{withMath("return int(math.Nearest(1))"), "math has nothing called Nearest"},
		{body("n := 1\nreturn 0"), "never read"},
		{body("for i := range xs {\n_ = i\n}\nfor i := range xs {\n}\nreturn 0"), "never read"},
		{"package p\nfunc g() int {\nn := 1\nreturn n\n}\n" + body("n := 1\nreturn 0")[10:], "never read"},
		{body("for range xs {\nreturn 1\n}"), "Add a return"},
		{body("return n"), "does not know the name n"},
		{body("return s.upper"), "no fields or methods"},
		{body("var g struct{ Power int }\nreturn g.power"), "Capital letters"},
		{body("s := 1\nreturn 0"), "makes a new variable"},
		{body("x := 1.5\nreturn xs[0] * x"), "float64(xs[0]) * x"},
		{body("return xs[0] * 1.5"), "fraction"},
		{body("return s"), "the function returns an int"},
		{body("xs[0] = s\nreturn 0"), "another type"},
		{body("return"), "one value for each result"},
		{body("return F(xs)"), "one argument for each"},
		{body("a, b := 1\nreturn a + b"), "needs one variable"},
		{body("append(xs, 1)\nreturn 0"), "keep it"},
		{body("xs[0] + 1\nreturn 0"), "drops it"},
		{body("if len(xs) {\n}\nreturn 0"), "true or false"},
		{body("_ = xs == xs\nreturn 0"), "slices.Equal"},
		{body("m := map[int]struct{ N int }{}\nm[0].N = 1\nreturn 0"), "store it back"},
		{body("s[0] = 'a'\nreturn 0"), "cannot be changed in place"},
		{body("for x := range xs {\nreturn x[0]\n}\nreturn 0"), "x is an int. Only slices, arrays, strings and maps can be indexed. With range"},
		{body("n := 1\nreturn n[0]"), "n is an int. Only slices"},
		{body("break"), "is in neither"},
		{body("return 1 / 0"), "cannot be 0"},
		{body("return 1 << 70"), "too large"},
		{body("return 08"), "base 8"},
		{body(`s = "\d"`), "backslash itself"},
		{body("for range 1 > 2 {\n}\nreturn 0"), "and 1 > 2 is none of those"},
		{body("return len(xs[0] > 0)"), "and xs[0] > 0 is none of those"},
		{body("return xs[0][1:]"), "and xs[0] is none of those"},
		{body("p := &len(xs)\nreturn *p"), "Store len(xs) in one"},
		{body("len(xs) = 0\nreturn 0"), "len(xs) cannot"},
		{body("var xs int\nreturn 0"), "Two things are called xs"},
		{body("_ = map[[]int]bool{}\nreturn 0"), "key cannot be a slice"},
		{body("switch s {\ncase \"a\", \"a\":\n}\nreturn 0"), "comes twice"},
		{body("return s.(int)"), "The type of s is fixed"},
		{body("return _"), "give it a name"},
		{body("s++\nreturn 0"), "only on numbers"},
		{body("_ = s - s\nreturn 0"), "- does not work"},
		{body("_ = xs == s\nreturn 0"), "of type []int and the other of type string"},
		{body("const n = len(xs)\nreturn n"), "make a variable"},
		{body("s <- 1\nreturn 0"), "a channel must come before"},
	} {
		diagnostics, _, err := w.Load(protocol.Source{
			Files: []protocol.File{{Name: "a.go", Text: test[0]}}, Wanted: "func F(xs []int, s string) int",
		})
		if len(diagnostics) == 0 {
			t.Errorf("%q compiles; %v", test[0], err)
		} else if got := Compile(diagnostics[0]); !strings.Contains(got, test[1]) {
			t.Errorf("%q\nis explained as %q,\nwhich lacks %q", diagnostics[0].Message, got, test[1])
		}
	}
}

func TestABotThatSpendsTheStepsOfAMatchIsNotToldOfEndlessLoops(t *testing.T) {
	if got := Fault(&protocol.Fault{Kind: protocol.StepLimit, Cause: protocol.MatchSteps}); !strings.Contains(got, "add up") {
		t.Error(got)
	}
}

// The faults come from a real worker, so this also tests where each cause is set.
func TestFaultsAreExplainedByTheirCause(t *testing.T) {
	const own, again = "called panic itself", "defer func() { panic(recover()) }()\n"
	tests := [][2]string{
		{`panic("stack overflow")`, own},
		{`panic("runtime error: index out of range [1] with length 0")`, own},
		{`panic(errors.New("all goroutines are asleep"))`, own},
		{`panic([]int{1})`, own},
		{`panic(nil)`, own},
		{`log.Panic("Exit")`, own},
		{`sync.OnceFunc(func() { panic("mine") })()`, own},
		{`slices.SortFunc([]int{1, 2}, func(a, b int) int { panic("mine") })`, own},
		{"defer func() { panic(fmt.Sprint(recover())) }()\n_ = s[n]", own},
		{`panic("not written yet")`, "still the starter"},
		{again + `panic("not written yet")`, "still the starter"},
		{`_ = s[n-1]`, "cannot be negative"},
		{`_ = s[n]`, "It is empty"},
		{`_ = "ab"[uint(n+2)]`, "len itself"},
		{again + `_ = "ab"[n+2]`, "len itself"},
		{`sync.OnceFunc(func() { _ = s[n] })()`, "It is empty"},
		{`_ = s[n+1:]`, "s[a:b]"},
		{`_ = [2]int(s)`, "shorter than the array"},
		{`_ = make([]int, n-1)`, "size given to make"},
		{`_ = make(chan int, n-1)`, "size given to make"},
		{`_ = 1 / n`, "is 0 here"},
		{`bits.Div(0, 1, 0)`, "is 0 here"},
		{`_ = 1 << (n - 1)`, "after <<"},
		{again + `var m map[int]int; m[0] = 1`, "must be made before you store"},
		{`var p *int; *p = 1`, "is nil here"},
		{`var b *strings.Builder; b.Len()`, "is nil here"},
		{`var f func(); go f()`, "is nil here"},
		{`_ = any(n).(string)`, "that you assert"},
		{`_ = any(s) == any(s)`, "cannot be compared"},
		{`c := make(chan int); close(c); c <- 1`, "closed channel"},
		{`var c chan int; close(c)`, "channel must be made"},
		{`for range func(yield func() bool) { yield(); yield() } { break }`, "iterator must stop"},
		{`new(sync.Mutex).Unlock()`, "needs a Lock"},
		{`select {}`, "Everything is waiting"},
		{`var f func(); f = func() { f() }; f()`, "recursive function"},
		{`c := []any{0}; c[0] = c; fmt.Print(c)`, "printing it would never end"},
		{`os.Exit(3)`, "Return from the function"},
		{`rand.IntN(n)`, "at least 1"},
		{again + `rand.New(rand.NewPCG(1, 2)).IntN(n)`, "at least 1"},
		{`strings.Repeat("x", n-1)`, "Go's library"},
		{`slices.Max(s)`, "Go's library"},
		{`for {}`, "loop never ends"},
		{`_ = make([]int, n+1<<40)`, "grows without end"},
		{`for { fmt.Print("the answer") }`, "Look for a print"},
		{`return make([]bool, 1<<21)`, "Look for an append"},
	}
	text := `package p
import ("errors"; "fmt"; "log"; "math/bits"; "math/rand/v2"; "os"; "slices"; "strings"; "sync")
var s []int
var n int
`
	for i, test := range tests {
		text += fmt.Sprintf("func F%d() []bool {\n%s\nreturn nil\n}\n", i, test[0])
	}
	w, err := worker.Start(t.Context(), 64<<20)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	if problems, fault, err := w.Load(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: text}}}); problems != nil || fault != nil || err != nil {
		t.Fatal(problems, fault, err)
	}
	for i, test := range tests {
		outcome, err := w.Call(protocol.Call{Func: fmt.Sprint("F", i), Limits: protocol.Limits{Steps: 100_000, Output: 1 << 10}})
		if err != nil || outcome.Fault == nil {
			t.Errorf("%s: no fault; %v", test[0], err)
		} else if got := Fault(outcome.Fault); !strings.Contains(got, test[1]) {
			t.Errorf("%s\ngives %+v,\nexplained as %q,\nwhich lacks %q", test[0], *outcome.Fault, got, test[1])
		}
	}
}
