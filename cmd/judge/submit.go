package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/workspace"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report"
)

const textFormat = "text"

type submitOptions struct {
	paths                   []string
	level, assignment, seed string
	all                     bool
	format, output, replay  string
	within                  time.Duration
}

// isGrade reports whether a platform will record the score.
func (o submitOptions) isGrade() bool { return report.Format(o.format).IsGrade() }

func newSubmitCommand(a *app) *cobra.Command {
	var options submitOptions
	cmd := &cobra.Command{
		Use:   "submit [PATH...]",
		Short: "Judge solutions once",
		Long: `Judge files, level folders or a whole workspace; by default, the current folder.
A solution's level comes from --level, else from the name of its folder or file,
else from the function that it defines.

The exit code is 0 if all passed, 1 if not, and 2 if judging was not possible.`,
		Example: `  judge submit gems-power
  judge submit answer.go --level gems-power
  judge submit gems-settler --replay match.html
  judge submit --format json --output result.json`,
		GroupID: forStudents,
		RunE: func(cmd *cobra.Command, args []string) error {
			options.paths = args
			return a.submit(cmd.Context(), options)
		},
	}
	formats := []string{textFormat}
	for _, format := range report.Formats() {
		formats = append(formats, string(format))
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&options.level, "level", "", "judge only the level with this `ID`")
	flags.StringVar(&options.assignment, "assignment", "", "judge every level of the assignment `NAME`, solved or not")
	flags.BoolVar(&options.all, "all", false, "judge every graded level, solved or not")
	flags.StringVar(&options.seed, "seed", judge.DefaultSeed, "draw the generated cases from this `TEXT`")
	choiceFlag(cmd, &options.format, "format", formats)
	flags.StringVar(&options.output, "output", "", "write the result to `FILE`")
	flags.StringVar(&options.replay, "replay", "", "write a match of a game level to `FILE.html`")
	flags.DurationVar(&options.within, "within", 0, "leave ungraded what is not judged in this `TIME`, such as 9m")
	_ = cmd.RegisterFlagCompletionFunc("level", a.completeLevel) // the flag exists
	return cmd
}

func (a *app) submit(ctx context.Context, options submitOptions) error {
	if err := errors.Join(checkOutput("--output", options.output), checkOutput("--replay", options.replay)); err != nil {
		return err
	}
	if len(options.paths) == 0 {
		options.paths = []string{"."}
	}
	homes := []string{options.paths[0], "."}
	if options.isGrade() {
		homes = nil // a workspace is the student's to edit, so it must not choose the levels
	}
	s, err := a.student(homes...)
	if err != nil {
		return err
	}
	if options.replay != "" && options.level+options.assignment == "" && !options.all && s.isWorkspace(options.paths) {
		if options.paths[0], err = s.gameToReplay(); err != nil {
			return err
		}
	}
	attempts, skipped, err := s.attempts(options)
	if err != nil {
		return err
	}
	if options.replay != "" {
		if err := s.checkReplay(attempts); err != nil {
			return err
		}
	}
	for _, t := range attempts {
		t.traceCommand = sync.OnceValue(func() string { return s.traceCommand(t, options) })
	}
	if only := attempts[0]; only.compare && len(only.solution.Files) > 0 {
		go only.traceCommand() // it searches the files again, and the worker is still starting
	}
	if err := s.judgeAll(ctx, attempts, options.within); err != nil {
		return err
	}
	attempts = s.withoutUntouchedExtras(attempts)
	if only := attempts[0]; len(attempts) == 1 && only.unusable {
		return only.fault
	}

	var progress workspace.Progress
	if options.format == textFormat || options.format == string(report.JSON) {
		progress = s.record(attempts...)
	}
	if err := s.publish(attempts, skipped, progress, options); err != nil {
		return err
	}
	if options.replay != "" {
		if err := s.writeReplay(ctx, attempts[0], options.replay); err != nil {
			return err
		}
	}
	return s.outcome(attempts, options)
}

