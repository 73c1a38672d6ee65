package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/author"
	"github.com/judge/judge/judge/report/text"
	"github.com/judge/judge/levels"
)

func newLevelCheckCommand(a *app) *cobra.Command {
	var options author.Options
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Test the tests of your levels",
		Long: `Check level files, or folders of them; by default, the current folder.

The reference must be repeatable, agree with the examples and have steps to
spare. The starter, constant answers and each declared mistake must fail. Then
the model solution is changed in many small ways, and each wrong change that the
cases miss is shown with a case that would catch it.

The exit code is 1 if there is a fault. Warnings and notes leave it at 0.`,
		Example: `  judge level check passes.yaml
  judge level check my-course --seed autumn`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.checkLevels(cmd.Context(), a.levelPaths(args), options)
		},
	}
	cmd.Flags().StringVar(&options.Seed, "seed", judge.DefaultSeed, "the `TEXT` that the cases come from")
	cmd.Flags().IntVar(&options.Jobs, "jobs", 0, "run `N` solutions at once (default: one for each core)")
	return cmd
}

func (a *app) checkLevels(ctx context.Context, paths []string, options author.Options) error {
	course, err := joinCourses(paths)
	if err != nil {
		return err
	}
	var checked, faults, warnings int
	err = author.Check(ctx, course, options, func(report author.Report) {
		if report.ID != "" {
			checked++
		}
		faults += report.Count(author.Fault)
		warnings += report.Count(author.Warning)
		fmt.Fprint(a.stdout, checkText(a.stdout.Look(), report))
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "\nChecked %s: %s, %s.\n", english.Count(checked, "level"), countOrNo(faults, "fault"), countOrNo(warnings, "warning"))
	if faults > 0 {
		return exitNotPassed
	}
	return nil
}

func countOrNo(n int, noun string) string {
	if n == 0 {
		return "no " + noun + "s"
	}
	return english.Count(n, noun)
}

// joinCourses loads several paths as one list of levels and problems.
func joinCourses(paths []string) (*levels.Course, error) {
	all := &levels.Course{}
	for _, path := range paths {
		course, err := loadWithFaults(path)
		if err != nil {
			return nil, err
		}
		all.Levels = append(all.Levels, course.Levels...)
		all.Broken = append(all.Broken, course.Broken...)
		all.Problems = append(all.Problems, course.Problems...)
	}
	return all, nil
}

// checkText is a heading for the level, then its findings in the form that
// editors can jump to.
func checkText(look text.Look, report author.Report) string {
	mark := look.Good("✓")
	if report.Count(author.Fault) > 0 {
		mark = look.Bad("✗")
	}
	name := safetext.Line(report.ID)
	if name == "" {
		name = "the course"
	}
	var b strings.Builder
	fmt.Fprintln(&b, strings.TrimSpace(mark+" "+look.Strong(name)+"  "+checkSummary(report)))
	colours := map[author.Severity]func(string) string{author.Fault: look.Bad, author.Warning: look.Advice, author.Note: look.Faint}
	for _, finding := range report.Findings {
		message, rest, _ := strings.Cut(safetext.Clean(finding.Message+"\n"+finding.Detail), "\n")
		fmt.Fprintf(&b, "  %s: %s %s\n", safetext.Line(finding.Pos.String()), colours[finding.Severity](string(finding.Severity)+":"), message)
		if rest = strings.TrimRight(rest, "\n"); rest != "" {
			fmt.Fprintln(&b, safetext.Indent(rest, "      "))
		}
	}
	return b.String()
}

func checkSummary(report author.Report) string {
	var parts []string
	if report.Cases > 0 {
		parts = append(parts, english.Count(report.Cases, "case"))
	}
	if report.Mistakes > 0 {
		parts = append(parts, english.Count(report.Mistakes, "mistake"))
	}
	if report.Survived > 0 {
		parts = append(parts, fmt.Sprintf("%d of %s caught", report.Caught, english.Count(report.Caught+report.Survived, "mutant")))
	} else if wrong := report.Caught + report.Missed; wrong > 0 {
		parts = append(parts, fmt.Sprintf("%d of %s caught", report.Caught, english.Count(wrong, "wrong mutant")))
	}
	return strings.Join(parts, ", ")
}
