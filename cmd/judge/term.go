package main

import (
	"errors"
	"math"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
)

func newTermCommand(a *app) *cobra.Command {
	var options classroom.TermOptions
	cmd := &cobra.Command{
		Use:     "term GRADED... --out OUT",
		GroupID: forTeachers,
		Short:   "Add up a term's assignments, with weights and dropped lowest",
		Long: `Add up the output folders of "judge grade" into a term's gradebook. OUT gets
grades.csv and term.json, and canvas.csv and moodle.csv with the totals.

Excused work leaves the sum, whether its EX is from --adjust or from Canvas's
export. A student with an ungraded assignment, or who is not in one of the
folders, gets a blank total and is listed.`,
		Example: `  judge term hw1 hw2 hw3 --out term --drop-lowest 1
  judge term hw1 hw2 exam --out term --weight exam=40%
  judge term hw1 hw2 --out term --gradebook export.csv --column Homework`,
		Args: arguments(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, dirs []string) error {
			if options.Out == "" {
				return usageError(cmd, errors.New("say where the results go, as in: --out term"))
			}
			return a.term(dirs, options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Out, "out", "", "write the results into the folder `OUT`")
	flags.StringArrayVar(&options.Weights, "weight", nil, "multiply an assignment's points, as `NAME=2`, or set its share of the total, as NAME=30%")
	flags.IntVar(&options.DropLowest, "drop-lowest", 0, "drop the `N` assignments that lower each student's total the most")
	flags.StringArrayVar(&options.Keep, "keep", nil, "never drop the assignment with this `NAME`")
	flags.StringVar(&options.Absent, "absent", "", "give this `GRADE`, 0 or EX, where a student is not in a folder")
	flags.StringVar(&options.Roster, "roster", "", "tell who is who by the class list in this CSV `FILE`")
	addGradebookFlags(cmd, &options.Gradebook)
	return cmd
}

func (a *app) term(dirs []string, options classroom.TermOptions) error {
	summary, err := classroom.WriteTerm(dirs, options)
	if err != nil {
		return err
	}
	a.say("Added up the term of %s.", english.Count(summary.Students, "student"))
	a.listNotes(summary.Notes)
	a.listNotes(summary.Imports.Notes)
	a.say("\nOpen %s. Beside it are %s, %s and term.json.",
		safetext.Line(filepath.Join(options.Out, "grades.csv")), summary.Imports.Canvas.Name, summary.Imports.Moodle.Name)
	return nil
}
