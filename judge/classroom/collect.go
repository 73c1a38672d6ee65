package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/gitrepo"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

// work is what a student handed in for one level. Solutions are named by their
// hashes, and the empty hash is no solution.
type work struct {
	graded    string
	started   bool   // graded is more than a starter
	rival     string // another solution beside graded
	latest    string // differs from graded if it was changed after the due date
	commit    Commit
	due       time.Time
	extension *Extension
	doubt     string // why the level cannot be graded, if so

	late    []lateWork // the earliest first
	allLate bool       // graded is late too, as an upload has no earlier version
	untimed bool       // there is a late policy, and nothing says whether the work is late
}

// A collector reads one student's work.
type collector struct {
	*grader
	student   *enrolled
	solutions map[string]judge.Solution // by hash
}

// collect finds a student's solutions, and saves them.
func (g *grader) collect(ctx context.Context, student *enrolled) error {
	student.work = make([]work, len(g.tasks))
	for i, t := range g.tasks {
		student.work[i].due, student.work[i].doubt = t.Due, student.Doubt
		if extension := student.extension(t); extension != nil {
			student.work[i].due, student.work[i].extension = extension.Due, extension
		}
	}
	if student.handin == nil {
		return nil
	}
	c := collector{g, student, map[string]judge.Solution{}}
	dated := slices.ContainsFunc(student.work, func(w work) bool { return !w.due.IsZero() })
	var err error
	switch {
	case student.handin.Clone != "" && (dated || !gitrepo.HasFiles(student.handin.Clone)):
		if err := g.checkDues(); err != nil {
			return err
		}
		err = c.fromHistory(ctx)
	case student.handin.Clone != "":
		if err = c.fromFiles(); err == nil {
			c.compareWithCommits(ctx)
		}
	default:
		err = c.fromFiles()
		c.timeFiles()
		if student.handin.Late {
			c.note("Canvas marks this upload as late.")
		} else if dated && !student.handin.Uploaded && g.pile.HasClones && !slices.ContainsFunc(student.work, func(w work) bool { return w.allLate }) {
			c.note("The folder has no git history, so its files were graded whatever their dates.")
		}
	}
	if errors.Is(err, gitrepo.ErrNoGit) {
		return err
	}
	if student.unreadable = err; err != nil { // it affects only this student
		student.Later = nil
		clear(student.work)
		clear(c.solutions)
	}
	for hash, solution := range c.solutions {
		if err := g.class.saved.Put(sourceKey(hash), solution); err != nil {
			return err
		}
	}
	return nil
}

func (g *grader) checkDues() error {
	for _, t := range g.tasks {
		if len(t.dues) > 1 {
			return fmt.Errorf("%s is due at one time in %q and at another in %q; grade one assignment at a time, with --assignment",
				t.ID, t.dues[0].Name, t.dues[1].Name)
		}
	}
	return nil
}

func (c collector) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.student.Notes, note) {
		c.student.Notes = append(c.student.Notes, note)
	}
}

// uploadTime returns when the student's files were handed in, or zero if that is not known.
// A time that is given without a zone is read in zone.
func (e *enrolled) uploadTime(zone *time.Location) (time.Time, error) {
	if t, err := roster.ParseTime(e.submitted, zone); err != nil || !t.IsZero() {
		return t, err
	}
	return e.handin.Time(zone), nil
}

// fromFiles takes the files as they are.
func (c collector) fromFiles() error {
	files, err := c.search(c.student.handin.Tree)
	c.listSkipped(files)
	c.noteUncounted(files)
	for i, t := range c.tasks {
		w := &c.student.work[i]
		c.take(t, w, files)
		w.latest = w.graded
	}
	return err
}
