// Package workspace is a student's folder: a Go module with a package for each
// level, a file of settings, and a file of progress.
//
// Nothing in a workspace counts towards a grade but the solutions themselves.
package workspace

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/levels"
)

const (
	settingsFile  = "judge.json"
	solutionFile  = "solution.go"
	apiFile       = "api.go"
	statementFile = "README.md"

	// version is that of both the settings and the progress.
	version = 1
	// maxFileSize bounds every file that is read.
	maxFileSize = 1 << 20
)

// ErrNone means that a folder is in no workspace.
var ErrNone = errors.New("this folder is not in a workspace\n" + `Go to yours with "cd", or make one with "judge init"`)

// errDamaged marks a file that could be read, but not understood.
var errDamaged = errors.New("damaged")

// A Workspace is a folder that Init made.
type Workspace struct {
	Root string // absolute
	// Warn is told when a damaged file is renamed.
	Warn     func(message string)
	settings settings
}

type settings struct {
	Version int `json:"version"`
	// Levels is the teacher's file or folder, with forward slashes, and relative
	// if it lies inside the workspace. It may also name sets of built-in levels,
	// and empty means all of those.
	Levels string `json:"levels,omitempty"`
	// Written holds the fingerprint of each file as Init wrote it, which tells
	// an outdated file from one that the student has changed.
	Written map[string]string `json:"written"`
	// Given lists the Go files that are not the student's, for each level where that is not just api.go.
	Given map[string][]string `json:"given,omitempty"`
	// Tests lists the levels in which the student writes tests.
	Tests []string `json:"tests,omitempty"`
}

// Find opens the workspace that path lies in, or returns ErrNone.
func Find(path string) (*Workspace, error) {
	root, err := FindRoot(path)
	if err != nil {
		return nil, err
	}
	w := &Workspace{Root: root, Warn: func(string) {}}
	err = readVersioned(w.path(settingsFile), &w.settings)
	if errors.Is(err, errDamaged) {
		err = fmt.Errorf("%w\nRun \"judge init\" to repair it, with --levels if your teacher gave you levels", err)
	}
	if err != nil {
		return nil, err
	}
	return w, nil
}

// FindRoot returns the top folder of the workspace that path lies in, or ErrNone.
func FindRoot(path string) (string, error) {
	dir, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	for {
		if info, err := os.Stat(filepath.Join(dir, settingsFile)); err == nil && info.Mode().IsRegular() {
			return dir, nil
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", ErrNone
		}
		dir = parent
	}
}

// LevelsPath returns where the workspace's levels are, or "" for the built-in ones.
func (w *Workspace) LevelsPath() string {
	path := filepath.FromSlash(w.settings.Levels)
	if path == "" || filepath.IsAbs(path) || levels.IsBuiltinPath(path) {
		return path
	}
	return w.path(path)
}

// Dir returns the folder of a level.
func (w *Workspace) Dir(id string) string { return w.path(id) }

// Has reports whether there is a file in which to solve a level.
func (w *Workspace) Has(id string) bool { return len(w.sourceFiles(id)) > 0 }

// SolutionPath returns the file in which a level is solved.
func (w *Workspace) SolutionPath(id string) string {
	if names := w.sourceFiles(id); len(names) > 0 && !slices.Contains(names, solutionFile) {
		return w.path(id, names[0])
	}
	return w.path(id, solutionFile)
}

// Folder returns the name of the workspace's own folder that holds path, or "".
func (w *Workspace) Folder(path string) string {
	inner, _ := w.inside(path)
	folder, _, _ := strings.Cut(inner, "/")
	return strings.TrimSuffix(folder, ".")
}

// Started reports whether the student has written anything for a level.
func (w *Workspace) Started(id string) bool {
	for _, name := range w.sourceFiles(id) {
		text, err := textfile.Read(w.path(id, name), maxFileSize)
		if err != nil || fingerprint(text) != w.settings.Written[id+"/"+name] {
			return true
		}
	}
	return false
}

// Snapshot returns a value that changes whenever a level's solution does. It
// reads the contents, since sizes and times miss saves on some file systems.
func (w *Workspace) Snapshot(id string) string {
	var all strings.Builder
	for _, name := range w.sourceFiles(id) {
		text, err := textfile.Read(w.path(id, name), maxFileSize)
		fmt.Fprintln(&all, name, fingerprint(text), err)
	}
	return all.String()
}

// sourceFiles names the student's own Go files in the folder of a level.
func (w *Workspace) sourceFiles(id string) []string {
	entries, _ := os.ReadDir(w.Dir(id)) // a folder that cannot be read has none
	given, listed := w.settings.Given[id]
	if !listed {
		given = []string{apiFile}
	}
	var names []string
	for _, entry := range entries {
		isGiven := slices.ContainsFunc(given, func(name string) bool { return strings.EqualFold(name, entry.Name()) })
		isOwn := isSource(entry.Name())
		if slices.Contains(w.settings.Tests, id) {
			isOwn = isTest(entry.Name())
		}
		if isOwn && !isGiven && !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

func isTest(name string) bool {
	base, ok := strings.CutSuffix(strings.ToLower(name), "_test.go")
	return ok && isSource(base+".go")
}

func isSource(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && name[0] != '.' && name[0] != '_'
}

func (w *Workspace) path(names ...string) string {
	return filepath.Join(w.Root, filepath.Join(names...))
}

// inside returns path relative to the root, with forward slashes, if it lies there.
func (w *Workspace) inside(path string) (string, bool) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", false
	}
	inner, err := filepath.Rel(w.Root, path)
	if err != nil || !filepath.IsLocal(inner) {
		return "", false
	}
	return filepath.ToSlash(inner), true
}

// readVersioned reads a JSON file, and refuses one from a newer judge.
func readVersioned(path string, into any) error {
	text, err := textfile.Read(path, maxFileSize)
	_, tooLarge := errors.AsType[*textfile.TooLargeError](err)
	if tooLarge || errors.Is(err, textfile.ErrBinary) {
		err = errors.Unwrap(err)
	} else if err != nil {
		return err
	}
	var head struct{ Version int }
	if err == nil {
		err = json.Unmarshal([]byte(text), &head)
	}
	switch {
	case err != nil:
	case head.Version > version:
		return fmt.Errorf("%s has version %d, and this judge reads only version %d: install a newer judge", path, head.Version, version)
	case head.Version < 1:
		err = errors.New("it has no version")
	default:
		err = json.Unmarshal([]byte(text), into)
	}
	if err != nil {
		return fmt.Errorf("%s is %w:\n  %w", path, errDamaged, err)
	}
	return nil
}

func writeJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'), 0o666)
}

// setAside renames a file to the first free name of the form NAME.1.bak, which
// neither Go nor the judge reads, and returns that name.
func setAside(path string) (string, error) {
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s.%d.bak", path, n)
		if _, err := os.Lstat(kept); errors.Is(err, fs.ErrNotExist) {
			return kept, os.Rename(path, kept)
		} else if err != nil {
			return "", err
		}
	}
}

// IsOwnFile reports whether a workspace keeps its state under this name.
func IsOwnFile(name string) bool { return name == settingsFile || name == progressFile }
