package advice

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
)

// The messages come from the real type checker, so a change in its words is noticed.
func TestCommonCompileErrorsAreExplained(t *testing.T) {
	body := func(code string) string { return "package p\nfunc F(xs []int, s string) int {\n" + code + "\n}\n" }
	withMath := func(code string) string { return strings.Replace(body(code), "\n", "\nimport \"math\"\n", 1) }
	for _, test := range [][2]string{
		{"", "empty"},
		{"func F() {}", "begins with the name of its package"},
		{"package p\nfunc f() {}", "must be exactly these"},
		{"package p\nfunc F() {}", "must be exactly these"},
		{"package p\nfunc F()\n{\n}", "end of the line"},
		{"package p\nfunc F() {\nfunc g() {}", "has no }"},
		{"package p\nimport \"fmt\"\n" + body("return 0")[10:], "import that is never used"},
		{body("if true {\nreturn 0"), "has no }"},
		{body("return 0 }"), "closes nothing"},
		{body("}\nreturn 0"), "inside a function"},
		{body("if true\n{\n}"), "end of the line"},
		{body("if true {\n}\nelse {\n}"), "Put else"},
		{body("_ = []int{\n1\n}"), "ends with a comma"},
		{body("if s = \"\" {\n}"), "write =="},
		{body("s = \"abc"), "a quote at each end"},
		{body("s = 'abc'"), "a quote at each end"},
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
		{body("return true ? 1 : 0"), "if and else"},
		{body("int n = 0"), "n := 0"},
		{body("let n = 0"), "n := 0"},
		{body("++xs[0]"), "after the variable"},
		{body("# a comment"), "begins with //"},
		{"package p\ndef F():", "begins with func"},
		{"package p\nimport math", "with quotes"},
		{"package p\nfunc F() {}\nimport \"math\"", "between the package line"},
		{body("func abs(n int) int { return n }"), "inside another"},
		{body("s = \"this and that\" s // or while"), "cannot read"},
		{body("return xs[0] ** 2"), "x*x"},
		{body("return xs[-1]"), "len(s)-1"},
		{body("return int(math.Round(1))"), `import "math"`},
		{body("return rand.Intn(6)"), `import "math/rand"`},
		{body("return Math.abs(1)"), `import "math"`},
		{body("return abs(1)"), "max(n, -n)"},
		{body("_ = True\nreturn 0"), "is true"},
		{body("_ = xs == null\nreturn 0"), "is nil"},
		{body("return int(float(1))"), "is float64"},
		{body("sum = 0\nreturn 0"), "sum := "},
		{body("total := 0\nreturn total + totl"), "Did you mean total?"},
		{body("for i := range xs {\n_ = i\n}\nreturn i"), "Declare i before"},
		{body("best := 0\nfor _, x := range xs {\nbest := x\n}\nreturn best"), "a second best"},
		{body("for x := range xs {\nreturn x.Power\n}\nreturn 0"), "first variable is the index"},
		{body("xs.append(1)\nreturn 0"), "s = append(s, x)"},
		{body("return xs.Power"), "whole slice"},
		{body("return xs.length"), "len(x)"},
		{withMath("return int(math.Abs(xs[0]))"), "max(n, -n)"},
		{withMath("return int(math.Max(xs[0], 1))"), "max(a, b)"},
		{withMath("return int(math.round(1))"), "Capital letters"},
		{withMath("return int(math.Nearest(1))"), "package has nothing"},
		{body("n := 1\nreturn 0"), "never read"},
		{body("for i := range xs {\n_ = i\n}\nfor i := range xs {\n}\nreturn 0"), "never read"},
		{"package p\nfunc g() int {\nn := 1\nreturn n\n}\n" + body("n := 1\nreturn 0")[10:], "never read"},
		{body("for range xs {\nreturn 1\n}"), "Add a return"},
		{body("return n"), "does not know this name"},
		{body("return s.upper"), "nothing of that name"},
		{body("var g struct{ Power int }\nreturn g.power"), "Capital letters"},
		{body("s := 1\nreturn 0"), "makes a new variable"},
		{body("x := 1.5\nreturn xs[0] * x"), "Convert one"},
		{body("return xs[0] * 1.5"), "fraction"},
		{body("return s"), "What you return"},
		{body("xs[0] = s\nreturn 0"), "another type"},
		{body("return"), "one value for each result"},
		{body("return F(xs)"), "one argument for each"},
		{body("a, b := 1\nreturn a + b"), "one variable for each"},
		{body("append(xs, 1)\nreturn 0"), "keep it"},
		{body("xs[0] + 1\nreturn 0"), "drops it"},
		{body("if len(xs) {\n}\nreturn 0"), "true or false"},
		{body("_ = xs == xs\nreturn 0"), "slices.Equal"},
		{body("m := map[int]struct{ N int }{}\nm[0].N = 1\nreturn 0"), "store it back"},
		{body("s[0] = 'a'\nreturn 0"), "cannot be changed in place"},
		{body("for x := range xs {\nreturn x[0]\n}\nreturn 0"), "can be indexed"},
	} {
		_, diagnostics := worker.Check(protocol.Source{
			Files: []protocol.File{{Name: "a.go", Text: test[0]}}, Wanted: "func F(xs []int, s string) int",
		})
		if len(diagnostics) == 0 {
			t.Errorf("%q compiles", test[0])
		} else if got := Compile(diagnostics[0], test[0]); !strings.Contains(got, test[1]) {
			t.Errorf("%q\nis explained as %q,\nwhich lacks %q", diagnostics[0].Message, got, test[1])
		}
	}
}

func TestABotThatSpendsTheStepsOfAMatchIsNotToldOfEndlessLoops(t *testing.T) {
	if got := Fault(&protocol.Fault{Kind: protocol.StepLimit, Message: "the bot has used up the 100 steps of a whole match"}); !strings.Contains(got, "add up") {
		t.Error(got)
	}
}
