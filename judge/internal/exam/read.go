package exam

import (
	"cmp"
	"errors"
	"go/types"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/inputs"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// A reader fills in an Exam, and goes on after a fault to find the others.
type reader struct {
	*Exam
	problems levels.Problems

	kits       map[string]*kit
	constants  *inputs.Constants // nil until they are needed
	generators map[levels.Code]generator
}

func (r *reader) fail(pos levels.Pos, format string, args ...any) {
	r.problems = append(r.problems, r.fault(pos, format, args...)...)
}

// compile type-checks source, whose first file is code. It returns nil after a fault.
func (r *reader) compile(code levels.Code, source protocol.Source) *protocol.Checked {
	pkg, diagnostics := worker.Check(source)
	for _, d := range diagnostics {
		r.fail(r.place(code, d.File, d.Line, d.Column), "%s", d.Message)
	}
	return pkg
}

// readTask finds what students write, and reports whether its types are known.
func (r *reader) readTask() bool {
	level := r.Level
	r.kits = map[string]*kit{}
	switch {
	case level.Kind == levels.Game && level.Reference.Builtin == "":
		r.fail(level.Reference.Pos, "a game is refereed by the judge; name a built-in referee, as in \"reference: gems.Match\"")
	case level.Reference.Builtin != "" && (level.Kind == levels.Program || level.Driver.Source != ""):
		r.fail(level.Reference.Pos, "a built-in reference is a plain function, with no driver; write the reference in Go")
	case level.Reference.Builtin != "":
		return r.readBuiltin()
	case level.Reference.Source+level.Signature.Source != "":
		return r.readSource()
	default:
		r.fail(level.Pos, "the level has no reference")
	}
	return false
}

func (r *reader) readBuiltin() bool {
	signature, fn := r.builtinTask()
	if fn == nil {
		return false
	}
	var outlineErr error
	r.Outline, outlineErr = outline.Builtin(r.kit(r.Level.Reference).API, signature)
	params, paramsErr := typesOf(fn.NumIn(), fn.In)
	results, resultsErr := typesOf(fn.NumOut(), fn.Out)
	if err := errors.Join(outlineErr, paramsErr, resultsErr); err != nil {
		r.fail(r.Level.Reference.Pos, "%s is broken: %v", r.Level.Reference.Builtin, err)
		return false
	}
	r.entry = r.Outline.Entry
	return r.setTypes(r.Level.Reference.Pos, params, results)
}

// readSource reads a reference in Go, or the signature of a students' edition.
func (r *reader) readSource() bool {
	level, code := r.Level, r.Level.Reference
	if code.Source == "" {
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
			return false
		}
	}
	r.constants = new(inputs.ConstantsOf(pkg.Files[0], pkg.Info))
	if level.Reference.Source != "" {
		r.reference = r.sourceReference(r.routine(code, func() protocol.Source { return r.Source(Trusted(code)) }))
	}
	if level.Kind == levels.Program {
		return r.readProgram(code, pkg)
	}
	return r.readFunction(code, pkg)
}

func (r *reader) readProgram(code levels.Code, pkg *protocol.Checked) bool {
	if _, ok := pkg.Types.Scope().Lookup("main").(*types.Func); !ok {
		r.fail(code.Pos, "the reference of a program has no func main; add one, or delete \"kind: program\"")
	}
	r.Outline, r.entry = outline.Program(), "main"
	r.params = []value.Field{{Name: "stdin", Type: value.StringType()}}
	r.parts = []part{{role: printed, typ: value.StringType()}}
	r.constants.Chars = append(r.constants.Chars, '\n')
	return true
}

func (r *reader) readFunction(code levels.Code, pkg *protocol.Checked) bool {
	driver := r.Level.Driver
	var err error
	if r.Outline, err = outline.Of(code.Source, driver.Source); err != nil {
		switch {
		case driver.Source != "" && outline.Entry(driver.Source) == "":
			r.fail(driver.Pos, "the driver has no function to call; write one that uses the student's code and returns what it saw")
		case pkg.Types.Scope().Lookup("main") != nil:
			r.fail(code.Pos, "the reference has no exported function to be the task; if students write a whole program, add \"kind: program\"")
		default:
			r.fail(code.Pos, "the reference has no exported function to be the task; begin its name with a capital letter, or add a driver if it is a method")
		}
		return false
	}
	r.entry = r.Outline.Entry
	fn := pkg.Types.Scope().Lookup(r.entry).(*types.Func)
	at := pkg.Fset.Position(fn.Pos())
	pos := r.place(code, at.Filename, at.Line, at.Column)
	if driver.Source != "" {
		r.hideDriver(pkg)
	}
	params, results, err := describe(fn, pkg.Types)
	if err != nil {
		r.fail(pos, "%s cannot be called by the judge: %v; add a driver that takes and returns plain values", fn.Name(), err)
		return false
	}
	r.variadic = fn.Signature().Variadic()
	return r.setTypes(pos, params, results)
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
	compare := r.Level.Compare
	for _, t := range results {
		r.parts = append(r.parts, part{role: result, typ: t})
	}
	for i, t := range params {
		r.params = append(r.params, value.Field{Name: r.Outline.Params[i], Type: t})
		if compare.Arguments && t.Shared() {
			r.parts = append(r.parts, part{role: argument, typ: t, param: i})
		}
	}
	if compare.Arguments && len(r.parts) == len(results) {
		r.fail(pos, "%s has no slice, map or pointer to change in place; delete \"compare: arguments\"", r.Outline.Entry)
		return false
	}
	if compare.Output {
		r.parts = append(r.parts, part{role: printed, typ: value.StringType()})
	}
	if len(r.parts) == 0 {
		r.fail(pos, "%s returns nothing, so there is nothing to compare; add \"compare: arguments\" if it changes them in place, or \"compare: output\" if it prints", r.Outline.Entry)
	}
	return len(r.parts) > 0
}

// modelConstants returns the constants of the reference, or of the model solution to a built-in.
func (r *reader) modelConstants() inputs.Constants {
	if r.constants == nil {
		r.constants = &inputs.Constants{}
		if pkg, _ := worker.Check(r.Source(Trusted(r.Model()))); pkg != nil {
			*r.constants = inputs.ConstantsOf(pkg.Files[0], pkg.Info)
		}
	}
	return *r.constants
}

// readSolutions compiles the model solution and the mistakes. Those of the
// built-in levels are known to compile, and a starter need not.
func (r *reader) readSolutions() {
	level := r.Level
	if level.Builtin {
		return
	}
	codes := []levels.Code{level.Solution}
	for _, mistake := range level.Mistakes {
		codes = append(codes, mistake.Code)
	}
	for _, code := range codes {
		if code.Source != "" {
			r.compile(code, r.Source(Trusted(code)))
		}
	}
	if level.Rules.Node != nil && len(r.kits) == 0 && level.Signature.Source == "" {
		r.fail(level.Rules.Pos(), "rules change a built-in game, and this level uses none; delete them, or name a built-in reference")
	}
}
