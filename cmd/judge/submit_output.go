package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report"
	"github.com/judge/judge/judge/report/text"
	"github.com/judge/judge/levels"
)

// checkOutput keeps a typo such as "--output solution.go" from destroying work.
func checkOutput(flag, path string) error {
	name := strings.ToLower(filepath.Base(path))
	if slices.Contains([]string{".go", ".yaml", ".yml", ".mod"}, filepath.Ext(name)) || workspace.IsOwnFile(name) {
		return fmt.Errorf("%s is followed by the file to write, and %s looks like one to keep; choose another name", flag, path)
	}
	return nil
}

// publish writes the result in the format and to the place that were asked for.
func (s *student) publish(attempts []*attempt, skipped []judge.Skipped, progress workspace.Progress, options submitOptions) error {
	format, platform := report.Format(options.format), report.Options{Getenv: os.Getenv}
	weighted := make([]judge.LevelResult, len(attempts))
	for i, t := range attempts {
		weighted[i] = t.result.Weighted(s.catalog.weight(t.id))
		if !t.started {
			platform.Untouched = append(platform.Untouched, t.id)
		}
	}
	result := judge.NewResult(options.seed, weighted)
	result.Skipped = skipped

	if options.output == "" || options.output == "-" {
		if options.format != textFormat {
			return report.Write(s.stdout, format, result, platform)
		}
		fmt.Fprint(s.stdout, textReport(s.stdout.Look(), result, attempts), s.nextSteps(attempts, progress, options))
		return nil
	}
	err := os.MkdirAll(filepath.Dir(options.output), 0o777)
	switch {
	case err != nil:
	case options.format == textFormat:
		err = atomicfile.Write(options.output, []byte(textReport(text.Look{Width: text.MaxWidth}, result, attempts)), 0o666)
	default:
		err = report.Save(options.output, format, result, platform)
	}
	if err == nil {
		fmt.Fprintf(s.stderr, "Scored %d/%d. The result is in %s.\n", result.Score, result.MaxScore, safetext.Line(options.output))
	}
	return err
}

// textReport is the report for people. Of several levels, it shows the failure of only one.
func textReport(look text.Look, result judge.Result, attempts []*attempt) string {
	if len(attempts) == 1 {
		return display.Level(look, result.Levels[0], display.Details{ModelSteps: attempts[0].modelSteps})
	}
	summary := display.Levels(look, result, func(id string) bool {
		return slices.ContainsFunc(attempts, func(t *attempt) bool { return t.id == id && t.started })
	})
	if i := slices.IndexFunc(attempts, (*attempt).failed); i >= 0 {
		return display.Level(look, result.Levels[i], display.Details{}) + "\n" + summary
	}
	return summary
}

// failed reports whether the student has work on this level that does not pass yet.
func (t *attempt) failed() bool { return t.started && t.result.Verdict != judge.Passed }

// nextSteps follows a text report with what to type next.
func (s *student) nextSteps(attempts []*attempt, progress workspace.Progress, options submitOptions) string {
	look := s.stdout.Look()
	var commands []display.Command
	failed := slices.IndexFunc(attempts, (*attempt).failed)
	if failed >= 0 && attempts[failed].result.Verdict == judge.WrongAnswer {
		t := attempts[failed]
		if t.level.Kind == levels.Game && options.replay == "" && len(attempts) == 1 {
			commands = append(commands, display.Command{Line: "--replay match.html", Does: "add this to watch the match in a browser"})
		}
		if len(t.level.Hints) > 0 && s.levelsPath == "" {
			commands = append(commands, display.Command{Line: "judge hint " + t.id, Does: "get a hint"})
		}
	}
	if failed >= 0 && attempts[failed].result.ToTrace(attempts[failed].level) != nil {
		const does = "follow this case line by line"
		line := attempts[failed].traceCommand()
		if safetext.Width(line) > look.Width/2-4 {
			return commandList(look, commands) + "\nTo " + does + ":\n  " + look.Code(line) + "\n"
		}
		commands = append(commands, display.Command{Line: line, Does: does})
	}
	if failed < 0 && s.workspace != nil && progress.Levels != nil {
		if attempts[0].showsModel {
			commands = append(commands, solutionCommand(attempts[0].id))
		}
		next := s.nextLevel(progress)
		if next == "" {
			return commandList(look, commands) + "\n" + s.wellDone(progress) + "\n"
		}
		commands = append(commands, display.Command{Line: "judge show " + next, Does: "read the task to solve next"})
	}
	return commandList(look, commands)
}

// commandList is a paragraph of commands, or nothing.
func commandList(look text.Look, commands []display.Command) string {
	if len(commands) == 0 {
		return ""
	}
	return "\n" + display.Commands(look, commands...)
}

// checkReplay refuses a --replay that cannot be made, before any time is spent.
func (s *student) checkReplay(attempts []*attempt) error {
	if len(attempts) > 1 {
		return errors.New("--replay shows one level; name its folder, or add --level ID")
	}
	level, err := s.catalog.named(attempts[0].id)
	if err == nil && level.Kind != levels.Game {
		err = fmt.Errorf("--replay shows a match, and %s is not a game level", level.ID)
	}
	return err
}

func (s *student) writeReplay(ctx context.Context, t *attempt, path string) error {
	if verdict := t.result.Verdict; verdict == judge.CompileError || verdict == judge.Missing || verdict == judge.JudgeError {
		s.warn("no match was played, so %s was not written", path)
		return nil
	}
	task, err := judge.Prepare(t.level, t.seed)
	if err != nil {
		return err
	}
	defer task.Close()
	match, err := task.Replay(ctx, t.solution)
	if err != nil {
		return err
	}
	err = writePage(path, func(w io.Writer) error { return report.Replay(w, t.id+": "+t.level.Title, match) })
	if err == nil {
		fmt.Fprintf(s.stderr, "\nOpen %s in a browser to watch the match.\n", safetext.Line(path))
	}
	return err
}

// writePage writes a replay or a trace to path, and makes its folder if need be.
func writePage(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Stream(path, 0o666, write)
}
