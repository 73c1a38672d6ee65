package similar

import (
	"math/rand/v2"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// normalForm is a hash of the body of a function.
func normalForm(body string) (sum uint64) {
	for _, w := range NewStarter().own(parse([]string{"import \"fmt\"\nfunc F(a, b int, xs []int, s string) (r int) {\n" + body + "\n}"})) {
		sum = mix(mix(sum, uint64(w.code)), uint64(w.name))
	}
	return sum
}

// The spellings in a row have one normal form, which no other row has.
func TestSpellings(t *testing.T) {
	const use = "; x *= a; return x"
	rows := [][]string{
		{"x := 0" + use, "var x = 0" + use, "var x int" + use, "x := int(0x0)" + use, "var x int; x = (0)" + use, "const z = 0; x := z" + use},
		{"x := 97" + use, "x := 'a'" + use, "x := 9_7" + use, "x := 9.7e1" + use, "x := 90 + 7" + use, "var x int; x = 0o141" + use},
		{"x := []int{}; f(x, x)", "var x []int; f(x, x)", "x := make([]int, 0, a); f(x, x)"},
		{"x := 1; y := f(); g(x, y); x--; g(x, y)", "y := f(); var x = 1; g(x, y); x--; g(x, y)", "x, y := 1, f(); g(x, y); x -= 1; g(x, y)"},
		{"a++; return a", "a += 1; return a", "a = a + 1; return a", "a = 1 + (a); return a", "a++; r = a; return", "a++; t := a; return t*1 + 0"},
		{
			"a--; return a", "_ = 0; a--; _ = a + b; return a", "{ a-- }; { return a }", "if false { f() }; a--; return a; f()", "if 1 < 2 { a-- }; return a",
			"t := 0; for _, x := range xs { t += x }; _ = t; a--; return a", "a = a; a--; if b > 0 {}; return a", "func() { a-- }(); defer func() {}(); return a",
			"debug := false; if debug { f() }; a--; fmt.Println(a); return a",
		},
		{"f(a < b, a)", "f(b > a, a)", "f(!(a >= b), a)", "f(a <= b-1, a)", "f(a < b == true, a)", "f(!!(a < b) && true, a)"},
		{"f(a <= b, a)", "f(a < b+1, a)"},
		{"f(b < a, a)"},
		{"f(true)", "f(a == a)"},
		{"f(a == 0)"}, {"f(a == 1)"}, {"f(a == 2)"}, {"f(a == 3)"}, {"f(a == 4)"},
		{`f(s == "")`, "f(len(s) == 0)", "f(len(s) < 1)", "f(0 >= len(s))"},
		{"f(a == 1 && b != 2)", "f(2 != b && 1 == a)", "f(!(a != 1 || b == 2))"},
		{
			"for _, x := range xs { r += x }; return", "for i := range xs { r += xs[i] }; return", "for i := range len(xs) { x := xs[i]; r += x }; return",
			"for i := 0; i < len(xs); i++ { r += xs[i] }; return", "n := len(xs); for i := 0; i <= n-1; i += 1 { r += xs[i]; continue }; return r",
			"i := 0; for len(xs) > i { r += xs[i]; i++ }; return", "var i int; for { if i >= len(xs) { break }; r += xs[i]; i++ }; return",
		},
		{"for i := 1; i < len(xs); i++ { r += xs[i] }; return"},
		{
			"if a < b { return f() }; return g(a)", "if a < b { return f() } else { return g(a) }", "if a >= b { return g(a) }; return f()",
			"switch { case a < b: return f(); default: return g(a) }", "if less := a < b; less { return f() }; return g(a)",
		},
		{"if a < b { return g(a) }; return f()"},
		{"if a == 1 || a == 2 { f() } else if a == 3 { g() }", "switch a { case 1, 2: f(); break; case 3: g() }"},
		{"for range a { if f() && g() { h() } }", "for range a { if f() { if g() { h() } } }", "for range a { if !f() { continue }; if g() { h() } }"},
		{"xs[a], xs[b] = xs[b], xs[a]", "t := xs[a]; xs[a] = xs[b]; xs[b] = t"},
		{"f(xs[:a], xs[b:])", "f(xs[0:a], xs[b:len(xs)])"},
	}
	rowOf := map[uint64]int{}
	for i, row := range rows {
		form := normalForm(row[0])
		if earlier, taken := rowOf[form]; taken {
			t.Errorf("%q is taken for %q", row[0], rows[earlier][0])
		}
		rowOf[form] = i
		for _, spelling := range row[1:] {
			if normalForm(spelling) != form {
				t.Errorf("%q is not taken for %q", spelling, row[0])
			}
		}
	}
}

// solutionsIn returns the solutions in some archives, by level.
func solutionsIn(t *testing.T, pattern string) map[string][]string {
	t.Helper()
	archives, _ := filepath.Glob(pattern)
	solutions := map[string][]string{}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			text := string(file.Data)
			if !strings.Contains(text, "package ") {
				text = "package solution\n" + text
			}
			solutions[path.Dir(file.Name)] = append(solutions[path.Dir(file.Name)], text)
		}
	}
	return solutions
}

