package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/levels"
)

func newHintCommand(a *app) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:               "hint [LEVEL]",
		Short:             "Give one more hint",
		Long:              "Give one more hint, after those that you have seen. Hints cost no points.",
		Example:           "  judge hint               for the level that you are at\n  judge hint gems-power",
		GroupID:           forStudents,
		Args:              arguments(0, 1),
		ValidArgsFunction: a.completeLevel,
		RunE:              func(_ *cobra.Command, args []string) error { return a.hint(args, all) },
	}
	cmd.Flags().BoolVar(&all, "all", false, "give every hint at once")
	return cmd
}

func (a *app) hint(args []string, all bool) error {
	s, err := a.student(".")
	if err != nil {
		return err
	}
	level, err := s.chosenLevel(args)
	if err != nil {
		return err
	}
	more := 1
	if all {
		more = len(level.Hints)
	}
	shown := s.revealHints(level, more)
	fmt.Fprint(a.stdout, display.Hints(a.stdout.Look(), level.ID, level.Hints, shown))
	switch {
	case shown == len(level.Hints):
	case s.workspace == nil:
		a.say("\nOutside a workspace, hints are not counted. Add --all to see the rest.")
	default:
		a.say("\nAsk again for the next one.")
	}
	return nil
}

// revealHints counts more hints as seen, and returns how many are now.
func (s *student) revealHints(level *levels.Level, more int) int {
	shown := min(more, len(level.Hints))
	s.remember(func(progress *workspace.Progress) {
		record := progress.Levels[level.ID]
		shown = min(int(record.Hints)+more, len(level.Hints))
		record.Hints = uint32(shown)
		progress.Levels[level.ID] = record
	})
	return shown
}
