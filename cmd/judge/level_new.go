package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/author"
	"github.com/judge/judge/levels"
)

type levelNewOptions struct{ kind, from string }

func newLevelNewCommand(a *app) *cobra.Command {
	var options levelNewOptions
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Write a commented, working level to start from",
		Long:  "Write NAME.yaml, a commented level that works as it is. NAME is the level's id,\nand may have a folder before it. No file is ever overwritten.",
		Example: `  judge level new passes
  judge level new week2/words --kind program
  judge level new my-war --from gems-war`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError(cmd, errors.New("give one name for the level, such as: judge level new passes"))
			}
			return a.newLevel(args[0], options)
		},
	}
	cmd.Flags().StringVar(&options.kind, "kind", string(levels.Function), "the `KIND` of level: function, program, game or tests")
	cmd.Flags().StringVar(&options.from, "from", "", "copy the built-in `LEVEL`, to change its rules or its map")
	cmd.MarkFlagsMutuallyExclusive("kind", "from")
	kinds := []string{string(levels.Function), string(levels.Program), string(levels.Game), string(levels.Tests)}
	_ = cmd.RegisterFlagCompletionFunc("kind", cobra.FixedCompletions(kinds, cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("from", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return levels.AllBuiltinIDs(), cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}

func (o levelNewOptions) text() (string, error) {
	if o.from != "" {
		return levels.BuiltinText(o.from)
	}
	return author.Template(levels.Kind(strings.ToLower(o.kind)))
}

func (a *app) newLevel(name string, options levelNewOptions) error {
	text, err := options.text()
	if err != nil {
		return err
	}
	path := name
	if extension := strings.ToLower(filepath.Ext(name)); extension != ".yaml" && extension != ".yml" {
		path += ".yaml"
	}
	if _, err := levels.Parse(path, text); err != nil {
		return err // the name is not a valid id
	}
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	for _, taken := range []string{path, stem + ".yaml", stem + ".yml"} {
		if _, err := os.Lstat(taken); err == nil {
			return fmt.Errorf("%s is already there; choose another name", taken)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := atomicfile.Write(path, []byte(text), 0o666); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Wrote %s. Edit it, then test its tests:\n\n  %s\n",
		safetext.Line(path), a.stdout.Look().Code("judge level check "+shellWord(path)))
	return nil
}
