package growth

import (
	"cmp"
	"math"
	"slices"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// A Subject is a solution to measure.
type Subject struct {
	// Call runs it for at most so many steps, with library calls at the cost of their work.
	Call func(args []value.Value, steps int64) (protocol.Outcome, error)
	// Steps is what it may take on an ordinary case.
	Steps int64
}

// A Measurement is the most steps that a solution took at each size of a Test.
type Measurement struct {
	TooSlow bool
	// Slowest is the smallest input of the series that took the most steps.
	Slowest []value.Value
	// Fault ended the last call, if the measurement was cut short. Unless the
	// solution is TooSlow, it failed on every input of the size FaultSize.
	Fault     *protocol.Fault
	FaultSize int64

	rows    []row
	stopped bool  // the last row's steps are only a lower bound
	failed  []int // the series on which the solution failed
}

type row struct{ size, steps, allowed int64 }

func (r row) over() bool { return r.allowed > 0 && r.steps > r.allowed }

// From one size to the next, the steps may grow by the margin more than the order does, and by the spare.
const margin, spare = 1.4, 50

// In multiples of Subject.Steps, the ceiling ends a call. Sizes that could take
// more than the patience are left out while the solution keeps to the order.
const ceiling, patience = 40, 5

// at returns the value of the test's order at a size.
func (t *Test) at(size int64) float64 {
	n := float64(size)
	log := math.Round(64*math.Log2(n)) / 64 // the last digits of Log2 differ between processors
	return map[string]float64{"1": 1, "log n": log, "n": n, "n log n": n * log, "n^2": n * n}[t.Order]
}

// whole returns the test with the order of a whole call.
func (t *Test) whole() *Test {
	whole := *t
	if t.PerItem() {
		whole.Order = map[string]string{"1": "n", "log n": "n log n"}[t.Order]
	}
	return &whole
}

// Measure counts a solution's steps. Going over what is allowed once is no
// failure, since small inputs may take a short cut, but twice in a row is.
func (t *Test) Measure(s Subject) (Measurement, error) {
	t = t.whole()
	var m Measurement
	var last row
	steps := make([]int64, len(t.Series)) // at the latest size
	for i, size := range t.Sizes {
		next, limit := row{size: size}, ceiling*s.Steps
		if i > 0 {
			next.allowed = int64(margin*float64(last.steps)*t.at(size)/t.at(last.size)) + spare
		}
		if last.over() {
			limit = min(limit, next.allowed)
		} else if i > 1 && next.allowed > patience*s.Steps {
			break
		}
		if err := m.add(t, s, i, next, limit, steps); err != nil || m.Fault != nil {
			return m, err
		}
		last = m.rows[i]
	}
	m.checkCreep(t)
	return m, nil
}

// add fills in the row of the ith size. The slowest series so far goes first, so that a failure costs one call.
func (m *Measurement) add(t *Test, s Subject, i int, next row, limit int64, steps []int64) error {
	order := make([]int, len(steps))
	for n := range order {
		order[n] = n
	}
	sorting.Stable(order, func(a, b int) int { return cmp.Compare(steps[b], steps[a]) })
	var fault *protocol.Fault
	answered := false
	for _, n := range order {
		outcome, err := s.Call(t.Series[n].Args[i], limit)
		if err != nil {
			return err
		}
		if steps[n] = outcome.Steps; outcome.Steps > next.steps {
			next.steps, m.Slowest = outcome.Steps, t.Series[n].Args[0]
		}
		switch f := outcome.Fault; {
		case outcome.Steps > limit || f != nil && f.Kind == protocol.StepLimit:
			m.rows = append(m.rows, row{next.size, limit, min(limit, cmp.Or(next.allowed, limit))})
			m.TooSlow, m.stopped, m.Fault = true, true, cmp.Or(f, &protocol.Fault{Kind: protocol.StepLimit})
			return nil
		case f != nil:
			fault, m.failed = cmp.Or(fault, f), append(m.failed, n)
		default:
			answered = true
		}
	}
	if answered {
		m.rows = append(m.rows, next)
	} else {
		m.Fault, m.FaultSize = fault, next.size
	}
	return nil
}

// checkCreep finds an extra factor of log n, which stays within the margin. The
// steps for each element then rise by the same amount at every size, whereas an
// amortised or a fixed cost levels off.
func (m *Measurement) checkCreep(t *Test) {
	const steady = 0.7
	if t.Order != "1" && t.Order != "n" || len(m.rows) < Sizes {
		return
	}
	each := func(i int) float64 { return float64(m.rows[i].steps) / t.at(m.rows[i].size) }
	allowed := func(i int) int64 { return int64(margin*each(0)*t.at(m.rows[i].size)) + spare }
	var rises []float64
	for i := 1; i < Sizes; i++ {
		rises = append(rises, each(i)-each(i-1))
	}
	if m.rows[Sizes-1].steps > allowed(Sizes-1) && slices.Min(rises) > steady*slices.Max(rises) {
		m.TooSlow = true
		for i := 1; i < Sizes; i++ {
			m.rows[i].allowed = allowed(i)
		}
	}
}

// Fit measures the level's model, and drops the series that the level cannot
// mean: those on which the model fails, and the optional ones if it is too slow.
// It may leave none.
func (t *Test) Fit(model Subject) (Measurement, error) {
	for {
		m, err := t.Measure(model)
		var kept []Series
		for n, series := range t.Series {
			if !slices.Contains(m.failed, n) && (!m.TooSlow || !series.optional) {
				kept = append(kept, series)
			}
		}
		if err != nil || len(kept) == len(t.Series) || len(kept) == 0 && m.TooSlow {
			return m, err
		}
		if t.Series = kept; len(kept) == 0 {
			return m, nil
		}
	}
}
