package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge"
)

// callOptions are those of a command that takes [PATH] [CALL].
type callOptions struct {
	args  []string
	level string
	seed  string // empty means the default
}

func (o *callOptions) addFlags(a *app, cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.level, "level", "", "the solution is for the level with this `ID`")
	_ = cmd.RegisterFlagCompletionFunc("level", a.completeLevel) // the flag exists
}

// A callTarget is a call, and the solution to run it on.
type callTarget struct {
	id       string      // empty if the solution is for no level
	task     *judge.Task // must be closed
	solution judge.Solution
	path     string // as it was typed; may be empty
	call     string // may be empty
	flags    string // those that chose the level, each after a space
}

// callTarget finds the solution that a command's arguments mean.
func (a *app) callTarget(options callOptions) (*callTarget, error) {
	home := "."
	if len(options.args) > 0 && exists(options.args[0]) {
		home = options.args[0]
	}
	s, err := a.student(home, ".")
	if err != nil {
		return nil, err
	}
	t := new(callTarget)
	if t.path, t.call, err = s.pathAndCall(options.args); err != nil {
		return nil, err
	}
	if t.id, t.solution, err = s.solutionFor(t.path, t.call, options.level); err != nil {
		return nil, err
	}
	if options.level != "" {
		t.flags += " --level " + t.id
	}
	if a.levelsPath != "" {
		t.flags += " --levels " + shellWord(a.levelsPath)
	}
	if t.task = judge.WithoutLevel(); t.id == "" {
		return t, nil
	}
	level, err := s.catalog.named(t.id)
	if err == nil {
		t.task, err = judge.Prepare(level, cmp.Or(options.seed, judge.DefaultSeed))
	}
	return t, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// pathAndCall tells the two apart. Either may be missing.
func (s *student) pathAndCall(args []string) (path, call string, err error) {
	if len(args) > 0 {
		first := args[0]
		looksLikePath := regexp.MustCompile(`^[\w./\\:~-]+\.go$`).MatchString(first) ||
			len(args) == 2 && !strings.ContainsAny(first, `([{"=`) && first != "input" && (args[1] == "-" || strings.ContainsAny(args[1], "( "))
		if looksLikePath || exists(first) || indexFold(s.catalog.ids, filepath.Clean(first)) >= 0 {
			path, args = first, args[1:]
		}
	}
	switch {
	case len(args) == 0:
		return path, "", nil
	case len(args) == 2 && args[0] == "input": // pasted without quotes, so the shell has taken those of the text
		text, err := strconv.Unquote(`"` + args[1] + `"`)
		if err != nil {
			text = args[1]
		}
		return path, "input " + strconv.Quote(text), nil
	case len(args) > 1:
		return "", "", fmt.Errorf("the shell has split the call into %d parts: %s\n"+
			"Put single quotes around the whole call, and double quotes around each text in it:\n  judge try 'Greet(\"Ada Lovelace\", 2)'",
			len(args), strings.Join(args, " | "))
	case args[0] == "-":
		if call, err = textfile.ReadAll(s.stdin, judge.MaxCall); err != nil {
			err = fmt.Errorf("the call on standard input cannot be read: %w", err)
		}
		return path, call, err
	}
	return path, strings.TrimSpace(args[0]), nil
}

// solutionFor finds the one solution at a path, and its level. Go that solves no level has no id.
func (s *student) solutionFor(path, call, id string) (string, judge.Solution, error) {
	if id != "" {
		level, err := s.catalog.named(id)
		if err != nil {
			return "", judge.Solution{}, err
		}
		id = level.ID
	}
	if path == "" {
		path = "."
		if s.workspace != nil && id != "" && sameFile(".", s.workspace.Root) && s.workspace.Has(id) {
			path = id
		}
	}
	places, err := s.places([]string{path})
	if err != nil {
		return "", judge.Solution{}, err
	}
	found, err := s.findSolutions(places, id)
	switch ids := slices.Sorted(maps.Keys(found.Solutions)); {
	case err != nil || id != "":
	case len(ids) == 1:
		id = ids[0]
	case len(ids) > 1:
		id, err = s.calledLevel(found.Solutions, call)
	default:
		solution, err := plainGo(places[0])
		return "", solution, err
	}
	return id, found.Solutions[id], err
}

// calledLevel picks the solution that declares most of the functions that a call names. Of several, that is the current level's.
func (s *student) calledLevel(solutions map[string]judge.Solution, call string) (string, error) {
	var best []string
	most := 0
	for _, id := range s.catalog.ids {
		solution, solved := solutions[id]
		if !solved {
			continue
		}
		source := ""
		if level := s.catalog.peek(id); level != nil && s.catalog.path != "" {
			source = level.Driver.Source
		}
		for _, file := range solution.Files {
			source += "\n" + file.Text
		}
		if n := declaredIn(source, call); n > most {
			best, most = []string{id}, n
		} else if n == most {
			best = append(best, id)
		}
	}
	if len(best) > 1 && s.workspace != nil {
		current, err := s.chosenLevel(nil)
		if err != nil {
			return "", err
		}
		if slices.Contains(best, current.ID) || most == 0 {
			return current.ID, nil
		}
	}
	if len(best) > 1 {
		return "", fmt.Errorf("the call could be for %s; name one of them before the call", strings.Join(best[:min(len(best), 5)], " or "))
	}
	return best[0], nil
}

// declaredIn scores how much of a call source declares, as functions, methods or types.
func declaredIn(source, call string) (n int) {
	const exact = 100 // counts for more than any number of misspellings
	var declared []string
	for _, declaration := range regexp.MustCompile(`(?m)^(?:type|func(?: *\([^)]*\))?) *([\pL\d_]+)`).FindAllStringSubmatch(source, -1) {
		declared = append(declared, declaration[1])
	}
	words := regexp.MustCompile(`[\pL_][\pL\d_]*`).FindAllString(call, -1)
	for _, name := range declared {
		if slices.Contains(words, name) {
			n += exact
		}
	}
	if first, _, isCall := strings.Cut(call, "("); isCall {
		if _, near := suggest.Nearest(first, declared); near {
			n++
		}
	}
	return n
}

// plainGo reads the Go at a place, but for its tests.
func plainGo(p place) (solution judge.Solution, _ error) {
	names := p.files
	if len(names) == 0 {
		entries, err := os.ReadDir(p.dir)
		if err != nil {
			return solution, err
		}
		for _, entry := range entries {
			if name := entry.Name(); entry.Type().IsRegular() && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		return solution, errors.New("there is no Go file in " + p.dir + "\nName your file before the call, or begin with \"judge init\"")
	}
	for _, name := range names {
		text, err := textfile.Read(filepath.Join(p.dir, name), maxProgramFile)
		if err != nil {
			return solution, err
		}
		solution.Files = append(solution.Files, judge.File{Name: p.show(name), Text: text})
	}
	return solution, nil
}

// command returns a command line with a call that suits the solution.
func (t *callTarget) command(ctx context.Context, verb string) string {
	call, _ := t.task.ExampleCall(ctx) // a level at fault has none
	if call == "" {
		call = sampleCall(t.solution)
	}
	command := "judge " + verb
	if t.path != "" {
		command += " " + shellWord(t.path)
	}
	return command + " " + shellQuoted(call) + t.flags
}

// sampleCall makes up a call of the first function in a solution that takes only simple values.
func sampleCall(solution judge.Solution) string {
	samples := map[string]string{
		"int": "3", "float64": "1.5", "bool": "true", "string": `"abc"`, "[]int": "[]int{3, 1, 2}", "[]string": `[]string{"a", "b"}`,
	}
	for _, file := range solution.Files {
		for _, fn := range regexp.MustCompile(`(?m)^func (\w+)\(([^()]*)\)`).FindAllStringSubmatch(file.Text, -1) {
			args := strings.FieldsFunc(fn[2], func(c rune) bool { return c == ',' })
			sample := ""
			for i, param := range slices.Backward(args) { // in "a, b int", the type comes last
				if words := strings.Fields(param); len(words) > 1 {
					sample = samples[words[1]]
				}
				args[i] = sample
			}
			if fn[1] != "init" && !slices.Contains(args, "") {
				return fn[1] + "(" + strings.Join(args, ", ") + ")"
			}
		}
	}
	return "NAME(ARGUMENTS)"
}

func shellQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
