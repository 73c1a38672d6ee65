package pass

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/forks"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// built returns the tree of a function with the body, which starts on line 1, before any pass.
func built(t *testing.T, body string) (*build.Func, *forks.Index) {
	t.Helper()
	text := "package main; func g() {}; func F(n int, x float64, s []int, p *int, m map[any]int, f func()) { " + body + " }"
	source, problems := typecheck.Check(protocol.Source{Files: []protocol.File{{Name: "a.go", Text: text}}})
	if source == nil {
		t.Fatalf("%s: %v", body, problems)
	}
	prog := ssa.NewProgram(source.Fset, ssa.BareInits)
	pkg := prog.CreatePackage(source.Types, source.Files, source.Info, true)
	pkg.Build()
	table := symbols.New(source, prog, rt.New(nil, true))
	options := build.Options{Order: build.FindOrder(source.Files, source.Info), KeepReads: true}
	return build.Function(pkg.Func("F"), table, options, new(int)), forks.Find(source)
}

// The parameters of the function are p0 to p5, and site 1 is its first line.
func TestEachPassAddsItsStatements(t *testing.T) {
	plain := func(passes ...Pass) func(*forks.Index) []Pass { return func(*forks.Index) []Pass { return passes } }
	recorder := func(pass func(*rt.Recorder) Pass) func(*forks.Index) []Pass { return plain(pass(rt.NewRecorder(0))) }
	indexed := func(pass func(*forks.Index, *rt.Recorder) Pass) func(*forks.Index) []Pass {
		return func(index *forks.Index) []Pass { return []Pass{pass(index, rt.NewRecorder(len(index.Positions)))} }
	}
	for _, test := range []struct {
		passes     func(*forks.Index) []Pass
		body, want string // want is a regular expression; after a ! it must not match
	}{
		{plain(Depth), "g()", `depth \+= 1064 F1\(\) depth -= 1064 return`},
		{plain(Depth), "f()", `depth \+= 4136`},
		{plain(Depth), "println(n)", `!depth [+-]`},

		{plain(Steps), "g()", `if fuel < 0 { Tick\(1\) } fuel -= 8 F1\(\) return`},
		{plain(Steps), "n++", `!Tick`},
		{plain(Steps), "for { \n*p = n }", `fuel -= 2 \(\*p3\) = p0 if fuel < 0 { Tick\(2\) goto`},

		{plain(Shifts), "_ = 1 << n", `if p0 < 0 { ShiftPanic\(\) } else { r0 = `},
		{plain(Shifts), "_ = n << 2 << uint(n)", `!ShiftPanic`},

		{plain(Checks), "*p = 1", `if p3 == nil { NilPanic\(\) } else { \(\*p3\) = `},
		{plain(Checks), "f()", `if p5 == nil { NilPanic\(\) } else { p5\(\)`},
		{plain(Checks), "s[n] = 1", `CheckIndex\(p0, len\(p2\)\) p2\[p0\] = `},
		{plain(Checks), "s[uint8(n)] = 1", `CheckUnsignedIndex\(uint\(r0\), len\(p2\)\)`},
		{plain(Checks), "_ = s[n:]", `r0 = H\d+\(p2, p0\)`},
		{plain(Checks), "m[n] = 1", `if p4 == nil { NilMapPanic\(\) } else { H\d+\(r0\) H\d+\(r0\) p4\[r0\] = `},
		{plain(Checks), "_ = 1 / n", `if p0 == 0 { DividePanic\(\) }`},
		{plain(Checks), "var a [2]int; a[1] = n / 2; _ = 1 / x; g()", `!Panic|Check`},

		{plain(Lines), "\ng(); g()\ng()", `Enter\(1\) line = 2 F1\(\) F1\(\) line = 3 F1\(\) Leave\(\) return`},
		{plain(Checks, Lines), "\n*p = 1; g()", `{ line = 2 NilPanic\(\) } else { \S+ = \S+ line = 2 F1\(\)`},
		{plain(Lines), "\nn++", `!line =`},

		{indexed(Branches), "if n > 0 { g() }", `{ n3 \+= 1 F1\(\) return } else { n4 \+= 1 return`},
		{indexed(Branches), "const debug = false; if debug { g() }", `!\+= 1`},
		{indexed(Comparisons), "s[n] = 1", `n3 = p0 n4 = len\(p2\) t\d\(q0\) p2\[p0\] = `},
		{indexed(Comparisons), "for _, v := range s { println(v) }", `!q0`},
		{recorder(Overflow), "n++", `if p0 > k\d { NoteOverflow\(1\) } r0 = p0 \+`},
		{recorder(Overflow), "n *= n", `n3 = p0 n4 = p0 t\d\(q0\) r0 = p0 \* p0`},
		{recorder(Overflow), "for range n { _ = n / 2 & 3 }", `!Overflow|q0`},
		{recorder(Rounding), "_ = int(x)", `n3 = p1 .* r0 = int\(p1\)`},
		{recorder(Rounding), "_ = float64(int32(n)) * x", `!if `},
	} {
		f, index := built(t, test.body)
		for _, run := range test.passes(index) {
			run(f)
		}
		got := strings.Join(strings.Fields(tree.NewPrinter(f.TypeString).Func(f.Func)), " ")
		got = strings.ReplaceAll(got, " | 0", "") // the printer's way to copy an integer
		if pattern, absent := strings.CutPrefix(test.want, "!"); regexp.MustCompile(pattern).MatchString(got) == absent {
			t.Errorf("%q: want %s in\n%s", test.body, test.want, got)
		}
	}
}