// The solutions are model-written. Some in challenges are edits of others, and so are rightly alike.
func TestCopiesAreFoundAndOthersAreNot(t *testing.T) {
	var solutions, short, found, pairs, alike int
	for _, pattern := range []string{"../../../report/class/testdata/unseen.txtar", "../../../../challenges/testdata/*.txtar"} {
		for _, sources := range solutionsIn(t, pattern) {
			texts := read("", sources...)
			for i, text := range texts {
				for _, earlier := range texts[:i] {
					if pairs++; percent(text, earlier) > 0 {
						alike++
					}
				}
				copied, err := disguised(sources[i], disguises()...)
				if err != nil {
					continue // it has a syntax error
				}
				if solutions++; text.TooShort() {
					short++
				} else if percent(text, NewStarter().Read(copied)) > 0 {
					found++
				}
			}
		}
	}
	t.Logf("of %d disguised copies %d are too short, and %d are found; %d of %d other pairs are alike", solutions, short, found, alike, pairs)
	if solutions < 200 || 100*found < 98*(solutions-short) || 100*alike > 5*pairs {
		t.Error("too few copies are found, or too many others")
	}
}

func TestDamagedCodeIsRead(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := strings.Fields("{ } ( ) [ ] , ; := = += case default: select switch for range func var const type if else : ... . _ ' \" <- go import")
	for _, source := range slices.Repeat([]string{original, unrelated, "func F(c chan int) { select { case x := <-c: f(x); default: }; switch v := y.(type) { case int: } }"}, 500) {
		for range 3 {
			at := random.IntN(len(source) - 4)
			source = source[:at] + " " + pieces[random.IntN(len(pieces))] + " " + source[at+random.IntN(4):]
		}
		if text := NewStarter(original).Read(source); !text.TooShort() && percent(text, text) != 100 {
			t.Errorf("this is not like itself:\n%s", source)
		}
	}
	if pairs, _ := Find(read("", original, strings.TrimSuffix(renamed, "}")), nil); len(pairs) != 1 {
		t.Error("a copy with a syntax error is not found")
	}
}

func TestWhatIsNotReadWholeSaysSo(t *testing.T) {
	for name, body := range map[string]string{
		"long":     strings.Repeat("/* padding */", maxBytes/10),
		"brackets": strings.Repeat("(", 200_000),
		"nested":   strings.Repeat("x[func() int { ", 400) + strings.Repeat("}()]++\n", 400),
	} {
		if !NewStarter().Read("func F() {" + body + "}").Cut {
			t.Errorf("%s: it is not marked as cut", name)
		}
	}
}
