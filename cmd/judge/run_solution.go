package main

import (
	"fmt"
	"go/scanner"
	"go/token"
	"path"
	"path/filepath"
	"slices"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// asProgram readies files that may be the solution to a level for "judge run". With
// a main of its own, a solution gets the given types. Without one it cannot be run,
// and the student is told what to use instead.
func (a *app) asProgram(files []judge.File) ([]judge.File, error) {
	dir := filepath.Dir(files[0].Name)
	hasMain := declares(files, token.FUNC, "main")
	if ws, _ := a.findWorkspace([]string{dir}); hasMain && (ws == nil || ws.Folder(dir) == "") {
		return files, nil
	}
	level := a.levelSolvedBy(files)
	if level == nil || level.Kind == levels.Program {
		return files, nil
	}
	if hasMain {
		return withGivenTypes(files, level)
	}
	target, look := shellWord(files[0].Name), a.stderr.Look()
	if len(files) > 1 {
		target = shellWord(filepath.ToSlash(dir))
	}
	commands := []display.Command{{Line: "judge submit " + target, Does: "judge it"}}
	if level.Kind == levels.Function {
		commands = append(commands, display.Command{Line: "judge try " + target + " CALL", Does: "run one call of it"})
	}
	what := safetext.Line(fmt.Sprintf("%s is a solution to %s. It has no func main, so it is not a program that can be run.", target, level.ID))
	fmt.Fprintf(a.stderr, "%s\n\n%s", safetext.Wrap(what, look.Width), display.Commands(look, commands...))
	return nil, exitNotPassed
}

// levelSolvedBy returns the level that "judge submit" would take the files for, or nil.
func (a *app) levelSolvedBy(files []judge.File) *levels.Level {
	s, err := a.student(filepath.Dir(files[0].Name), ".")
	if err != nil {
		return nil
	}
	var places []place
	for _, file := range files {
		places = withFile(places, filepath.Dir(file.Name), filepath.Base(file.Name))
	}
	found, _ := s.findSolutions(places, "") // what cannot be searched is no solution
	for _, id := range s.catalog.ids {
		if _, solved := found.Solutions[id]; solved {
			return s.catalog.peek(id)
		}
	}
	return nil
}

// withGivenTypes adds the level's api.go, unless the files have any of its types.
func withGivenTypes(files []judge.File, level *levels.Level) ([]judge.File, error) {
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return nil, err
	}
	defer task.Close()
	given := declared(task.API(), token.TYPE)
	if len(given) == 0 || declares(files, token.TYPE, given...) {
		return files, nil
	}
	return append(files, judge.File{Name: path.Join(path.Dir(files[0].Name), "api.go"), Text: task.API()}), nil
}

func declares(files []judge.File, keyword token.Token, names ...string) bool {
	return slices.ContainsFunc(files, func(file judge.File) bool {
		return slices.ContainsFunc(declared(file.Text, keyword), func(name string) bool { return slices.Contains(names, name) })
	})
}

// declared returns the names that follow a keyword. It only tokenises, so the source need not compile.
func declared(source string, keyword token.Token) (names []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for before := token.ILLEGAL; before != token.EOF; {
		_, next, text := s.Scan()
		if before == keyword && next == token.IDENT {
			names = append(names, text)
		}
		before = next
	}
	return names
}
