package exam

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/exam/shell"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A programKind runs a func main, and compares what it prints, and perhaps its files and its exit code.
type programKind struct{ answers }

// The inputs that a program can have, in the order of its parameters.
var (
	argsInput  = value.Field{Name: "args", Type: &value.Type{Kind: value.List, Name: "[]string", Elem: value.StringType()}}
	filesInput = value.Field{Name: "files", Type: &value.Type{Kind: value.Map, Name: "map[string]string", Key: value.StringType(), Elem: value.StringType()}}
	stdinInput = value.Field{Name: "stdin", Type: value.StringType()}
)

// input returns one of a case's inputs, which is empty if the level has no use for it.
func (e *Exam) input(c *Case, which value.Field) value.Value {
	if i := slices.Index(e.params, which); i >= 0 {
		return c.Args[i]
	}
	return which.Type.Zero()
}

func (programKind) PackageName() string     { return "main" }
func (programKind) Uncalled() []string      { return nil }
func (programKind) funcName(*reader) string { return outline.Program().Name }

func (k programKind) onlyStdin() bool { return k.e.params[0] == stdinInput }

func (k programKind) Call(c *Case) string {
	if k.onlyStdin() {
		return "input " + value.StringType().PrintShort(c.Args[0])
	}
	return strings.Join(k.commands(c), " && ")
}

func (k programKind) Present(failed Attempt) Presentation {
	shown := k.answers.Present(failed)
	if !k.onlyStdin() {
		shown.Call = strings.Join(k.commands(failed.Case), "\n")
	}
	return shown
}

// commands returns those that repeat a case in a solution's folder.
func (k programKind) commands(c *Case) (commands []string) {
	call := k.request(c)
	for _, file := range call.System.Files {
		commands = append(commands, shell.Write(file.Path, file.Text))
	}
	return append(commands, shell.Pipe(call.Stdin, runCommand(call)))
}

func runCommand(call protocol.Call) string {
	words := []string{"judge", "run"}
	for _, file := range call.System.Files {
		words = append(words, "--file", file.Path)
	}
	if words = append(words, "."); len(call.CommandLine) > 0 {
		words = append(append(words, "--"), call.CommandLine...)
	}
	return shell.Words(words...)
}

func (k programKind) CaseYAML(c *Case) (entries []*yaml.Node) {
	e := k.e
	for i, param := range e.params {
		entries = append(entries, key(param.Name), param.Type.Encode(c.Args[i]))
	}
	for i, p := range e.parts {
		switch p.role {
		case filesLeft:
			entries = append(entries, key("writes"), writesYAML(changes(e.filesBefore(c), c.Want[i])))
		case exitCode:
			entries = append(entries, key("exit"), p.typ.Encode(c.Want[i]))
		default:
			entries = append(entries, key("stdout"), p.typ.Encode(c.Want[i]))
		}
	}
	return entries
}

func (k programKind) HasInput(c *Case) bool {
	return k.e.input(c, stdinInput).Text != "" && k.readsStdin() || slices.ContainsFunc(c.Args, func(v value.Value) bool { return len(v.Items) > 0 })
}

func (k programKind) Undescribed() string {
	switch {
	case !k.onlyStdin():
		return `every generated case is empty; describe ` + k.e.params[0].Name + ` under "inputs:", or make the inputs with "generate:"`
	case !k.readsStdin():
		return ""
	}
	return `stdin is random text, which a right answer may read in another way than the reference; describe it under "inputs:", or make it with "generate:"`
}

// readsStdin reports whether the reference could read its input.
func (k programKind) readsStdin() bool {
	source := k.e.Level.Reference.Source
	return source == "" || strings.Contains(source, "Stdin") || strings.Contains(source, "Scan")
}

func (k programKind) request(c *Case) protocol.Call {
	e := k.e
	call := protocol.Call{Func: e.entry, Stdin: e.input(c, stdinInput).Text, Seed: c.seed, MayExit: e.Level.Compare.Exit, WantFiles: e.Level.Compare.Files}
	for _, arg := range e.input(c, argsInput).Items {
		call.CommandLine = append(call.CommandLine, arg.Text)
	}
	call.System.Files = dataFiles(e.input(c, filesInput))
	return call
}

func (k programKind) task() string {
	if !k.onlyStdin() {
		return "Write a program, with a `func main`."
	}
	return "Write a program, with a `func main`, that reads standard input and prints its answer."
}

func (k programKind) example(c *Case) (blocks []string) {
	e, call := k.e, k.request(c)
	if k.onlyStdin() {
		blocks = stream("With the input", "With no input", call.Stdin)
	} else {
		blocks = []string{"Run as", fenced("text", runCommand(call))}
		for _, file := range call.System.Files {
			blocks = append(blocks, stream("where `"+file.Path+"` holds", "where `"+file.Path+"` is empty", file.Text)...)
		}
		if call.Stdin != "" {
			blocks = append(blocks, "with the input", fenced("text", call.Stdin))
		}
	}
	for i, p := range e.parts {
		switch want := c.Want[i]; {
		case p.role == filesLeft:
			blocks = append(blocks, describeChanges(changes(e.filesBefore(c), want))...)
		case p.role == exitCode && want.Int != 0:
			blocks = append(blocks, fmt.Sprintf("it exits with code %d, and", want.Int))
		case p.role == printed:
			blocks = append(blocks, stream("it prints", "it prints nothing.", want.Text)...)
		}
	}
	if note := strings.TrimSpace(c.Note); note != "" {
		blocks = append(blocks, "Note: "+note)
	}
	return blocks
}

