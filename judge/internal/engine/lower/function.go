package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A function is one SSA function on its way to core Go.
type function struct {
	*compiler
	folding
	registers
	fn     *ssa.Function
	blocks []*ssa.BasicBlock // those that can be reached, each before its forward successors
	costs  costs
	fixed  map[ssa.Value]string // parameters, free variables, and variables with an address
	locals []string             // their declarations, where they need one
	defers bool
	// guarded says that a deferred call may recover from a panic of this function.
	guarded bool
	lines   []string
	tracked int // the site that the program's line counter is known to hold
}

func (c *compiler) function(fn *ssa.Function) string {
	f := &function{compiler: c, fn: fn, blocks: reversePostorder(fn), fixed: map[ssa.Value]string{}}
	c.at = c.site(fn, fn.Pos())
	c.order.apply(f.blocks)
	f.defers = defers(f.blocks)
	f.guarded = f.defers && c.Recovers
	f.costs = measure(f.blocks)
	params, free := parameters(f, "p", fn.Params), parameters(f, "v", fn.FreeVars)
	f.nameVariables()
	f.fold()
	f.allocateRegisters()

	f.enter()
	if f.defers {
		f.deferringBody()
	} else {
		f.body()
	}
	results := f.reps(fn.Signature.Results())
	text := fmt.Sprintf("(%s) (%s) {\n%s\n}", params, f.spellAll(results), strings.Join(f.lines, "\n"))
	if len(fn.FreeVars) == 0 {
		return fmt.Sprintf("\nfunc %s%s\n", c.funcName(fn), text)
	}
	// A closure is made by a function of its free variables, which it only reads.
	return fmt.Sprintf("\nfunc %s(%s) %s { return func%s }\n", c.funcName(fn), free, c.spell(c.funcType(fn)), text)
}

func parameters[V ssa.Value](f *function, prefix string, all []V) string {
	list := make([]string, len(all))
	for i, v := range all {
		f.fixed[v] = fmt.Sprint(prefix, i)
		list[i] = f.fixed[v] + " " + f.spell(f.typeOf(v).Rep)
	}
	return strings.Join(list, ", ")
}

func (f *function) spellAll(all []reflect.Type) string {
	names := make([]string, len(all))
	for i, t := range all {
		names[i] = f.spell(t)
	}
	return strings.Join(names, ", ")
}

func reversePostorder(fn *ssa.Function) []*ssa.BasicBlock {
	var order []*ssa.BasicBlock
	seen := make([]bool, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(b *ssa.BasicBlock) {
		if !seen[b.Index] {
			seen[b.Index] = true
			for _, next := range b.Succs {
				visit(next)
			}
			order = append(order, b)
		}
	}
	visit(fn.Blocks[0])
	slices.Reverse(order)
	return order
}

func (f *function) emit(format string, args ...any) {
	f.lines = append(f.lines, fmt.Sprintf(format, args...))
}

// enter and leave keep the counters of steps, depth and line.
func (f *function) enter() {
	if isWrapper(f.fn) {
		return
	}
	if f.m.Checked {
		f.emit("%s(%d)", f.support("Enter", f.m.Enter), f.at)
	}
	if f.costs.frame == 0 { // it calls nothing, so the test can wait for a loop or a caller
		f.emit("fuel -= %d", f.costs.entry)
		return
	}
	f.emit("depth += %d", f.frameCost())
	f.spend(f.costs.entry, f.at)
}

func (f *function) leave() {
	if isWrapper(f.fn) {
		return
	}
	if f.costs.frame > 0 {
		f.emit("depth -= %d", f.frameCost())
	}
	if f.m.Checked {
		f.emit("%s()", f.support("Leave", f.m.Leave))
	}
}

func (f *function) frameCost() int {
	if f.guarded {
		return f.costs.frame + threadBytes
	}
	return f.costs.frame
}

func (f *function) spend(steps, site int) {
	tick := f.support("Tick", f.m.Tick)
	if f.inLibrary(f.fn) {
		tick = f.support("TickAtomic", f.m.TickAtomic)
	}
	f.emit("fuel -= %d", steps)
	f.emit("if fuel < 0 { %s(%d) }", tick, site)
}

// body emits the blocks. It jumps over the declarations: yaegi has made the
// variables with the frame, and would only make them again.
func (f *function) body() {
	f.emit("goto B0")
	declarations := len(f.lines)
	for i, b := range f.blocks {
		var next *ssa.BasicBlock
		if i+1 < len(f.blocks) {
			next = f.blocks[i+1]
		}
		f.emit("B%d:", b.Index)
		f.tracked = -1
		if i == 0 && f.defers {
			f.openDefers()
		}
		for _, instr := range b.Instrs {
			if site := f.site(f.fn, instr.Pos()); site != 0 {
				f.at = site
			}
			if f.dropped[instr] {
				continue
			}
			if f.check(instr); !f.folded[instr] {
				f.instruction(instr, next)
			}
		}
	}
	f.lines = slices.Insert(f.lines, declarations, append(f.locals, f.registerDeclarations()...)...)
}

// track brings a checked program's line counter up to date.
func (f *function) track() {
	if f.m.Checked && f.tracked != f.at && !f.inLibrary(f.fn) {
		f.tracked = f.at
		f.emit("line = %d", f.at)
	}
}

// jump emits the edge from one block to another, unless that is next anyway.
func (f *function) jump(from, to, next *ssa.BasicBlock) {
	f.movePhis(from, to)
	if steps, isLoop := f.costs.loops[edge{from, to}]; isLoop {
		f.spend(steps, f.site(f.fn, f.loopPos(from, to)))
	}
	if to != next || strings.HasSuffix(f.lines[len(f.lines)-1], ":") {
		f.emit("goto B%d", to.Index)
	}
}

// loopPos finds a place in the source for a loop, whose edges have none.
func (f *function) loopPos(from, header *ssa.BasicBlock) token.Pos {
	for _, instr := range slices.Concat(header.Instrs, from.Instrs) {
		if _, isPhi := instr.(*ssa.Phi); !isPhi && instr.Pos().IsValid() {
			return instr.Pos()
		}
	}
	if f.fn.Syntax() != nil {
		for node := range ast.Preorder(f.fn.Syntax()) {
			if loop, ok := node.(*ast.ForStmt); ok && loop.Cond == nil {
				return loop.Pos()
			}
		}
	}
	return f.fn.Pos()
}

func (f *function) branch(instr *ssa.If, next *ssa.BasicBlock) {
	b := instr.Block()
	f.emit("if %s {", f.value(instr.Cond))
	f.jump(b, b.Succs[0], nil)
	f.emit("}")
	f.jump(b, b.Succs[1], next)
}

func (f *function) ret(results []string) {
	// A return that two jumps reach directly sends yaegi into endless recursion.
	if strings.HasSuffix(f.lines[len(f.lines)-1], ":") && len(results) == 0 {
		f.emit("fuel += 0")
	}
	f.emit("return %s", strings.Join(results, ", "))
}
