package exam

import (
	"cmp"
	"context"
	"fmt"
	"go/types"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// Mark judges an answer to a case.
func (e *Exam) Mark(ctx context.Context, c *Case, got Answer) (game.Mark, error) {
	if e.Panics(c.Want) || e.Panics(got) {
		return e.markPanic(c.Want, got), nil
	}
	if e.check != nil {
		mark, err := e.check(ctx, c, got)
		mark.Share = max(0, min(mark.Share, game.Full))
		return mark, err
	}
	i := e.differing(e.comparer(), c.Want, got)
	if i < 0 {
		return game.Mark{Share: game.Full}, nil
	}
	return game.Mark{Why: e.whyWrong(i, c.Want, got)}, nil
}

// MarkAttempt is Mark for an attempt that has its answer and its output. It can
// also tell that the answer was printed to the wrong stream.
func (e *Exam) MarkAttempt(ctx context.Context, a Attempt) (game.Mark, error) {
	mark, err := e.Mark(ctx, a.Case, a.Got)
	last := len(e.parts) - 1
	if err == nil && mark.Share < game.Full && e.showsOutput() && !e.Panics(a.Got) && e.stderrIsSuspect(a) && answeredOnStderr(a.Case.Want[last].Text, a.Got[last].Text, a.Output) {
		mark.Why = "Your code writes to standard error, which is not compared. The built-in print and println write there, " +
			"and so do log and os.Stderr. Print the answer with fmt.Println."
	}
	return mark, err
}

// stderrIsSuspect is false where a program is right to complain there, or prints what it should.
func (e *Exam) stderrIsSuspect(a Attempt) bool {
	last := len(e.parts) - 1
	return a.Case.Want[last].Text != a.Got[last].Text && !slices.ContainsFunc(e.parts, func(p part) bool {
		return p.role == exitCode && a.Got[last-1].Int != 0
	})
}

// whyWrong says what the two answers do not show at a glance. They first differ in part i.
func (e *Exam) whyWrong(i int, want, got Answer) string {
	// Where only one of the two has an error, that is why their other results differ.
	errorAt := slices.IndexFunc(e.parts, func(p part) bool { return p.typ.Kind == value.Error })
	if errorAt >= 0 && want[errorAt].Kind != got[errorAt].Kind {
		i = errorAt
	}
	var sentences []string
	p := e.parts[i]
	if p.role == filesLeft || p.role == exitCode {
		return whyEndsWrong(p, want[i], got[i])
	}
	switch {
	case i < errorAt && want[errorAt].Kind == value.Error:
		sentences = append(sentences, "It is right to give an error here, but what you return with it is compared too.")
	case p.role == printed && p.asked:
		sentences = append(sentences, "This level compares what your code prints, and that differs.")
	case p.role == argument:
		sentences = append(sentences, fmt.Sprintf("This level compares %s as your code leaves it, and that differs.", e.params[p.param].Name))
	case p.typ.Kind == value.Error && got[i].Kind == value.Nil:
		sentences = append(sentences, "This input must give an error.")
	case p.typ.Kind == value.Error && want[i].Kind == value.Nil:
		sentences = append(sentences, "This input must not give an error.")
	}
	const glance = 24 // bytes
	comparer := e.comparer()
	if comparer.Unordered || len(p.typ.Print(want[i])) > glance {
		sentences = append(sentences, comparer.Difference(p.typ, want[i], got[i]))
	}
	unordered, loose := comparer, comparer
	unordered.Unordered, loose.Tolerance = true, max(comparer.Tolerance, 1e-9)
	switch {
	case e.differing(unordered, want, got) < 0:
		sentences = append(sentences, "Everything is there, but in the wrong order.")
	case p.role != printed && e.differing(loose, want, got) < 0:
		sentences = append(sentences, "The two differ only by rounding, which depends on the order of the operations.")
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// A checker marks an answer to a level that has more than one right answer.
type checker func(ctx context.Context, c *Case, got Answer) (game.Mark, error)

func (r *reader) readCheck() {
	switch code := r.exam.Level.Check; {
	case code.Builtin != "":
		r.readNativeCheck(code)
	case code.Source != "":
		r.readSourceCheck(code)
	}
}

func (r *reader) readNativeCheck(code levels.Code) {
	found, ok := builtin(r, code, "check", func(p game.Parts) map[string]any { return p.Checks })
	if !ok {
		return
	}
	e, fn := r.exam, native{reflect.ValueOf(found)}
	params, err := typesOf(fn.fn.Type().NumIn(), fn.fn.Type().In)
	if err != nil || !fit(params, r.exam.types(1)) {
		r.fail(code.Pos, "%s takes (%s), but this level's arguments and answer are (%s); name another check", code.Builtin, typeNames(params), typeNames(r.exam.types(1)))
		return
	}
	r.exam.check = func(_ context.Context, c *Case, got Answer) (game.Mark, error) {
		results, _, err := fn.call(slices.Concat(c.Args, got))
		if err != nil {
			return game.Mark{}, e.fault(code.Pos, "%s fails on %s: %v", code.Builtin, e.brief(c), err)
		}
		return results[0].Interface().(game.Mark), nil
	}
}

// helper compiles a check or a generator, and returns its function, or nil after a fault.
func (r *reader) helper(code levels.Code, name string) (protocol.Source, *types.Func) {
	o := r.exam.Outline
	source := protocol.Source{Files: []protocol.File{Trusted(code)}, Given: o.Imports(o.Carried) + o.Carried}
	pkg := r.compile(code, source)
	if pkg == nil {
		return source, nil
	}
	fn, ok := cmp.Or(pkg.Types.Scope().Lookup(name), pkg.Types.Scope().Lookup(outline.Entry(code.Source))).(*types.Func)
	if !ok {
		r.fail(code.Pos, "there is no function here to call; write one, and name it %s", name)
	}
	return source, fn
}

func (r *reader) readSourceCheck(code levels.Code) {
	source, fn := r.helper(code, "Check")
	if fn == nil {
		return
	}
	params, results, err := describe(fn, fn.Pkg())
	takesWant := err == nil && fit(params, r.exam.types(2))
	if err != nil || !takesWant && !fit(params, r.exam.types(1)) || !isRuling(results) {
		r.fail(code.Pos, "%s must take the arguments and then the student's answer, and return what is wrong with it: func %[1]s(%s) error",
			fn.Name(), typeNames(r.exam.types(1)))
		return
	}
	e, check := r.exam, r.levelCode(code, func() protocol.Source { return source })
	r.exam.check = func(ctx context.Context, c *Case, got Answer) (game.Mark, error) {
		args := slices.Concat(c.Args, got)
		if takesWant {
			args = append(args, c.Want...)
		}
		outcome, err := check.call(ctx, protocol.Call{Func: fn.Name(), Args: args, Seed: c.seed})
		switch {
		case err != nil:
			return game.Mark{}, err
		case outcome.Fault != nil:
			what := fmt.Sprintf("the check fails on %s with the answer %s", e.brief(c), value.Cut(e.Show(got), 0, briefLength))
			return game.Mark{}, check.failed(outcome.Fault, what, "a check must expect any answer, such as an index that is out of range")
		}
		return ruling(outcome.Results), nil
	}
}

// isRuling reports whether a check returns an error, a string or a bool, perhaps after a share.
func isRuling(results []*value.Type) bool {
	if len(results) == 2 && results[0].Kind == value.Float {
		results = results[1:]
	}
	return len(results) == 1 && slices.Contains([]value.Kind{value.Error, value.String, value.Bool}, results[0].Kind)
}

// ruling reads the results of a check. Whatever its share, an answer that draws
// a complaint never passes.
func ruling(results []value.Value) game.Mark {
	last := results[len(results)-1]
	complains := last.Kind == value.Error || last.Text != "" || last.Kind == value.Bool && last.Int == 0
	share := 0.0
	if len(results) == 2 && results[0].Float > 0 {
		share = results[0].Float
	}
	if !complains && (len(results) == 1 || share >= 1) {
		return game.Mark{Share: game.Full}
	}
	return game.Mark{Share: int(math.Min(share*game.Full, game.Full-1)), Why: cmp.Or(last.Text, "The level's check does not accept this answer.")}
}
