package exam

import (
	"go/types"
	"slices"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/worker"
)

// readForbid refuses a name that would forbid nothing.
func (r *reader) readForbid() {
	for _, name := range r.exam.Level.Forbid {
		if isUsable(name) {
			continue
		}
		fix := "write a package such as sort or container/heap, a function such as slices.Max, or a built-in such as max"
		if pkg, _, _ := strings.Cut(name, "."); slices.Contains(worker.Offered(), pkg) {
			fix = "check its spelling against `go doc " + pkg + "`"
		} else if nearest, ok := suggest.Nearest(name, slices.Concat(worker.Offered(), types.Universe.Names())); ok {
			fix = "did you mean " + nearest + "?"
		}
		r.fail(r.exam.Level.ForbidPos, "forbid names %q, which no solution could use; %s", name, fix)
	}
}

// isUsable reports whether name is an offered package, something in one, or a built-in.
func isUsable(name string) bool {
	return slices.Contains(worker.Offered(), name) || types.Universe.Lookup(name) != nil || isOffered(name)
}

// isOffered reports whether an offered package has a name such as slices.Max.
func isOffered(name string) bool {
	pkg, member, _ := strings.Cut(name, ".")
	return member != "" && slices.ContainsFunc(worker.Offered(), func(importPath string) bool {
		return (importPath == pkg || worker.PackageName(importPath) == pkg) && slices.Contains(worker.Members(importPath), member)
	})
}
