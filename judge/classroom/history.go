package classroom

import (
	"time"

	"github.com/judge/judge/judge/classroom/internal/gitrepo"
)

// A history gives the solutions in a clone as of any time.
type history struct {
	collector
	repo  *gitrepo.Repo
	head  *gitrepo.Commit
	files map[string]snapshot // by commit
}

// A version is a level's solution at one commit.
type version struct {
	solution string // its hash; empty if there is none
	commit   Commit // zero if there was none yet
}

// asOf returns a level's solution at the given time, and marks it to be saved.
// The zero time means the last commit. A commit is searched only once.
func (h *history) asOf(t *task, at time.Time) (version, error) {
	commit := h.head
	if !at.IsZero() {
		var err error
		if commit, err = h.repo.Before(h.head, at); err != nil || commit == nil {
			return version{}, err
		}
	}
	files, err := h.at(commit)
	return version{h.keep(files.solutions[t.ID]), Commit{commit.ID, commit.Date.In(at.Location())}}, err
}

func (h *history) at(commit *gitrepo.Commit) (files snapshot, err error) {
	files, known := h.files[commit.ID]
	if !known {
		files, err = h.search(h.repo.Tree(commit))
		h.files[commit.ID] = files
	}
	return files, err
}

// onTime fills in w from the commits up to the given time, and notes what the teacher should know of them.
func (h *history) onTime(t *task, w *work, due time.Time) error {
	graded, err := h.asOf(t, due)
	if err != nil {
		return err
	}
	w.commit, w.graded, w.latest = graded.commit, graded.solution, h.keep(h.files[h.head.ID].solutions[t.ID])
	h.listSkipped(h.files[graded.commit.Hash])
	if graded.commit.Hash != h.head.ID {
		h.student.Later = &Later{Commit: Commit{h.head.ID, h.head.Date.In(due.Location())}}
	}
	if due.IsZero() {
		return nil
	}
	if commit, _ := h.repo.Before(h.head, due); commit == nil {
		h.note("There is no commit by %s.", formatTime(due))
	} else if parent, _ := h.repo.Parent(commit); parent != nil && parent.Date.After(due) {
		h.note("Commit %.10s is dated on time, but follows one that is late.", commit.ID)
	}
	return nil
}
