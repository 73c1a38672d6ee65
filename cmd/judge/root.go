package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/internal/plaintext"
)

// An app is what every command shares: the streams, and the choice of levels.
type app struct {
	stdin  *os.File
	stdout *display.Stream // results
	stderr *display.Stream // progress and warnings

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
		Use:           "judge",
		Short:         "Learn Go by solving levels, set your own, and grade a class",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(usageError)
	root.PersistentFlags().StringVar(&a.levelsPath, "levels", "", "use the levels at `PATH`, a file or a folder")
	root.AddGroup(
		&cobra.Group{ID: forStudents, Title: "For students:"},
		&cobra.Group{ID: forTeachers, Title: "For teachers:"},
	)
	root.AddCommand(
	// commands
	)
	return root
}

// usageError adds to err the way to the command's help.
func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nRun \"%s --help\" to see how it is used", err, cmd.CommandPath())
}

// warn tells of something that does not stop the command.
func (a *app) warn(format string, args ...any) {
	fmt.Fprintln(a.stderr, a.stderr.Look().Advice("judge:"), plaintext.Clean(fmt.Sprintf(format, args...)))
}
