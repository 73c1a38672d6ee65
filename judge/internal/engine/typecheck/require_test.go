package typecheck

import (
	"strings"
	"testing"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

func TestRequire(t *testing.T) {
	for _, test := range []struct {
		require, source string
		met             bool
	}{
		{"recursion", "func F(n int) { print(n); if n > 0 { F(n-1) } }", true},
		{"recursion", "func F(n int) { a(n) }; func a(n int) { b(n) }; func b(n int) { print(n); if n > 0 { a(n-1) } }", true},
		{"recursion", "func F(n int) { var f func(int); f = func(n int) { f(n-1) }; f(n) }", true},
		{"recursion", "func F(n int) { var f func(int); f = memo(func(n int) { f(n-1) }); f(n) }; func memo(f func(int)) func(int) { return f }", true},
		{"recursion", "func F(n int) { g(n) }; func g[T any](x T) { print(); g(x) }", true},
		{"recursion", "type T[E any] struct{ next *T[E] }; func (t *T[E]) m() { t.next.m() }; func F(n int) { new(T[int]).m() }", true},
		{"recursion", "type I interface{ m() }; type T struct{ I I }; func (t T) m() { t.I.m() }; func F(n int) { I(T{}).m() }", true},
		{"recursion", `import "fmt"; type T struct{ next *T }; func (t *T) String() string { return fmt.Sprint(t.next) }; func F(n int) { fmt.Print(&T{}) }`, true},
		{"recursion", "func F(n int) { goto on; on: F(n); print() }", true},
		{"recursion", "func F(n int) { /* F(n) */ _ = \"F(n)\" }", false},
		{"recursion", "func F(n int) {}; func unused() { unused() }", false},
		{"recursion", "func F(n int) { F := func() {}; F() }", false},
		{"recursion", "func F(n int) { _ = F }", false},
		{"recursion", "func F(n int) { var f func(); f = func() { f() }; _ = f }", false},
		{"recursion", "const debug = false; func F(n int) { if debug && n > 0 { F(n) }; print() }", false},
		{"recursion", "func F(n int) { print(); return; F(n) }", false},
		{"recursion", "func F(n int) { if n > 0 { return } else { panic(n) }; F(n) }", false},
		{"recursion", "func F(n int) { g(); g() }; func g() { h(); h() }; func h() { print() }", false},
		{"recursion", "type T struct{ next *T }; func (t *T) m() {}; func F(n int) { for t := new(T); t != nil; t = t.next { t.m() } }", false},
		{"recursion", "func F(n int) {}; func main() { main() }", false},
		{"goroutine", "func F(n int) { g() }; func g() { go func() { print() }() }", true},
		{"goroutine", `import "sync"; func F(n int) { var wg sync.WaitGroup; wg.Go(func() {}) }`, true},
		{"goroutine", "func F(n int) { for false { go F(n) }; print() }; func g() { go g() }", false},
		{"slices.Sort", `import s "slices"; func F(n int) { s.Sort([]int{}) }`, true},
		{"slices", `import . "slices"; func F(n int) { Sort([]int{}) }`, true},
		{"slices.Sort", `import "slices"; var _ = slices.Sort[[]int]; func F(n int) {}`, false},
		{"sync.Mutex", `import "sync"; type T struct{ mu sync.Mutex }; func F(n int) { _ = T{} }`, true},
		{"max", "func F(n int) { print(max(n, 1)) }", true},
		{"max", "func F(n int) { max() }; func max() { print() }", false},
		{"helper", "func F(n int) { helper() }; func helper() { print() }", true},
		{"helper", "func F(n int) {}; func helper() { helper() }", false},
		{"helper", "func F(n int) { helper := func() { print() }; helper() }", true},
		{"helper", "func F(n int) { helper := 1; print(helper) }", false},
		{"helper", "func F(n int) { _ = helper(n) }; func helper(n int) (s int) { for i := range n { s += i / 2 }; return }", false},
		{"helper", "var s int; func F(n int) { _ = helper(n) }; func helper(n int) int { s++; return s }", true},
		{"helper", "func F(n int) { helper(nil, n) }; func helper(s []int, i int) { _ = s[i] }", true},
		{"helper", "func F(n int) { helper(n) }; func helper(n int) { _ = 1 / n }", true},
		{"recursion", "func F(n int) { g(1); print(n) }; func g(n int) { if n > 0 { g(n-1) } }", false},
		{"recursion", "func F(n int) { print(g(n)) }; func g(n int) (r int) { if n > 0 { defer func() { r = g(n-1) }() }; return }", true},
		{"recursion", "func F(n int) { switch { case true: print(); fallthrough; case false: F(n) } }", true},
		{"recursion", "func F(n int) { switch n > 0 { case false: print(); F(n) } }", true},
		{"recursion", "func F(n int) { switch { default: F(n); case true: print() } }", false},
		{"goroutine", "func F(n int) { go func() {}() }", false},
		{"strings.Builder", `import "strings"; func F(n int) { var b strings.Builder; _ = b }`, false},
		{"strings.Builder", `import "strings"; func F(n int) { var b strings.Builder; b.Reset() }`, true},
	} {
		_, problems := Check(protocol.Source{
			Files: []protocol.File{{Name: "a.go", Text: "package p; " + test.source}}, Wanted: "func F(n int)", Require: []string{test.require},
		})
		if test.met != (problems == nil) || problems != nil && !strings.HasPrefix(problems[0].Message, "this level requires") {
			t.Errorf("%s in %s: %v", test.require, test.source, problems)
		}
	}
}
