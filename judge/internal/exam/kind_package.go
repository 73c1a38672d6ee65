package exam

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/levels"
)

// A packageKind runs the tests of a Go package. A case is one top-level test.
type packageKind struct {
	e       *Exam
	folder  *levels.Folder
	visible func() visibleTests
	own     [2]kept[Habits] // on the visible tests, and on the hidden ones
}

func newPackageKind(e *Exam) *packageKind {
	k := &packageKind{e: e, folder: e.Level.Folder}
	k.visible = sync.OnceValue(k.withoutHidden)
	return k
}

// PackageClause begins the name by which a package level's solutions are known.
const PackageClause = "package "

func (k *packageKind) PackageName() string        { return k.folder.Name }
func (*packageKind) HasAnswers() bool             { return false }
func (*packageKind) CaseYAML(*Case) []*yaml.Node  { return nil }
func (*packageKind) HasInput(*Case) bool          { return true }
func (*packageKind) Uncalled() []string           { return []string{"main"} }
func (*packageKind) Undescribed() string          { return "" }
func (*packageKind) Call(c *Case) string          { return c.group.Run[c.number-1] }
func (k *packageKind) funcName(*reader) string    { return PackageClause + k.folder.Name }
func (*packageKind) readDrawn(*reader, *Group)    {}
func (*packageKind) example(*Case) []string       { return nil }
func (*packageKind) defaultSteps() int64          { return 500_000_000 }
func (k *packageKind) callSteps() int64           { return k.e.Limits.Steps }
func (*packageKind) sameAnswer(a, b Attempt) bool { return a.Why == b.Why }

// Evidence is none, since a package level declares no mistakes.
func (*packageKind) Evidence(Attempt, []*Case) []*Case { return nil }

func (*packageKind) readWritten(*reader, levels.Case, *Case) {}

func (*packageKind) freeShares(context.Context, []*Case) (int, error) { return 0, nil }

// readTask is generous with memory and output, since the tests were written with no limits in mind.
func (k *packageKind) readTask(r *reader) bool {
	const memory, output = 1 << 30, 4 << 20
	r.exam.Limits.Memory, r.exam.Limits.Output = cmp.Or(r.exam.Level.Limits.Memory, memory), cmp.Or(r.exam.Level.Limits.Output, output)
	return true
}

func (k *packageKind) task() string {
	var names []string
	for _, file := range k.StarterFiles() {
		names = append(names, "`"+file.Name+"`")
	}
	return fmt.Sprintf("Write package `%s` in %s, so that its tests pass. You may add Go files beside it, and packages below it. "+
		"The judge has its own copy of the tests and of the other files, so changes to those have no effect.", k.folder.Name, strings.Join(names, ", "))
}

func (k *packageKind) Present(failed Attempt) Presentation {
	shown := Presentation{Call: cmp.Or(failed.test, k.Call(failed.Case))}
	for _, place := range failed.places {
		if shown.At = k.quote(place.File, place.Line, 0); shown.At.File != "" {
			break
		}
	}
	return shown
}

// request is the same for every test.
func (k *packageKind) request(*Case) protocol.Call {
	limits, data := k.e.Limits, k.data("")
	for i, file := range data {
		data[i].Path = levels.DataPath(file.Path)
	}
	return protocol.Call{
		Seed:   k.e.hash("", "tests", 0),
		Limits: protocol.Limits{Steps: limits.Steps, Output: limits.Output, Time: limits.Time},
		System: protocol.System{Files: data},
	}
}

// call adds the solution's Go to the files that tests can read, as some that check comments do.
func (k *packageKind) call(r *Runner) protocol.Call {
	call, starter := k.request(nil), k.StarterFiles()
	for i, file := range slices.Concat(r.own.files, k.files(true, levels.GivenFile)) {
		if i == 0 && len(r.own.files) == 1 && len(starter) == 1 {
			file.Name = starter[0].Name // whatever it was handed in as
		}
		call.System.Files = append(call.System.Files, protocol.DataFile{Path: path.Base(file.Name), Text: file.Text})
	}
	return call
}

// try runs all the visible tests at once, or all the hidden ones, and keeps their
// attempts. The two never share a run, in which a solution could remember a hidden case.
func (k *packageKind) try(r *Runner, cases []*Case, _, _ int64) ([]Attempt, error) {
	if _, known := r.tested[cases[0]]; !known {
		all, err := k.cases(r.ctx, cases[0].group.Hidden)
		if err != nil {
			return nil, err
		}
		attempts, err := k.judge(r, all)
		if err != nil {
			return nil, err
		}
		for _, attempt := range attempts {
			r.tested[attempt.Case] = attempt
		}
	}
	return []Attempt{r.tested[cases[0]]}, nil
}

func (k *packageKind) cases(ctx context.Context, hidden bool) (all []*Case, _ error) {
	for _, group := range k.e.Groups {
		if group.Hidden == hidden {
			cases, err := group.Cases(ctx)
			if err != nil {
				return nil, err
			}
			all = slices.Concat(all, cases)
		}
	}
	return all, nil
}
