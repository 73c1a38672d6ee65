package testing

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/judge/judge/judge/internal/engine/protocol"
)

// A benchmark runs until it has taken enoughSteps, or else mostIterations times.
// Steps are exact, so that is only to let the cost of its preparation fade.
const enoughSteps, mostIterations = 1_000_000, 10_000

// StartBenchmark is Start for a benchmark. As in Go, none runs once a test has failed.
func (c *record) StartBenchmark(name string) *record {
	if c.root && (c.bench == nil || c.anyFailed && !c.hasSubtests) {
		return nil
	}
	return c.start(name, c.bench)
}

func (c *record) Stopwatch() *stopwatch {
	c.watch.rec = c
	return &c.watch
}

func (w *stopwatch) Start()                 { w.spent.start(w.rec.r) }
func (w *stopwatch) Stop()                  { w.spent.stop(w.rec.r) }
func (w *stopwatch) Iterations() int        { return w.iterations }
func (w *stopwatch) Elapsed() time.Duration { return w.spent.soFar(w.rec.r).elapsed }

func (w *stopwatch) Reset() {
	running := w.spent.running
	if w.spent, w.metrics = (span{}), nil; running {
		w.Start()
	}
}

// NextRound returns the b.N of the next round, or 0 once the benchmark is
// measured. The first round has one iteration, which tells how many the second needs.
func (w *stopwatch) NextRound() int {
	w.Stop()
	switch w.rounds++; {
	case w.rounds == 1:
		w.iterations = 1
	case w.rec.hasSubtests || w.rec.failed:
		return 0
	case w.rounds == 2 && !w.looped && w.spent.steps < enoughSteps/2:
		w.iterations = int(min(enoughSteps/max(w.spent.steps, 1), mostIterations))
	default:
		w.report()
		return 0
	}
	w.Start()
	w.Reset()
	return w.iterations
}

func (w *stopwatch) Loop() bool {
	if !w.looped {
		w.looped, w.iterations = true, 0
		w.Start()
		w.Reset()
	}
	if w.iterations == mostIterations || w.rec.r.AllSteps()-w.spent.sinceSteps+w.spent.steps >= enoughSteps {
		w.Stop()
		return false
	}
	w.iterations++
	return true
}

func (w *stopwatch) Metric(n float64, unit string) {
	if unit == "" || strings.ContainsFunc(unit, unicode.IsSpace) {
		w.rec.misuse("the unit of a metric must be one word")
	}
	if w.metrics == nil {
		w.metrics = map[string]float64{}
	}
	w.metrics[unit] = n
}

func (w *stopwatch) report() {
	var metrics strings.Builder
	for _, unit := range slices.Sorted(maps.Keys(w.metrics)) {
		fmt.Fprintf(&metrics, "\t%10.4g %s", w.metrics[unit], unit)
	}
	w.rec.report(protocol.TestEvent{Action: protocol.Measured, N: w.iterations, Steps: w.spent.steps, Text: metrics.String()})
}
