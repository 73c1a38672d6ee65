package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/advice"
	"github.com/judge/judge/judge/internal/exam/excerpt"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// MaxCall is the length in bytes of the longest call that can be tried.
const MaxCall = 256 << 10

// A Trial is what became of one call. Any of its text may come from the student.
type Trial struct {
	// Verdict is Passed if the call ran to its end and is not known to be wrong.
	Verdict Verdict
	// Right says that the level accepts the answer.
	Right bool
	// BadCall says that a CompileError is in the call, and not in the solution.
	BadCall bool
	// Failure says what went wrong. Of a call that passed, it has only Call and Output.
	Failure Failure
	// Values are the call's results, and then what it changed.
	Values []TrialValue
	// Reference is what the level's own solution gives, where it is in doubt whether the level allows the input.
	Reference string
	// Remark says why the level has no verdict on the answer.
	Remark string
}

// A TrialValue is a result, which has no Name, or a variable or an argument as a call left it.
type TrialValue struct{ Name, Text string }

// Try runs a call on a solution, and compares the answer with the level's where
// there is one. The call is a Go expression, perhaps after some statements, or what a Failure has as its Call.
func (t *Task) Try(ctx context.Context, solution Solution, call string) (Trial, error) {
	run := t.trying(solution, call)
	defer run.close()
	return run.trial(ctx)
}

// WithoutLevel returns a Task for trying calls on source that solves no level.
func WithoutLevel() *Task { return &Task{exam: exam.WithoutLevel()} }

// A trying is one request to try a call.
type trying struct {
	judging            // for the call as Go
	typed   string     // as the student gave it
	call    string     // as it is compiled and shown
	others  []*judging // for it as a case

	// After a trial, repeat.runner has the solution loaded, and repeat.call makes
	// the run that was shown once more. The runner is nil if nothing ran.
	repeat struct {
		runner  *exam.Runner
		call    protocol.Call
		attempt *exam.Attempt // in place of call, for a test or a match
	}
}

func (t *Task) trying(solution Solution, call string) *trying {
	e := t.exam
	if e.Subject() != nil && !isTestName(call) { // the student writes tests, and is given what they test
		e, solution = e.Subject(), Solution{Files: t.GivenFiles()}
	}
	call = strings.ReplaceAll(call, "\r\n", "\n")
	return &trying{judging: judging{exam: e, solution: solution}, typed: call, call: strings.TrimSpace(call)}
}

func (t *trying) close() {
	for _, j := range append(t.others, &t.judging) {
		j.close()
	}
}

// trial runs the call. The trying must be closed afterwards.
func (t *trying) trial(ctx context.Context) (trial Trial, err error) {
	if len(t.call) > MaxCall {
		return trial, fmt.Errorf("the call is longer than the limit of %d KB; build its arguments with a loop, or with slices.Repeat", MaxCall>>10)
	}
	if verdict, failure := t.checkSource(); verdict != Passed {
		return Trial{Verdict: verdict, Failure: failure}, nil
	}
	err = contained(func() (err error) {
		trial, err = t.dispatch(ctx)
		return err
	})
	if err == nil && trial.Verdict == JudgeError {
		err = errors.New(trial.Failure.Message)
	}
	return trial, err
}

// dispatch runs the call as what it is: a program's input, the name of a test or a match, or Go.
func (t *trying) dispatch(ctx context.Context) (Trial, error) {
	if run, ok := t.exam.ReadRun(t.typed); ok {
		if run.Stdin != "" && !strings.Contains(t.call, "judge run") {
			t.call = "input " + value.StringType().PrintShort(value.Text(run.Stdin))
		}
		return t.program(ctx, run)
	}
	if c, err := t.namedCase(ctx); err != nil {
		return Trial{}, err
	} else if c != nil {
		return t.named(ctx, c)
	}
	trial, err := t.snippet(ctx)
	if start, _, isCut := strings.Cut(t.call, "…"); isCut && trial.BadCall {
		if whole := t.failingCall(ctx, t.exam, beginsWith(start)); whole != "" && !strings.HasSuffix(whole, "…") && whole != t.call {
			t.judging.close()
			t.typed, t.call = whole, whole
			return t.dispatch(ctx)
		}
	}
	return trial, err
}

// failingCall judges the solution, and returns the first wanted call among the failures that a student is shown.
func (t *trying) failingCall(ctx context.Context, e *exam.Exam, wanted func(call string) bool) string {
	j := judging{exam: e, solution: t.solution}
	result, _ := j.result(ctx) // a fault of the level only leaves fewer failures
	for _, group := range result.ForStudent().Groups {
		if group.Failure != nil && wanted(group.Failure.Call) {
			return group.Failure.Call
		}
	}
	return ""
}

// beginsWith returns a test for a start that may have been wrapped to other lines.
func beginsWith(start string) func(string) bool {
	packed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	return func(call string) bool { return strings.HasPrefix(packed(call), packed(start)) }
}

// startLenient gives a judging workers that accept unfinished work.
func (j *judging) startLenient(ctx context.Context) (err error) {
	if j.runner, err = j.exam.Start(ctx); err == nil {
		j.mistakes, j.attempts, j.unlike = j.exam.MistakeRunner(ctx), map[*exam.Case]exam.Attempt{}, map[int]bool{}
		j.runner.Lenient = true
	}
	return err
}

