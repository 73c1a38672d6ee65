package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/levels"
)

func newLevelCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "level",
		Short:   "Write, check and export your own levels",
		GroupID: forTeachers,
		Example: `  judge level new passes               write passes.yaml, to edit
  judge level import old --out course  make levels of packages with tests
  judge level check passes.yaml        test its tests
  judge level export . --out students  make the edition that students get`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			if meant, ok := suggest.Nearest(args[0], []string{"new", "import", "check", "export", "schema"}); ok {
				return fmt.Errorf(`there is no command %q; did you mean "judge level %s"?`, args[0], meant)
			}
			return usageError(cmd, fmt.Errorf("there is no command %q", args[0]))
		},
	}
	cmd.AddCommand(newLevelNewCommand(a), newLevelImportCommand(a), newLevelCheckCommand(a), newLevelExportCommand(a), newLevelSchemaCommand(a))
	return cmd
}

func newLevelSchemaCommand(a *app) *cobra.Command {
	var course bool
	cmd := &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of a level, for an editor",
		Long: `Print the JSON Schema of a level, with which an editor completes and checks it.
Save it beside your levels, and begin each with this line:

  # yaml-language-server: $schema=level.schema.json`,
		Example: `  judge level schema > level.schema.json
  judge level schema --course > course.schema.json`,
		Args: arguments(0, 0),
		Run: func(*cobra.Command, []string) {
			if course {
				fmt.Fprint(a.stdout, levels.CourseSchema())
			} else {
				fmt.Fprint(a.stdout, levels.LevelSchema())
			}
		},
	}
	cmd.Flags().BoolVar(&course, "course", false, "print the schema of "+levels.CourseFile)
	return cmd
}

// levelPaths returns the paths that a teacher gave, or else those of --levels
// or of the current folder.
func (a *app) levelPaths(args []string) []string {
	if len(args) > 0 {
		return args
	}
	return []string{cmp.Or(a.levelsPath, ".")}
}

// loadWithFaults is levels.Load for the commands that report a course's
// Problems themselves.
func loadWithFaults(path string) (*levels.Course, error) {
	course, err := levels.Load(path)
	if course == nil {
		return nil, err
	}
	return course, nil
}
