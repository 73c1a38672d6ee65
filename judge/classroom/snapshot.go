package classroom

import (
	"fmt"
	"slices"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/filetree"
	"github.com/judge/judge/judge/internal/find"
)

// A snapshot is a student's files at one time.
type snapshot struct {
	solutions map[string]judge.Solution // by level id
	surveys   map[string]survey         // for the levels that are graded
	skipped   []find.Skip
	template  []string // the paths of the template's files, which are not in skipped
}

// A survey is what a search learnt of a level, beyond its solution.
type survey struct {
	started bool           // the solution is more than a starter
	rival   judge.Solution // the next choice, if the student has two that differ
	doubt   string         // why the work may be elsewhere, if it may
}

// find finds the solutions in a tree. If one level is graded, and no file can
// be matched to a level, then the files at the top are meant for that one.
func (g *grader) find(tree filetree.Node) (*find.Found, error) {
	fsys := filetree.NewFS(tree)
	found, err := g.catalog.Find(fsys, find.Search{HandIn: true})
	if err == nil && len(g.tasks) == 1 && len(found.Solutions) == 0 && len(found.Skipped) > 0 {
		if only, err := g.catalog.Find(fsys, find.Search{HandIn: true, Level: g.tasks[0].ID}); err == nil && len(only.Solutions) > 0 {
			found = only
		}
	}
	return found, err
}

// search returns what is kept of a tree: its solutions, and the names of its other files.
func (g *grader) search(tree filetree.Node) (snapshot, error) {
	found, err := g.find(tree)
	s := snapshot{map[string]judge.Solution{}, map[string]survey{}, slices.Concat(found.Skipped, found.Others), found.Given}
	for id, files := range found.Solutions {
		s.solutions[id] = solutionOf(files)
	}
	for _, t := range g.tasks {
		f := survey{started: found.Started(t.ID), rival: solutionOf(found.Rivals[t.ID])}
		if unread, ok := found.Doubt(t.ID); ok {
			f.doubt = fmt.Sprintf("the work may be in %s, which was not judged: %s", unread.Path, unread.Reason)
		}
		s.surveys[t.ID] = f
	}
	return s, err
}

func solutionOf(files []*find.File) judge.Solution {
	solution := judge.Solution{Unreadable: find.Unreadable(files)}
	for _, file := range files {
		solution.Files = append(solution.Files, judge.File{Name: file.Path, Text: file.Text})
	}
	return solution
}

// take makes the solution in files the one that is graded for a level.
func (c collector) take(t *task, w *work, files snapshot) {
	f := files.surveys[t.ID]
	w.graded, w.rival, w.started, w.doubt = c.keep(files.solutions[t.ID]), c.keep(f.rival), f.started, f.doubt
}

// keep returns the hash of a solution, and marks it to be saved.
func (c collector) keep(solution judge.Solution) string {
	hash := hashOf(solution)
	if hash != "" {
		c.solutions[hash] = solution
	}
	return hash
}

// maxListed bounds the unmatched files that are listed for one student.
const maxListed = 200

func (c collector) listSkipped(files snapshot) {
	for _, path := range files.template {
		if len(c.student.Template) < maxListed && !slices.Contains(c.student.Template, path) {
			c.student.Template = append(c.student.Template, path)
		}
	}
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
