package typecheck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/stdlib"
)

func TestSolutionsAgainstALevel(t *testing.T) {
	const right = "func Power(gems []Gem) int { return Most }\n"
	for name, test := range map[string]struct{ source, want string }{
		"right":                {right, ""},
		"with main":            {right + "func main() {}", ""},
		"own matching type":    {right + "type Gem struct { Kind string `x`; Power int }", ""},
		"own constant":         {right + "const Most = 2", ""},
		"method on given type": {right + "func (g Gem) String() string { return g.Kind }", ""},
		"dot import":           {"import . \"strings\"\n" + right + "var _ = ToUpper", ""},
		"forbidden name, own":  {right + "func max(a, b int) int { return a }\nvar _ = max(1, 2)", ""},

		"own other type":     {right + "type Gem struct { Power int }", "a.go:3:6: Gem differs from the type that this level gives"},
		"misspelt":           {"func power(gems []Gem) int { return 0 }", "a.go:2:6: missing function Power: is power a misspelling? The level expects\n\tfunc Power(gems []Gem) int"},
		"absent":             {"", "a.go: missing function Power"},
		"wrong signature":    {"func Power(gems []Gem) int64 { return 0 }", "a.go:2:6: wrong signature for Power"},
		"no body":            {"func Power(gems []Gem) int", "a.go:2:6: missing function body"},
		"missing brace":      {"func Power(gems []Gem) int {\nreturn 0\n", "a.go:3:10: syntax error: expected '}'"},
		"wrong case":         {"import \"strings\"\n" + right + "var _ = strings.toUpper", "a.go:4:17: undefined: strings.toUpper (but have ToUpper)"},
		"not offered":        {"import \"syscall\"\n" + right, `a.go:2:8: package "syscall" is not offered; a solution may import bufio, bytes`},
		"short path":         {"import \"json\"\n" + right, `a.go:2:8: package "json" is not offered; a solution may import encoding/json and others`},
		"misspelt import":    {"import \"strngs\"\n" + right, `a.go:2:8: package "strngs" is not offered; a solution may import strings and others`},
		"part of os":         {"import \"os\"\n" + right + "var _ = os.StartProcess", "a.go:4:12: os.StartProcess is not offered"},
		"forbidden package":  {"import \"sort\"\n" + right, "a.go:2:8: this level does not allow package sort"},
		"forbidden function": {"import s \"slices\"\n" + right + "var _ = s.Max[[]int]", "a.go:4:11: this level does not allow slices.Max"},
		"forbidden builtin":  {right + "var _ = max(1, 2)", "a.go:3:9: this level does not allow max"},
		"line directive":     {"//line level.yaml:90\n" + right + "var _ = x", "a.go:4:9: undefined: x"},
	} {
		t.Run(name, func(t *testing.T) {
			_, problems := Check(protocol.Source{
				Files:  []protocol.File{{Name: "a.go", Text: "package any\n" + test.source}},
				Given:  "type Gem struct { Kind string; Power int }\nconst Most = 9",
				Wanted: "func Power(gems []Gem) int",
				Forbid: []string{"sort", "slices.Max", "max"},
			})
			got := ""
			if len(problems) > 0 {
				got = problems[0].String()
			}
			if !strings.HasPrefix(got, test.want) || test.want == "" && got != "" {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

// Every name of a library must be usable alone, with only what it leads to.
func TestEveryOfferedNameChecksAlone(t *testing.T) {
	for _, path := range stdlib.Offered() {
		whole := check(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: fmt.Sprintf("package p; import _ %q", path)}}}, true, nil)
		if whole.problems != nil {
			t.Fatalf("%s: %v", path, whole.diagnostics())
		}
		for _, lib := range whole.Libraries {
			if lib.Types.Path() != path {
				continue
			}
			for _, name := range lib.Types.Scope().Names() {
				if !lib.Types.Scope().Lookup(name).Exported() || stdlib.IsReserved(path, name) {
					continue
				}
				text := fmt.Sprintf("package p; import lib %q; var _ = lib.%s", path, name)
				if problems := check(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: text}}}, false, nil).diagnostics(); len(problems) > 0 &&
					(strings.Contains(problems[0].Message, "broken") || strings.Contains(problems[0].Message, "undefined")) {
					t.Errorf("%s.%s: %v", path, name, problems)
				}
			}
		}
	}
}

func TestErrorsAreAsWithWholeLibraries(t *testing.T) {
	const imports = "package p\nimport (\"fmt\"; \"io\"; \"sort\"; \"strings\"; \"testing\"; \"time\")\n"
	for _, code := range []string{
		"",
		"func f() int { x := 1 }",
		"func f() { fmt.Println(y, strings.Repeat(1)) }",
		"func f() { fmt.println() }",
		"func f(t *testing.T) { t.tempDir() }",
		"func f(b strings.Builder) { b.writeString(``); _ = b.buf }",
		"var _ io.Reader = time.Second",
		"var _ sort.Interface = new(strings.Builder)",
		"var _ = testing.B{n: 1}",
		"func f(r io.Reader) { _ = r.(testing.T) }",
	} {
		src := protocol.Source{Files: []protocol.File{{Name: "a.go", Text: imports + code}}}
		want := check(src, true, nil).diagnostics()
		if _, got := Check(src); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %v\nwant %v", code, got, want)
		}
	}
}