func stream(lead, ifEmpty, text string) []string {
	if text == "" {
		return []string{ifEmpty}
	}
	return []string{lead, fenced("text", text)}
}

func (programKind) readTask(r *reader) bool {
	code, pkg := r.readSource()
	if pkg == nil {
		return false
	}
	if _, ok := pkg.Types.Scope().Lookup("main").(*types.Func); !ok {
		r.fail(code.Pos, "the reference of a program has no func main; add one, or delete \"kind: program\"")
	}
	r.exam.Outline, r.exam.entry, r.exam.subject = outline.Program(), "main", "a program"
	r.exam.params = r.programInputs()
	if r.exam.Level.Compare.Files {
		r.exam.parts = append(r.exam.parts, part{role: filesLeft, typ: filesInput.Type})
	}
	if r.exam.Level.Compare.Exit {
		r.exam.parts = append(r.exam.parts, part{role: exitCode, typ: &value.Type{Kind: value.Int, Name: "int", Bits: 64}})
	}
	r.exam.parts = append(r.exam.parts, part{role: printed, typ: value.StringType()})
	r.constants.Chars = append(r.constants.Chars, '\n')
	return true
}

// programInputs returns those that the level's cases, inputs and generators mention, or else stdin.
func (r *reader) programInputs() []value.Field {
	level, used := r.exam.Level, map[string]bool{}
	all := []value.Field{argsInput, filesInput, stdinInput}
	for _, group := range append([]levels.Group{{Inputs: level.Inputs, Generate: level.Generate, Cases: level.Examples}}, level.Groups...) {
		for name := range group.Inputs {
			used[strings.ToLower(name)] = true
		}
		for _, c := range group.Cases {
			used["args"] = used["args"] || c.CommandLine.Node != nil
			used["files"] = used["files"] || c.Files.Node != nil
			used["stdin"] = used["stdin"] || c.Args[0].Node.Value != "" || c.Args[0].Pos() != c.Pos
		}
		for _, t := range r.generatedTypes(group.Generate) {
			if i := slices.IndexFunc(all, func(input value.Field) bool { return input.Type.Fits(t) }); i >= 0 {
				used[all[i].Name] = true
			}
		}
	}
	used["stdin"] = used["stdin"] || !used["args"] && !used["files"]
	return slices.DeleteFunc(all, func(input value.Field) bool { return !used[input.Name] })
}

// generatedTypes returns what a generator in Go returns, as far as that can be told.
func (r *reader) generatedTypes(code levels.Code) []*value.Type {
	if code.Source == "" {
		return nil
	}
	_, fn := r.helper(code, "Generate")
	if fn == nil {
		return nil
	}
	var results []*value.Type
	for v := range fn.Signature().Results().Variables() {
		if t, err := value.TypeOfGo(v.Type(), fn.Pkg()); err == nil {
			results = append(results, t)
		}
	}
	return results
}

// leftEmpty describes as empty each input of a program that neither the level nor
// a group describes. It is nil for a function, and where stdin is all that there is.
func (e *Exam) leftEmpty(ofGroup map[string]*levels.Input) map[string]*levels.Input {
	if e.entry != "main" || e.params[0] == stdinInput {
		return nil
	}
	empty := map[string]*levels.Input{}
	for _, param := range e.params {
		empty[param.Name] = &levels.Input{Choices: []levels.Data{{Node: param.Type.Encode(param.Type.Zero())}}}
	}
	for _, stated := range []map[string]*levels.Input{e.Level.Inputs, ofGroup} {
		for name := range stated {
			delete(empty, strings.ToLower(name))
		}
	}
	return empty
}

func (programKind) readWritten(r *reader, written levels.Case, c *Case) {
	given := map[value.Field]levels.Data{argsInput: written.CommandLine, filesInput: written.Files, stdinInput: written.Args[0]}
	for _, param := range r.exam.params {
		c.Args = append(c.Args, r.decode(given[param], param.Type, param.Name))
	}
	stated := map[role]levels.Data{filesLeft: written.Writes, exitCode: written.Exit, printed: written.Want}
	want := make(Answer, len(r.exam.parts))
	for i, p := range r.exam.parts {
		data := stated[p.role]
		switch {
		case data.Node == nil:
			c.open = append(c.open, i)
			continue
		case p.role == filesLeft:
			want[i] = r.readWrites(data, r.exam.input(c, filesInput))
		default:
			want[i] = r.readAnswer(data, r.exam.parts[i:i+1])[0]
		}
		c.Want, c.pos = want, data.Pos()
	}
}
