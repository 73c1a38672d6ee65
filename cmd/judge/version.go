package main

import (
	"context"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/judge/judge/judge"
)

func newVersionCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Show the version, and how solutions are confined here",
		Example:           "  judge version",
		Args:              arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.version(cmd.Context()) },
	}
}

func (a *app) version(ctx context.Context) error {
	fmt.Fprintf(a.stdout, "judge %s\n%s %s/%s\n", judge.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	active, missing, err := judge.Protections(ctx)
	if err != nil {
		return fmt.Errorf("no worker could be started, so nothing can be judged here: %w", err)
	}
	a.say("\nActive protections:")
	for _, name := range active {
		a.say("  %s", name)
	}
	if len(missing) > 0 {
		a.say("\nNot available on this machine:")
	}
	for _, name := range missing {
		a.say("  %s", name)
	}
	return nil
}
