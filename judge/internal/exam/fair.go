package exam

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A search may try anything, but a solution fails only on an input that is fair:
// the level's own code vouches for its answer, and the difference does not rest
// on an overflow, on rounding or on a limit.

// stableSorts makes every sort keep equal items in their order.
var stableSorts = strings.NewReplacer("sort.Slice(", "sort.SliceStable(", "sort.Sort(", "sort.Stable(",
	"slices.SortFunc(", "slices.SortStableFunc(", "slices.SortedFunc(", "slices.SortedStableFunc(")

// readWitnesses lists the right answers that the level has in Go, the model
// first. Where one sorts, it is listed again with sorts that are stable: if that
// changes its answer, the answer was an accident.
func (r *reader) readWitnesses() {
	e := r.exam
	if e.reference == nil {
		return
	}
	for _, code := range slices.Compact([]levels.Code{r.exam.Model(), r.exam.Level.Reference}) {
		for _, source := range slices.Compact([]string{code.Source, stableSorts.Replace(code.Source)}) {
			witness := levels.Code{Source: source, Pos: code.Pos}
			switch {
			case source == "":
			case witness == r.exam.Level.Reference:
				r.exam.witnesses = append(r.exam.witnesses, r.exam.referenceCode)
			default:
				r.exam.witnesses = append(r.exam.witnesses, r.levelCode(code, func() protocol.Source { return e.Source(Trusted(witness)) }))
			}
		}
	}
}

// usual is how the model behaves on a domain's random inputs.
type usual struct {
	steps int64 // that most of them stay within
	wraps bool  // it overflows on purpose, as a hash does
	limit int64 // on the steps of an input that is found
}

const mostUsualSteps = 100_000

// allowance is the steps that level code gets for arguments, beyond its usual ones.
func allowance(args []value.Value) int64 { return 2000 + 120*int64(inputs.Size(args)) }

// allowance returns the steps past which an input is too heavy to be worth finding.
func (u usual) allowance(c *Case) int64 { return min(u.limit, 2*u.steps+allowance(c.Args)) }

// usualRun runs the model on a few inputs that are the same for every seed.
func (d *domain) usualRun(ctx context.Context) (usual, error) {
	return d.usual.get(func() (usual, error) {
		const samples = 12
		e, ctx := d.exam, remembered(ctx)
		// A student's way may take many times the model's steps.
		u := usual{limit: min(e.Limits.Steps/4, 4*mostUsualSteps)}
		var steps []int64
		wrapped := 0
		for n, total := 0, int64(0); n < samples && total < mostUsualSteps; n++ {
			made, err := d.group.generator.make(ctx, []inputs.Recipe{{Fresh: true, Seed: uint64(n), N: -1}})
			if err != nil {
				return u, err
			}
			call := e.request(&Case{Args: made[0].Args})
			call.Observe, call.Limits.Steps = true, mostUsualSteps
			outcome, err := e.witnesses[0].call(ctx, call)
			if err != nil {
				return u, err
			}
			if steps, total = append(steps, outcome.Steps), total+outcome.Steps+made[0].Cost; outcome.Seen.Overflow.Line != 0 {
				wrapped++
			}
		}
		slices.Sort(steps)
		u.steps, u.wraps = min(steps[len(steps)*3/4], mostUsualSteps), 2*wrapped > len(steps)
		return u, nil
	})
}

// isExact reports whether nothing in a run of the level's own code was lost to overflow or to rounding.
func (u usual) isExact(seen protocol.Observation) bool {
	return (u.wraps || seen.Overflow.Line == 0) && seen.Rounding.Line == 0
}

// isClean reports whether an answer is free of broken text, infinities and NaNs.
func isClean(values []value.Value) bool {
	return !slices.ContainsFunc(values, func(v value.Value) bool {
		return !utf8.ValidString(v.Text) || math.IsNaN(v.Float) || math.IsInf(v.Float, 0) || !isClean(v.Items)
	})
}

