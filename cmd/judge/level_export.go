package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/author"
	"github.com/judge/judge/levels"
)

type levelExportOptions struct{ out, assignment, seed string }

func newLevelExportCommand(a *app) *cobra.Command {
	var options levelExportOptions
	cmd := &cobra.Command{
		Use:   "export [PATH] --out DIR",
		Short: "Write the edition of your levels that students get",
		Long: `Write the students' edition of a level file or a folder of them; by default, of
the current folder. It has no reference, solution, mistakes' code or hidden
groups. The visible cases are written out, smallest first, with their answers
and those of each mistake. A level with show-solution keeps its model solution.

Only files of an earlier export are ever overwritten.`,
		Example: `  judge level export my-course --out students
  judge level export my-course --assignment week1 --out week1`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) > 1:
				return usageError(cmd, errors.New("give one file or folder; to export several levels, give the folder that holds them"))
			case options.out == "":
				return usageError(cmd, errors.New("say where the edition goes, with --out DIR"))
			}
			return a.exportLevels(cmd.Context(), a.levelPaths(args)[0], options)
		},
	}
	cmd.Flags().StringVar(&options.out, "out", "", "write the edition into `DIR`")
	cmd.Flags().StringVar(&options.assignment, "assignment", "", "export only the assignment `NAME`")
	cmd.Flags().StringVar(&options.seed, "seed", judge.DefaultSeed, "the `TEXT` that the cases come from; never the one that you grade with")
	return cmd
}

func (a *app) exportLevels(ctx context.Context, path string, options levelExportOptions) error {
	course, err := levels.Load(path)
	if err == nil && options.assignment != "" {
		course, err = course.Assignment(options.assignment)
	}
	if err != nil {
		return err
	}
	edition, faults := author.Export(ctx, course, options.seed)
	if len(edition.IDs) == 0 {
		return faults
	}
	others, err := writeEdition(edition, options.out)
	if err != nil {
		return err
	}
	for _, warning := range edition.Warnings {
		a.warn("warning: %s", warning)
	}
	if len(others) > 0 {
		a.warn("warning: %s also holds %s, which students will get too; delete what they should not see", options.out, strings.Join(others, ", "))
	}
	fmt.Fprintf(a.stdout, "Exported %s to %s. Give students that folder, and this command:\n\n  %s\n",
		english.Count(len(edition.IDs), "level"), safetext.Line(options.out),
		a.stdout.Look().Code("judge init my-work --levels "+shellWord(filepath.Base(options.out))))
	if faults != nil {
		return fmt.Errorf("levels with faults were left out:\n%w", faults)
	}
	return nil
}

// writeEdition writes nothing unless it can do so without loss. It returns the
// other level files that are in dir.
func writeEdition(edition author.Edition, dir string) (others []string, err error) {
	names := slices.Sorted(maps.Keys(edition.Files))
	for _, name := range names {
		path := filepath.Join(dir, name)
		old, err := textfile.Read(path, levels.MaxFileSize)
		if !errors.Is(err, fs.ErrNotExist) && !strings.HasPrefix(old, author.EditionHeader) {
			return nil, fmt.Errorf("%s already exists, and no export wrote it; give --out a folder of its own", path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	for _, name := range names {
		if err := atomicfile.Write(filepath.Join(dir, name), edition.Files[name], 0o666); err != nil {
			return nil, err
		}
	}
	listing, err := os.ReadDir(dir)
	for _, entry := range listing {
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if (extension == ".yaml" || extension == ".yml") && !slices.Contains(names, entry.Name()) {
			others = append(others, entry.Name())
		}
	}
	return others, err
}
