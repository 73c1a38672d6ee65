// Package flag offers Go's own flag. Left to itself, that would read the worker's
// arguments, write to its standard error and end it. So every function and method
// that has a FlagSet goes through this package.
package flag

import (
	"errors"
	"flag"
	"fmt"
	"io"
	realos "os"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/stdlib/pkg/os"
)

// TextVar needs to look into the program's types.
//
//bind:all
//bind:omit TextVar FlagSet.TextVar

func table(r bind.Runtime) bind.Table {
	f := &flags{r: r}
	funcs := map[string]any{}
	for method := range reflect.TypeFor[*flag.FlagSet]().Methods() {
		code := method.Func
		if own := f.replacements()[method.Name]; own != nil {
			code = reflect.ValueOf(own)
		}
		if method.Name != "TextVar" {
			funcs["FlagSet."+method.Name] = f.guarded(code)
		}
		if function := reflect.ValueOf(symbol(method.Name)); function.Kind() == reflect.Func {
			funcs[method.Name] = f.onCommandLine(code, function.Type())
		}
	}
	funcs["NewFlagSet"] = f.newSet
	funcs["FlagSet.Output"] = f.output
	funcs["Parse"] = func() { _ = f.parse(f.commandLine(), os.Args(r)[1:]) }
	return bind.Table{
		Reset:   func() { f.first = nil },
		Funcs:   funcs,
		Vars:    map[string]func() any{"CommandLine": func() any { return f.firstSet() }, "Usage": func() any { return f.usage }},
		Proxies: func(p bind.Proxy) []any { return []any{valueProxy{p}} },
	}
}

// flags is the package's state in one program.
type flags struct {
	r     bind.Runtime
	first *flag.FlagSet // what CommandLine starts as
}

func (f *flags) replacements() map[string]any {
	return map[string]any{"Parse": f.parse, "PrintDefaults": f.printDefaults}
}

// A stderr is the output of a FlagSet that has been given none.
type stderr struct{ current func() io.Writer }

func (s *stderr) Write(b []byte) (int, error) { return s.current().Write(b) }

// guard keeps a FlagSet from the real standard error.
func (f *flags) guard(set *flag.FlagSet) *flag.FlagSet {
	if set.Output() == realos.Stderr {
		set.SetOutput(&stderr{func() io.Writer { return os.Stderr(f.r) }})
	}
	return set
}

func (f *flags) output(set *flag.FlagSet) io.Writer {
	if s, ok := f.guard(set).Output().(*stderr); ok {
		return s.current()
	}
	return set.Output()
}

// guarded returns a method that guards its receiver before and after.
func (f *flags) guarded(method reflect.Value) any {
	return reflect.MakeFunc(method.Type(), func(in []reflect.Value) []reflect.Value {
		set := f.guard(in[0].Interface().(*flag.FlagSet))
		out := method.Call(in)
		f.guard(set)
		return out
	}).Interface()
}

// onCommandLine returns a function of type t that calls a method of CommandLine.
func (f *flags) onCommandLine(method reflect.Value, t reflect.Type) any {
	return reflect.MakeFunc(t, func(in []reflect.Value) []reflect.Value {
		return method.Call(append([]reflect.Value{reflect.ValueOf(f.commandLine())}, in...))
	}).Interface()
}

func (f *flags) commandLine() *flag.FlagSet {
	set := f.firstSet()
	f.r.Variable("flag", "CommandLine", &set)
	return f.guard(set)
}

func (f *flags) firstSet() *flag.FlagSet {
	if f.first == nil {
		name := ""
		if args := f.r.Args(); len(args) > 0 {
			name = args[0]
		}
		f.first = f.newSet(name, flag.ExitOnError)
		f.first.Usage = func() {
			usage := f.usage
			f.r.Variable("flag", "Usage", &usage)
			usage()
		}
	}
	return f.first
}

func (f *flags) newSet(name string, handling flag.ErrorHandling) *flag.FlagSet {
	set := f.guard(flag.NewFlagSet(name, handling))
	set.Usage = func() { f.explain(set, set.Name()) }
	return set
}

// usage is what Usage starts as.
func (f *flags) usage() { f.explain(f.commandLine(), os.Args(f.r)[0]) }

func (f *flags) explain(set *flag.FlagSet, name string) {
	if name != "" {
		name = " of " + name
	}
	fmt.Fprintf(f.output(set), "Usage%s:\n", name)
	f.printDefaults(set)
}

// printDefaults hides the default of a program's own Value, if it is that of the
// zero value. Go's code cannot make such a value to compare with.
func (f *flags) printDefaults(set *flag.FlagSet) {
	shown := flag.NewFlagSet("", flag.ContinueOnError)
	shown.SetOutput(f.output(set))
	set.VisitAll(func(each *flag.Flag) {
		shown.Var(each.Value, each.Name, each.Usage)
		text := each.DefValue
		if p, ok := each.Value.(valueProxy); ok && text == f.zeroText(p.Original()) {
			text = ""
		}
		shown.Lookup(each.Name).DefValue = text
	})
	shown.PrintDefaults()
}

func (f *flags) zeroText(value any) string {
	t := f.r.ValueOf(value).Type()
	zero := reflect.Zero(t)
	if t.Kind() == reflect.Pointer {
		zero = reflect.New(t.Elem())
	}
	return valueProxy{f.r.Proxy(f.r.Like(value, zero))}.String()
}

// parse works on a copy, which the program's functions cannot change while they are
// called from it, and does itself what is to follow an error.
func (f *flags) parse(set *flag.FlagSet, args []string) error {
	handling, private := set.ErrorHandling(), *set
	private.Init(set.Name(), flag.ContinueOnError)
	if private.Usage == nil {
		private.Usage = func() { f.explain(set, set.Name()) }
	}
	err := private.Parse(args)
	private.Init(set.Name(), handling)
	private.SetOutput(f.guard(set).Output())
	private.Usage = set.Usage
	*set = private
	switch {
	case err == nil:
	case handling == flag.PanicOnError:
		panic(err)
	case handling == flag.ExitOnError && errors.Is(err, flag.ErrHelp):
		f.r.Exit(0)
	case handling == flag.ExitOnError:
		f.r.Exit(2)
	}
	return err
}