// unloaded returns the trial of source that could not be loaded, or nil if it was.
func (t *trying) unloaded(j *judging, diagnostics []protocol.Diagnostic, fault *protocol.Fault) *Trial {
	inSolution := slices.IndexFunc(diagnostics, func(d protocol.Diagnostic) bool { return d.File != protocol.SnippetFile || j.file(d.File) != nil })
	switch {
	case fault != nil:
		return &Trial{Verdict: Verdict(fault.Kind), Failure: j.faultFailure(fault)}
	case inSolution >= 0:
		return &Trial{Verdict: CompileError, Failure: j.compileFailure(diagnostics[inSolution])}
	case len(diagnostics) > 0:
		return &Trial{Verdict: CompileError, BadCall: true, Failure: t.badCall(diagnostics[0])}
	}
	return nil
}

// functions names those that a call can use.
func (t *trying) functions() (names []string) {
	if t.exam.Level.Driver.Source != "" {
		names = append(names, t.exam.Outline.Entry)
	}
	for _, file := range t.solution.Files {
		names = append(names, excerpt.Functions(file.Text)...)
	}
	return names
}

// badCall explains a compile error in the call.
func (t *trying) badCall(d protocol.Diagnostic) Failure {
	source := t.exam.Outline.Given
	for _, file := range t.solution.Files {
		source += "\n" + file.Text
	}
	var typeNames []string
	for _, declaration := range regexp.MustCompile(`(?m)^type (\w+)`).FindAllStringSubmatch(source, -1) {
		typeNames = append(typeNames, declaration[1])
	}
	d.Message = regexp.MustCompile(`( in argument to show|\w+)`+protocol.Unwritable).ReplaceAllString(d.Message, "")
	d, hint := advice.Call(d, t.call, t.functions(), typeNames)
	if isTestName(t.call) && t.exam.Level.Kind == levels.Package {
		hint = "The level has no test of that name that you can see. Capital letters count."
	}
	failure := Failure{Message: value.Cut(d.Message, 0, maxMessage), Hint: hint}
	t.placeInCall(&failure, d.Line, d.Column)
	return failure
}

// placeInCall points a failure at a line of the call.
func (t *trying) placeInCall(failure *Failure, line, column int) {
	if lines := strings.Split(t.call, "\n"); 0 < line && line <= len(lines) {
		failure.File, failure.Line, failure.Column, failure.Source = protocol.SnippetFile, line, column, lines[line-1]
	}
}

// snippet runs the call as Go.
func (t *trying) snippet(ctx context.Context) (Trial, error) {
	if err := t.startLenient(ctx); err != nil {
		return Trial{}, err
	}
	diagnostics, fault, err := t.runner.LoadSnippet(t.call, untrusted(t.solution.Files)...)
	if trial := t.unloaded(&t.judging, diagnostics, fault); trial != nil || err != nil {
		return *cmp.Or(trial, new(Trial)), err
	}
	ending, err := t.runner.Call(t.exam.SnippetCall(protocol.SnippetArgsFunc))
	if err != nil {
		return Trial{}, err
	}
	call := t.exam.SnippetCall(protocol.SnippetFunc)
	for _, task := range t.exam.Tasks() {
		if task.Outline.Entry == ending.Ending.Task {
			call.WantArgs = true
			return t.task(ctx, task, ending.Results, ending.Ending.Plain, call)
		}
	}
	trial, _, err := t.unjudged(&t.judging, call)
	if slices.Contains(t.functions(), t.call) {
		trial.Remark = "That is the function itself. To call it, put its arguments after it in round brackets."
	}
	return trial, err
}

// unjudged makes a call, and shows what it did without comparing it with the right answer.
func (t *trying) unjudged(j *judging, call protocol.Call) (Trial, protocol.Outcome, error) {
	t.repeat.runner, t.repeat.call = j.runner, call
	outcome, err := j.runner.Call(call)
	trial := Trial{Verdict: Passed}
	if fault := outcome.Fault; fault != nil {
		trial.Verdict, trial.Failure = Verdict(fault.Kind), j.faultFailure(fault)
		withCall := judging{solution: Solution{Files: append(slices.Clone(j.solution.Files), File{protocol.SnippetFile, t.call})}}
		withCall.tellGoroutines(&trial.Failure, exam.Attempt{Fault: fault, Goroutines: outcome.Goroutines}, exam.Story{})
		if i := slices.IndexFunc(fault.Trace, func(f protocol.Frame) bool { return f.File == protocol.SnippetFile }); i >= 0 && trial.Failure.Line == 0 {
			t.placeInCall(&trial.Failure, fault.Trace[i].Line, 0)
		}
	} else if call.WantFiles {
		outcome.Shown = exam.Leaves(call, outcome)
	}
	for _, shown := range outcome.Shown {
		trial.Values = append(trial.Values, TrialValue(shown))
	}
	trial.Failure.Call, trial.Failure.Output = t.call, outcome.Output
	return trial, outcome, err
}
