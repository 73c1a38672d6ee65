// Package classroom grades many students at once.
//
// Grade finds each student's work in a folder or a zip, judges it, and returns
// a Class. Results are saved in the output folder as they finish, so a run that
// is killed resumes, and a later one judges only what has changed. Merge joins
// the shards of a class that was graded on several machines. PlayTournament and
// MergeTournament do the same for matches between the students' bots.
//
// Nothing that a student hands in is trusted. No link is followed, nothing is
// unpacked to disk, and nothing that a repository configures is run.
package classroom

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/store"
	"github.com/judge/judge/levels"
)

// What the output folder holds, besides the reports.
const (
	resultsFile = "results.json"
	savedDir    = "saved"
)

// Options say how to grade. Only Course is required.
type Options struct {
	Course     *levels.Course
	Assignment string    // empty means the whole course
	Due        time.Time // replaces the course's due dates
	Seed       string    // empty means judge.DefaultSeed

	// Late replaces the course's late policies, for every level with a due date.
	// IgnoreLate, without it, grades as if the course had none.
	Late       *levels.LatePolicy
	IgnoreLate bool

	// Out is the output folder. Without one, nothing is kept for another run.
	Out string
	// Roster is the path of the class list, in CSV.
	Roster string
	// Adjustments is the path of the extensions, scores, changes and comments, in CSV. Empty
	// means those that the last run into Out was given.
	Adjustments string
	// Prefix begins the name of each student's folder.
	Prefix string
	// Gradebook says how the imports for Canvas and Moodle are made.
	Gradebook Gradebook

	Student string // grade only this one
	Shard   Shard  // grade only this part of the class
	Jobs    int    // solutions judged at once; 0 means three for every two processors

	// Progress, if set, is called with the progress of each stage. Calls do not overlap.
	Progress func(stage string, done, total int)

	// judge replaces Task.Judge where the grader alone is measured or tested.
	judge func(ctx context.Context, level string, solution judge.Solution) (judge.LevelResult, error)
}

// A Class is the results of a run, with the code that they are about. Close it after use.
type Class struct {
	Results

	// Judged and Reused count the distinct solutions that this run judged, and
	// those whose results it found saved.
	Judged, Reused int
	// Regrade compares the results with those that the output folder held. It is nil if there were none.
	Regrade *Regrade
	// Warnings are for the teacher, about the run as a whole.
	Warnings []string

	out       string
	temporary bool // out is ours to remove
	saved     *store.Store
	previous  *Results // scores and hashes only

	destination destination
}

// Grade judges the class at path: a folder with a folder or a clone for each
// student, or the zip that Canvas or Moodle gives a teacher. A fault in one
// student's work is part of that student's result, and never an error.
func Grade(ctx context.Context, path string, options Options) (*Class, error) {
	g, err := newGrader(options)
	if err != nil {
		return nil, err
	}
	defer g.close()
	if err := g.enrol(ctx, path); err != nil {
		return nil, err
	}
	if g.class, err = openClass(options.Out); err != nil {
		return nil, err
	}
	g.class.Warnings = append(g.class.Warnings, g.warnings...)
	if err := g.grade(ctx); err != nil {
		return nil, errors.Join(err, g.class.Close())
	}
	return g.class, nil
}

// openClass reads what earlier runs left in the folder out.
func openClass(out string) (class *Class, err error) {
	class = &Class{out: out, temporary: out == ""}
	if class.temporary {
		if class.out, err = os.MkdirTemp("", "judge-grade-"); err != nil {
			return nil, err
		}
	}
	if info, err := os.Stat(class.out); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and the results need a folder", out)
	}
	if err := class.readPrevious(); err != nil {
		return nil, err
	}
	if class.saved, err = store.Open(filepath.Join(class.out, savedDir)); err != nil {
		return nil, err
	}
	return class, nil
}

//go:noinline // for size
func (c *Class) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

// Source returns the files of the solution with the given hash, or none if they
// were not saved. It is safe for concurrent use.
func (c *Class) Source(hash string) []judge.File { return c.solution(hash).Files }

func (c *Class) solution(hash string) (solution judge.Solution) {
	c.saved.Get(sourceKey(hash), &solution)
	return solution
}

// Close releases the saved code.
func (c *Class) Close() error {
	err := c.saved.Close()
	if c.temporary {
		return errors.Join(err, os.RemoveAll(c.out))
	}
	return err
}
