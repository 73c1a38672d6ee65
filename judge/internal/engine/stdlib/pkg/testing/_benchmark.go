//bind:lazy

package testing

import "time"

type stopwatch struct{ stopwatch int }

func (*record) StartBenchmark(name string) *record
func (*record) Stopwatch() *stopwatch

// NextRound returns the b.N of the next round, or 0 once the benchmark is measured.
func (*stopwatch) NextRound() int
func (*stopwatch) Loop() bool
func (*stopwatch) Iterations() int
func (*stopwatch) Start()
func (*stopwatch) Stop()
func (*stopwatch) Reset()
func (*stopwatch) Elapsed() time.Duration
func (*stopwatch) Metric(n float64, unit string)

type B struct {
	common
	N           int
	bytes       int64
	extra       map[string]float64
	parallelism int
}

func DriverBenchmark(root *T, name string, f func(*B)) {
	new(B).measure(&root.common, root.rec.StartBenchmark(name), f)
}

func Benchmark(f func(b *B)) BenchmarkResult {
	b := new(B)
	if !b.measure(nil, unreported(), f) {
		return BenchmarkResult{}
	}
	return BenchmarkResult{N: b.watch().Iterations(), T: b.Elapsed(), Bytes: b.bytes, Extra: b.extra}
}

func (b *B) Run(name string, f func(b *B)) bool {
	return new(B).measure(&b.common, b.record().StartBenchmark(name), f)
}

func (b *B) measure(parent *common, rec *record, f func(*B)) bool {
	return b.run(parent, rec, func() {
		for b.N = b.watch().NextRound(); b.N > 0; b.N = b.watch().NextRound() {
			f(b)
		}
	})
}

func (b *B) watch() *stopwatch      { return b.record().Stopwatch() }
func (b *B) StartTimer()            { b.watch().Start() }
func (b *B) StopTimer()             { b.watch().Stop() }
func (b *B) ResetTimer()            { b.watch().Reset() }
func (b *B) Elapsed() time.Duration { return b.watch().Elapsed() }
func (b *B) ReportAllocs()          {}
func (b *B) SetBytes(n int64)       { b.bytes = n }
func (b *B) SetParallelism(p int)   { b.parallelism = p }

func (b *B) Loop() bool {
	if b.watch().Loop() {
		return true
	}
	b.N = b.watch().Iterations()
	return false
}

func (b *B) ReportMetric(n float64, unit string) {
	b.watch().Metric(n, unit)
	if b.extra == nil {
		b.extra = map[string]float64{}
	}
	b.extra[unit] = n
}

// A PB has its own share of the iterations, so that the goroutines do not meet.
type PB struct{ left int }

func (pb *PB) Next() bool {
	pb.left--
	return pb.left >= 0
}

func (b *B) RunParallel(body func(*PB)) {
	const processors = 4
	n := processors * max(b.parallelism, 1)
	done := make(chan struct{}, n)
	for i := range n {
		go func() {
			defer func() { done <- struct{}{} }()
			body(&PB{(b.N + i) / n})
		}()
	}
	for range n {
		<-done
	}
}
