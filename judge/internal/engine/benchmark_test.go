package engine

import (
	"cmp"
	"flag"
	"math"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/traefik/yaegi/interp"
	"github.com/traefik/yaegi/stdlib"

	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

var kernels = flag.String("kernels", "testdata/bench/*.go", "the programs that BenchmarkAgainstPlainYaegi runs")

// BenchmarkAgainstPlainYaegi reports our time, steps counted and compiling
// included, as a multiple of yaegi's on the source as it is written. For the
// observed and checked forms it reports only the geometric mean.
func BenchmarkAgainstPlainYaegi(b *testing.B) {
	paths, err := filepath.Glob(*kernels)
	if len(paths) == 0 {
		b.Fatalf("no programs match %s: %v", *kernels, err)
	}
	means := map[string]float64{}
	for _, path := range paths {
		ratios := againstPlainYaegi(b, path)
		b.ReportMetric(ratios["geomean"], "×yaegi/"+strings.TrimSuffix(filepath.Base(path), ".go"))
		for metric, ratio := range ratios {
			means[metric] += math.Log(ratio) / float64(len(paths))
		}
	}
	for metric, mean := range means {
		b.ReportMetric(math.Exp(mean), "×yaegi/"+metric)
	}
}

// againstPlainYaegi compares the best times of a few alternating runs. It gives
// the ratio of each form, by the name of that form's mean.
func againstPlainYaegi(b *testing.B, path string) map[string]float64 {
	text := read(b, path)
	forms := map[string]lower.Form{"geomean": {}, "geomean_observed": {Observed: true}, "geomean_checked": {Checked: true}}
	plain, best := math.Inf(1), map[string]float64{}
	for range 2 * b.N {
		want, took := runOnPlainYaegi(b, text)
		plain = min(plain, took.Seconds())
		for metric, form := range forms {
			got, took := runInForm(b, text, form)
			if got != want {
				b.Fatalf("%s: the form %+v prints %q, and yaegi %q", path, form, got, want)
			}
			best[metric] = min(cmp.Or(best[metric], math.Inf(1)), took.Seconds())
		}
	}
	for metric := range best {
		best[metric] /= plain
	}
	return best
}

func runInForm(b *testing.B, text string, form lower.Form) (string, time.Duration) {
	runtime.GC()
	start := time.Now()
	program := compile(b, text)
	defer program.Close()
	if form.Checked {
		program.UseChecks()
	}
	outcome := program.Call(protocol.Call{Func: "main", Observe: form.Observed})
	return outcome.Stdout, time.Since(start)
}

// runOnPlainYaegi does not count the time that yaegi takes to set up its libraries.
func runOnPlainYaegi(b *testing.B, text string) (string, time.Duration) {
	var stdout strings.Builder
	yaegi := interp.New(interp.Options{Stdout: &stdout})
	for _, name := range []string{"fmt", "math", "sort", "strconv", "strings", "unicode"} {
		if err := yaegi.Use(interp.Exports{name + "/" + name: stdlib.Symbols[name+"/"+name]}); err != nil {
			b.Fatal(err)
		}
	}
	runtime.GC()
	start := time.Now()
	if _, err := yaegi.Eval(text); err != nil {
		b.Fatal(err)
	}
	return stdout.String(), time.Since(start)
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
