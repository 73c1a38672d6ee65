package pass

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// Lines keeps the trace that a panic shows: the line that each call under way
// has reached. It must follow every pass that adds a traced call.
func Lines(f *build.Func) {
	if symbols.IsWrapper(f.SSA) {
		return
	}
	f.Entry = slices.Insert(f.Entry, 0, tree.Stmt(tree.Do(f.Support("Enter", f.Machine.Enter), tree.Int(f.Site))))
	for _, ret := range f.Returns {
		ret.Before = append(ret.Before, tree.Do(f.Support("Leave", f.Machine.Leave)))
	}
	if f.InLibrary(f.SSA) {
		return
	}
	for _, b := range f.Blocks {
		t := tracker{line: f.Line, holds: unknownSite}
		for _, op := range b.Ops {
			op.Before = t.track(op.Before, op.Site)
			op.Body = t.track(op.Body, op.Site)
			op.After = t.track(op.After, op.Site)
		}
	}
}

const unknownSite = -1

// A tracker sets the line counter only where it may hold another site.
type tracker struct {
	line  *tree.Var
	holds int
}

func (t *tracker) track(list []tree.Stmt, site int) (tracked []tree.Stmt) {
	for _, s := range list {
		switch s := s.(type) {
		case *tree.Assign:
			if isTraced(s.From) && t.holds != site {
				tracked, t.holds = append(tracked, tree.Set(t.line, tree.Int(site))), site
			}
		case *tree.If:
			inner := *t
			if s.Then = inner.track(s.Then, site); !s.Panics && inner.holds != t.holds {
				t.holds = unknownSite
			}
		}
		tracked = append(tracked, s)
	}
	return tracked
}

func isTraced(x tree.Expr) bool {
	if paren, ok := x.(*tree.Paren); ok {
		x = paren.X
	}
	call, ok := x.(*tree.Call)
	return ok && call.Traced
}
