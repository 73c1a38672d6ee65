package exam

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/gopkg"
	"github.com/judge/judge/judge/internal/gotest"
)

// A testRun is what one run of some tests gave, before anything is forgiven.
type testRun struct {
	attempts   []Attempt
	tests      []*gotest.Test // of each attempt
	concurrent bool
}

// run runs the tests of cases in their order. After a fault it goes on with the next.
func (k *packageKind) run(r *Runner, cases []*Case, call protocol.Call) (run testRun, _ error) {
	if len(cases) == 0 {
		return run, nil
	}
	options := gotest.Options{Call: call, Plan: protocol.TestPlan{Seeds: k.data(fuzzSeeds)}}
	for _, c := range cases {
		options.Plan.Only = append(options.Plan.Only, k.Call(c))
	}
	tests, results, err := r.suite.RunAll(options)
	if err != nil {
		return run, err
	}
	run.concurrent = slices.ContainsFunc(results, func(result *gotest.Result) bool { return result.Concurrent })
	for _, c := range cases {
		// An internal and an external test may have one name.
		named := slices.DeleteFunc(slices.Clone(tests), func(t *gotest.Test) bool { return t.Name != k.Call(c) })
		if len(named) == 0 {
			return run, k.e.fault(c.group.Pos, "%s is not a test that can be run; see that it takes a *testing.T", k.Call(c))
		}
		test := named[max(0, slices.IndexFunc(named, func(t *gotest.Test) bool { return t.Status != gotest.Pass }))]
		attempt := k.attemptOf(c, test, results)
		attempt.schedule = call.Schedule
		run.attempts, run.tests = append(run.attempts, attempt), append(run.tests, test)
	}
	return run, nil
}

const fuzzSeeds = "testdata/fuzz/"

// attemptOf passes a test that did not fail. Whether it may be skipped is for judge to say.
func (k *packageKind) attemptOf(c *Case, test *gotest.Test, results []*gotest.Result) Attempt {
	a := Attempt{Case: c, Steps: test.Steps}
	result := results[len(results)-1]
	if i := slices.IndexFunc(results, func(r *gotest.Result) bool { return slices.Contains(r.Tests, test) }); i >= 0 {
		result = results[i]
	}
	a.Goroutines = result.Goroutines
	a.Goroutines.Race = test.Race
	failed := test.FirstFailure()
	anyFailed := slices.ContainsFunc(result.Tests, func(t *gotest.Test) bool { return t.Status == gotest.Fail || t.Status == gotest.Unfinished })
	isLast := !anyFailed && slices.Index(result.Tests, test) == len(result.Tests)-1
	switch {
	case failed != nil:
		k.describe(&a, failed)
	case isLast && result.Fault != nil:
		a.Fault = result.Fault
	case isLast && result.ExitCode != 0:
		a.Why, a.Output = fmt.Sprintf("The tests ended, but then the program exited with code %d.", result.ExitCode), result.Output
	default:
		a.Share = game.Full
	}
	return a
}

// describe tells of a test that failed, and has no subtest that did.
func (k *packageKind) describe(a *Attempt, failed *gotest.Test) {
	const mostMessages = 4
	a.test, a.Fault, a.Output = failed.Name, failed.Fault, failed.Output
	if a.Fault != nil {
		a.places = a.Fault.Trace
		return
	}
	// What a test merely logs gives way to its first complaint.
	complains := func(m gotest.Message) bool { return !strings.Contains(k.line(m.File, m.Line), ".Log") }
	messages := failed.Messages[max(0, slices.IndexFunc(failed.Messages, complains)):]
	var texts []string
	for _, message := range messages[:min(len(messages), mostMessages)] {
		texts = append(texts, strings.TrimSpace(message.Text))
		a.places = append(a.places, protocol.Frame{File: message.File, Line: message.Line})
	}
	if len(messages) > mostMessages {
		texts = append(texts, fmt.Sprintf("… and %d more", len(messages)-mostMessages))
	}
	a.Why = cmp.Or(strings.Join(texts, "\n"), "The test failed, and did not say why.")
	a.places = append(a.places, protocol.Frame{File: failed.File, Line: failed.Line})
}

// judge runs tests, and holds against a solution all that the level's own Go does not do too.
func (k *packageKind) judge(r *Runner, cases []*Case) ([]Attempt, error) {
	call := k.call(r)
	call.FindRaces = gopkg.StartsGoroutines(k.source(r.own)) // looking for races is several times slower
	watched, err := k.run(r, cases, call)
	if err == nil && watched.concurrent && !call.FindRaces {
		call.FindRaces = true
		watched, err = k.run(r, cases, call)
	}
	run := watched
	if err == nil && slices.ContainsFunc(watched.attempts, Attempt.raced) {
		run, err = k.run(r, cases, k.call(r)) // a race fails its test, and hides how that would have ended
	}
	for i := 0; err == nil && i < len(cases); i++ {
		a := &run.attempts[i]
		if raced := watched.attempts[i]; raced.raced() {
			err = k.hold(r, a, raced.failures()[0])
		}
		if err == nil && a.Passed() {
			err = k.holdSkips(r, a, run.tests[i])
		}
		if err == nil && a.Passed() && run.concurrent {
			err = k.reschedule(r, *a, testSchedules, func(failed Attempt) (bool, error) {
				err := k.hold(r, a, failed)
				return a.Passed(), err
			})
		}
	}
	return run.attempts, err
}

func (a Attempt) raced() bool { return a.Goroutines.Race != nil && !a.Costly() }

