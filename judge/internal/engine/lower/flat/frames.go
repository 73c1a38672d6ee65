package flat

import (
	"go/token"
	"iter"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// yaegi still allocates a group's intermediate values whenever the host calls it, which
// takes longer than a short case does. So while runs are short, one call of each group does
// not return. It pauses on a coroutine, and the next call sends it back to its start.
//
// Such a frame points at what it last worked on. So that this cannot add to the program's
// memory, frames are kept only until the machine first sheds, which makes a run a long one.

// A keptFrame is a call of a group that serves many of the host's.
type keptFrame struct {
	resume func() (struct{}, bool)
	pause  func(struct{}) bool
	end    func()
	user   *activation // nil while it is paused
}

// keeping is a Program's part in that.
type keeping struct {
	again *tree.Var // says whether a group that has come to its end starts over
	short bool      // the present run is, so far
	keeps bool      // so was the run before
}

// ending returns what follows the host's call of a group that begins at start.
func (g *group) ending(start *tree.Block) *tree.Block {
	pause := symbols.QuickLater(g.table, func() func() {
		again := address[int](g.Program, g.again)
		return func() {
			if f := g.kept; f != nil && f.user == g.owner && f.pause(struct{}{}) {
				*again = 1
			} else {
				*again = 0
			}
		}
	})
	return &tree.Block{Start: []tree.Stmt{pause, tree.When(g.again, token.NEQ, tree.Int(0), &tree.Jump{To: start}), &tree.Return{}}}
}

// runBody runs the group for its owner, in the kept frame if that is free.
func (g *group) runBody() {
	if !g.keeps || g.hasLocals || g.kept != nil && g.kept.user != nil {
		g.body()
		return
	}
	if g.kept == nil {
		f := new(keptFrame)
		f.resume, f.end = iter.Pull(func(pause func(struct{}) bool) {
			f.pause = pause
			g.body()
		})
		g.kept = f
	}
	g.kept.user = g.owner
	g.kept.resume()
	if g.kept.user = nil; !g.keeps {
		g.dropFrame()
	}
}

// dropFrame ends the kept frame, unless it is in use.
func (g *group) dropFrame() {
	if f := g.kept; f != nil && f.user == nil {
		g.kept = nil
		f.end()
	}
}

// shed drops what is kept only to save time.
func (p *Program) shed() {
	p.recent.clear()
	if p.short = false; p.keeps {
		p.keeps = false
		for _, g := range p.groups {
			g.dropFrame()
		}
	}
}
