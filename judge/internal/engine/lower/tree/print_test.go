package tree

import (
	"go/token"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/ssa"
)

func variable[T any](name string) *Var { return &Var{Name: name, Of: reflect.TypeFor[T]()} }

func TestExpressionsHaveTextAndType(t *testing.T) {
	type point struct{ X uint8 }
	n, s, text, p := variable[int]("n"), variable[[]point]("s"), variable[string]("text"), variable[*[2]point]("p")
	for want, e := range map[string]Expr{
		"n < 3: bool":                &Binary{X: n, Op: token.LSS, Y: Int(3)},
		"n << n: int":                &Binary{X: n, Op: token.SHL, Y: n},
		"&s[n].X: *uint8":            &Unary{Op: token.AND, X: &Field{X: &Index{X: s, Key: n}, Name: "X"}},
		"(*p)[0]: tree.point":        &Index{X: &Unary{Op: token.MUL, X: p}, Key: Int(0)},
		"p[0]: tree.point":           &Index{X: p, Key: Int(0)},
		"text[n]: uint8":             &Index{X: text, Key: n},
		"text[n:]: string":           &Slice{X: text, Low: n},
		"s[n:cap(s)]: []tree.point":  &Slice{X: s, Low: n, High: &Cap{X: s}},
		"(*int)(nil): *int":          &Convert{To: reflect.TypeFor[*int](), X: Nil{}},
		"int8(len(s)): int8":         &Convert{To: reflect.TypeFor[int8](), X: &Len{X: s}},
		"new(tree.point).X: uint8":   &Field{X: &New{Elem: reflect.TypeFor[point]()}, Name: "X"},
		`(f("\"", -n)): bool`:        &Paren{X: &Call{Func: variable[func(string, int) bool]("f"), Args: []Expr{String(`"`), &Unary{Op: token.SUB, X: n}}}},
		"append(s, v): []tree.point": &Append{To: s, Elems: []Expr{variable[point]("v")}},
	} {
		p := NewPrinter(reflect.Type.String)
		p.expr(e)
		if got := p.text.String() + ": " + e.Type().String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFunctionIsPrintedAsYaegiNeedsIt(t *testing.T) {
	blocks := make([]*Block, 4)
	for i := range blocks {
		blocks[i] = &Block{SSA: &ssa.BasicBlock{Index: i}}
	}
	n, r, c := variable[int]("n"), variable[int]("r"), variable[int]("c")
	blocks[0].Ops = []*Op{{Body: []Stmt{When(n, token.GTR, r, &Jump{To: blocks[1]}), &Jump{To: blocks[1]}}}}
	blocks[1].Ops = []*Op{{Body: []Stmt{&Jump{To: blocks[2]}}}}
	blocks[2].Start = []Stmt{&Count{Counter: n, By: -2}}
	blocks[2].Ops = []*Op{
		{Before: []Stmt{Set(r, n)}, Body: []Stmt{Do(variable[func(int)]("use"), r)}, After: []Stmt{&Count{Counter: r, By: 1}}},
		{Body: []Stmt{&Jump{Before: []Stmt{Set(c, r)}, To: blocks[3]}}},
	}
	blocks[3].Ops = []*Op{{Body: []Stmt{&Return{}}}}
	f := &Func{
		Name: "F", Free: []*Var{variable[*int]("v")}, Params: []*Var{n}, Results: []reflect.Type{c.Of},
		Cells: []*Var{c}, Locals: []*Var{r}, Entry: []Stmt{Set(c, Int(0))}, Blocks: blocks,
		Guard: &Guard{Func: variable[func(func())]("Guard"), Then: &Return{Results: []Expr{c}}},
	}
	want := `
		func F(v *int) func(int) int { return func(n int) (int) {
			var c int
			c = 0
			Guard(func() {
				goto B0
				var r int
			B0: { if n > r { goto B1 } else { goto B1 } }
			B1: { n -= 2 r = n | 0 use(r) r += 1 c = r | 0 return }
			})
			return c
		} }`
	got := NewPrinter(reflect.Type.String).Func(f)
	if diff := cmp.Diff(strings.Fields(want), strings.Fields(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAssignmentsTakeTheirQuickestForm(t *testing.T) {
	n, m, x, y, text := variable[int]("n"), variable[int]("m"), variable[float64]("x"), variable[float64]("y"), variable[string]("text")
	s := variable[[]int]("s")
	zero, two := &Var{Name: "k0", Of: n.Of, Literal: "0"}, &Var{Name: "k2", Of: n.Of, Literal: "2"}
	for want, s := range map[string]*Assign{
		"x = y":           Set(x, y),
		"n = table[k2]":   Set(n, &Index{variable[map[int]int]("table"), two}),
		"s[n] -= m":       Set(&Index{s, n}, &Binary{&Index{s, n}, token.SUB, m}),
		"s[n] = s[m] - m": Set(&Index{s, n}, &Binary{&Index{s, m}, token.SUB, m}),
		"n += 2":          Set(n, &Binary{n, token.ADD, two}),
		"n *= m":          Set(n, &Binary{m, token.MUL, n}),
		"n = m - n":       Set(n, &Binary{m, token.SUB, n}),
		"x = y + x":       Set(x, &Binary{y, token.ADD, x}), // which of two NaNs it is may depend on the order
		"n /= k0":         Set(n, &Binary{n, token.QUO, zero}),
		"n = k2 << 2":     Set(n, &Binary{two, token.SHL, two}),
		"n = text[2] | 0": Set(n, &Index{text, two}),
		"n = a[k2] | 0":   Set(n, &Index{variable[[1]int]("a"), two}),
	} {
		p := NewPrinter(reflect.Type.String)
		if p.assign(s); p.text.String() != want+"\n" {
			t.Errorf("got %s, want %s", &p.text, want)
		}
	}
}

func TestALongChainOfTestsIsNotNestedWithoutEnd(t *testing.T) {
	n := variable[int]("n")
	last := &Block{Start: []Stmt{&Return{Results: []Expr{n}}}}
	for i := range 100 {
		last = &Block{Start: []Stmt{When(n, token.NEQ, Int(i), &Jump{To: last}), &Return{Results: []Expr{Int(i)}}}}
	}
	text := NewPrinter(reflect.Type.String).Func(&Func{Name: "F", Blocks: []*Block{last}})
	depth, most := 0, 0
	for _, r := range text {
		depth += strings.Count(string(r), "{") - strings.Count(string(r), "}")
		most = max(most, depth)
	}
	if most > deepest+3 || strings.Count(text, "return") != 101 {
		t.Errorf("nested %d deep:\n%s", most, text)
	}
}
