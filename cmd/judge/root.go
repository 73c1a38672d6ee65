package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge"
)

// An app is what every command shares: the streams, and the choice of levels.
type app struct {
	stdin    *os.File
	stdout   *display.Stream // results
	stderr   *display.Stream // progress and errors
	warnings io.Writer       // stderr, unless a command has a better place for them

	levelsPath string // --levels; empty means the workspace's, or else the built-in ones
}

// The headings under which "judge help" lists the commands.
const (
	forStudents = "students"
	forTeachers = "teachers"
)

func newRootCommand(a *app) *cobra.Command {
	// On Windows, cobra would otherwise search the process list at every start.
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "judge",
		Short: "Learn Go by solving levels, set your own, and grade a class",
		Example: `  judge init my-levels    make a workspace, to begin
  judge                   say where you are, and what to do next
  judge help submit       explain one command`,
		Version:       judge.Version(),
		Args:          noSuchCommand,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(*cobra.Command, []string) error { return a.status() },
	}
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 80 "))
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(flagError)
	root.PersistentFlags().StringVar(&a.levelsPath, "levels", "", "use the levels at `PATH`: a file, a folder or builtin:SET")
	root.AddGroup(
		&cobra.Group{ID: forStudents, Title: "For students:"},
		&cobra.Group{ID: forTeachers, Title: "For teachers:"},
	)
	root.AddCommand(
		newInitCommand(a),
		newWatchCommand(a),
		newSubmitCommand(a),
		newTryCommand(a),
		newTraceCommand(a),
		newListCommand(a),
		newShowCommand(a),
		newHintCommand(a),
		newResetCommand(a),
		newPlayCommand(a),
		newMatchCommand(a),
		newRunCommand(a),
		newTestCommand(a),
		newLevelCommand(a),
		newSetupCommand(a),
		newGradeCommand(a),
		newTournamentCommand(a),
		newMergeCommand(a),
		newTermCommand(a),
		newVersionCommand(a),
	)
	return root
}

// noSuchCommand explains a first argument that is no command.
func noSuchCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	meant, ok := suggest.Nearest(args[0], names)
	if _, err := os.Stat(args[0]); err == nil {
		meant, ok = "submit "+args[0], true
	}
	if ok {
		return fmt.Errorf("there is no command %q; did you mean \"judge %s\"?", args[0], meant)
	}
	return fmt.Errorf("there is no command %q; \"judge help\" lists them", args[0])
}

// arguments checks their number, and otherwise shows how the command is used.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, fmt.Errorf("something is missing; the command is: %s", cmd.UseLine()))
		case len(args) > most:
			return usageError(cmd, fmt.Errorf("%q is one argument too many; the command is: %s", args[most], cmd.UseLine()))
		}
		return nil
	}
}

// flagError suggests a flag in place of one that is misspelt or cut short.
func flagError(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	if !errors.As(err, &unknown) || unknown.GetSpecifiedShortnames() != "" {
		return usageError(cmd, err)
	}
	typed := unknown.GetSpecifiedName()
	var names, longer []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		if names = append(names, flag.Name); strings.HasPrefix(flag.Name, typed) {
			longer = append(longer, flag.Name)
		}
	})
	name, ok := suggest.Nearest(typed, names)
	if len(longer) == 1 {
		name, ok = longer[0], true
	}
	if ok {
		err = fmt.Errorf("%w; did you mean --%s?", err, name)
	}
	return usageError(cmd, err)
}

// usageError adds to err the way to the command's help.
func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nRun \"%s --help\" to see how it is used", err, cmd.CommandPath())
}

// say prints a paragraph of results, wrapped to the terminal.
func (a *app) say(format string, args ...any) {
	fmt.Fprintln(a.stdout, safetext.Wrap(fmt.Sprintf(format, args...), a.stdout.Look().Width))
}

// warn reports something that does not stop the command.
func (a *app) warn(format string, args ...any) {
	fmt.Fprintln(a.warnings, a.stderr.Look().Advice("judge:"), safetext.Clean(fmt.Sprintf(format, args...)))
}
