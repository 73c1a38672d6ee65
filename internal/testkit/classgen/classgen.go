// Package classgen generates a class, for tests and benchmarks of grading.
//
// Each student has a folder with LEVEL/solution.go for every level. A solution
// is the level's model, or one of its recognised mistakes, with a few statements
// of the student's own that do nothing. No two are the same, even to a reader
// who ignores names and layout.
package classgen

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// Options describe a class. The same options give the same class.
type Options struct {
	Students int
	Levels   []*levels.Level
	// Mistaken is the percentage of solutions that make a recognised mistake.
	Mistaken int
	// Sources replace a level's model and mistakes. They are by its id, with the right solution first.
	Sources map[string][]string
	// Troubled gives every second student one of the Troubles, in turn, on the first level.
	Troubled bool
}

// A Student says what was written for one.
type Student struct {
	Name     string
	Trouble  Trouble  // zero for none
	Mistaken []string // the ids of the levels with a mistake
}

// A Trouble is a problem that must not affect any other student.
type Trouble struct {
	Name    string
	Verdict judge.Verdict // that the first level should get
	code    string        // added to the solution
	file    string        // in place of solution.go
	folder  string        // added to the student's name
}

const emptyFolder = "an empty folder"

// Troubles lists those that a troubled class has.
func Troubles() []Trouble {
	return []Trouble{
		{Name: "an endless loop", Verdict: judge.StepLimit, code: "func init() { for {} }"},
		{Name: "a crash", Verdict: judge.RuntimeError, code: "func init() { var none []int; none[len(none)]++ }"},
		{Name: emptyFolder, Verdict: judge.Missing},
		{Name: "a panic in a goroutine", Verdict: judge.RuntimeError, code: `func init() { go func() { panic("lost") }(); select {} }`},
		{Name: "a second download", Verdict: judge.Passed, file: "solution (1).go"},
		{Name: "a missing brace", Verdict: judge.CompileError, code: "func unfinished() {"},
		{Name: "odd names", Verdict: judge.Passed, file: "-rf $(Lösung); 'final' & 2.GO", folder: " =Zoë O'Neil & 李"},
		{Name: "endless recursion", Verdict: judge.RuntimeError, code: "func init() { deeper() }\nfunc deeper() { deeper() }"},
		{Name: "a flood of output", Verdict: judge.OutputLimit, code: `func init() { for { println("` + strings.Repeat("x", 200) + `") } }`},
	}
}

// FunctionLevels returns the built-in levels that are not games.
func FunctionLevels() ([]*levels.Level, error) {
	course, err := levels.Builtin()
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(course.Levels), func(level *levels.Level) bool { return level.Kind != levels.Function }), nil
}

// Write makes the class in dir.
func Write(dir string, options Options) ([]Student, error) {
	students := make([]Student, options.Students)
	for i := range students {
		if troubles := Troubles(); options.Troubled && i%2 == 1 {
			students[i].Trouble = troubles[i/2%len(troubles)]
		}
		students[i].Name = fmt.Sprintf("student%04d%s", i, students[i].Trouble.folder)
		if err := os.MkdirAll(filepath.Join(dir, students[i].Name), 0o777); err != nil {
			return nil, err
		}
	}
	for l, level := range options.Levels {
		drafts, err := draftsOf(level, options.Sources[level.ID])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", level.ID, err)
		}
		for i := range students {
			student, random := &students[i], rand.New(rand.NewPCG(uint64(i), uint64(l)))
			chosen, trouble := drafts[0], Trouble{}
			switch {
			case student.Trouble.Name == emptyFolder:
				continue
			case student.Trouble.Name != "" && l == 0:
				trouble = student.Trouble
			case len(drafts) > 1 && random.IntN(100) < options.Mistaken:
				chosen, student.Mistaken = drafts[1+random.IntN(len(drafts)-1)], append(student.Mistaken, level.ID)
			}
			if err := trouble.write(filepath.Join(dir, student.Name, level.ID), chosen.personal(i, random)); err != nil {
				return nil, err
			}
		}
	}
	return students, nil
}

func (t Trouble) write(dir, source string) error {
	if t.file == "" {
		t.file = "solution.go"
	}
	if t.code != "" {
		source += "\n" + t.code + "\n"
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, t.file), []byte(source), 0o666)
}

// A draft is a solution, with the offsets at which a statement may be put in.
type draft struct {
	source string
	gaps   []int
}

// draftsOf returns the given sources, or else the level's own.
func draftsOf(level *levels.Level, sources []string) (drafts []draft, err error) {
	if sources == nil {
		if sources, err = sourcesOf(level); err != nil {
			return nil, err
		}
	}
	drafts = make([]draft, len(sources))
	for i, source := range sources {
		if drafts[i], err = newDraft(source); err != nil {
			return nil, err
		}
	}
	return drafts, nil
}

// sourcesOf returns the model, then the mistakes.
func sourcesOf(level *levels.Level) ([]string, error) {
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return nil, err
	}
	defer task.Close()
	model := task.Model()
	if len(model.Files) != 1 {
		return nil, fmt.Errorf("its model solution has %d files, not one", len(model.Files))
	}
	sources := []string{model.Files[0].Text}
	for _, mistake := range level.Mistakes {
		sources = append(sources, mistake.Code.Source)
	}
	return sources, nil
}

func newDraft(source string) (draft, error) {
	files := token.NewFileSet()
	if _, err := parser.ParseFile(files, "", source, parser.PackageClauseOnly); err != nil {
		source = "package solution\n\n" + source
	}
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return draft{}, err
	}
	d := draft{source: source}
	for node := range ast.Preorder(file) {
		block, ok := node.(*ast.BlockStmt)
		for i := 0; ok && i < len(block.List); i++ {
			switch block.List[i].(type) {
			case *ast.CaseClause, *ast.CommClause:
			default:
				d.gaps = append(d.gaps, files.Position(block.List[i].Pos()).Offset)
			}
		}
	}
	return d, nil
}

// personal puts in statements that are constant, and so cost no steps.
func (d draft) personal(student int, random *rand.Rand) string {
	var gaps []int
	for range 2 + len(d.gaps)/4 {
		gaps = append(gaps, d.gaps[random.IntN(len(d.gaps))])
	}
	slices.Sort(gaps)
	var source strings.Builder
	done := 0
	for _, gap := range gaps {
		before := d.source[:gap]
		indent := before[len(strings.TrimRight(before, " \t")):]
		fmt.Fprintf(&source, "%s_ = %d %c %d\n%s", d.source[done:gap], student, "+-*|"[random.IntN(4)], random.IntN(1000), indent)
		done = gap
	}
	return source.String() + d.source[done:]
}
