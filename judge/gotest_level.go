package judge

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/gopkg"
	"github.com/judge/judge/levels"
)

// SampleTest returns a small file of tests for the level, from which a student can start their own.
func (t *Task) SampleTest(ctx context.Context) (string, error) { return t.exam.SampleTest(ctx) }

// loadPackage reads a package. If that is the folder of a level, what the level gives
// takes the place of the copies there, and the data returned is for its tests.
func (t *tester) loadPackage(target gopkg.Target) (pkg *gopkg.Package, data []protocol.DataFile, err error) {
	var task *Task
	if t.Task != nil {
		if task, err = t.Task(target.Dir); err != nil {
			return nil, nil, err
		}
	}
	if task == nil {
		pkg, err = gopkg.Load(target)
		return pkg, nil, err
	}
	target.Without = task.exam.OwnCopies()
	if pkg, err = gopkg.Load(withSolution(target)); err != nil {
		return nil, nil, err
	}
	pkg.Source, pkg.Unfinished = task.exam.WithGiven(pkg.Source), true
	for _, file := range task.GivenFiles() {
		if name := levels.DataPath(file.Name); name != file.Name {
			data = append(data, protocol.DataFile{Path: name, Text: file.Text})
		}
	}
	return pkg, data, nil
}

// withSolution adds the other Go files of the folder to a target that names only tests.
func withSolution(target gopkg.Target) gopkg.Target {
	isCode := func(name string) bool { return strings.HasSuffix(name, ".go") && !(protocol.File{Name: name}).IsTest() }
	if target.Files == nil || slices.ContainsFunc(target.Files, isCode) {
		return target
	}
	entries, _ := os.ReadDir(target.Dir) // the tests would be unreadable too
	for _, entry := range entries {
		if name := entry.Name(); isCode(name) && name[0] != '.' && name[0] != '_' {
			target.Files = append(slices.Clip(target.Files), name)
		}
	}
	return target
}
