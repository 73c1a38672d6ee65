package exam

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// Trusted returns Go from a level as a file named after its YAML file.
func Trusted(code levels.Code) protocol.File {
	return protocol.File{Name: filepath.Base(code.Pos.File), Text: code.Source, Trusted: true}
}

// Locate returns the place in the level's file of a line and a column of Trusted(code).
func Locate(code levels.Code, line, column int) levels.Pos {
	pos := code.Pos
	if line > 0 {
		pos.Line += line - 1
		pos.Column += max(column, 1) - 1
	}
	return pos
}

// place returns where in the level's file a place in code or in the driver is.
func (e *Exam) place(code levels.Code, file string, line, column int) levels.Pos {
	switch file {
	case driverFile:
		return Locate(e.Level.Driver, line, column)
	case Trusted(code).Name:
		return Locate(code, line, column)
	}
	return code.Pos
}

// slack is how many times a solution's limits the level's own Go may take.
const slack = 10

// A levelCode is Go from a level, which runs in a worker of its own.
type levelCode struct {
	exam   *Exam
	code   levels.Code
	source func() protocol.Source

	mu     sync.Mutex
	worker *worker.Worker // nil until it is needed
}

func (r *reader) levelCode(code levels.Code, source func() protocol.Source) *levelCode {
	made := &levelCode{exam: r.exam, code: code, source: source}
	r.exam.codes = append(r.exam.codes, made)
	return made
}

// remembered marks work that is the same for every solution. What the level's Go
// answers in such work is kept in the user's cache.
func remembered(ctx context.Context) context.Context {
	return context.WithValue(ctx, forEverySolution{}, true)
}

type forEverySolution struct{}

// Warm starts, on a spare core, the workers that the cache has so far made needless.
// A failure is shrunk with their help, and a pass is searched with it.
func (e *Exam) Warm() {
	for _, l := range e.codes {
		if runtime.GOMAXPROCS(0) > 1 && l.mu.TryLock() {
			if l.worker != nil {
				l.worker.Warm()
			}
			l.mu.Unlock()
		}
	}
}

// call runs one function.
func (l *levelCode) call(ctx context.Context, call protocol.Call) (protocol.Outcome, error) {
	outcomes, err := l.callEach(ctx, []protocol.Call{call})
	if err != nil {
		return protocol.Outcome{}, err
	}
	return outcomes[0], nil
}

// callEach runs calls up to and including the first that has a fault. One that
// has no limit on steps gets the level's. The worker serves every caller, so it
// outlives ctx; the limits see to it that a call ends.
func (l *levelCode) callEach(ctx context.Context, calls []protocol.Call) ([]protocol.Outcome, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if l.worker == nil {
		if err := l.start(context.WithoutCancel(ctx)); err != nil {
			return nil, err
		}
	}
	l.worker.Forget = ctx.Value(forEverySolution{}) == nil
	limits := l.exam.Limits
	for i := range calls {
		calls[i].Limits = protocol.Limits{
			Steps:  cmp.Or(calls[i].Limits.Steps, slack*max(limits.Steps, defaultSteps)),
			Output: slack * max(limits.Output, defaultOutput),
			Time:   max(limits.Time, slack*defaultTime),
		}
	}
	return l.worker.CallEach(calls)
}

// callAll is callEach, but goes on after a fault.
func (l *levelCode) callAll(ctx context.Context, calls []protocol.Call) ([]protocol.Outcome, error) {
	var all []protocol.Outcome
	for len(all) < len(calls) {
		outcomes, err := l.callEach(ctx, calls[len(all):])
		if err != nil {
			return nil, err
		}
		if all == nil {
			all = outcomes
		} else {
			all = append(all, outcomes...)
		}
	}
	return all, nil
}

func (l *levelCode) start(ctx context.Context) error {
	w := l.exam.memo.Worker(ctx, max(l.exam.Limits.Memory, worker.DefaultMemory))
	diagnostics, fault, err := w.Load(l.source())
	switch {
	case err != nil:
	case fault != nil:
		err = l.exam.fault(l.code.Pos, "this Go cannot be run: %s", fault.Message)
	case len(diagnostics) > 0:
		d := diagnostics[0]
		err = l.exam.fault(l.exam.place(l.code, d.File, d.Line, d.Column), "%s", d.Message)
	default:
		l.worker = w
		return nil
	}
	w.Close()
	return err
}

// failed returns the fault of the level that a call without an answer is.
func (l *levelCode) failed(fault *protocol.Fault, what, fix string) error {
	pos := l.code.Pos
	if len(fault.Trace) > 0 {
		pos = l.exam.place(l.code, fault.Trace[0].File, fault.Trace[0].Line, 0)
	}
	return l.exam.fault(pos, "%s: %s; %s", what, fault.Message, fix)
}

func (l *levelCode) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.worker != nil {
		l.worker.Close()
		l.worker = nil
	}
}
