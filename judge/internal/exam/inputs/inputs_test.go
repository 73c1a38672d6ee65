package inputs

import (
	"errors"
	"go/types"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

const declarations = `
type Student struct { Name string; Score int }
type Tree struct { Value int; Left, Right *Tree }
type Day int
const (Mon Day = iota; Tue; Wed)
type Degrees int
const (Freezing Degrees = 0; Boiling Degrees = 100)
type Family struct { Age uint8; Children []Family }
`

// build makes the generator for a function F with the given parameters and
// body, and for each layer of inputs.
func build(t *testing.T, params, body string, layers ...string) (*Generator, []value.Field, levels.Problems) {
	t.Helper()
	text := declarations + "func F(" + params + ") { " + body + " }"
	pkg, diagnostics := worker.Check(protocol.Source{Files: []protocol.File{{Name: "f", Text: text, Trusted: true}}})
	if diagnostics != nil {
		t.Fatal(diagnostics)
	}
	plan := Plan{Func: "F", Constants: ConstantsOf(pkg.Files[0], pkg.Info), Exact: true}
	for param := range pkg.Types.Scope().Lookup("F").(*types.Func).Signature().Params().Variables() {
		typ, err := value.TypeOfGo(param.Type(), pkg.Types)
		if err != nil {
			t.Fatal(err)
		}
		plan.Params = append(plan.Params, value.Field{Name: param.Name(), Type: typ})
	}
	for _, layer := range layers {
		level, err := levels.Parse("f.yaml", "reference: a.B\ninputs: {"+layer+"}")
		if err != nil {
			t.Fatal(err)
		}
		plan.Inputs = append(plan.Inputs, level.Inputs)
	}
	g, problems := New(plan)
	return g, plan.Params, problems
}

type args = []value.Value

func within[T int | int64 | float64](n, lo, hi T) bool { return lo <= n && n <= hi }

func all(v value.Value, ok func(value.Value) bool) bool {
	return !slices.ContainsFunc(v.Items, func(item value.Value) bool { return !ok(item) })
}

func isText(v value.Value, lo, hi int, chars string) bool {
	return within(utf8.RuneCountInString(v.Text), lo, hi) && strings.Trim(v.Text, chars) == ""
}

func treeWithin(v value.Value, lo, hi int64) bool {
	if v.Kind == value.Nil {
		return true
	}
	node := v.Items[0].Items
	return within(node[0].Int, lo, hi) && treeWithin(node[1], lo, hi) && treeWithin(node[2], lo, hi)
}

func TestEveryInputIsValid(t *testing.T) {
	const body = `for _, n := range []int{-7, 3, 400, 999999, 1 << 62} { _ = n%100 == n%1000003 && "yes" == "no" && n > 'x' }`
	for _, test := range []struct {
		params string
		layers []string
		valid  func(args) bool
	}{
		{"n int", []string{"n: -5..20"}, func(a args) bool { return within(a[0].Int, -5, 20) }},
		{"n int", []string{"n: -90..-80"}, func(a args) bool { return within(a[0].Int, -90, -80) }},
		{"n int, m int8", []string{"n: -9223372036854775808..9223372036854775807"}, func(a args) bool { return within(a[1].Int, -128, 127) }},
		{"n uint64", []string{"n: 5..18446744073709551615"}, func(a args) bool { return a[0].Int >= 5 }},
		{"a, b int", []string{"a: 1..9, b: [20, 40]"}, func(a args) bool { return within(a[0].Int, 1, 9) && (a[1].Int == 20 || a[1].Int == 40) }},
		{"x, y, z float64", []string{"x: 0.1..2.55, y: -1e300..1e300, z: 1e-9..2e-9"}, func(a args) bool {
			return within(a[0].Float, 0.1, 2.55) && within(a[1].Float, -1e300, 1e300) && within(a[2].Float, 1e-9, 2e-9)
		}},
		{"s, u string", []string{"s: {len: 2..4, chars: aé}, u: {len: 0..9, chars: xyes}"}, func(a args) bool {
			return isText(a[0], 2, 4, "aé") && isText(a[1], 0, 9, "xyes")
		}},
		{"grade string, r rune", []string{"grade: A..C, r: a..c"}, func(a args) bool { return isText(a[0], 1, 1, "ABC") && within(a[1].Int, 'a', 'c') }},
		{"xs, ys []int", []string{"xs: {len: 0..12, each: 1..10}", "xs: {len: 2..3}"}, func(a args) bool {
			return within(len(a[0].Items), 2, 3) && all(a[0], func(v value.Value) bool { return within(v.Int, 1, 10) })
		}},
		{"class []Student", []string{"class: {each: {Score: 0..100}}", "class: {each: {name: [Ada]}}"}, func(a args) bool {
			return all(a[0], func(v value.Value) bool { return v.Items[0].Text == "Ada" && within(v.Items[1].Int, 0, 100) })
		}},
		{"g [][]int", []string{"g: {rows: 1..6, cols: 2..3, each: 0..3}"}, func(a args) bool {
			return within(len(a[0].Items), 1, 6) && all(a[0], func(row value.Value) bool {
				return len(row.Items) == len(a[0].Items[0].Items) && within(len(row.Items), 2, 3) && all(row, func(v value.Value) bool { return within(v.Int, 0, 3) })
			})
		}},
		{"maze []string", []string{`maze: {rows: 2, cols: 1..4, chars: ".#"}`}, func(a args) bool {
			return len(a[0].Items) == 2 && all(a[0], func(v value.Value) bool { return isText(v, 1, 4, ".#") && len(v.Text) == len(a[0].Items[0].Text) })
		}},
		{"m map[int]bool", []string{"m: {len: 3..5, keys: 1..4}"}, func(a args) bool { return within(len(a[0].Items), 6, 8) }},
		{"n int", nil, func(a args) bool { return within(a[0].Int, -20, 1201) }},
		{"d Day, days []Day", []string{"days: {each: [Wed]}"}, func(a args) bool {
			return within(a[0].Int, 0, 2) && all(a[1], func(v value.Value) bool { return v.Int == 2 })
		}},
		{"s string", []string{`s: {len: 3..5, chars: "(a)"}`}, func(a args) bool { return isText(a[0], 3, 5, "(a)") }},
		{"root *Tree", []string{"root: {Value: 1..3, Left: {Value: 7}}"}, func(a args) bool { return a[0].Kind == value.Nil || within(a[0].Items[0].Items[0].Int, 1, 3) }},
		{"root *Tree", []string{"root: {Value: 1..3}"}, func(a args) bool { return treeWithin(a[0], 1, 3) }},
		{"f Family, p *Student, board [3][3]bool, b []byte, e error", nil, func(a args) bool { return a[1].Kind == value.Pointer }},
	} {
		g, params, problems := build(t, test.params, body, test.layers...)
		if problems != nil {
			t.Fatalf("%s: %v", test.params, problems)
		}
		check := func(how string, made args) {
			for i, param := range params {
				if !param.Type.Holds(made[i]) || !test.valid(made) {
					t.Fatalf("%s with %v: %s %s", test.params, test.layers, how, param.Type.Print(made[i]))
				}
			}
		}
		r := rand.New(rand.NewPCG(1, 2))
		for n := range 300 {
			made, err := g.Invent(r.Uint64(), n)
			if err != nil {
				t.Fatal(err)
			}
			check("invented", made)
			tape := g.Tape(made)
			again, used, ok := g.Replay(tape)
			if !ok || !slices.Equal(used, tape) || slices.CompareFunc(made, again, value.Order) != 0 {
				t.Fatalf("%s: %v is replayed as %v", test.params, made, again)
			}
			tape[r.IntN(len(tape))] = r.Uint64() >> r.IntN(64)
			if damaged, _, ok := g.Replay(tape[r.IntN(2):]); ok {
				check("replayed", damaged)
			}
		}
	}
}

func ints(v value.Value) (list []int64) {
	for _, item := range v.Items {
		list = append(list, item.Int)
	}
	return list
}

func TestRareInputsComeUnderEverySeed(t *testing.T) {
	const leap = "_ = y%4 == 0 && (y%100 != 0 || y%400 == 0)"
	century := func(a args) bool { return a[0].Int%100 == 0 && a[0].Int%400 != 0 }
	for _, test := range []struct {
		name, params, body, inputs string
		rare                       func(args) bool
	}{
		{"a multiple of 400", "y int", leap, "y: 1583..3000", func(a args) bool { return a[0].Int%400 == 0 }},
		{"a century", "y int", leap, "y: 1583..3000", century},
		{"a bare century", "y int", leap, "", century},
		{"a bare multiple of 400", "y int", leap, "", func(a args) bool { return a[0].Int%400 == 0 && a[0].Int != 0 }},
		{"a multiple of two constants", "n int", "_ = n%37 == 0 || n%41 == 0", "n: 1..9999", func(a args) bool { return a[0].Int%(37*41) == 0 }},
		{"February of a 400th year", "m, y int", leap + "; switch m { case 4, 6, 9, 11, 2: }", "m: 1..12, y: 1601..2999", func(a args) bool { return a[0].Int == 2 && a[1].Int%400 == 0 }},
		{"two words", "a, b string", `_ = a == "rock" && b == "scissors" || a == "paper"`, "", func(a args) bool { return a[0].Text == "rock" && a[1].Text == "scissors" }},
		{"the character after z", "s string", `_ = s[0] <= 'z'`, "", func(a args) bool { return strings.Contains(a[0].Text, "{") }},
		{"a pair of brackets", "s string", "", `s: {len: 0..12, chars: "()[]"}`, func(a args) bool { return a[0].Text == "[]" }},
		{"a flat triangle", "a, b, c int", "", "a: 1..100, b: 1..100, c: 1..100", func(a args) bool { return a[0].Int+a[2].Int == a[1].Int }},
		{"the top", "a, b int", "", "a: 0..1000000, b: 0..1000000", func(a args) bool { return a[1].Int == 1000000 }},
		{"equal arguments", "a, b int", "", "a: 0..1000000, b: 0..1000000", func(a args) bool { return a[0].Int == a[1].Int && within(a[0].Int, 2, 999998) }},
		{"a named threshold", "s []Student", "const day = 24 * 3600; _ = s[0].Score > day", "", func(a args) bool {
			return !all(a[0], func(v value.Value) bool { return v.Items[1].Int != 86400 })
		}},
		{"a float threshold", "bmi float64", "_ = bmi < 24.9", "bmi: 10..50", func(a args) bool { return a[0].Float == 24.9 }},
		{"a length", "s string", "_ = len(s) > 20", "", func(a args) bool { return len(a[0].Text) == 20 }},
		{"a word", "s string", `_ = s == "sapphire"`, "", func(a args) bool { return a[0].Text == "sapphire" }},
		{"a long palindrome", "s string", "", "s: {len: 0..12, chars: a..z}", func(a args) bool {
			s := a[0].Text
			return len(s) > 3 && s[0] == s[len(s)-1] && s[1] == s[len(s)-2] && s[0] != s[1]
		}},
		{"brackets that cross", "s string", "", `s: {len: 0..10, chars: "()[]"}`, func(a args) bool {
			return strings.Contains(a[0].Text, "([)]") || strings.Contains(a[0].Text, "[(])") || strings.Contains(a[0].Text, "(])") || strings.Contains(a[0].Text, "[)]")
		}},
		{"brackets that are deep and balanced", "s string", "", `s: {len: 0..10, chars: "()[]{}"}`, func(a args) bool {
			s := a[0].Text
			for range len(s) {
				s = strings.NewReplacer("()", "", "[]", "", "{}", "").Replace(s)
			}
			return s == "" && len(a[0].Text) >= 8
		}},
		{"the same letters in other numbers", "a, b string", "", "", func(a args) bool {
			x, y := slices.Sorted(slices.Values([]byte(a[0].Text))), slices.Sorted(slices.Values([]byte(a[1].Text)))
			return len(x) == len(y) && !slices.Equal(x, y) && slices.Equal(slices.Compact(x), slices.Compact(y))
		}},
		{"maps that differ in one value", "a, b map[string]int", "", "", func(a args) bool {
			x, y := a[0].Items, a[1].Items
			return len(x) > 2 && slices.EqualFunc(x, y, func(p, q value.Value) bool { return p.Text == q.Text }) && value.Order(a[0], a[1]) != 0
		}},
		{"a symmetric grid", "g [][]int", "", "g: {rows: 3..4, cols: 3..4, each: 0..1000}", func(a args) bool {
			cell := func(x, y int) int64 { return a[0].Items[y].Items[x].Int }
			return cell(0, 1) == cell(1, 0) && cell(0, 2) == cell(2, 0) && cell(1, 2) == cell(2, 1) && cell(0, 1) != cell(0, 2)
		}},
		{"a large search tree", "root *Tree", "", "", func(a args) bool {
			var keys []int64
			rekey(a[0], 0, func(key value.Value) value.Value { keys = append(keys, key.Int); return key })
			return len(keys) > 6 && slices.IsSorted(keys) && keys[0] != keys[1]
		}},
		{"a number that is no constant of its type", "d Degrees", "", "", func(a args) bool { return a[0].Int == 99 }},
		{"a capital that the library folds", "s string", `ToLower := "aeiou"; _ = ToLower`, "", func(a args) bool { return strings.Contains(a[0].Text, "U") }},
		{"punctuation for the library", "s string", "IsLetter := 0; _ = IsLetter", "", func(a args) bool { return strings.Contains(a[0].Text, ",") }},
		{"a number for the library", "s string", "Atoi := 0; _ = Atoi", "", func(a args) bool { return a[0].Text == "-12" }},
		{"a list too long to be stable by luck", "s []Student", "SliceStable := 0; _ = SliceStable", "", func(a args) bool { return len(a[0].Items) > 12 }},
		{"all negative", "xs []int", "", "xs: {len: 4..12, each: -100..100}", func(a args) bool { return within(slices.Max(ints(a[0])), -99, -1) }},
		{"a tie for the top", "xs []int", "", "xs: {each: 0..1000000}", func(a args) bool {
			xs := slices.Sorted(slices.Values(ints(a[0])))
			return len(xs) > 2 && xs[len(xs)-1] == xs[len(xs)-2] && xs[0] != xs[len(xs)-1]
		}},
		{"a target in the list", "xs []int, x int", "", "xs: {each: 0..1000000}, x: 0..1000000", func(a args) bool { return slices.Index(ints(a[0]), a[1].Int) > 0 }},
	} {
		g, _, problems := build(t, test.params, test.body, test.inputs)
		if problems != nil {
			t.Fatal(problems)
		}
		for seed := range uint64(30) {
			found := false
			for n := 0; n < 200 && !found; n++ {
				made, _ := g.Invent(seed<<32+uint64(n), n)
				found = test.rare(made)
			}
			if !found {
				t.Errorf("%s is not among the 200 inputs of seed %d", test.name, seed)
			}
		}
	}
}

func TestExactFloatsAddUpInAnyOrder(t *testing.T) {
	g, _, _ := build(t, "xs []float64", "")
	for n := range 300 {
		made, _ := g.Invent(uint64(n), n)
		if !all(made[0], func(v value.Value) bool { return v.Float*64 == math.Trunc(v.Float*64) }) {
			t.Fatalf("%v are not all binary fractions", made[0].Items)
		}
	}
}

func TestInputsThatDoNotSuit(t *testing.T) {
	for _, test := range [][3]string{
		{"powers []int", "powrs: {len: 1}", `F has no parameter "powrs"; did you mean powers?`},
		{"xs []int", "xs: {lne: 0..3}", `unknown key "lne"; did you mean "len"?`},
		{"xs []int", "xs: 0..9", "a range does not apply to the type []int; write {len: 0..8, each: …}"},
		{"xs []int", "xs: [1, 2]", "or put the choices for its items under each"},
		{"xs []int", "xs: {rows: 2}", "rows does not apply to the type []int"},
		{"n int", "n: {len: 2}", "len does not apply to the type int"},
		{"n int", "n: 0..2.5", "the range 0..2.5 does not fit the type int"},
		{"n uint8", "n: 0..300", "the range 0..300 does not fit the type uint8"},
		{"s string", "s: 0..9", "for its length write {len: 0..9}"},
		{"s Student", "s: {Scor: 1}", `Student has no field "Scor"; did you mean Score?`},
	} {
		if _, _, problems := build(t, test[0], "", test[1]); len(problems) == 0 || !strings.Contains(problems[0].Message, test[2]) || problems[0].Pos.Line != 2 {
			t.Errorf("%s with %s: got %v, want %s", test[0], test[1], problems, test[2])
		}
	}
	g, _, _ := build(t, "m map[bool]int", "", "m: {len: 3}")
	if _, err := g.Invent(1, 5); !errors.Is(err, ErrTooFewKeys) {
		t.Errorf("three boolean keys: got %v", err)
	}
}
