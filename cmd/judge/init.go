package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
)

const defaultWorkspace = "my-levels"

func newInitCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Make a workspace, or bring one up to date",
		Long: `Make a workspace: a Go module with a folder for each level. Run it again to
get new and corrected levels. It never overwrites your work.

Without DIR, it updates the workspace that you are in. Outside one, it uses the
current folder if that is empty, and otherwise makes ` + defaultWorkspace + `.

` + setsHelp("a workspace has every built-in level"),
		Example: `  judge init my-levels
  judge init my-levels --levels course    with the levels that your teacher gave`,
		GroupID:           forStudents,
		Args:              arguments(0, 1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{a.placeForWorkspace()}
			}
			return a.initWorkspace(cmd.Context(), args[0])
		},
	}
}

// placeForWorkspace never picks a folder that is in use for something else.
func (a *app) placeForWorkspace() string {
	if root, err := workspace.FindRoot("."); err == nil {
		return fromHere(root)
	}
	entries, _ := os.ReadDir(".") // if it cannot be read, writing to it will say why
	inUse := slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		name := entry.Name()
		return name[0] != '.' && name != "README.md" && !sameFile(name, a.levelsPath)
	})
	if inUse {
		return defaultWorkspace
	}
	return "."
}

func (a *app) initWorkspace(ctx context.Context, dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; a workspace needs a folder", dir)
	}
	path := a.levelsPath
	// Init itself deals with settings that cannot be read.
	switch ws, err := workspace.Find(dir); {
	case err != nil:
	case sameFile(ws.Root, dir):
		path = cmp.Or(path, ws.LevelsPath())
	case ws.Has(ws.Folder(dir)):
		return fmt.Errorf("%s is part of a workspace already\nTo bring that up to date, run \"judge init\" alone", dir)
	default:
		a.warn("this makes a workspace inside the one at %s", ws.Root)
	}
	catalog, err := openCatalog(path)
	if errors.Is(err, os.ErrNotExist) && a.levelsPath == "" {
		return movedLevels(path)
	} else if err != nil {
		return err
	}
	course, err := catalog.course()
	if err != nil {
		return err
	}
	a.warnOfProblems(course)
	changes, err := workspace.Init(ctx, dir, course, path)
	for _, warning := range changes.Warnings {
		a.warn("%s", warning)
	}
	if err != nil {
		return err
	}
	if changes.Created {
		a.tellOfNewWorkspace(dir, len(changes.Added), catalog.skipping(catalog.ids[0]))
		return nil
	}
	a.tellOfChanges(changes)
	return a.introduceFirstSteps(dir, catalog, changes.Added)
}

// introduceFirstSteps tells of the first steps if a workspace has just gained them all. A student
// whose progress names no level is at the start of the others, which now has to be written down.
func (a *app) introduceFirstSteps(dir string, catalog *catalog, added []string) error {
	steps, rest := catalog.firstSteps()
	if len(steps) == 0 || slices.ContainsFunc(steps, func(id string) bool { return !slices.Contains(added, id) }) {
		return nil
	}
	ws, err := a.findWorkspace([]string{dir})
	if ws == nil {
		return err
	}
	s := &student{app: a, catalog: catalog, workspace: ws}
	s.remember(func(progress *workspace.Progress) {
		progress.Current = cmp.Or(progress.Current, progress.Next(rest), rest[0])
	})
	a.say("\nThe new first steps teach Go from the start. You keep your place, and can take them at any time:\n")
	fmt.Fprint(a.stdout, display.Commands(a.stdout.Look(), display.Command{Line: "judge watch " + steps[0], Does: "start the first steps"}))
	return nil
}

func movedLevels(path string) error {
	return fmt.Errorf("the levels of this workspace are no longer at %s\nSay where they are now with \"judge init --levels PATH\"", path)
}

func (a *app) tellOfNewWorkspace(dir string, levels int, skip []display.Command) {
	place, next := "this folder", append([]display.Command{{Line: "judge watch", Does: "start the first level"}}, skip...)
	if !sameFile(dir, ".") {
		place = safetext.Line(dir)
		next = slices.Insert(next, 0, display.Command{Line: "cd " + shellWord(dir), Does: "go there, and open the folder in your editor"})
	}
	a.say("Made a workspace with %s in %s. Next:\n", english.Count(levels, "level"), place)
	fmt.Fprint(a.stdout, display.Commands(a.stdout.Look(), next...))
}

func (a *app) tellOfChanges(changes workspace.Changes) {
	if len(changes.Added)+len(changes.Updated) == 0 {
		a.say("The workspace is up to date. Nothing was changed.")
		return
	}
	for _, id := range changes.Added {
		a.say("new level  %s", id)
	}
	for _, name := range changes.Updated {
		a.say("updated    %s", name)
	}
	for _, name := range changes.Kept {
		a.say("kept       %s, which has your changes", name)
	}
	a.say("\nThe workspace is up to date, and all your work is kept.")
}

// shellWord quotes text that a shell would not take as it is. Where it can, it does so in a way that every shell accepts.
func shellWord(text string) string {
	switch text = safetext.Line(text); {
	case strings.ContainsAny(text, "$`\"!") || filepath.Separator == '/' && strings.Contains(text, `\`):
		return shellQuoted(text)
	case text == "" || strings.ContainsAny(text, " ()&;'<>|*?[]{}#~"):
		return `"` + text + `"`
	}
	return text
}
