package exam

import (
	"go/types"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// A functionKind calls a function with arguments, perhaps through a driver.
type functionKind struct {
	answers
	variadic bool
}

func (*functionKind) PackageName() string   { return "solution" }
func (*functionKind) HasInput(c *Case) bool { return len(c.Args) > 0 }

// Uncalled has the other functions of a level with several, whose own cases test them.
func (k *functionKind) Uncalled() []string {
	if k.e.Level.Func != "" {
		return append(k.e.Outline.Unjudged(), "main")
	}
	return []string{"main"}
}

func (k *functionKind) Call(c *Case) string {
	var args []string
	for i, arg := range c.Args {
		args = append(args, k.e.params[i].Type.PrintShort(arg))
	}
	if k.variadic {
		args[len(args)-1] += "..."
	}
	return k.e.Outline.Entry + "(" + strings.Join(args, ", ") + ")"
}

func (*functionKind) readWritten(r *reader, written levels.Case, c *Case) { r.readCall(written, c) }

func (k *functionKind) CaseYAML(c *Case) []*yaml.Node {
	if k.e.Panics(c.Want) {
		return []*yaml.Node{key("args"), encode(k.e.types(0), c.Args), key("panics"), k.e.panicYAML(c.Want)}
	}
	return []*yaml.Node{key("args"), encode(k.e.types(0), c.Args), key("want"), k.e.answerYAML(c.Want)}
}

func (k *functionKind) Undescribed() string {
	if k.e.Level.Reference.Builtin == "" {
		return ""
	}
	return `the arguments are any small values, even those that the game's rules exclude; describe them under "inputs:", or name one of the game's generators under "generate:"`
}

func (k *functionKind) request(c *Case) protocol.Call {
	return protocol.Call{Func: k.e.entry, Args: c.Args, Seed: c.seed, WantArgs: k.e.Level.Compare.Arguments, MayPanic: k.e.mayPanic(c)}
}

func (k *functionKind) task() string { return fenced("go", outline.Tidy(k.e.Outline.Task)) }

func (k *functionKind) example(c *Case) []string {
	code := k.Call(c) + "\n// " + k.e.describe(c.Want)
	if note := strings.TrimSpace(c.Note); note != "" {
		code += "\n// " + strings.ReplaceAll(note, "\n", "\n// ")
	}
	return []string{fenced("go", code)}
}

func (k *functionKind) funcName(r *reader) string {
	level := r.exam.Level
	if level.Reference.Builtin != "" {
		signature, _ := k.builtinTask(r)
		return outline.Entry(signature)
	}
	o, _ := outline.Of(level.Reference.Source+level.Signature.Source, level.Driver.Source)
	return o.Name
}

func (k *functionKind) readTask(r *reader) bool {
	if r.exam.Level.Reference.Builtin != "" && r.exam.Level.Driver.Source == "" {
		return r.readBuiltin(k.builtinTask(r))
	}
	code, pkg := r.readSource()
	return pkg != nil && k.readFunction(r, code, pkg)
}

// builtinTask returns the signature of a built-in reference, and its type. The type is nil after a fault.
func (*functionKind) builtinTask(r *reader) (string, reflect.Type) {
	found, ok := builtin(r, r.exam.Level.Reference, "reference for a function", func(p game.Parts) map[string]game.Reference { return p.References })
	if !ok {
		return "", nil
	}
	r.exam.reference = r.exam.nativeReference(native{reflect.ValueOf(found.Func)})
	return found.Signature, reflect.TypeOf(found.Func)
}

func (r *reader) outlineOf(reference string) (outline.Outline, error) {
	if r.exam.Level.Func != "" {
		return outline.OfFunctions(reference, r.exam.Level.Func)
	}
	return outline.Of(reference, r.exam.Level.Driver.Source)
}

func (k *functionKind) readFunction(r *reader, code levels.Code, pkg *protocol.Checked) bool {
	driver := r.exam.Level.Driver
	var err error
	if r.exam.Outline, err = r.outlineOf(code.Source); err != nil {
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
	r.exam.entry = r.exam.Outline.Entry
	fn := pkg.Types.Scope().Lookup(r.exam.entry).(*types.Func)
	at := pkg.Fset.Position(fn.Pos())
	pos := r.exam.place(code, at.Filename, at.Line, at.Column)
	if driver.Source != "" {
		r.hideDriver(pkg)
	}
	params, results, err := describe(fn, pkg.Types)
	if err != nil {
		r.fail(pos, "%s cannot be called by the judge: %v; add a driver that takes and returns plain values", fn.Name(), err)
		return false
	}
	k.variadic = fn.Signature().Variadic()
	return r.setTypes(pos, params, results)
}
