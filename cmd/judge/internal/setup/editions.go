package setup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/internal/archive"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/author"
	"github.com/judge/judge/levels"
)

// check refuses a course with a broken level, which would change every score.
func check(ctx context.Context, course *levels.Course, seed string) error {
	var faults []error
	if len(course.Problems) > 0 {
		faults = append(faults, course.Problems)
	}
	for _, level := range course.Levels {
		if !level.Builtin {
			faults = append(faults, tryLevel(ctx, level, seed))
		}
	}
	return errors.Join(faults...)
}

// tryLevel judges the starter, which makes the reference answer every case.
func tryLevel(ctx context.Context, level *levels.Level, seed string) error {
	task, err := judge.Prepare(level, seed)
	if err != nil {
		return err
	}
	defer task.Close()
	_, err = task.Judge(ctx, judge.Solution{Files: task.StarterFiles()})
	return err
}

// studentsEdition returns the levels without their secrets, and a workspace for
// them if the platform has one.
func (p Platform) studentsEdition(ctx context.Context, course *levels.Course, warn func(string)) (archive.Files, error) {
	files, err := p.exported(ctx, course, warn)
	if err != nil || !p.Workspace {
		return files, err
	}
	return withWorkspace(ctx, files, p.levelsDir)
}

// exported returns the folder of levels that "judge level export" writes.
func (p Platform) exported(ctx context.Context, course *levels.Course, warn func(string)) (archive.Files, error) {
	edition, err := author.Export(ctx, course, judge.DefaultSeed)
	if err != nil {
		return nil, err
	}
	for _, warning := range edition.Warnings {
		warn(warning)
	}
	files := archive.Files{}
	for name, data := range edition.Files {
		files[path.Join(p.levelsDir, name)] = archive.File{Data: data}
	}
	return files, nil
}

// withWorkspace adds what "judge init" writes. It starts from the exported
// levels, and so cannot show students more than those do.
func withWorkspace(ctx context.Context, files archive.Files, levelsDir string) (archive.Files, error) {
	dir, err := os.MkdirTemp("", "judge-setup-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	for name, file := range files {
		if err := writeFile(dir, name, file); err != nil {
			return nil, err
		}
	}
	course, err := levels.Load(filepath.Join(dir, levelsDir))
	if err != nil {
		return nil, err
	}
	changes, err := workspace.Init(ctx, dir, course, filepath.Join(dir, levelsDir))
	if err != nil {
		return nil, err
	}
	if len(course.Problems) > 0 || len(changes.Warnings) > 0 {
		return nil, errors.Join(errors.New("the students' edition cannot be handed out"), course.Problems, errors.New(strings.Join(changes.Warnings, "\n")))
	}
	made := os.DirFS(dir)
	return files, fs.WalkDir(made, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".lock" {
			return err
		}
		data, err := fs.ReadFile(made, name)
		files[name] = archive.File{Data: data}
		return err
	})
}

// teachersEdition returns a copy of the course's own files, and the path to give
// --levels. A course that is already in the setup's folder is used where it is.
func (p Platform) teachersEdition(o Options) (files archive.Files, levelsPath string, err error) {
	files = archive.Files{}
	if o.LevelsPath == "" {
		return files, "", nil
	}
	paths := append(courseFiles(o.Course), o.LevelsPath)
	if allInside(o.Out, paths) {
		levelsPath, _ = inside(o.Out, o.LevelsPath)
		return files, levelsPath, nil
	}
	// A level can name a Go file above its own folder, so keep their places.
	base, err := filepath.Abs(o.LevelsPath)
	if err != nil {
		return nil, "", err
	}
	for !isDir(base) || !allInside(base, paths) {
		if filepath.Dir(base) == base {
			return nil, "", fmt.Errorf("the files of %s are in no one folder", o.LevelsPath)
		}
		base = filepath.Dir(base)
	}
	for _, file := range courseFiles(o.Course) {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, "", err
		}
		name, _ := inside(base, file)
		files[path.Join(p.levelsDir, name)] = archive.File{Data: data}
	}
	levelsPath, _ = inside(base, o.LevelsPath)
	return files, path.Join(p.levelsDir, levelsPath), nil
}

// courseFiles lists the files that a course was read from. Those of its broken
// levels are among them, since the course file may name these.
func courseFiles(course *levels.Course) []string {
	paths := []string{course.File}
	for _, level := range slices.Concat(course.Levels, course.Broken) {
		paths = append(paths, level.Files...)
	}
	for _, problem := range course.Problems {
		paths = append(paths, problem.Pos.File)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// inside returns path relative to dir, with forward slashes, if it lies there.
func inside(dir, path string) (string, bool) {
	dir, dirErr := filepath.Abs(dir)
	path, pathErr := filepath.Abs(path)
	relative, err := filepath.Rel(dir, path)
	return filepath.ToSlash(relative), errors.Join(dirErr, pathErr, err) == nil && filepath.IsLocal(relative)
}

func allInside(dir string, paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool {
		_, ok := inside(dir, path)
		return !ok
	})
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
