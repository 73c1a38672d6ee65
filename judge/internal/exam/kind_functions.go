package exam

import (
	"context"
	"errors"
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/excerpt"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// A functionsKind asks for several functions. Each is an Exam of its own, and the level's has no cases.
type functionsKind struct{ functionKind }

func (*functionsKind) funcName(r *reader) string { return r.exam.Level.Functions[0].Func }

// readTask reads the whole level, and so reports that there is nothing more to read.
func (*functionsKind) readTask(r *reader) bool {
	code, pkg := r.readSource()
	if pkg == nil || len(r.problems) > 0 {
		return false
	}
	var names []string
	for _, function := range r.exam.Level.Functions {
		names = append(names, function.Func)
		if _, ok := pkg.Types.Scope().Lookup(function.Func).(*types.Func); ok {
			continue
		}
		fix := "write it there, or delete it here"
		if nearest, ok := suggest.Nearest(function.Func, excerpt.Functions(code.Source)); ok {
			fix = "did you mean " + nearest + "?"
		}
		r.fail(function.Pos, "the reference has no function %s; %s", function.Func, fix)
	}
	if len(r.problems) > 0 {
		return false
	}
	r.exam.Outline, _ = outline.OfFunctions(code.Source, names...) // it compiles, and has them
	r.exam.given = r.exam.Outline.Imports(r.exam.Outline.Given, r.exam.Outline.Wanted) + r.exam.Outline.Given
	r.readSolutions()
	for _, function := range r.exam.Level.Functions {
		e, err := New(r.alone(*function), r.exam.seed)
		if problems, ok := errors.AsType[levels.Problems](err); ok {
			r.problems = append(r.problems, problems...)
			continue
		}
		e.given, e.siblings = r.exam.given, names
		r.exam.Functions = append(r.exam.Functions, e)
	}
	return false
}

// alone returns one function's level with only the Go that it needs, so that
// the constants of another have no say in its inputs.
func (r *reader) alone(function levels.Level) *levels.Level {
	for _, code := range []*levels.Code{&function.Reference, &function.Solution, &function.Starter} {
		code.Source = excerpt.Keep([]string{code.Source}, function.Func+"\n"+r.exam.Outline.Given)[0]
	}
	function.Statement = strings.TrimSpace(r.exam.Level.Statement + "\n\n" + function.Statement)
	if r.exam.Level.Hash != "" {
		function.Hash = r.exam.Level.Hash + " " + function.Func
	}
	return &function
}

// Excerpt returns the part of a solution that one function of several needs. If the
// function is missing, that is one which may be it under a misspelt name.
func (e *Exam) Excerpt(files []protocol.File) []protocol.File {
	var texts, declared []string
	for _, file := range files {
		texts, declared = append(texts, file.Text), append(declared, excerpt.Functions(file.Text)...)
	}
	root := e.Level.Func
	others := slices.DeleteFunc(slices.Clone(declared), func(name string) bool { return slices.Contains(e.siblings, name) })
	if nearest, ok := suggest.Nearest(root, others); ok && !slices.Contains(declared, root) {
		root += " " + nearest
	}
	files = slices.Clone(files)
	for i, text := range excerpt.Keep(texts, root) {
		files[i].Text = text
	}
	return files
}

func (k *functionsKind) statement(ctx context.Context) ([]string, error) {
	e := k.e
	blocks := []string{"## Your task", "Write these functions, in any order. Each earns its own points."}
	if e.Outline.Given != "" {
		blocks = append(blocks, "You are given:", fenced("go", outline.Tidy(e.Outline.Given)))
	}
	for i, function := range e.Functions {
		examples, err := function.Examples(ctx)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, "### "+function.Level.Func, function.task(), e.Level.Functions[i].Statement, strings.Join(function.conditions(), " "))
		for _, example := range examples {
			blocks = append(blocks, function.example(example)...)
		}
	}
	return slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), nil
}
