package exam

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/gotest"
)

// A Tracing says how to repeat a run with a trace.
type Tracing struct {
	Window trace.Window
	// Steps stops the run, if that is less than the level's limit.
	Steps int64
	// Name is what the student calls the case. It may name a subtest, or a call in a match.
	Name string
}

// A Traced is a run that was repeated.
type Traced struct {
	Trace *trace.Trace // nil if the worker died
	// Part says what part of the case it is, unless it is the whole.
	Part string
	// Stopped says that Tracing.Steps ended it.
	Stopped bool
}

// traced returns a call with a trace, and with the time that takes.
func (t Tracing) traced(call protocol.Call, limits protocol.Limits) protocol.Call {
	const slowdown = 6
	call.Trace, call.Limits = t.Window, protocol.Limits{Steps: min(t.Steps, limits.Steps), Output: limits.Output, Time: slowdown * limits.Time}
	return call
}

func (t Tracing) result(recorded *trace.Trace, fault *protocol.Fault, steps int64) (Traced, error) {
	if fault != nil && fault.Kind == protocol.JudgeError {
		return Traced{}, fmt.Errorf("this cannot be traced: %s", fault.Message)
	}
	return Traced{Trace: recorded, Stopped: fault != nil && fault.Cause == protocol.CallSteps && t.Steps < steps}, nil
}

// TraceCall traces a call of the loaded source.
func (r *Runner) TraceCall(call protocol.Call, t Tracing) (Traced, error) {
	limits := protocol.Limits{Steps: max(cmp.Or(call.Limits.Steps, r.exam.callSteps()), 1), Output: r.exam.Limits.Output, Time: r.exam.Limits.Time}
	outcomes, err := r.worker.CallEach([]protocol.Call{t.traced(call, limits)})
	if err != nil {
		return Traced{}, err
	}
	return t.result(outcomes[0].Trace, outcomes[0].Fault, limits.Steps)
}

// Trace repeats an attempt of the loaded source, with its seed and its schedule. It refuses a hidden case.
func (r *Runner) Trace(a Attempt, t Tracing) (Traced, error) {
	if a.Case != nil && a.Case.group.Hidden {
		return Traced{}, errors.New("a hidden case is never traced")
	}
	return r.exam.trace(r, a, t)
}

func (k answers) trace(r *Runner, a Attempt, t Tracing) (Traced, error) {
	call := k.e.Request(a)
	call.FindLeaks = a.Hazard() == Leaks // so that the goroutines run on to where they wait
	return r.TraceCall(call, t)
}

// trace plays the match again, up to the call that is named, or else the one that fails or decides it.
func (k *gameKind) trace(r *Runner, a Attempt, t Tracing) (Traced, error) {
	var calls []protocol.Call
	p := player{runner: r, limit: k.e.Limits.Steps, turnLimit: k.callSteps()}
	// A referee hands back what the bot printed at the deciding moment, so this one prints the number of the call.
	match, err := p.playAs(func(view, commands any) (string, error) {
		calls = append(calls, p.request(view))
		_, err := p.turn(view, commands)
		return strconv.Itoa(p.Turn) + "\n", err
	}, a.Case, false)
	if err != nil || len(calls) == 0 {
		return Traced{}, cmp.Or(err, errors.New("the bot is never called in this match"))
	}
	turn := len(calls)
	if numbers := strings.Fields(match.Printed); len(numbers) > 0 && p.Fault == nil {
		turn, _ = strconv.Atoi(numbers[len(numbers)-1])
	}
	if named := regexp.MustCompile(`, call (\d+)`).FindStringSubmatch(t.Name); named != nil {
		turn, _ = strconv.Atoi(named[1])
	}
	if turn < 1 || turn > len(calls) {
		return Traced{}, fmt.Errorf("this match has calls 1 to %d of %s; name one of those", len(calls), k.e.Outline.Entry)
	}
	for _, call := range calls[:turn-1] {
		if _, err := r.call(call, call.Limits.Steps); err != nil {
			return Traced{}, err
		}
	}
	traced, err := r.TraceCall(calls[turn-1], t)
	traced.Part = fmt.Sprintf("call %d of %s", turn, k.e.Outline.Entry)
	return traced, err
}

// trace runs a test alone, unless it ends otherwise without the tests before it.
func (k *packageKind) trace(r *Runner, a Attempt, t Tracing) (Traced, error) {
	call := k.call(r)
	call.Schedule = a.schedule
	cases, err := k.leadingTo(r, a, call)
	if err != nil {
		return Traced{}, err
	}
	plan := protocol.TestPlan{Seeds: k.data(fuzzSeeds), Traced: cmp.Or(a.test, k.Call(a.Case))}
	for _, c := range cases {
		plan.Only = append(plan.Only, k.Call(c))
	}
	if name := strings.TrimSpace(t.Name); strings.Contains(name, "/") && !strings.HasPrefix(plan.Traced+"/", name+"/") {
		plan.Traced = name
	} else if a.Fault == nil && len(a.places) > 0 {
		plan.TracedUntil = a.places[0]
	}
	return t.test(r, call, plan)
}

// leadingTo returns the tests to run so that the last of them ends as an attempt did.
func (k *packageKind) leadingTo(r *Runner, a Attempt, call protocol.Call) ([]*Case, error) {
	alone := []*Case{a.Case}
	visible, err := k.cases(r.ctx, false)
	at := slices.IndexFunc(visible, func(c *Case) bool { return k.Call(c) == k.Call(a.Case) })
	if err != nil || at < 1 || a.Costly() || a.Hazard() != "" {
		return alone, err
	}
	run, err := k.run(r, alone, call)
	if err != nil || run.attempts[0].test == a.test && run.attempts[0].Why == a.Why && run.attempts[0].endsLike(a) {
		return alone, err
	}
	if run, err = k.run(r, visible[:at], call); err != nil {
		return nil, err
	}
	first := at
	for first > 0 && run.attempts[first-1].Fault == nil { // after a fault the tests start afresh
		first--
	}
	return visible[first : at+1], nil
}

func (t Tracing) test(r *Runner, call protocol.Call, plan protocol.TestPlan) (Traced, error) {
	result, err := r.suite.Run(gotest.Options{Call: t.traced(call, call.Limits), Plan: plan})
	if err != nil {
		return Traced{}, err
	}
	traced, err := t.result(result.Trace, result.Fault, call.Limits.Steps)
	traced.Part = plan.Traced
	return traced, err
}

// trace runs one of the student's tests on the right code: the one that is named, or that fails, or else them all.
func (k *testsKind) trace(r *Runner, a Attempt, t Tracing) (Traced, error) {
	if diagnostics, fault, err := k.loadWith(r, k.e.Level.Reference.Source, 0); diagnostics != nil || fault != nil || err != nil {
		return Traced{}, err
	}
	plan := protocol.TestPlan{FailFast: t.Name == "", Traced: cmp.Or(t.Name, a.test)}
	top, _, _ := strings.Cut(plan.Traced, "/")
	if !slices.ContainsFunc(r.suite.Funcs, func(fn protocol.TestFunc) bool { return fn.Name == top }) {
		if plan.Traced = ""; t.Name != "" {
			return Traced{}, fmt.Errorf("your file has no test %s", top)
		}
	}
	traced, err := t.test(r, k.request(nil), plan)
	if traced.Trace != nil {
		traced.Trace.RenameFiles(func(name string) string { return strings.TrimSuffix(name, testSuffix) })
	}
	return traced, err
}
