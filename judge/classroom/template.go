package classroom

import (
	"context"

	"github.com/judge/judge/judge/classroom/internal/gitrepo"
	"github.com/judge/judge/judge/internal/filetree"
	"github.com/judge/judge/judge/internal/find"
)

// templateSample is how many hand-ins are compared to find the template.
const templateSample = 25

// findTemplate compares hand-ins from all over the class, so that every shard gets the same answer.
func (g *grader) findTemplate(ctx context.Context) find.Template {
	handins := g.pile.Handins
	n := min(len(handins), templateSample)
	return find.NewTemplate(func(yield func(*find.Found) bool) {
		more := true
		sample := func(tree filetree.Node) {
			if found, err := g.find(tree); err == nil {
				more = yield(found)
			}
		}
		for i := 0; i < n && more; i++ {
			if h := handins[i*len(handins)/n]; h.Clone == "" || gitrepo.HasFiles(h.Clone) {
				sample(h.Tree)
			} else {
				atHead(ctx, h.Clone, func(repo *gitrepo.Repo, head *gitrepo.Commit) { sample(repo.Tree(head)) })
			}
		}
	})
}
