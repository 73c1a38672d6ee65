package exam

import (
	"cmp"
	"errors"
	"go/types"
	"reflect"
	"sync"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// A reader fills in an Exam, and goes on after a fault to find the others.
type reader struct {
	exam     *Exam
	problems levels.Problems

	kits       map[string]*kit
	constants  *inputs.Constants // nil until they are needed
	generators map[levels.Code]generator
	valids     map[levels.Code]predicate
}

func newReader(level *levels.Level, seed string) *reader {
	e := &Exam{Level: level, seed: seed}
	e.memo = worker.NewMemo("level", level.ID, level.Func, level.Hash, seed)
	e.mistakeMemo = worker.NewMemo("mistakes", level.ID, level.Func, level.Hash, seed)
	e.Kind = kindOf(e)
	e.Form = formOf(e)
	e.Limits = limitsOf(level, e.defaultSteps())
	r := &reader{exam: e, kits: map[string]*kit{}, generators: map[levels.Code]generator{}, valids: map[levels.Code]predicate{}}
	e.constantsOfModel = sync.OnceValue(r.modelConstants)
	return r
}

//go:noinline // for size
func (r *reader) fail(pos levels.Pos, format string, args ...any) {
	r.problems = append(r.problems, r.exam.fault(pos, format, args...)...)
}

// compile type-checks source, whose first file is code. It returns nil after a fault.
func (r *reader) compile(code levels.Code, source protocol.Source) *protocol.Checked {
	pkg, diagnostics := worker.Check(source)
	for _, d := range diagnostics {
		r.fail(r.exam.place(code, d.File, d.Line, d.Column), "%s", d.Message)
	}
	return pkg
}

// readBuiltin reads the task of a built-in reference or arena. Its type is nil after a fault.
func (r *reader) readBuiltin(signature string, fn reflect.Type) bool {
	if fn == nil {
		return false
	}
	var outlineErr error
	r.exam.Outline, outlineErr = outline.Builtin(r.kit(r.exam.Level.Reference).API, signature)
	params, paramsErr := typesOf(fn.NumIn(), fn.In)
	results, resultsErr := typesOf(fn.NumOut(), fn.Out)
	if err := errors.Join(outlineErr, paramsErr, resultsErr); err != nil {
		r.fail(r.exam.Level.Reference.Pos, "%s is broken: %v", r.exam.Level.Reference.Builtin, err)
		return false
	}
	r.exam.entry = r.exam.Outline.Entry
	return r.setTypes(r.exam.Level.Reference.Pos, params, results)
}

// readSource reads a reference in Go, or the signature of a students' edition.
// The package is nil if its types cannot be known.
func (r *reader) readSource() (levels.Code, *protocol.Checked) {
	level, code := r.exam.Level, r.exam.Level.Reference
	switch {
	case code.Builtin != "":
		r.fail(code.Pos, "a built-in reference is a plain function, with no driver; write the reference in Go")
		return code, nil
	case code.Source+level.Signature.Source == "":
		r.fail(level.Pos, "the level has no reference")
		return code, nil
	case code.Source == "":
		code = levels.Code{Source: outline.Completed(level.Signature.Source), Pos: level.Signature.Pos}
	}
	source := protocol.Source{Files: []protocol.File{Trusted(code)}}
	if level.Driver.Source != "" {
		source.Files = append(source.Files, protocol.File{Name: driverFile, Text: level.Driver.Source, Trusted: true})
	}
	pkg := r.compile(code, source)
	if pkg == nil {
		// The faults of the cases can be found too, if only a body is wrong.
		source.Files[0].Text = outline.Emptied(code.Source)
		if pkg, _ = worker.Check(source); pkg == nil {
			return code, nil
		}
	}
	r.constants = new(inputs.ConstantsOf(pkg.Files[0], pkg.Info))
	if level.Reference.Source != "" {
		r.exam.referenceCode = r.levelCode(code, func() protocol.Source { return r.exam.Source(Trusted(code)) })
		r.exam.reference = r.exam.sourceReference(r.exam.referenceCode)
	}
	return code, pkg
}

// describe returns the types of a function's parameters and results.
func describe(fn *types.Func, pkg *types.Package) (params, results []*value.Type, err error) {
	if fn.Signature().TypeParams() != nil {
		return nil, nil, errors.New("it is generic")
	}
	each := func(tuple *types.Tuple) (described []*value.Type) {
		for v := range tuple.Variables() {
			t, bad := value.TypeOfGo(v.Type(), pkg)
			described, err = append(described, t), cmp.Or(err, bad)
		}
		return described
	}
	params, results = each(fn.Signature().Params()), each(fn.Signature().Results())
	return params, results, err
}

// setTypes names the parameters, and lists what is compared.
func (r *reader) setTypes(pos levels.Pos, params, results []*value.Type) bool {
	compare := r.exam.Level.Compare
	r.exam.subject = r.exam.Outline.Entry
	for _, t := range results {
		r.exam.parts = append(r.exam.parts, part{role: result, typ: t})
	}
	for i, t := range params {
		r.exam.params = append(r.exam.params, value.Field{Name: r.exam.Outline.Params[i], Type: t})
		if compare.Arguments && t.Shared() {
			r.exam.parts = append(r.exam.parts, part{role: argument, typ: t, param: i})
		}
	}
	if compare.Arguments && len(r.exam.parts) == len(results) {
		r.fail(pos, "%s has no slice, map or pointer to change in place; delete \"compare: arguments\"", r.exam.Outline.Entry)
		return false
	}
	if compare.Output {
		r.exam.parts = append(r.exam.parts, part{role: printed, typ: value.StringType(), asked: true})
	}
	if len(r.exam.parts) == 0 {
		r.fail(pos, "%s returns nothing, so there is nothing to compare; add \"compare: arguments\" if it changes them in place, or \"compare: output\" if it prints", r.exam.Outline.Entry)
	}
	return len(r.exam.parts) > 0
}

// modelConstants returns the constants of the reference, or of the model solution to a built-in.
func (r *reader) modelConstants() inputs.Constants {
	if r.constants == nil {
		r.constants = &inputs.Constants{}
		if pkg, _ := worker.Check(r.exam.Source(Trusted(r.exam.Model()))); pkg != nil {
			*r.constants = inputs.ConstantsOf(pkg.Files[0], pkg.Info)
		}
	}
	return *r.constants
}

// readSolutions compiles the model solution and the mistakes. Those of the
// built-in levels are known to compile, and a starter need not.
func (r *reader) readSolutions() {
	level := r.exam.Level
	if level.Builtin {
		return
	}
	codes := []levels.Code{level.Solution}
	for _, mistake := range level.Mistakes {
		codes = append(codes, mistake.Code)
	}
	for _, code := range codes {
		if code.Source != "" {
			r.compile(code, r.exam.Source(Trusted(code)))
		}
	}
	if level.Rules.Node != nil && len(r.kits) == 0 && level.Signature.Source == "" {
		r.fail(level.Rules.Pos(), "rules change a built-in game, and this level uses none; delete them, or name a built-in reference")
	}
}