// attempts finds the solutions, and decides which levels are judged. It also returns the files that are not.
func (s *student) attempts(options submitOptions) ([]*attempt, []judge.Skipped, error) {
	places, err := s.places(options.paths)
	if err != nil {
		return nil, nil, err
	}
	ids, err := s.requiredLevels(places, options)
	if err != nil {
		return nil, nil, err
	}
	only := ""
	if options.level != "" {
		only = ids[0]
	}
	found, err := s.findHandIn(places, judge.Search{Level: only, HandIn: options.isGrade() || options.all || options.assignment != ""})
	if err != nil {
		return nil, nil, err
	}
	skipped := describeSkipped(found.Skipped, options)
	if ids == nil {
		ids = slices.DeleteFunc(slices.Clone(s.catalog.ids), func(id string) bool {
			_, solved := found.Solutions[id]
			return !solved
		})
	}
	switch {
	case len(ids) == 0 && skipped == "":
		return nil, nil, fmt.Errorf("there is no Go file in %s\nName your solution, as in \"judge submit solution.go\", or begin with \"judge init\"",
			strings.Join(options.paths, ", "))
	case len(ids) == 0:
		return nil, nil, fmt.Errorf("found no solution to any level%s\nSay which level it is with --level ID; \"judge list\" shows them", skipped)
	case skipped != "":
		s.warn("some files were not judged%s", skipped)
	}
	attempts := make([]*attempt, len(ids))
	for i, id := range s.catalog.brokenLast(ids) {
		attempts[i] = &attempt{id: id, seed: options.seed, solution: found.Solutions[id], compare: options.format == textFormat && len(ids) == 1}
		attempts[i].review = options.format == string(report.JSON)
	}
	return attempts, found.Skipped, nil
}

// requiredLevels returns the levels to report whether they are solved or not.
// It returns nil if that is left to the solutions that are found.
func (s *student) requiredLevels(places []place, options submitOptions) ([]string, error) {
	wholeWorkspace := s.workspace != nil && len(places) == 1 && len(places[0].files) == 0 && sameFile(places[0].dir, s.workspace.Root)
	switch {
	case options.level != "" && (options.all || options.assignment != ""):
		return nil, errors.New("--level asks for one level, so it does not go with --all or --assignment")
	case options.level != "":
		level, err := s.catalog.named(options.level)
		if err != nil {
			return nil, err
		}
		return []string{level.ID}, nil
	case options.assignment != "":
		return s.catalog.assignment(options.assignment)
	case options.all, options.isGrade():
		return s.catalog.gradedIDs(), nil
	case wholeWorkspace: // a level that is not graded counts once it is started, so that added ones change no total
		graded := s.catalog.gradedIDs()
		return slices.DeleteFunc(slices.Clone(s.catalog.ids), func(id string) bool {
			return !slices.Contains(graded, id) && !s.workspace.Started(id)
		}), nil
	}
	return nil, nil
}

// withoutUntouchedExtras leaves out the starters of levels that are not graded, if the attempts cover
// the whole course. That is how a workspace looks from the folder above it, or as "judge submit */".
func (s *student) withoutUntouchedExtras(attempts []*attempt) []*attempt {
	graded := s.catalog.gradedIDs()
	for _, id := range graded {
		if !slices.ContainsFunc(attempts, func(t *attempt) bool { return t.id == id }) {
			return attempts
		}
	}
	return slices.DeleteFunc(attempts, func(t *attempt) bool { return !t.started && !t.unusable && !slices.Contains(graded, t.id) })
}

// describeSkipped ends a sentence with the first few files that were skipped.
func describeSkipped(skipped []judge.Skipped, options submitOptions) string {
	const most = 5
	// GitHub reads both streams for commands, and a student chooses the names of files.
	if len(skipped) > 0 && (options.format == string(report.GitHub) || options.format == string(report.Classroom50)) {
		return `; "judge submit" on your own computer names the files`
	}
	text := ""
	for i, file := range skipped {
		if i == most {
			text += fmt.Sprintf("\n  and %d more", len(skipped)-most)
			break
		}
		text += fmt.Sprintf("\n  %s: %s", file.Path, file.Reason)
	}
	if text == "" {
		return ""
	}
	return ":" + text
}

// outcome reports the judge's own faults, and returns the exit code.
func (s *student) outcome(attempts []*attempt, options submitOptions) error {
	var code exitCode
	for _, t := range attempts {
		// GitHub's log has the fault already, where a student's text in it is no command.
		if t.fault != nil && (t.unusable || options.format != string(report.GitHub)) {
			s.warn("%s could not be judged: %v", t.id, t.fault)
		}
		if t.result.Verdict == judge.JudgeError {
			code = exitTrouble
		} else if t.result.Verdict != judge.Passed {
			code = max(code, exitNotPassed)
		}
	}
	if options.isGrade() {
		return nil
	}
	return code
}
