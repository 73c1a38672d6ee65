package engine

import (
	"fmt"
	"go/ast"
	"go/parser"
	"maps"
	"reflect"

	"github.com/traefik/yaegi/interp"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// An instance is one entry point, lowered and compiled by yaegi.
type instance struct {
	*lower.Program
	inits           []rt.Op
	entry           rt.Op
	params, results []*layout.Type
	answers         []rt.Held // the arguments and results of the latest call, in the holding form
	stopped         bool      // so it cannot be resumed
}

// panicHook is yaegi's standard error. yaegi writes there from the innermost
// frame that a panic reaches, which is the chance to leave without unwinding.
type panicHook struct{ m *rt.Machine }

func (h panicHook) Write(b []byte) (int, error) {
	h.m.Panicked()
	return len(b), nil
}

func newInstance(unit *lower.Unit, entry string, form lower.Form) (*instance, error) {
	program, err := unit.Lower(entry, form)
	if err != nil {
		return nil, err
	}
	yaegi := interp.New(interp.Options{Stderr: panicHook{program.Machine}, Args: []string{}})
	if err := interpret(yaegi, program); err != nil {
		return nil, fmt.Errorf("the interpreter refused the compiled solution: %w", err)
	}
	variables, functions := yaegi.Globals(), map[string]reflect.Value{}
	maps.Copy(functions, yaegi.Symbols("main")["main"])
	program.Flat.Link(variables, functions, func(source, name string) (reflect.Value, error) {
		if err := declare(yaegi, "package main\n"+source); err != nil {
			return reflect.Value{}, err
		}
		return yaegi.Eval(name)
	})
	program.Link(variables, functions)
	in := &instance{
		Program: program, entry: program.Flat.Op(program.Entry),
		params:  program.Machine.Types.OfEach(program.Signature.Params()),
		results: program.Machine.Types.OfEach(program.Signature.Results()),
	}
	for _, name := range program.Inits {
		in.inits = append(in.inits, program.Flat.Op(name))
	}
	return in, nil
}

func interpret(yaegi *interp.Interpreter, program *lower.Program) error {
	err := yaegi.Use(interp.Exports{
		lower.HostPath + "/" + lower.HostPath: program.Imports,
		"github.com/traefik/yaegi/yaegi":      {"convert": reflect.ValueOf(program.Converter)},
	})
	if err != nil {
		return err
	}
	return declare(yaegi, program.Source)
}

// declare compiles a file. yaegi's own Eval would parse it twice, and resolve names that it never looks at.
func declare(yaegi *interp.Interpreter, source string) error {
	file, err := parser.ParseFile(yaegi.FileSet(), interp.DefaultSourceName, source, parser.SkipObjectResolution)
	if err == nil {
		_, err = execute(yaegi, file)
	}
	return err
}

func execute(yaegi *interp.Interpreter, node ast.Node) (reflect.Value, error) {
	compiled, err := yaegi.CompileAST(node)
	if err != nil {
		return reflect.Value{}, err
	}
	return yaegi.Execute(compiled)
}

func (in *instance) reset(env rt.Env) {
	in.Machine.Reset(env)
	in.ResetVariables()
	in.Flat.Reset()
}

// initialise initialises the packages, during a Run.
func (in *instance) initialise() {
	for _, init := range in.inits {
		init(nil)
	}
}

// invoke calls the entry point, during a Run.
func (in *instance) invoke(call *protocol.Call, holding bool) (outcome protocol.Outcome) {
	m := in.Machine
	if len(call.Args) != len(in.params) {
		m.Abort(rt.Broken, "%s takes %d arguments, not %d", call.Func, len(in.params), len(call.Args))
	}
	args := make([]reflect.Value, len(call.Args))
	for i, arg := range call.Args {
		args[i] = m.Import(in.params[i], arg)
	}
	results := in.entry(args)
	if in.answers = nil; holding {
		in.keep(in.params, args)
		in.keep(in.results, results)
	}
	outcome.Results = m.Export(in.results, results)
	if call.WantArgs {
		outcome.Args = m.Export(in.params, args)
	}
	if call.Func != "main" {
		// As under go test, a goroutine that the function left behind may yet crash.
		m.Yield()
	}
	return outcome
}

func (in *instance) keep(types []*layout.Type, values []reflect.Value) {
	for i, v := range values {
		in.answers = append(in.answers, rt.Held{Type: types[i], Value: v})
	}
}
