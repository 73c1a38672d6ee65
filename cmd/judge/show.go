package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func newShowCommand(a *app) *cobra.Command {
	var solution bool
	cmd := &cobra.Command{
		Use:               "show [LEVEL]",
		Short:             "Show the task of a level, or its model solution",
		Example:           "  judge show gems-power\n  judge show               the level that you are at\n  judge show gems-power --solution",
		GroupID:           forStudents,
		Args:              arguments(0, 1),
		ValidArgsFunction: a.completeLevel,
		RunE: func(cmd *cobra.Command, args []string) error {
			if solution {
				return a.showSolution(cmd.Context(), args)
			}
			return a.show(cmd.Context(), args)
		},
	}
	cmd.Flags().BoolVar(&solution, "solution", false, "show the model solution, once you have passed and if the level allows it")
	return cmd
}

func (a *app) show(ctx context.Context, args []string) error {
	s, err := a.student(".")
	if err != nil {
		return err
	}
	level, err := s.chosenLevel(args)
	if err != nil {
		return err
	}
	text, err := a.statement(ctx, level)
	if err != nil {
		return err
	}
	fmt.Fprint(a.stdout, text)
	s.sayDue(level.ID)
	if s.workspace != nil && s.workspace.Has(level.ID) {
		a.say("\nWrite your answer in %s.", a.stdout.Look().Code(s.solutionPath(level.ID)))
	}
	return nil
}

// sayDue says when a level is due, and what late work is worth.
func (s *student) sayDue(id string) {
	if s.catalog.path == "" { // built-in levels have no due dates, and are slow to load all at once
		return
	}
	course, err := s.catalog.course()
	if err != nil {
		return
	}
	for _, assignment := range course.Assignments {
		if assignment.Due.IsZero() || !slices.Contains(assignment.Levels, id) {
			continue
		}
		s.say("\nIt is part of %s, which is due at %s.", safetext.Line(assignment.Name), assignment.Due.Format("2006-01-02 15:04 -07:00"))
		if assignment.Late != nil {
			s.say("%s", assignment.Late.Explain())
		}
	}
}

// statement returns the task of a level, laid out for standard output.
func (a *app) statement(ctx context.Context, level *levels.Level) (string, error) {
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return "", err
	}
	defer task.Close()
	markdown, err := task.Statement(ctx)
	return display.Markdown(a.stdout.Look(), markdown) + "\n", err
}