// vouched returns the cases whose answers every witness gives, exactly, and under other seeds and schedules.
func (d *domain) vouched(ctx context.Context, cases []*Case) ([]*Case, error) {
	const seeds = 3
	e := d.exam
	usual, err := d.usualRun(ctx)
	if err != nil {
		return nil, err
	}
	for w, witness := range e.witnesses {
		calls := make([]protocol.Call, seeds*len(cases))
		for i := range calls {
			c, n := cases[i/seeds], uint64(i%seeds)
			calls[i] = e.request(c)
			calls[i].Seed, calls[i].Observe, calls[i].Limits.Steps = c.Reseeded(uint64(w*seeds)+n).seed, n == 0, usual.limit
			calls[i].Schedule.Seed = n
		}
		outcomes, err := witness.callAll(ctx, calls)
		if err != nil {
			return nil, err
		}
		var kept []*Case
		for at, c := range cases {
			fair := isClean(c.Want)
			for _, outcome := range outcomes[at*seeds:][:seeds] {
				attempt, err := e.attempt(ctx, c, outcome)
				if err != nil && !isLevelFault(err) {
					return nil, err
				}
				fair = fair && err == nil && attempt.Passed() && usual.isExact(outcome.Seen)
			}
			if fair {
				kept = append(kept, c)
			}
		}
		cases = kept
	}
	return cases, nil
}

// An Excuse is why a difference on an input that was found is not a failure.
type Excuse string

// The excuses.
const (
	Overflow Excuse = "overflow"
	Rounding Excuse = "rounding"
	Limit    Excuse = "limit"
)

// excuse returns what a failed attempt rests on and where, or nothing if it is plainly wrong.
func (e *Exam) excuse(failed Attempt, seen protocol.Observation, wraps bool) (Excuse, protocol.Frame) {
	switch {
	case failed.Costly():
		return Limit, protocol.Frame{}
	case seen.Overflow.Line != 0 && !wraps:
		return Overflow, seen.Overflow
	case seen.Rounding.Line != 0:
		return Rounding, seen.Rounding
	case failed.Fault == nil && len(failed.Got) == len(failed.Case.Want) && e.onlyRounding(failed):
		return Rounding, protocol.Frame{}
	}
	return "", protocol.Frame{}
}

// onlyRounding reports whether an answer is as near the right one as floats
// that are added in another order can be expected to come.
func (e *Exam) onlyRounding(a Attempt) bool {
	largest := largestNumber(a.Case.Args)
	// Squares of the inputs, as in a variance, lose this much when they are subtracted.
	near := nearness{floor: 1e-14 * largest * largest, inText: e.usesFloats()}
	want, got := slices.Clone(a.Case.Want), slices.Clone(a.Got)
	for i := range want {
		if e.Level.Compare.Unordered {
			want[i], got[i] = want[i].Sorted(), got[i].Sorted()
		}
	}
	// What a check refuses in the very answer of the reference is no matter of rounding.
	return slices.EqualFunc(want, got, near.values) && slices.CompareFunc(want, got, value.Order) != 0
}

func (e *Exam) usesFloats() bool { return e.reference == nil || e.constantsOfModel().UsesFloats }

func largestNumber(values []value.Value) (largest float64) {
	for _, v := range values {
		largest = max(largest, math.Abs(float64(v.Int)+v.Float), largestNumber(v.Items))
	}
	return largest
}

type nearness struct {
	floor  float64
	inText bool // decimals in text may have been floats
}

func (n nearness) floats(want, got float64) bool {
	const relative = 1e-6 // a float32 is good for this
	return math.Abs(want-got) <= n.floor+relative*max(1, math.Abs(want))
}

var decimal = lazy.Regexp(`-?[0-9]+\.[0-9]+`)

func (n nearness) values(want, got value.Value) bool {
	switch {
	case want.Kind == value.Float && got.Kind == value.Float:
		return n.floats(want.Float, got.Float)
	case want.Kind == value.Int && got.Kind == value.Int && math.Abs(float64(want.Int)) > 1<<53: // past the digits of a float
		return math.Abs(float64(want.Int)-float64(got.Int)) <= 1e-12*math.Abs(float64(want.Int))
	case want.Kind == value.String && n.inText:
		return decimal().ReplaceAllString(want.Text, "0") == decimal().ReplaceAllString(got.Text, "0") &&
			slices.EqualFunc(decimal().FindAllString(want.Text, -1), decimal().FindAllString(got.Text, -1), n.decimals)
	case len(want.Items) > 0 && want.Kind == got.Kind:
		return slices.EqualFunc(want.Items, got.Items, n.values)
	}
	return value.Comparer{}.Equal(want, got)
}

// decimals lets two numerals of one form differ by one in their last place.
func (n nearness) decimals(want, got string) bool {
	a, _ := strconv.ParseFloat(want, 64)
	b, _ := strconv.ParseFloat(got, 64)
	places := func(s string) int { return len(s) - 1 - strings.Index(s, ".") }
	const fullPrecision = 12
	return (places(want) == places(got) || max(len(want), len(got)) > fullPrecision) && (n.floats(a, b) || math.Abs(a-b) < 1.5*math.Pow10(-places(want)))
}
