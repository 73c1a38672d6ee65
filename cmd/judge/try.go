package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

func newTryCommand(a *app) *cobra.Command {
	var options callOptions
	cmd := &cobra.Command{
		Use:   "try [PATH] CALL",
		Short: "Run one call on your solution",
		Long: `Run one call on your solution, such as the one that a failure shows. It shows
the answer and the prints, and the right answer where the level can give it.

CALL is any Go expression, perhaps after some statements, and needs no imports.
Put single quotes around it, or write - to read it from standard input.

The exit code is 0 if the call ran, 1 if it was wrong or crashed or the solution
does not compile, and 2 if the call itself has a mistake.`,
		Example: `  judge try 'CombinedPower([]Gem{{"ruby", 1}, {"ruby", 1}})'
  judge try helpers.go 'words := []string{"b", "a"}; sortWords(words)'
  judge try add 'input "2 3\n"'`,
		GroupID: forStudents,
		RunE: func(cmd *cobra.Command, args []string) error {
			options.args = args
			return a.try(cmd.Context(), options)
		},
	}
	options.addFlags(a, cmd)
	return cmd
}

func (a *app) try(ctx context.Context, options callOptions) error {
	target, err := a.callTarget(options)
	if err != nil {
		return err
	}
	defer target.task.Close()
	if target.call == "" {
		return fmt.Errorf("say which call to try, as in:\n  %s", target.command(ctx, "try"))
	}
	trial, err := target.task.Try(ctx, target.solution, target.call)
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, text.Trial(trial, a.stdout.Look()))
	if trial.BadCall {
		fmt.Fprintf(a.stdout, "\nA call looks like this:\n  %s\n", a.stdout.Look().Code(safetext.Clean(target.command(ctx, "try"))))
	}
	return exitCodeOf(trial)
}

func exitCodeOf(trial judge.Trial) exitCode {
	switch {
	case trial.BadCall:
		return exitTrouble
	case trial.Verdict != judge.Passed:
		return exitNotPassed
	}
	return 0
}
