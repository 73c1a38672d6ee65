package exam

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// A testsKind runs a student's tests on the reference, and on wrong forms of it. A case is one bug.
type testsKind struct {
	oneFile
	// subject is the level as one of kind function. Its cases tell which mutants are wrong.
	subject *Exam
	bugs    kept[[]*bug]
}

// TestsOf begins the name by which the solutions to a level of kind tests are known.
const TestsOf = "tests of "

// Subject returns the function that a level of kind tests is about, as a level of its own, or else nil.
func (e *Exam) Subject() *Exam {
	if k, ok := e.Kind.(*testsKind); ok {
		return k.subject
	}
	return nil
}

func (*testsKind) PackageName() string                              { return "solution" }
func (*testsKind) HasAnswers() bool                                 { return false }
func (*testsKind) CaseYAML(*Case) []*yaml.Node                      { return nil }
func (*testsKind) HasInput(*Case) bool                              { return true }
func (*testsKind) Uncalled() []string                               { return nil }
func (*testsKind) Undescribed() string                              { return "" }
func (*testsKind) Evidence(Attempt, []*Case) []*Case                { return nil }
func (*testsKind) ModelFiles() []protocol.File                      { return nil }
func (*testsKind) readWritten(*reader, levels.Case, *Case)          {}
func (*testsKind) readDrawn(*reader, *Group)                        {}
func (*testsKind) defaultSteps() int64                              { return 10 * defaultSteps }
func (*testsKind) sameAnswer(a, b Attempt) bool                     { return a.Why == b.Why }
func (*testsKind) freeShares(context.Context, []*Case) (int, error) { return 0, nil }
func (k *testsKind) funcName(*reader) string                        { return TestsOf + k.e.Level.ID }
func (k *testsKind) callSteps() int64                               { return k.e.Limits.Steps }
func (k *testsKind) Call(c *Case) string                            { return k.subject.Call(c.shows.Case) }
func (k *testsKind) example(c *Case) []string                       { return k.subject.example(c) }

// request is the same for each form of the code, so that no test can tell them apart by chance.
func (k *testsKind) request(*Case) protocol.Call {
	limits := k.e.Limits
	return protocol.Call{Seed: k.e.hash("", "tests", 0), Limits: protocol.Limits{Steps: limits.Steps, Output: slack * limits.Output, Time: limits.Time}}
}

// readTask reads the whole level, and so reports that there is nothing more to read.
func (k *testsKind) readTask(r *reader) bool {
	level := *r.exam.Level
	if level.Reference.Source == "" {
		r.fail(cmp.Or(level.Reference.Pos, level.Pos), "mutants are made from the reference's source; write the reference in Go")
		return false
	}
	level.Kind, level.Forbid, level.Starter = levels.Function, nil, levels.Code{}
	subject, err := New(&level, "") // every seed has the same bugs
	if problems, ok := errors.AsType[levels.Problems](err); ok {
		r.problems = append(r.problems, problems...)
		return false
	}
	k.subject, r.exam.Outline = subject, subject.Outline
	for _, mistake := range level.Mistakes {
		if want, got := exportedNames(subject, level.Reference), exportedNames(subject, mistake.Code); want != got {
			r.fail(mistake.Pos, "tests must compile with this mistake as with the reference, but it exports %s, and the reference %s; make them the same", got, want)
		}
	}
	for i, group := range subject.Groups {
		if !group.Examples {
			g := &Group{Group: group.Group, exam: r.exam}
			g.Partial, g.make = true, func(ctx context.Context) ([]*Case, error) { return k.casesOf(ctx, g, i) }
			r.exam.Groups = append(r.exam.Groups, g)
		}
	}
	return false
}

// exportedNames lists all that a test can name in code that compiles.
func exportedNames(subject *Exam, code levels.Code) string {
	pkg, _ := worker.Check(subject.Source(Trusted(code)))
	var names []string
	add := func(prefix string, object types.Object) {
		if object.Exported() && pkg.Fset.Position(object.Pos()).Filename != driverFile {
			names = append(names, prefix+object.Name())
		}
	}
	for _, name := range pkg.Types.Scope().Names() {
		object := pkg.Types.Scope().Lookup(name)
		if add("", object); !object.Exported() {
			continue
		}
		if _, isType := object.(*types.TypeName); isType {
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				add(name+".", method.Obj())
			}
			if structure, ok := object.Type().Underlying().(*types.Struct); ok {
				for field := range structure.Fields() {
					add(name+".", field)
				}
			}
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func (k *testsKind) task() string {
	return "Write tests of this code in `" + testsFile + "`. They must all pass on the right code, which is in `" + APIFile + "`. " +
		"The judge then runs them on versions that each have one bug, and you earn points for each version on which a test fails. " +
		"Use only the exported names."
}

func (k *testsKind) statement(ctx context.Context) ([]string, error) {
	subject := k.subject
	blocks := []string{"## Your task", k.task(), fenced("go", outline.Tidy(subject.Signature()))}
	if forbid := k.e.Level.Forbid; len(forbid) > 0 {
		blocks = append(blocks, forbidden(forbid))
	}
	if driver := subject.Level.Driver.Source; driver != "" {
		blocks = append(blocks, "A bug that you miss is shown as a call of `"+subject.Outline.Entry+"`, which your tests cannot call:", fenced("go", outline.Tidy(driver)))
	}
	examples, err := subject.Examples(ctx)
	if len(examples) > 0 {
		blocks = append(blocks, "## Examples")
		for _, example := range examples {
			blocks = append(blocks, k.example(example)...)
		}
	}
	return blocks, err
}

const testsFile = "solution_test.go"

func (k *testsKind) StarterFiles() []protocol.File {
	const starter = "import \"testing\"\n\nfunc Test%s(t *testing.T) {\n\t// Use %[1]s, and report each wrong answer with t.Errorf.\n}\n"
	text := cmp.Or(k.e.Level.Starter.Source, fmt.Sprintf(starter, k.e.Outline.Name))
	return []protocol.File{{Name: testsFile, Text: outline.Tidy(outline.WithPackage(text, k.PackageName()))}}
}

func (k *testsKind) GivenFiles() []protocol.File {
	return []protocol.File{{Name: APIFile, Text: outline.Tidy(ownCopy + outline.WithPackage(k.e.Level.Reference.Source, k.PackageName()))}}
}

func (k *testsKind) Present(failed Attempt) Presentation {
	if failed.Why == noTests {
		return Presentation{}
	}
	if failed.test != "" {
		return Presentation{Call: failed.test + ", on the right code", At: failed.at}
	}
	shows := *failed.Case.shows
	shown := k.subject.Present(shows)
	if shown.Grids = nil; shows.Fault != nil {
		shown.Got = value.Cut(strings.SplitN(shows.Fault.Message, "\n", 2)[0], 0, answerLength)
	}
	return shown
}
