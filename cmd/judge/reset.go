package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/safetext"
)

func newResetCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "reset LEVEL",
		Short: "Start a level again, and keep your old file",
		Long: `Put the starter of a level back. What you wrote is kept beside it, as
solution.go.1.bak, and your best score stays.`,
		Example:           "  judge reset gems-power",
		GroupID:           forStudents,
		Args:              arguments(1, 1),
		ValidArgsFunction: a.completeLevel,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.reset(cmd.Context(), args[0]) },
	}
}

func (a *app) reset(ctx context.Context, id string) error {
	s, err := a.studentInWorkspace()
	if err != nil {
		return err
	}
	level, err := s.catalog.named(id)
	if err != nil {
		return err
	}
	kept, err := s.workspace.Reset(ctx, level)
	for _, path := range kept {
		a.say("What you wrote is kept as %s.", safetext.Line(fromHere(path)))
	}
	if err != nil {
		return err
	}
	a.say("%s now holds the starter.", s.solutionPath(level.ID))
	return nil
}
