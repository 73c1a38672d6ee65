package flat

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
)

// Which functions a group holds decides only the speed: any other is called by way of the host.
//
// yaegi compiles a function anew for each group that holds it, and allocates its
// intermediate values whenever the group is entered. So these bound what a group
// takes in, in instructions.
const (
	mostInCycle = 3000 // of which the root is a part
	mostBesides = 600
	// smallInLibrary is the size up to which a library's function is worth a copy.
	smallInLibrary = 30
	// mostGuesses is how many possible callees of one call are worth a copy.
	mostGuesses = 4
)

// copiesOf bounds what all the groups of a program take in, so that lowering stays linear in its size.
func copiesOf(program []*function) int { return 2*sizeOf(program) + mostInCycle }

// gather takes in the root, and the functions that are likely to be called many times for each call of it.
func (g *group) gather(root *function) {
	if r := g.newRoutine(root); root.joins {
		g.members[root] = r
		g.admit(root.cycle, mostInCycle)
	}
	room := mostBesides
	recurs := root.cycle != nil || slices.ContainsFunc(root.calls, root.mayBeCalledBy)
	for i := 0; i < len(g.routines); i++ {
		caller := g.routines[i].function
		for _, c := range caller.calls {
			if !c.inLoop && caller == root && !recurs {
				continue
			}
			for _, callee := range g.callees(c) {
				if g.members[callee] == nil && callee.isWorthACopy() {
					room -= g.admit(append([]*function{callee}, callee.cycle...), room)
				}
			}
		}
	}
}

// admit takes in all of some functions or, if they need more room than there is, none. It returns the room that it used.
func (g *group) admit(all []*function, room int) (used int) {
	if sizeOf(all) > min(room, g.copiesLeft) {
		return 0
	}
	for _, f := range all {
		if g.members[f] == nil {
			g.members[f], used = g.newRoutine(f), used+f.size
		}
	}
	g.copiesLeft -= used
	return used
}

// mayBeCalledBy reports whether c calls a function value that could be f.
func (f *function) mayBeCalledBy(c call) bool {
	return f.isOperand && c.isUnknown() && !c.Common().IsInvoke() && types.Identical(f.built.SSA.Signature, c.Common().Signature())
}

// isWorthACopy leaves out a function that allocates: its frame costs little beside
// that, and a group's frame would keep what it made alive after it returns.
func (f *function) isWorthACopy() bool {
	isLibrary := f.built.InLibrary(f.built.SSA) && !symbols.IsWrapper(f.built.SSA) && len(f.built.SSA.TypeArgs()) == 0
	return f.joins && !f.allocates && (!isLibrary || f.size <= smallInLibrary)
}

// callees returns the function that a call names. If it names none, they are those
// that it might reach, unless they are too many.
func (p *Program) callees(c call) (all []*function) {
	common := c.Common()
	switch {
	case c.callee != nil:
		return []*function{c.callee}
	case !c.isUnknown():
		return nil
	case common.IsInvoke():
		for _, fn := range p.table.Methods(common.Method.Id()) {
			if f := p.functions[fn]; !f.built.InLibrary(fn) {
				all = append(all, f)
			}
		}
	default:
		if closure, ok := common.Value.(*ssa.MakeClosure); ok {
			return []*function{p.functions[closure.Fn.(*ssa.Function)]}
		}
		for _, f := range p.operands {
			if f.mayBeCalledBy(c) {
				all = append(all, f)
			}
		}
	}
	if len(all) > mostGuesses {
		return nil
	}
	return all
}