// hold puts a hazard in the place of an attempt, or beside it if it is allowed.
func (k *packageKind) hold(r *Runner, a *Attempt, failed Attempt) error {
	hazard := failed.Hazard()
	allowed := k.e.Allows(hazard)
	switch {
	case allowed:
	case k.ModelFiles() != nil:
		own, err := k.habits(r.ctx, a.Case.group.Hidden)
		if err != nil {
			return err
		}
		allowed = slices.Contains(own.Hazards, hazard)
	case k.e.Level.Allow == nil: // nothing tells whether the tests are to blame
		race := failed.Goroutines.Race
		allowed = hazard != Races || !r.owns(race.First.Place.File) && !r.owns(race.Second.Place.File)
	}
	if allowed {
		a.Allowed = append(a.Allowed, failed)
	} else {
		*a = failed
	}
	return nil
}

// A test that starts goroutines runs under so many more schedules, if it is short. The model's runs under more.
const testSchedules, modelSchedules = 8, 24

// reschedule runs a test alone under other schedules, and calls failed for as long as that returns true.
func (k *packageKind) reschedule(r *Runner, a Attempt, most int64, failed func(Attempt) (bool, error)) error {
	const budget, longest = 40_000, 3_000_000 // steps for each schedule, and of a test
	if a.Steps > longest {
		return nil
	}
	alone, err := k.run(r, []*Case{a.Case}, k.call(r))
	if err != nil || !alone.concurrent || !alone.attempts[0].Passed() {
		return err
	}
	for n := range min(max(most*budget/a.runCost(), most/testSchedules), most) {
		again, err := k.under(r, a, protocol.Schedule{Seed: max(a.Case.Reseeded(uint64(n)).seed, 1)}, false)
		if err != nil {
			return err
		}
		if all := again.failures(); len(all) > 0 && all[0].Hazard() != Leaks {
			if more, err := failed(all[0]); !more || err != nil {
				return err
			}
		}
	}
	return nil
}

func (k *packageKind) repeat(r *Runner, a Attempt, schedule protocol.Schedule) (Attempt, error) {
	a.Steps = max(a.Steps, r.longest) // a test that crashed has none
	return k.under(r, a, schedule, true)
}

func (k *packageKind) under(r *Runner, a Attempt, schedule protocol.Schedule, tell bool) (Attempt, error) {
	const slowdown, spinning = 4, 1_000_000
	call := k.call(r)
	call.Schedule, call.Tell, call.FindRaces = schedule, tell, !tell
	call.Limits.Steps, r.longest = min(call.Limits.Steps, slowdown*a.Steps+spinning), max(r.longest, a.Steps)
	run, err := k.run(r, []*Case{a.Case}, call)
	if err != nil {
		return a, err
	}
	return run.attempts[0], nil
}

// skipped returns the tests, of one and those below it, that did not come to their end.
func skipped(test *gotest.Test) (all []*gotest.Test) {
	for t := range test.All() {
		if t.Status != gotest.Pass && t.Status != gotest.Fail {
			all = append(all, t)
		}
	}
	return all
}

// holdSkips fails an attempt in which a test was skipped that a right solution does not skip.
func (k *packageKind) holdSkips(r *Runner, a *Attempt, test *gotest.Test) error {
	for _, t := range skipped(test) {
		covers := func(name string) bool { return strings.HasPrefix(t.Name+"/", name+"/") }
		allowed := slices.ContainsFunc(k.folder.Skips, covers)
		switch {
		case allowed:
		case k.ModelFiles() != nil:
			own, err := k.habits(r.ctx, a.Case.group.Hidden)
			if err != nil {
				return err
			}
			allowed = slices.Contains(own.Skips, t.Name)
		case k.folder.Skips == nil && t.Parent != nil: // tables often skip some of their rows
			allowed = slices.ContainsFunc(t.Parent.Subtests, func(row *gotest.Test) bool { return row.Status == gotest.Pass })
		}
		if !allowed {
			k.describe(a, t)
			if a.Share = 0; len(t.Messages) == 0 {
				a.Why = ""
			}
			a.Why = strings.TrimSpace("The test was skipped, so it earns nothing. " + a.Why)
			return nil
		}
	}
	return nil
}

// Habits are what the model solution does that would be held against another.
type Habits struct {
	Hazards []Hazard
	Skips   []string
}

// habits runs the model on the visible tests or on the hidden ones.
func (k *packageKind) habits(ctx context.Context, hidden bool) (Habits, error) {
	return k.own[slices.Index([]bool{false, true}, hidden)].get(func() (own Habits, _ error) {
		r, err := k.e.Start(ctx)
		if err != nil {
			return own, err
		}
		defer r.Close()
		if _, _, err := r.Load(k.ModelFiles()...); err != nil || r.suite == nil {
			return own, cmp.Or(err, error(k.e.fault(k.folder.Pos, "the model solution does not compile; `judge level check` says why")))
		}
		cases, err := k.cases(ctx, hidden)
		if err != nil {
			return own, err
		}
		call := k.call(r)
		call.FindRaces = true
		run, err := k.run(r, cases, call)
		note := func(failed Attempt) (bool, error) {
			if !slices.Contains(own.Hazards, failed.Hazard()) {
				own.Hazards = append(own.Hazards, failed.Hazard())
			}
			return true, nil
		}
		for i := 0; err == nil && i < len(cases); i++ {
			for _, t := range skipped(run.tests[i]) {
				own.Skips = append(own.Skips, t.Name)
			}
			if a := run.attempts[i]; a.raced() {
				own.Hazards = []Hazard{Races, Schedules} // the outcome of a race depends on the order
			} else if run.concurrent {
				err = k.reschedule(r, a, modelSchedules, note)
			}
		}
		return own, err
	})
}
