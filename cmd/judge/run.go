package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report/text"
)

// maxProgramFile bounds each file of a program that is run, in bytes.
const maxProgramFile = 4 << 20

func newRunCommand(a *app) *cobra.Command {
	var findRaces bool
	var dataPaths []string
	cmd := &cobra.Command{
		Use:   "run FILE... [-- ARGUMENT...]",
		Short: "Run a Go program, with no need for Go itself",
		Long: `Run a package main on the engine that judges solutions, with no limit on steps
or time. A folder stands for its Go files. The exit code is the program's own:
1 if it does not compile, 2 after a panic, and 66 if --race finds a data race.`,
		Example: "  judge run hello.go\n  judge run main.go shapes.go -- circle 3",
		GroupID: forStudents,
		Args:    arguments(1, math.MaxInt),
		RunE:    func(cmd *cobra.Command, args []string) error { return a.run(cmd.Context(), args, dataPaths, findRaces) },
	}
	cmd.Flags().BoolVar(&findRaces, "race", false, "look for data races, and explain the first")
	cmd.Flags().StringArrayVar(&dataPaths, "file", nil, "give the program a copy of the file at `PATH`, in memory; may be repeated")
	cmd.Flags().SetInterspersed(false) // flags after the files are the program's
	return cmd
}

// withGoFlags lets "run -race" be written as for the go command.
func withGoFlags(args []string) []string {
	if len(args) > 1 && args[0] == "run" && args[1] == "-race" {
		return slices.Concat([]string{"run", "--race"}, args[2:])
	}
	return args
}

func (a *app) run(ctx context.Context, args, dataPaths []string, findRaces bool) error {
	// As with "go run", the files end at the first argument that is not Go.
	count := 1
	for count < len(args) && isGoFile(args[count]) {
		count++
	}
	paths, rest := args[:count], args[count:]
	if len(rest) > 0 && rest[0] == "--" {
		rest = rest[1:]
	}
	files, err := readProgram(expandPatterns(paths))
	if err != nil {
		return err
	}
	if files, err = a.asProgram(files); err != nil {
		return err
	}
	data, err := readDataFiles(dataPaths)
	if err != nil {
		return err
	}
	name := strings.TrimSuffix(filepath.Base(files[0].Name), ".go")
	code, err := judge.Run(ctx, files, judge.Streams{
		Args: slices.Concat([]string{name}, rest), Stdin: a.stdin, Stdout: a.stdout.File(), Stderr: a.stderr.File(),
		Files: data, FindRaces: findRaces, Advise: a.advice,
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return err
	}
	return exitCode(code)
}

// advice lays out what follows a compile error or a panic on standard error.
func (a *app) advice(failure judge.Failure) string { return text.Advice(failure, a.stderr.Look()) }

// readDataFiles reads files byte for byte.
func readDataFiles(paths []string) ([]judge.File, error) {
	var files []judge.File
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case errors.Is(err, fs.ErrNotExist):
			return nil, noSuchPath(path, nil)
		case err == nil && (!info.Mode().IsRegular() || info.Size() > maxProgramFile):
			return nil, fmt.Errorf("--file takes a plain file of up to %s, and %s is not one", textfile.Size(maxProgramFile), path)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, judge.File{Name: filepath.ToSlash(path), Text: string(data)})
	}
	return files, nil
}

func readProgram(paths []string) ([]judge.File, error) {
	var files []judge.File
	for _, path := range paths {
		names := []string{path}
		if entries, err := os.ReadDir(path); err == nil {
			names = goFiles(path, entries)
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("there are no Go files in %s", path)
		}
		for _, name := range names {
			source, err := textfile.Read(name, maxProgramFile)
			if errors.Is(err, fs.ErrNotExist) {
				return nil, noSuchPath(name, nil)
			} else if err != nil {
				return nil, err
			}
			files = append(files, judge.File{Name: filepath.ToSlash(name), Text: source})
		}
	}
	return files, nil
}

// goFiles lists the entries of dir that the go command would build.
func goFiles(dir string, entries []os.DirEntry) []string {
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); isGoFile(name) && !strings.HasSuffix(name, "_test.go") && name[0] != '.' && name[0] != '_' {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

func isGoFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".go") }
