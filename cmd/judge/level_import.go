package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/author"
)

func newLevelImportCommand(a *app) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "import DIR --out COURSE",
		Short: "Make a level of each Go package with tests",
		Long: `Make a level of each package with tests under DIR, named after its folder.

A package that passes its tests is the model solution, and students get its
signatures. One that does not is the starter. Exercism's .meta and .docs are
read, and otherwise the README is the statement.

A package that cannot be run is left out, with the reason. A level that is
already in COURSE is never changed.`,
		Example: "  judge level import exercises --out course",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if out == "" {
				return usageError(cmd, errors.New("say where the levels go, with --out COURSE"))
			}
			return a.importLevels(cmd.Context(), args[0], out)
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write the levels into the folder `COURSE`")
	return cmd
}

func (a *app) importLevels(ctx context.Context, dir, out string) error {
	look := a.stdout.Look()
	var made, kept, leftOut int
	err := author.Import(ctx, dir, out, func(one author.Imported) {
		switch {
		case one.Kept:
			kept++
		case one.LeftOut != nil:
			leftOut++
			fmt.Fprintf(a.stdout, "%s %s  left out: %s\n", look.Bad("✗"), look.Strong(safetext.Line(one.From)), safetext.Line(one.LeftOut.Error()))
		default:
			made++
			model := "no model solution"
			if one.HasModel {
				model = "a model solution"
			}
			fmt.Fprintf(a.stdout, "%s %s  %s, %s\n", look.Good("✓"), look.Strong(safetext.Line(one.ID)), countOrNo(one.Tests, "test"), model)
			for _, warning := range one.Warnings {
				fmt.Fprintf(a.stdout, "  %s %s\n", look.Advice("warning:"), safetext.Line(warning))
			}
		}
	})
	if err != nil {
		return err
	}
	if made+leftOut > 0 {
		fmt.Fprintln(a.stdout)
	}
	fmt.Fprintf(a.stdout, "Imported %s to %s.", english.Count(made, "level"), safetext.Line(out))
	if leftOut > 0 {
		fmt.Fprintf(a.stdout, " Left out %s.", english.Count(leftOut, "package"))
	}
	if fmt.Fprintln(a.stdout); kept > 0 {
		fmt.Fprintf(a.stdout, "Kept %s already there. To import one afresh, delete its file and its folder.\n", english.Count(kept, "level"))
	}
	if made+kept == 0 {
		return exitNotPassed
	}
	return nil
}
