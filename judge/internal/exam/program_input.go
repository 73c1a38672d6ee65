package exam

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/shell"
	"github.com/judge/judge/judge/internal/value"
)

// IsProgram reports whether a solution is a func main.
func (e *Exam) IsProgram() bool { return e.entry == "main" }

// ReadRun reads a run of a program as a failure or an example writes it: `input "2 3\n"`,
// commands that end with judge run, or the input itself. It reports false for Go.
func (e *Exam) ReadRun(typed string) (protocol.Call, bool) {
	call, text := protocol.Call{Func: "main"}, strings.TrimSpace(typed)
	if !e.IsProgram() && e.Level.ID != "" {
		return call, false
	}
	if rest, ok := strings.CutPrefix(text, "input "); ok {
		if call.Stdin, ok = readText(rest); ok {
			return call, true
		}
	}
	var examples []protocol.Call
	if e.IsProgram() {
		examples = e.requests(e.examples.written)
	}
	for _, example := range examples {
		// A statement shows the files apart from the command, and no line break at the end of an input.
		onlyStdin := len(example.CommandLine)+len(example.System.Files) == 0
		if len(example.System.Files) > 0 && text == runCommand(example) || onlyStdin && text == strings.TrimSpace(example.Stdin) {
			return example, true
		}
	}
	if run, ok := shell.Read(text); ok {
		call.Stdin, call.CommandLine = run.Stdin, run.Args
		for _, file := range run.Files {
			call.System.Files = append(call.System.Files, protocol.DataFile(file))
		}
		return call, true
	}
	call.Stdin = strings.TrimSuffix(typed, "\n") + "\n"
	// Go has a call, a literal or a declaration. A broken run is left to it too, which points at the fault.
	notInput := regexp.MustCompile(`[\pL_]\d*[({]|:=|^var |^input "|^printf |^mkdir -p `)
	return call, e.IsProgram() && !notInput.MatchString(text)
}

// readText is the inverse of PrintShort for a string.
func readText(text string) (string, bool) {
	const longest = 16 << 20
	var out strings.Builder
	for {
		rest, repeated := strings.CutPrefix(strings.TrimSpace(text), "strings.Repeat(")
		quoted, err := strconv.QuotedPrefix(rest)
		if err != nil {
			return "", false
		}
		unit, _ := strconv.Unquote(quoted)
		times := 1
		if rest = rest[len(quoted):]; repeated {
			var count string
			count, rest, _ = strings.Cut(rest, ")")
			if times, err = strconv.Atoi(strings.Trim(count, ", \n")); err != nil || times < 0 || times > (longest-out.Len())/max(len(unit), 1) {
				return "", false
			}
		}
		out.WriteString(strings.Repeat(unit, times))
		var more bool
		if text, more = strings.CutPrefix(strings.TrimSpace(rest), "+"); !more {
			return out.String(), text == ""
		}
	}
}

// ArgsOf returns a run of a program as the arguments of a case. It reports false
// if the run has an input of a sort that the level never gives.
func (e *Exam) ArgsOf(run protocol.Call) (args []value.Value, ok bool) {
	words, files := value.Value{Kind: value.List}, []value.Value{}
	for _, word := range run.CommandLine {
		words.Items = append(words.Items, value.Text(word))
	}
	for _, file := range run.System.Files {
		files = append(files, value.Text(file.Path), value.Text(file.Text))
	}
	given := map[value.Field]value.Value{argsInput: words, filesInput: value.NewMap(files), stdinInput: value.Text(run.Stdin)}
	for input, v := range given {
		if len(v.Items)+len(v.Text) > 0 && !slices.Contains(e.params, input) {
			return nil, false
		}
	}
	for _, param := range e.params {
		args = append(args, given[param])
	}
	return args, true
}

// Leaves describes what a run of a program left behind: each file that it changed, and an exit code other than 0.
func Leaves(run protocol.Call, outcome protocol.Outcome) (shown []protocol.Shown) {
	for _, file := range outcome.Files {
		if !slices.Contains(run.System.Files, file) {
			shown = append(shown, protocol.Shown{Name: file.Path, Text: strconv.Quote(file.Text)})
		}
	}
	for _, file := range run.System.Files {
		if !slices.ContainsFunc(outcome.Files, func(left protocol.DataFile) bool { return left.Path == file.Path }) {
			shown = append(shown, protocol.Shown{Name: file.Path, Text: "removed"})
		}
	}
	if outcome.ExitCode != 0 {
		shown = append(shown, protocol.Shown{Name: "the exit code", Text: fmt.Sprint(outcome.ExitCode)})
	}
	return shown
}
