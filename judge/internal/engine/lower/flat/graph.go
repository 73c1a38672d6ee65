package flat

import (
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
)

// A function is a node of the call graph.
type function struct {
	built *build.Func
	size  int // in instructions
	calls []call
	joins bool // it can be a member of a group, and not only a root
	// cycle lists the possible members that it calls and that call it, by name and in any
	// number of steps, with itself. It is nil if the function is not recursive.
	cycle []*function
	// allocates says that it has a loop and makes something that may be large.
	allocates bool
	isOperand bool // it is among the graph's operands

	isValue bool   // see needValue
	rooted  *group // the one whose root it is; nil until that is needed
}

// A call is one in a function's body.
type call struct {
	*ssa.Call
	callee *function // nil if it is not known, or has no body
	inLoop bool
}

func (c call) isUnknown() bool {
	switch c.Call.Call.Value.(type) {
	case *ssa.Function, *ssa.Builtin:
		return false
	}
	return true
}

// A graph holds every function of a program.
type graph struct {
	functions map[*ssa.Function]*function
	ordered   []*function
	operands  []*function // those that some instruction takes as a value, or makes a closure of
}

func newGraph(funcs []*build.Func, apart bool) *graph {
	g := &graph{functions: map[*ssa.Function]*function{}}
	for _, f := range funcs {
		g.functions[f.SSA] = &function{built: f, joins: !apart && f.Flat && largeLocals(f) == nil}
		g.ordered = append(g.ordered, g.functions[f.SSA])
	}
	for _, f := range g.ordered {
		g.read(f)
	}
	g.findCycles()
	return g
}

func (g *graph) read(f *function) {
	var operands []*ssa.Value
	for op := range f.built.Ops() {
		f.size++
		operands = op.Instr.Operands(operands[:0])
		switch instr := op.Instr.(type) {
		case *ssa.Call:
			fn, _ := instr.Call.Value.(*ssa.Function)
			f.calls = append(f.calls, call{instr, g.functions[fn], f.built.InLoop[instr.Block()]})
			operands = operands[1:]
		case *ssa.MakeSlice:
			f.allocates = f.allocates || len(f.built.InLoop) > 0
		case *ssa.Alloc:
			f.allocates = f.allocates || len(f.built.InLoop) > 0 && f.built.TypeOf(instr).Open.Elem().Size() > 1<<20
		}
		for _, operand := range operands {
			if fn, ok := (*operand).(*ssa.Function); ok && g.functions[fn] != nil && !g.functions[fn].isOperand {
				g.functions[fn].isOperand, g.operands = true, append(g.operands, g.functions[fn])
			}
		}
	}
}

// findCycles is Tarjan's algorithm.
func (g *graph) findCycles() {
	const done = 1 << 30
	var stack []*function
	lowest := map[*function]int{}
	var visit func(f *function) int
	visit = func(f *function) int {
		if low, seen := lowest[f]; seen {
			return low
		}
		start := len(stack)
		stack, lowest[f] = append(stack, f), start
		for _, c := range f.calls {
			if c.callee != nil && c.callee.joins {
				lowest[f] = min(lowest[f], visit(c.callee))
			}
		}
		if lowest[f] == start {
			cycle := slices.Clone(stack[start:])
			stack = stack[:start]
			recurs := len(cycle) > 1 || slices.ContainsFunc(f.calls, func(c call) bool { return c.callee == f })
			for _, member := range cycle {
				if lowest[member] = done; recurs {
					member.cycle = cycle
				}
			}
		}
		return lowest[f]
	}
	for _, f := range g.ordered {
		visit(f)
	}
}

func sizeOf(all []*function) (sum int) {
	for _, f := range all {
		sum += f.size
	}
	return sum
}
