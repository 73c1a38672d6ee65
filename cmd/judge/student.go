package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/levels"
)

// A student is an app with the levels, and the workspace if there is one.
type student struct {
	*app
	catalog   *catalog
	workspace *workspace.Workspace // nil outside one
}

// student opens the workspace of the first of places that lies in one, and its levels.
func (a *app) student(places ...string) (*student, error) {
	ws, err := a.findWorkspace(places)
	if err != nil {
		return nil, err
	}
	path := a.levelsPath
	if ws != nil && path == "" {
		path = ws.LevelsPath()
	}
	catalog, err := openCatalog(path)
	if errors.Is(err, fs.ErrNotExist) && a.levelsPath == "" {
		err = movedLevels(path)
	}
	return &student{app: a, catalog: catalog, workspace: ws}, err
}

// findWorkspace returns nil if there is none. With --levels, a workspace counts
// only if it is for those levels, so that its state can never stop a grader.
func (a *app) findWorkspace(places []string) (*workspace.Workspace, error) {
	for _, place := range places {
		ws, err := workspace.Find(place)
		switch {
		case errors.Is(err, workspace.ErrNone):
		case a.levelsPath != "" && (err != nil || !sameLevels(ws.LevelsPath(), a.levelsPath)):
		case err != nil:
			return nil, err
		default:
			ws.Warn = func(message string) { a.warn("%s", message) }
			return ws, nil
		}
	}
	return nil, nil
}

// studentInWorkspace is student for a command that needs a workspace.
func (a *app) studentInWorkspace() (*student, error) {
	s, err := a.student(".")
	switch {
	case err != nil || s.workspace != nil:
		return s, err
	case a.levelsPath != "":
		return nil, fmt.Errorf("this folder is in no workspace for %s\nMake one with \"judge init DIR --levels %[1]s\"", a.levelsPath)
	default:
		return nil, workspace.ErrNone
	}
}

// progress is empty outside a workspace.
func (s *student) progress() (workspace.Progress, error) {
	if s.workspace == nil {
		return workspace.Progress{}, nil
	}
	return s.workspace.Progress()
}

// remember changes the progress, if there is a workspace. A failure is only a warning.
func (s *student) remember(change func(*workspace.Progress)) workspace.Progress {
	if s.workspace == nil {
		return workspace.Progress{}
	}
	progress, err := s.workspace.Update(change)
	if err != nil {
		s.warn("your progress was not saved: %v", err)
	}
	return progress
}

// chosenLevel returns the level that args name. Without one, it is the level of
// the current folder, or else the next that is not passed.
func (s *student) chosenLevel(args []string) (*levels.Level, error) {
	if len(args) > 0 {
		return s.catalog.named(args[0])
	}
	if s.workspace == nil {
		return nil, errors.New(`outside a workspace, this needs the id of a level; see "judge list"`)
	}
	if id := s.workspace.Folder("."); slices.Contains(s.catalog.ids, id) {
		return s.catalog.named(id)
	}
	progress, err := s.progress()
	if err != nil {
		return nil, err
	}
	ids := s.route(progress)
	id := progress.Next(ids)
	if id == "" {
		id = ids[max(0, slices.Index(ids, progress.Current))]
	}
	return s.catalog.named(id)
}

// solutionPath is the file to edit for a level, as it should be shown.
func (s *student) solutionPath(id string) string {
	return safetext.Line(fromHere(s.workspace.SolutionPath(id)))
}

// completeLevel offers the ids of the levels to a shell.
func (a *app) completeLevel(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	s, err := a.student(".")
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	ids := slices.DeleteFunc(s.catalog.usableIDs(), func(id string) bool { return !strings.HasPrefix(id, typed) })
	return ids, cobra.ShellCompDirectiveNoFileComp
}

// fromHere returns path relative to the current folder, where there is such a way.
func fromHere(path string) string {
	here, _ := os.Getwd() // without it Rel fails, and path stays as it is
	if relative, err := filepath.Rel(here, path); err == nil {
		return relative
	}
	return path
}

func sameLevels(a, b string) bool {
	return sameFile(a, b) || levels.IsBuiltinPath(a) && strings.EqualFold(a, b)
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// indexFold finds name in names, as it is or else in other letter case.
func indexFold(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}
