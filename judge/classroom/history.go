package classroom

import (
	"context"
	"time"

	"github.com/judge/judge/judge/classroom/internal/gitrepo"
)

// A history gives the solutions in a clone as of any time.
type history struct {
	collector
	repo     *gitrepo.Repo
	head     *gitrepo.Commit // nil if there are no commits
	branches []gitrepo.Branch
	files    map[string]snapshot // by commit
	size     int                 // of the solutions in files
}

// The limits of what is searched in one clone, beyond the commits on its own line that are graded.
const (
	maxSearched     = 200
	maxSearchedSize = 64 << 20
)

// A version is a level's solution at one commit.
type version struct {
	solution string // its hash; empty if there is none
	commit   Commit // zero if there was none yet
}

// openHistory opens the student's clone, whose repo the caller closes.
func (c collector) openHistory(ctx context.Context) (*history, error) {
	repo, err := gitrepo.Open(ctx, c.student.handin.Clone)
	if err != nil {
		return nil, err
	}
	h := &history{collector: c, repo: repo, branches: repo.Branches(), files: map[string]snapshot{}}
	if h.head, err = repo.Head(); err == nil && h.head == nil && len(h.branches) > 0 {
		h.head = h.branches[0].Tip
		c.note("The branch that is checked out has no commits, so %s was used.", h.branches[0].Name)
	}
	if err == nil {
		_, err = h.at(h.head)
	}
	if err != nil {
		repo.Close()
		return nil, err
	}
	return h, nil
}

// at returns the files of a commit, which may be nil. A commit is searched only once.
func (h *history) at(commit *gitrepo.Commit) (snapshot, error) {
	if commit == nil {
		return snapshot{}, nil
	}
	if files, known := h.files[commit.ID]; known {
		return files, nil
	}
	files, err := h.search(h.repo.Tree(commit))
	if err != nil {
		return files, err
	}
	for _, solution := range files.solutions {
		for _, file := range solution.Files {
			h.size += len(file.Text)
		}
	}
	h.files[commit.ID] = files
	return files, nil
}

// glance is at for a commit that a grade can do without. It gives nothing if that is damaged, or past the limits.
func (h *history) glance(commit *gitrepo.Commit) snapshot {
	if _, known := h.files[commit.ID]; !known && (len(h.files) >= maxSearched || h.size > maxSearchedSize) {
		h.note("The clone has too many branches and merges to search them all.")
		return snapshot{}
	}
	files, _ := h.at(commit)
	return files
}

// asOf returns a level's solution at the given time, and marks it to be saved. The zero time means the last commit.
func (h *history) asOf(t *task, at time.Time) (version, error) {
	past, err := h.repo.Before(h.head, at)
	if err != nil || past.Commits == nil {
		return version{}, err
	}
	commit := past.Commits[0]
	if _, err := h.at(commit); err != nil {
		return version{}, err
	}
	for _, merged := range past.Commits[1:] {
		if h.isNewer(t, merged, commit) {
			commit = merged
		}
	}
	return version{h.keep(h.files[commit.ID].solutions[t.ID]), Commit{commit.ID, commit.Date.In(at.Location())}}, nil
}

// isNewer reports whether a has work on a level that b lacks, or has changed that work since b did.
func (h *history) isNewer(t *task, a, b *gitrepo.Commit) bool {
	filesA, filesB := h.glance(a), h.glance(b)
	inA, inB := filesA.surveys[t.ID], filesB.surveys[t.ID]
	switch {
	case !inB.started:
		return inA.started || inA.doubt != "" && inB.doubt == ""
	case !inA.started || sameSolution(t, filesA, filesB):
		return false
	}
	return h.lastChange(t, a).After(h.lastChange(t, b))
}

func sameSolution(t *task, a, b snapshot) bool {
	return hashOf(a.solutions[t.ID]) == hashOf(b.solutions[t.ID])
}

// lastChange returns the date from which a commit's history has had its solution to a level.
func (h *history) lastChange(t *task, commit *gitrepo.Commit) time.Time {
	parents, _ := h.repo.Parents(commit) // where the history stops, so does the search
	for _, parent := range parents {
		if sameSolution(t, h.glance(parent), h.glance(commit)) {
			return h.lastChange(t, parent)
		}
	}
	return commit.Date
}

// onTime fills in w from the commits up to the given time, and notes what the teacher should know of them.
func (h *history) onTime(t *task, w *work, due time.Time) error {
	graded, err := h.asOf(t, due)
	if err != nil {
		return err
	}
	files := h.files[graded.commit.Hash]
	h.take(t, w, files)
	h.listSkipped(files)
	w.commit, w.latest = graded.commit, h.keep(h.files[h.head.ID].solutions[t.ID])
	if graded.commit.Hash != h.head.ID {
		h.student.Later = &Later{Commit: Commit{h.head.ID, h.head.Date.In(due.Location())}}
	}
	past, err := h.repo.Before(h.head, due)
	if err != nil {
		return err
	}
	var commit *gitrepo.Commit
	for _, c := range past.Commits {
		if c.ID == graded.commit.Hash {
			commit = c
		}
	}
	if !due.IsZero() {
		h.noteDates(t, past, commit, due)
	}
	h.checkBranches(t, w, commit, due)
	return nil
}

// noteDates says where the dates of the commits do not speak for themselves. graded may be nil.
func (h *history) noteDates(t *task, past gitrepo.Past, graded *gitrepo.Commit, due time.Time) {
	if c := past.Redated; c != nil && h.glance(c).surveys[t.ID].started && (graded == nil || !sameSolution(t, h.glance(c), h.glance(graded))) {
		h.note("Commit %s is late, but was authored on time, at %s; it may have been rebased or amended.",
			Commit{c.ID, c.Date.In(due.Location())}, formatTime(c.Authored.In(due.Location())))
	}
	if graded == nil {
		h.note("There is no commit by %s.", formatTime(due))
		return
	}
	if graded != past.Own {
		h.note("Commit %.10s is dated on time and was graded, though it was merged after the due date.", graded.ID)
	}
	if parents, _ := h.repo.Parents(graded); len(parents) > 0 && parents[0].Date.After(due) {
		h.note("Commit %.10s is dated on time, but follows one that is late.", graded.ID)
	}
}
