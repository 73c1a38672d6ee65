package exam

import (
	"context"
	"slices"
	"sync"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/growth"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/gotest"
	"github.com/judge/judge/judge/internal/worker"
)

// A Runner tries source on cases, in a worker of its own. It serves one goroutine at a time.
type Runner struct {
	// Lenient makes Load overlook what the level forbids and requires.
	Lenient bool

	exam   *Exam
	ctx    context.Context // the worker's life
	worker *worker.Worker

	longest  int64                      // the most steps in which the loaded source has answered a call
	answered int                        // how many calls it has answered
	clues    func() inputs.Clues        // in the loaded source
	ahead    map[*Case]protocol.Outcome // from the rest of a batch in which a case failed
	findings map[*domain]Finding
	early    earlyFindings
	measured map[*growth.Test]growth.Measurement

	// Of a package level:
	suite  *gotest.Suite
	own    packageSolution
	tested map[*Case]Attempt

	trial *trial // of a level of kind tests, which has a suite too
}

// Start launches a Runner. Cancelling ctx ends it.
func (e *Exam) Start(ctx context.Context) (*Runner, error) {
	w, err := worker.Start(ctx, e.Limits.Memory)
	if err != nil {
		return nil, err
	}
	return &Runner{exam: e, ctx: ctx, worker: w}, nil
}

// Load compiles files in place of any earlier ones, as worker.Load does.
func (r *Runner) Load(files ...protocol.File) ([]protocol.Diagnostic, *protocol.Fault, error) {
	r.longest, r.answered = 0, 0
	r.findings, r.early = map[*domain]Finding{}, earlyFindings{}
	r.measured, r.ahead = map[*growth.Test]growth.Measurement{}, map[*Case]protocol.Outcome{}
	r.clues = sync.OnceValue(func() (all inputs.Clues) {
		for _, file := range files {
			all = all.With(inputs.CluesInSource(file.Text))
		}
		return all
	})
	return r.exam.load(r, files)
}

// CompileAhead has the loaded source made ready for its first case, and does not wait for that.
func (r *Runner) CompileAhead() {
	if r.exam.HasAnswers() {
		r.worker.CompileAhead(r.exam.entry, false)
	}
}

// Traps returns the lines of the loaded source that may explain a symptom, the likeliest first.
func (r *Runner) Traps(symptom protocol.Symptom) []protocol.Trap { return r.worker.Traps(symptom) }

// Close ends the worker.
func (r *Runner) Close() { r.worker.Close() }

// An Attempt is what source made of one case.
type Attempt struct {
	Case *Case
	game.Mark
	Got    Answer
	Fault  *protocol.Fault // set when there is no answer
	Output string
	Steps  int64
	Board  []string // of a match
	Turn   int      // how many times a bot was called

	Goroutines protocol.Goroutines
	// Allowed has the ways in which an attempt that passes would fail, but for the level.
	Allowed  []Attempt
	schedule protocol.Schedule
	repeats  int64 // the cost of the case under other schedules

	test   string           // the test or subtest that failed
	places []protocol.Frame // where it did, the most telling first
	at     Quote            // the same, in a student's own test
}

// Passed reports whether the attempt left nothing to be desired.
func (a Attempt) Passed() bool { return a.Fault == nil && a.Share == game.Full }

// ending is how an attempt ended: in a kind of fault, or with nothing but an answer.
func (a Attempt) ending() protocol.FaultKind {
	if a.Fault == nil {
		return ""
	}
	return a.Fault.Kind
}

// endsLike reports whether two attempts have one ending, of which a race, a leak and a deadlock are each their own.
func (a Attempt) endsLike(b Attempt) bool { return a.endingName() == b.endingName() }

var ownEndings = []protocol.Cause{protocol.DataRace, protocol.GoroutineLeak, protocol.Deadlock}

func (a Attempt) endingName() string {
	if slices.Contains(ownEndings, a.cause()) {
		return string(a.cause())
	}
	return string(a.ending())
}

// Costly reports whether the attempt ran into a limit, that on recursion included.
// Only a few such attempts can be afforded.
func (a Attempt) Costly() bool {
	return a.Fault != nil && (a.Fault.Kind != protocol.RuntimeError || a.Fault.Cause == protocol.StackOverflow)
}

// callCost is the work of a call to a worker, and batchedCost that of one among many, in steps.
const callCost, batchedCost = 1000, 200

