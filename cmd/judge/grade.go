package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

type gradeFlags struct {
	classroom.Options
	due, late, shard string
}

func newGradeCommand(a *app) *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:     "grade DIR --out OUT",
		GroupID: forTeachers,
		Short:   "Grade a class: a folder of students' folders, or a zip",
		Long: `Grade a class. DIR holds a folder or a git clone for each student, or is the
zip that Canvas or Moodle gives you.

OUT gets results.json, grades.csv, canvas.csv, moodle.csv, report.html and a
feedback file for each student. Run the command again to resume it or to
regrade: it judges only what has changed, and says whose scores did.

If the roster is a gradebook export of Canvas or Moodle, or Moodle's grading
worksheet, then canvas.csv or moodle.csv is a copy with the grades filled in.

` + setsHelp("only the 29 built-in levels of the set core are graded"),
		Example: `  judge grade submissions.zip --out graded --seed a-phrase-of-your-own
  judge grade clones --out hw1 --levels course --assignment hw1 \
      --prefix hw1- --roster class.csv --adjust late.csv --seed "$SEED"
  judge grade submissions.zip --seed a-phrase-of-your-own --student ada`,
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.parse(); err != nil {
				return usageError(cmd, err)
			}
			return a.grade(cmd.Context(), args[0], f.Options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Out, "out", "", "write the results into the folder `OUT`")
	flags.StringVar(&f.Seed, "seed", "", "make the cases from this private `TEXT`")
	flags.StringVar(&f.Assignment, "assignment", "", "grade only the assignment with this `NAME`")
	flags.StringVar(&f.due, "due", "", "grade each clone's last commit by this `TIME`, such as \"2026-10-01 23:59 Europe/Paris\"")
	flags.StringVar(&f.late, "late", "", "use this late `POLICY`, such as \"per_day: 10%, days: 3, grace: 10m\", or none")
	flags.StringVar(&f.Roster, "roster", "", "read the class list from this CSV `FILE`")
	flags.StringVar(&f.Prefix, "prefix", "", "remove this `TEXT` from the start of each folder's name")
	flags.StringVar(&f.Adjustments, "adjust", "", "read extensions, scores, changes and comments from this CSV `FILE`")
	flags.StringVar(&f.Student, "student", "", "show the whole result of the student with this `NAME`, and change no grades")
	flags.IntVar(&f.Jobs, "jobs", 0, "judge `N` solutions at once (default: 3 for every 2 processors)")
	flags.StringVar(&f.shard, "shard", "", "grade only part `I/N` of the class, for judge merge to join")
	addGradebookFlags(cmd, &f.Gradebook)
	return cmd
}

func (f *gradeFlags) parse() (err error) {
	switch {
	case f.Out == "" && f.Student == "":
		return errors.New("say where the results go, as in: --out graded")
	case f.Student != "" && f.shard != "":
		return errors.New("--student looks in the whole class; leave out --shard")
	case f.Jobs < 0:
		return errors.New("--jobs cannot be negative")
	}
	if f.due != "" {
		if f.Due, err = levels.ParseDue(f.due); err != nil {
			return fmt.Errorf("--due: %w", err)
		}
	}
	if f.IgnoreLate = strings.EqualFold(f.late, "none"); f.late != "" && !f.IgnoreLate {
		if f.Late, err = levels.ParseLate(f.late); err != nil {
			return fmt.Errorf("--late: %w", err)
		}
	}
	if f.shard != "" {
		f.Shard, err = classroom.ParseShard(f.shard)
	}
	return err
}

func (a *app) grade(ctx context.Context, path string, options classroom.Options) (err error) {
	options.Course, err = gradedCourse(a.levelsPath) // Grade reports the faults of the levels that it needs
	if err != nil {
		return err
	}
	bar := progressBar{stream: a.stderr}
	options.Progress = bar.show
	class, err := classroom.Grade(ctx, path, options)
	bar.erase()
	if ctx.Err() != nil && options.Out != "" {
		a.warn("what was judged is saved; run the same command to continue")
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, class.Close()) }()
	if options.Student != "" {
		a.showStudent(class)
		return nil
	}
	if class.Seed == judge.DefaultSeed {
		a.warn("students can run these same cases; for final grades, give a --seed of your own")
	}
	return a.publish(class, options.Out)
}
