package engine

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/traefik/yaegi/interp"
	"github.com/traefik/yaegi/stdlib"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// BenchmarkAgainstPlainYaegi reports our time, steps counted and compiling
// included, as a multiple of yaegi's on the source as it is written.
func BenchmarkAgainstPlainYaegi(b *testing.B) {
	names := []string{"grid", "mapsort", "recursion"}
	product := 1.0
	for _, name := range names {
		text := read(b, "testdata/bench/"+name+".go")
		ours, plain := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
		for range 5 * b.N {
			start := time.Now()
			_, got, _ := runMain(compile(b, text))
			middle := time.Now()
			want := runOnPlainYaegi(b, text)
			ours, plain = min(ours, middle.Sub(start)), min(plain, time.Since(middle))
			if got != want {
				b.Fatalf("%s: we print %q, and yaegi %q", name, got, want)
			}
		}
		b.ReportMetric(float64(ours)/float64(plain), "×yaegi/"+name)
		product *= float64(ours) / float64(plain)
	}
	b.ReportMetric(math.Pow(product, 1/float64(len(names))), "×yaegi/geomean")
}

func runOnPlainYaegi(b *testing.B, text string) string {
	var stdout strings.Builder
	yaegi := interp.New(interp.Options{Stdout: &stdout})
	if err := yaegi.Use(interp.Exports{"fmt/fmt": stdlib.Symbols["fmt/fmt"], "sort/sort": stdlib.Symbols["sort/sort"]}); err != nil {
		b.Fatal(err)
	}
	if _, err := yaegi.Eval(text); err != nil {
		b.Fatal(err)
	}
	return stdout.String()
}

// BenchmarkTinyCall is the fixed cost of a call, which a search pays thousands of times.
func BenchmarkTinyCall(b *testing.B) {
	program := compile(b, "package p\nfunc F(xs []int) int { return len(xs) }")
	call := protocol.Call{Func: "F", Args: []value.Value{{Kind: value.List, Items: make([]value.Value, 2)}}}
	b.ReportAllocs()
	for b.Loop() {
		if fault := program.Call(call).Fault; fault != nil {
			b.Fatal(fault)
		}
	}
}
