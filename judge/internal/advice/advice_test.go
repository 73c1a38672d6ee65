package advice

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/typecheck"
)

// The messages come from the real type checker, so a change in its words is noticed.
func TestCommonCompileErrorsAreExplained(t *testing.T) {
	body := func(code string) string { return "package p\nfunc F(xs []int, s string) int {\n" + code + "\n}\n" }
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
		{body("n := 1\nreturn 0"), "never read"},
		{body("for range xs {\nreturn 1\n}"), "Add a return"},
		{body("return n"), "does not know this name"},
		{body("return xs.length"), "nothing of that name"},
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
		_, diagnostics := typecheck.Check(typecheck.Source{
			Files: []typecheck.File{{Name: "a.go", Text: test[0]}}, Wanted: "func F(xs []int, s string) int",
		})
		if len(diagnostics) == 0 {
			t.Errorf("%q compiles", test[0])
		} else if got := Compile(diagnostics[0].Message); !strings.Contains(got, test[1]) {
			t.Errorf("%q\nis explained as %q,\nwhich lacks %q", diagnostics[0].Message, got, test[1])
		}
	}
}
