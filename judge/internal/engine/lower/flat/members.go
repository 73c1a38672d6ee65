package flat

import (
	"go/types"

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

// gather takes in the root, and the functions that are likely to be called many times for each call of it.
func (g *group) gather(root *function) {
	room := mostBesides
	if g.admit(root); sizeOf(root.cycle) <= mostInCycle {
		g.admit(root.cycle...)
	}
	for i := 0; i < len(g.routines); i++ {
		caller := g.routines[i].function
		for _, c := range caller.calls {
			for _, callee := range g.callees(c) {
				repeats := c.inLoop || caller != root || root.cycle != nil
				if size := max(callee.size, sizeOf(callee.cycle)); repeats && g.members[callee] == nil && size <= room && callee.isWorthACopy() {
					room -= size
					g.admit(callee)
					g.admit(callee.cycle...)
				}
			}
		}
	}
}

func (g *group) admit(all ...*function) {
	for _, f := range all {
		if g.members[f] == nil {
			g.members[f] = g.newRoutine(f)
		}
	}
}

// isWorthACopy leaves out a function that allocates: its frame costs little beside
// that, and a group's frame would keep what it made alive after it returns.
func (f *function) isWorthACopy() bool {
	isLibrary := f.InLibrary(f.SSA) && !symbols.IsWrapper(f.SSA) && len(f.SSA.TypeArgs()) == 0
	return f.Flat && !f.allocates && (!isLibrary || f.size <= smallInLibrary)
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
			if f := p.functions[fn]; !f.InLibrary(fn) {
				all = append(all, f)
			}
		}
	default:
		if closure, ok := common.Value.(*ssa.MakeClosure); ok {
			return []*function{p.functions[closure.Fn.(*ssa.Function)]}
		}
		for _, f := range p.operands {
			if hasSignature(f, common) {
				all = append(all, f)
			}
		}
	}
	if len(all) > mostGuesses {
		return nil
	}
	return all
}

func hasSignature(f *function, call *ssa.CallCommon) bool {
	return f.SSA.Signature.Recv() == nil && types.Identical(f.SSA.Signature, call.Signature())
}
