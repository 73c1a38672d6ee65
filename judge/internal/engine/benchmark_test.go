package engine

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/traefik/yaegi/interp"
	"github.com/traefik/yaegi/stdlib"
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
