package main

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/judge/judge/judge"
)

func newTestCommand(a *app) *cobra.Command {
	var options judge.TestOptions
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run a package's tests as \"go test\" does, without Go",
		Long: `Run tests, examples and fuzz seeds on the engine that judges solutions, with no
limit on steps. A path is a folder, or a folder and all below it, as in ./...
In a workspace it can be a level, and with no tests you get one to start from.
Flags take one dash or two. The exit code is 0 if every package passes, else 1.`,
		Example:            "  judge test\n  judge test gems-power\n  judge test -v -run Area ./shapes\n  judge test -race -cover ./...",
		GroupID:            forStudents,
		DisableFlagParsing: true, // cobra would read -run as -r -u -n
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cmd.Flags().Parse(withTwoDashes(cmd, args)); err != nil {
				return usageError(cmd, err)
			}
			if help, _ := cmd.Flags().GetBool("help"); help {
				return cmd.Help()
			}
			if options.Count < 1 || options.Timeout < 0 {
				return usageError(cmd, errors.New("-count must be 1 or more, and -timeout cannot be negative"))
			}
			return a.test(cmd.Context(), cmd.Flags().Args(), options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Run, "run", "", "run only the tests that match `REGEXP`; a slash leads to subtests")
	flags.StringVar(&options.Skip, "skip", "", "leave out the tests that match `REGEXP`")
	flags.StringVar(&options.Bench, "bench", "", "also run the benchmarks that match `REGEXP`, and report their steps")
	flags.StringVar(&options.List, "list", "", "only list the tests that match `REGEXP`")
	flags.StringSliceVar(&options.Tags, "tags", nil, "build with the `TAGS`, separated by commas")
	flags.IntVar(&options.Count, "count", 1, "run each test `N` times")
	flags.DurationVar(&options.Timeout, "timeout", 10*time.Minute, "stop a package's tests after `DURATION`; 0 means never")
	flags.BoolVarP(&options.Verbose, "verbose", "v", false, "show every test and all that it logs")
	flags.BoolVar(&options.Short, "short", false, "make testing.Short true")
	flags.BoolVar(&options.FailFast, "failfast", false, "start no test after one has failed")
	flags.BoolVar(&options.Race, "race", false, "look for data races")
	flags.BoolVar(&options.Cover, "cover", false, "report how many of the statements ran")
	flags.BoolVar(&options.JSON, "json", false, "write events in the format of \"go test -json\"")
	flags.Func("vet", "with `off`, leave out the checks of \"go vet\" that \"go test\" makes", func(value string) error {
		if options.NoVet = value == "off"; !options.NoVet && value != "" {
			return errors.New("the only choice is -vet=off")
		}
		return nil
	})
	flags.Bool("benchmem", false, "accepted, but allocations are not counted")
	flags.String("benchtime", "", "accepted, but steps need no `DURATION` to settle")
	flags.Int("parallel", 0, "accepted, but `N` has no effect")
	return cmd
}

// withTwoDashes writes flags such as -run, -test.run and --v as cobra wants them.
func withTwoDashes(cmd *cobra.Command, args []string) (written []string) {
	isValue := false
	for _, arg := range args {
		if isValue || len(arg) < 2 || arg[0] != '-' || arg == "--" {
			written, isValue = append(written, arg), false
			continue
		}
		arg = strings.TrimPrefix(strings.TrimLeft(arg, "-"), "test.")
		name, _, hasValue := strings.Cut(arg, "=")
		if flag := cmd.Flag(name); flag != nil {
			isValue = flag.NoOptDefVal == "" && !hasValue
		}
		if len(name) > 1 {
			arg = "-" + arg
		}
		written = append(written, "-"+arg)
	}
	return written
}

func (a *app) test(ctx context.Context, paths []string, options judge.TestOptions) error {
	var finding sync.Mutex
	options.Stdout, options.Stderr, options.Advise = a.stdout, a.stderr, a.advice
	options.Task = func(dir string) (*judge.Task, error) {
		finding.Lock()
		defer finding.Unlock()
		return a.taskOfFolder(dir)
	}
	paths = expandPatterns(paths)
	s := a.testingStudent(paths)
	if s != nil {
		var err error
		if paths, err = s.testPaths(paths); err != nil {
			return err
		}
	}
	switch passed, err := judge.RunTests(ctx, paths, options); {
	case err != nil:
		return err
	case !passed:
		return exitNotPassed
	case s != nil && !options.JSON:
		return s.offerSampleTest(ctx, paths)
	}
	return nil
}

// taskOfFolder returns nil unless dir is the folder of a level in a workspace.
func (a *app) taskOfFolder(dir string) (*judge.Task, error) {
	ws, err := a.findWorkspace([]string{dir})
	if ws == nil || ws.Folder(dir) == "" || !sameFile(dir, filepath.Join(ws.Root, ws.Folder(dir))) {
		return nil, err
	}
	s, err := a.student(dir)
	if err != nil {
		return nil, err
	}
	if level := s.catalog.peek(ws.Folder(dir)); level != nil {
		return judge.Prepare(level, judge.DefaultSeed)
	}
	return nil, nil //nolint:nilnil // a folder of the student's own
}
