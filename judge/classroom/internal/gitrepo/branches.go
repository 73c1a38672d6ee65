package gitrepo

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
)

const maxBranches = 100

// A Branch is a local or a remote one.
type Branch struct {
	Name string // such as main or origin/work
	Tip  *Commit
}

// Branches returns one branch for each commit that any names, main and master first, up to a limit.
// Those that cannot be read are left out, as are all of a clone that keeps them in a reftable.
func (r *Repo) Branches() (branches []Branch) {
	short := map[string]string{}
	for ref, id := range r.refs {
		short[strings.TrimPrefix(strings.TrimPrefix(ref, "refs/heads/"), "refs/remotes/")] = id
	}
	seen := map[string]bool{}
	for _, name := range append([]string{"main", "origin/main", "master", "origin/master"}, slices.Sorted(maps.Keys(short))...) {
		if id := short[name]; id != "" && !seen[id] && len(seen) < maxBranches {
			seen[id] = true
			if tip, err := r.commit(id); err == nil {
				branches = append(branches, Branch{name, tip})
			}
		}
	}
	return branches
}

// readBranches returns the ids of the branches by their full names.
func readBranches(repo fs.FS) map[string]string {
	refs := map[string]string{}
	add := func(ref, id string) {
		if isID(id) && (strings.HasPrefix(ref, "refs/heads/") || strings.HasPrefix(ref, "refs/remotes/")) {
			refs[ref] = id
		}
	}
	for line := range strings.Lines(string(readPlain(repo, "packed-refs"))) {
		id, ref, _ := strings.Cut(strings.TrimSpace(line), " ")
		add(ref, id)
	}
	_ = fs.WalkDir(repo, "refs", func(ref string, _ fs.DirEntry, _ error) error { // what cannot be read names no branch
		add(ref, strings.TrimSpace(string(readPlain(repo, ref))))
		return nil
	})
	return refs
}
