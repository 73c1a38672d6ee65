package classroom

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/judge/judge/judge/classroom/internal/gitrepo"
)

// fromHistory takes each level from the last commit before it was due.
func (c collector) fromHistory(ctx context.Context) error {
	h, err := c.openHistory(ctx)
	if err != nil {
		return err
	}
	defer h.repo.Close()
	latest, _ := h.at(h.head) // openHistory has read it
	c.noteUncounted(latest)
	if h.head == nil {
		c.note("The clone has no commits.")
	} else {
		for i, t := range c.tasks {
			w := &c.student.work[i]
			if err := h.onTime(t, w, t.deadline(w.due, 0)); err != nil {
				return err
			}
			if err := h.lateDays(t, w); err != nil {
				return err
			}
		}
	}
	if gitrepo.HasFiles(c.student.handin.Clone) {
		return c.checkUncommitted(latest)
	}
	return nil
}

// checkUncommitted looks in the work tree for work that the last commit lacks. It has no date, so it cannot be graded.
func (c collector) checkUncommitted(latest snapshot) error {
	files, err := c.search(c.student.handin.Tree)
	for i, t := range c.tasks {
		w, found := &c.student.work[i], files.surveys[t.ID]
		if found.started && !sameSolution(t, files, latest) {
			c.note("Changes that are not committed were not graded.")
			found.doubt = files.solutions[t.ID].Files[0].Name + " is not committed, so it has no date"
		}
		if !w.started && !latest.surveys[t.ID].started && latest.surveys[t.ID].doubt == "" {
			w.doubt = cmp.Or(w.doubt, found.doubt)
		}
	}
	return err
}

// checkBranches looks for work on the branches that are not graded. It is never graded in
// place of the work at graded, which may be nil, since such a branch may be the teacher's.
func (h *history) checkBranches(t *task, w *work, graded *gitrepo.Commit, due time.Time) {
	for _, branch := range h.branches {
		past, err := h.repo.Before(branch.Tip, due)
		if branch.Tip == h.head || err != nil {
			continue
		}
		onTime := slices.ContainsFunc(past.Commits, func(c *gitrepo.Commit) bool {
			return graded == nil && h.glance(c).surveys[t.ID].started || graded != nil && h.isNewer(t, c, graded)
		})
		switch {
		case onTime && !w.started:
			w.doubt = cmp.Or(w.doubt, fmt.Sprintf("the work may be on the branch %s, which is not checked out", branch.Name))
		case onTime:
			h.note("The branch %s has newer work, but is not checked out and was not graded.", branch.Name)
		case !w.started && h.isNewer(t, branch.Tip, h.head):
			h.note("The branch %s has late work, but is not checked out and was not graded.", branch.Name)
		}
	}
}

// compareWithCommits goes with fromFiles, for a clone with no due date. It records the commit that is checked out for the
// solutions that match it, and looks for work that the files lack. An unreadable clone does not affect the score.
func (c collector) compareWithCommits(ctx context.Context) {
	h, err := c.openHistory(ctx)
	if err != nil {
		c.note("The commit is not recorded: %v.", err)
		return
	}
	defer h.repo.Close()
	committed, _ := h.at(h.head) // openHistory has read it
	for i, t := range c.tasks {
		w, found := &c.student.work[i], committed.surveys[t.ID]
		if w.graded != hashOf(committed.solutions[t.ID]) {
			c.note("Changes that are not committed were graded.")
		} else if h.head != nil {
			w.commit = Commit{h.head.ID, h.head.Date}
		}
		if !w.started && found.started {
			w.doubt = cmp.Or(w.doubt, "the last commit has work that the files that are checked out lack")
		} else if !w.started && found.doubt != "" {
			w.doubt = cmp.Or(w.doubt, found.doubt)
			c.listSkipped(committed)
		}
		h.checkBranches(t, w, h.head, time.Time{})
	}
}

// atHead calls do with a clone's last commit, if that can be read. Any fault is reported when the clone is graded.
func atHead(ctx context.Context, clone string, do func(*gitrepo.Repo, *gitrepo.Commit)) {
	repo, err := gitrepo.Open(ctx, clone)
	if err != nil {
		return
	}
	defer repo.Close()
	if head, _ := repo.Head(); head != nil {
		do(repo, head)
	}
}
