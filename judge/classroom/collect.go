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
	"github.com/judge/judge/judge/internal/filetree"
	"github.com/judge/judge/levels"
)

// work is what a student handed in for one level. Solutions are named by their
// hashes, and the empty hash is no solution.
type work struct {
	graded    string
	latest    string // differs from graded if it was changed after the due date
	commit    Commit
	due       time.Time
	extension *Extension
	doubt     string // why the level cannot be graded, if so

	late    []lateWork // the earliest first
	allLate bool       // graded is late too, as an upload has no earlier version
	untimed bool       // there is a late policy, and nothing says whether the work is late
}

// A snapshot is a student's files at one time.
type snapshot struct {
	solutions map[string]judge.Solution // by level id
	skipped   []judge.Skipped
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
		student.work[i].due = t.Due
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
	case student.handin.Clone != "" && dated:
		if err := g.checkDues(); err != nil {
			return err
		}
		err = c.fromHistory(ctx)
	case student.handin.Clone != "":
		if err = c.fromFiles(); err == nil {
			c.nameCommit(ctx)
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
		hash := c.keep(files.solutions[t.ID])
		c.student.work[i].graded, c.student.work[i].latest = hash, hash
	}
	return err
}

// nameCommit records the commit that is checked out, for the solutions that
// match it. With no due date, an unreadable clone does not affect the score.
func (c collector) nameCommit(ctx context.Context) {
	repo, err := gitrepo.Open(ctx, c.student.handin.Clone)
	if err != nil {
		c.note("The commit is not recorded: %v.", err)
		return
	}
	defer repo.Close()
	head, err := repo.Head()
	committed, searchErr := c.searchCommit(repo, head)
	if err := errors.Join(err, searchErr); err != nil {
		c.note("The commit is not recorded: %v.", err)
		return
	}
	for i, t := range c.tasks {
		if w := &c.student.work[i]; w.graded != hashOf(committed.solutions[t.ID]) {
			c.note("Changes that are not committed were graded.")
		} else if head != nil {
			w.commit = Commit{head.ID, head.Date}
		}
	}
}

// fromHistory takes each level from the last commit before it was due.
func (c collector) fromHistory(ctx context.Context) error {
	repo, err := gitrepo.Open(ctx, c.student.handin.Clone)
	if err != nil {
		return err
	}
	defer repo.Close()
	head, err := repo.Head()
	if err != nil {
		return err
	}
	if head == nil {
		c.note("The clone has no commits.")
		return nil
	}
	h := &history{c, repo, head, map[string]snapshot{}}
	latest, err := h.at(head)
	if err != nil {
		return err
	}
	c.noteUncounted(latest)
	for i, t := range c.tasks {
		w := &c.student.work[i]
		if err := h.onTime(t, w, t.deadline(w.due, 0)); err != nil {
			return err
		}
		if err := h.lateDays(t, w); err != nil {
			return err
		}
	}
	return nil
}

func (c collector) searchCommit(repo *gitrepo.Repo, commit *gitrepo.Commit) (snapshot, error) {
	if commit == nil {
		return snapshot{}, nil
	}
	return c.search(repo.Tree(commit))
}

// search finds the solutions in a tree. If one level is graded, and no file can
// be matched to a level, then the files at the top are meant for that one.
func (g *grader) search(tree filetree.Node) (snapshot, error) {
	level := func(id string) *levels.Level {
		level, _ := g.Course.Level(id)
		return level
	}
	fsys := filetree.NewFS(tree)
	found, err := judge.FindSolutions(fsys, g.sought, level, judge.Search{})
	if err == nil && len(g.tasks) == 1 && len(found.Solutions) == 0 && len(found.Skipped) > 0 {
		if only, err := judge.FindSolutions(fsys, g.sought, level, judge.Search{Level: g.tasks[0].ID}); err == nil && len(only.Solutions) > 0 {
			found = only
		}
	}
	if fsys.Err() != nil {
		err = fsys.Err()
	}
	return snapshot{found.Solutions, found.Skipped}, err
}

// maxListed bounds the unmatched files that are listed for one student.
const maxListed = 200

func (c collector) listSkipped(files snapshot) {
	for _, skipped := range files.skipped {
		switch {
		case slices.Contains(c.student.Unmatched, Unmatched(skipped)):
		case len(c.student.Unmatched) == maxListed:
			c.note("Only the first %d unmatched files are listed.", maxListed)
			return
		default:
			c.student.Unmatched = append(c.student.Unmatched, Unmatched(skipped))
		}
	}
}

// keep returns the hash of a solution, and marks it to be saved.
func (c collector) keep(solution judge.Solution) string {
	hash := hashOf(solution)
	if hash != "" {
		c.solutions[hash] = solution
	}
	return hash
}