// Cost reckons the work of an attempt in steps. A huge stack or heap takes far
// longer than its steps say.
func (a Attempt) Cost() int64 {
	const hugeMemory, wait = 8_000_000, 200_000_000
	switch {
	case a.ending() == protocol.TimeLimit:
		return a.Steps + wait
	case a.ending() == protocol.MemoryLimit || a.ending() == protocol.RuntimeError && a.Costly():
		return a.Steps + hugeMemory
	}
	return a.Steps + callCost + a.repeats
}

// Try runs the loaded source on a case, or plays a match with it, and marks it.
func (r *Runner) Try(c *Case) (Attempt, error) { return r.TryWithin(c, r.exam.Limits.Steps) }

// TryWithin is Try with a lower limit on steps.
func (r *Runner) TryWithin(c *Case, steps int64) (Attempt, error) {
	return only(r.exam.try(r, []*Case{c}, steps, r.exam.callSteps()))
}

// TryBriefly is Try for source that is known to run away. It gives up on a call
// that takes a twentieth of the limit, and far longer than any that has answered.
func (r *Runner) TryBriefly(c *Case) (Attempt, error) {
	const share = 20
	return only(r.exam.try(r, []*Case{c}, r.exam.Limits.Steps, r.patience(r.exam.callSteps()/share)))
}

func only(attempts []Attempt, err error) (Attempt, error) {
	if err != nil {
		return Attempt{}, err
	}
	return attempts[0], nil
}

// TryFirst is Try for the first of cases and, in one batch with it, for as many
// more as are cheap. It ends with the first that does not pass. The batches
// grow with the calls that have been answered, since most failures come early.
func (r *Runner) TryFirst(cases []*Case) ([]Attempt, error) {
	const mostSteps = 200_000
	n, steps := 1, int64(0)
	for ; n < min(len(cases), 2+r.answered); n++ {
		if steps += callCost + r.longest + int64(cases[n].Size()); steps > mostSteps {
			break
		}
	}
	return r.exam.try(r, cases[:n], r.exam.Limits.Steps, r.exam.callSteps())
}

// FirstFailure tries the loaded source on cases. It returns nil if all pass.
func (r *Runner) FirstFailure(cases []*Case) (*Attempt, error) {
	for len(cases) > 0 {
		attempts, err := r.TryFirst(cases)
		if err != nil {
			return nil, err
		}
		if last := attempts[len(attempts)-1]; !last.Passed() {
			return &last, nil
		}
		cases = cases[len(attempts):]
	}
	return nil, nil
}

// Patience returns the steps past which the loaded source, to go by its answers
// so far, is not going to answer a small case.
func (r *Runner) Patience() int64 { return r.patience(10_000) }

func (r *Runner) patience(least int64) int64 {
	const margin = 8
	return min(r.exam.callSteps(), max(least, margin*r.longest, 1))
}

// call runs one function within the level's limits.
func (r *Runner) call(call protocol.Call, steps int64) (protocol.Outcome, error) {
	call.Limits.Steps = steps
	outcomes, err := r.callEach([]protocol.Call{call})
	if err != nil {
		return protocol.Outcome{}, err
	}
	return outcomes[0], nil
}

// callEach runs calls up to and including the first that has a fault. Each has
// its own limit on steps, and gets the level's other limits.
func (r *Runner) callEach(calls []protocol.Call) ([]protocol.Outcome, error) {
	outcomes, err := r.callAhead(calls)
	for i := range outcomes {
		if !calls[i].Observe && calls[i].Schedule.Seed == 0 {
			r.noteSpeed(&outcomes[i])
		}
	}
	return outcomes, err
}

// callAhead is callEach for calls that may turn out not to be needed, and then must change no later limit.
func (r *Runner) callAhead(calls []protocol.Call) ([]protocol.Outcome, error) {
	for i, call := range calls {
		calls[i].Limits = protocol.Limits{Steps: max(call.Limits.Steps, 1), Output: r.exam.Limits.Output, Time: r.exam.Limits.Time}
	}
	return r.worker.CallEach(calls)
}

func (r *Runner) noteSpeed(outcome *protocol.Outcome) {
	if outcome.Fault == nil {
		r.longest, r.answered = max(r.longest, outcome.Steps), r.answered+1
	}
}
