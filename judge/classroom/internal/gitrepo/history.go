package gitrepo

import (
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	maxCommits     = 100_000
	maxCommitBytes = 64 << 10
)

// A Commit is a snapshot of a work tree. The student's own computer supplies its dates.
type Commit struct {
	ID       string
	Date     time.Time // the committer's
	Authored time.Time // the author's, which a rebase or an amendment keeps; zero if it is damaged

	tree    string
	parents []string
}

// Head returns the commit that is checked out, or nil if there is none yet.
func (r *Repo) Head() (*Commit, error) {
	head, err := r.commit("HEAD")
	if errors.Is(err, errMissing) && !r.hasHead {
		return nil, nil
	}
	return head, err
}

// A Past is what a commit's history held at some time.
type Past struct {
	// Commits are the last up to that time on each line of parents. Own is the first of them.
	Commits []*Commit
	// Own is the one that only first parents lead to, if there is one.
	Own *Commit
	// Redated is the last commit that was authored by that time, but committed after it.
	Redated *Commit
}

// Before returns the history of head as it was at the given time. The zero time is after every commit.
func (r *Repo) Before(head *Commit, at time.Time) (past Past, err error) {
	seen := map[*Commit]bool{}
	onOwnLine := true
	for stack := []*Commit{head}; len(stack) > 0; {
		commit := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; seen[commit] {
			continue
		}
		if seen[commit] = true; len(seen) > maxCommits {
			return past, fmt.Errorf("it has more than %d commits after the due date", maxCommits)
		}
		if at.IsZero() || !commit.Date.After(at) {
			if past.Commits = append(past.Commits, commit); onOwnLine {
				past.Own, onOwnLine = commit, false
			}
			continue
		}
		if past.Redated == nil && !commit.Authored.IsZero() && !commit.Authored.After(at) {
			past.Redated = commit
		}
		parents, err := r.Parents(commit)
		if errors.Is(err, errMissing) {
			return past, errors.New("its history stops short of the due date; clone it without --depth, or run: git fetch --unshallow")
		} else if err != nil {
			return past, err
		}
		slices.Reverse(parents)
		stack, onOwnLine = append(stack, parents...), onOwnLine && len(parents) > 0
	}
	return past, nil
}

// Parents returns the parents of commit, in order.
func (r *Repo) Parents(commit *Commit) (parents []*Commit, err error) {
	for _, id := range commit.parents {
		parent, err := r.commit(id)
		if err != nil {
			return nil, err
		}
		parents = append(parents, parent)
	}
	return parents, nil
}

// commit returns the same pointer for the same commit.
func (r *Repo) commit(name string) (*Commit, error) {
	if known := r.commits[name]; known != nil {
		return known, nil
	}
	id, data, err := r.object(name, "commit", maxCommitBytes)
	if err != nil || r.commits[id] != nil {
		return r.commits[id], err
	}
	commit := &Commit{ID: id}
	headers, _, _ := strings.Cut(string(data), "\n\n")
	for line := range strings.SplitSeq(headers, "\n") {
		switch key, value, _ := strings.Cut(line, " "); {
		case key == "tree" && commit.tree == "":
			commit.tree = strings.Clone(value)
		case key == "parent":
			commit.parents = append(commit.parents, strings.Clone(value))
		case key == "author" && commit.Authored.IsZero():
			commit.Authored = dateOf(value)
		case key == "committer" && commit.Date.IsZero():
			commit.Date = dateOf(value)
		}
	}
	if commit.Date.IsZero() || !isID(commit.tree) || slices.ContainsFunc(commit.parents, func(id string) bool { return !isID(id) }) {
		return nil, fmt.Errorf("the commit %s is damaged", short(id))
	}
	r.commits[id] = commit
	return commit, nil
}

// dateOf reads "NAME <EMAIL> SECONDS ZONE", and returns zero if it is damaged.
func dateOf(signature string) time.Time {
	const year10000 = 253402300800
	var seconds int64
	if _, err := fmt.Sscan(signature[strings.LastIndex(signature, ">")+1:], &seconds); err != nil || seconds < 0 || seconds >= year10000 {
		return time.Time{}
	}
	return time.Unix(seconds, 0).UTC()
}

func isID(text string) bool {
	id, err := hex.DecodeString(text)
	return err == nil && (len(id) == 20 || len(id) == 32)
}
