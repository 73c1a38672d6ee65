package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// testingStudent returns nil unless paths, or the current folder, are in a workspace whose levels can be read.
func (a *app) testingStudent(paths []string) *student {
	places := []string{"."}
	if len(paths) > 0 {
		places = []string{strings.TrimSuffix(paths[0], "..."), "."}
	}
	if ws, _ := a.findWorkspace(places); ws == nil {
		return nil
	}
	s, err := a.student(places...)
	if err != nil {
		return nil // it is reported if a level's folder is tested
	}
	return s
}

// testPaths gives "judge test" the folder of each level that is named by its id.
// The top of a workspace, which has no Go itself, stands for the level that the student is at.
func (s *student) testPaths(paths []string) ([]string, error) {
	entries, _ := os.ReadDir(s.workspace.Root) // RunTests reports what cannot be read
	hasGo := slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return isGoFile(entry.Name()) })
	if !hasGo && (s.isWorkspace(paths) || len(paths) == 0 && sameFile(".", s.workspace.Root)) {
		level, err := s.chosenLevel(nil)
		if err != nil {
			return nil, err
		}
		paths = []string{level.ID}
	}
	paths = slices.Clone(paths)
	for i, path := range paths {
		if _, err := os.Stat(strings.TrimSuffix(path, "...")); err == nil || path == "..." {
			continue
		}
		at := indexFold(s.catalog.ids, filepath.Clean(path))
		if at < 0 {
			return nil, noSuchPath(path, s.catalog.ids)
		}
		paths[i] = fromHere(s.workspace.Dir(s.catalog.ids[at]))
	}
	return paths, nil
}

// offerSampleTest says how to write a test, if paths are one level or the whole workspace, and have none.
func (s *student) offerSampleTest(ctx context.Context, paths []string) error {
	dir := "."
	if len(paths) > 0 {
		dir = filepath.Clean(strings.TrimSuffix(paths[0], "..."))
	}
	var level *levels.Level
	if sameFile(dir, s.workspace.Root) {
		level, _ = s.chosenLevel(nil) // then there is nothing to offer
	} else if id := s.workspace.Folder(dir); sameFile(dir, s.workspace.Dir(id)) {
		level = s.catalog.peek(id)
	}
	if level == nil || len(paths) > 1 || hasTestFile(dir) {
		return nil
	}
	home := fromHere(s.workspace.Dir(level.ID))
	if name := misnamedTests(home); name != "" {
		s.say("\n%s has tests, but they run only from a file whose name ends in _test.go. Rename it to solution_test.go.", safetext.Line(name))
		return nil
	}
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return err
	}
	defer task.Close()
	sample, err := task.SampleTest(ctx)
	if err != nil {
		return err
	}
	s.say("\nYou have no tests yet. To start, save this as %s, and run the same command again:\n",
		s.stdout.Look().Code(safetext.Line(filepath.Join(home, "solution_test.go"))))
	fmt.Fprint(s.stdout, safetext.Clean(sample))
	return nil
}

func hasTestFile(dir string) (found bool) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error { // what cannot be read has none
		if found = strings.HasSuffix(name, "_test.go"); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// misnamedTests returns a file of dir, such as test_solution.go, that has a test function.
func misnamedTests(dir string) string {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none
	for _, path := range goFiles(dir, entries) {
		if text, _ := textfile.Read(path, maxProgramFile); strings.Contains(text, "*testing.T") {
			return path
		}
	}
	return ""
}
