package pass

import (
	"go/token"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A countedLoop is one such as for i := a; i < n; i += k, with no call or other loop in it.
// It pays for its rounds, and tests the fuel, only when its own condition fails.
//
// For that, n is replaced by a limit that allows only as many rounds as the fuel is
// sure to last for, and at least one. So each test that is left out would have found
// fuel, and the last is made with the same fuel as without this. Nothing else
// in the loop reads the fuel. The counter tells how many rounds there were.
type countedLoop struct {
	*build.Func
	head   *tree.Block
	blocks []*tree.Block
	entry  *tree.Jump
	test   *ssa.BinOp
	phi    *ssa.Phi
	// counter is what the test compares: phi, or in a loop over a slice, phi + 1.
	counter, stride ssa.Value
	rt.Loop
	site int
}

// findCountedLoops returns them by their heads. Only the quick form has any,
// since it can leave a strange counter to the checked form.
func findCountedLoops(f *build.Func, l *ledger) map[*tree.Block]*countedLoop {
	if !f.Flat || f.KeepsReads() || l.tangled || len(f.InLoop) == 0 {
		return nil
	}
	bySSA, loops := map[*ssa.BasicBlock]*tree.Block{}, map[*tree.Block]*countedLoop{}
	for _, b := range f.Blocks {
		bySSA[b.SSA] = b
	}
	for _, head := range f.Blocks {
		loop := &countedLoop{Func: f, head: head}
		if loop.readHead() && loop.readBody(l, bySSA) && loop.readCounter() && loop.hasFixedBound() {
			loops[head] = loop
		}
	}
	return loops
}

func (c *countedLoop) readHead() bool {
	head := c.head.SSA
	branch, ok := head.Instrs[len(head.Instrs)-1].(*ssa.If)
	if !ok || !slices.ContainsFunc(head.Preds, head.Dominates) {
		return false
	}
	c.test, ok = branch.Cond.(*ssa.BinOp)
	if !ok || !c.IsFolded(c.test) || c.TypeOf(c.test.X).Rep != reflect.TypeFor[int]() {
		return false
	}
	c.counter = c.test.X
	c.Down, c.Inclusive = c.test.Op == token.GTR || c.test.Op == token.GEQ, c.test.Op == token.LEQ || c.test.Op == token.GEQ
	return c.test.Op != token.EQL && c.test.Op != token.NEQ
}

// readBody finds the loop's blocks and edges, and what a round costs.
func (c *countedLoop) readBody(l *ledger, bySSA map[*ssa.BasicBlock]*tree.Block) bool {
	c.blocks, c.Most = []*tree.Block{c.head}, 1
	for i := 0; i < len(c.blocks); i++ {
		b := c.blocks[i]
		const longest = 200 // beside so many blocks, one test costs nothing
		if c.Most += blockSteps(b.SSA); i > longest || callsHost(b) {
			return false
		}
		for _, pred := range b.SSA.Preds {
			from := bySSA[pred]
			switch back := l.goesBack(from, b); {
			case b == c.head && !back:
				if c.entry != nil {
					return false
				}
				c.entry = from.Jumps[slices.Index(pred.Succs, b.SSA)]
				continue
			case b == c.head:
				if !c.readBackEdge(l, from) {
					return false
				}
			case back:
				return false
			}
			if !slices.Contains(c.blocks, from) {
				c.blocks = append(c.blocks, from)
			}
		}
	}
	return l.atOnce[c.head] == 0 && slices.Contains(c.blocks, c.head.Jumps[0].To) && !slices.Contains(c.blocks, c.head.Jumps[1].To)
}

// readBackEdge fails if the edges would not all name the same line when the steps run out.
func (c *countedLoop) readBackEdge(l *ledger, from *tree.Block) bool {
	due, site := l.due(from, c.head), c.SiteAt(c.SSA, loopPos(from.SSA, c.head.SSA))
	if c.Least == 0 {
		c.Least, c.site = due, site
	}
	c.Least = min(c.Least, due)
	return site == c.site
}

// callsHost reports whether a block has a call of any kind, which might charge steps or look at them.
func callsHost(b *tree.Block) bool {
	return slices.ContainsFunc(b.Ops, func(op *tree.Op) bool {
		return slices.ContainsFunc(op.Body, func(s tree.Stmt) bool {
			assign, ok := s.(*tree.Assign)
			if ok {
				_, ok = tree.Bare(assign.From).(*tree.Call)
			}
			return ok
		})
	})
}

// readCounter checks that each round moves the counter by the same stride, and
// that the counter is still in its register wherever the loop can be left.
func (c *countedLoop) readCounter() bool {
	step, inHead := c.counter.(*ssa.BinOp)
	if inHead {
		c.phi, _ = step.X.(*ssa.Phi)
	} else {
		c.phi, _ = c.counter.(*ssa.Phi)
	}
	if c.phi == nil || c.phi.Block() != c.head.SSA {
		return false
	}
	for i, incoming := range c.phi.Edges {
		pred := c.head.SSA.Preds[i]
		if !c.head.SSA.Dominates(pred) {
			continue
		}
		if step == nil {
			step, _ = incoming.(*ssa.BinOp)
		}
		if step == nil || incoming != step || !inHead && (step.Block() != pred || len(pred.Succs) > 1) {
			return false
		}
	}
	c.stride = step.Y
	return step.X == c.phi && c.isOutside(c.stride) && (step.Op == token.ADD && !c.Down || step.Op == token.SUB && c.Down) &&
		(!inHead || step.Block() == c.head.SSA && step.Op == token.ADD)
}

func (c *countedLoop) isOutside(v ssa.Value) bool {
	instr, ok := v.(ssa.Instruction)
	return !ok || !c.head.SSA.Dominates(instr.Block())
}

// hasFixedBound reports whether the head does nothing but count and test, against a bound that never changes.
func (c *countedLoop) hasFixedBound() bool {
	parts := 0
	var isFixed func(v ssa.Value) bool
	isFixed = func(v ssa.Value) bool {
		if c.isOutside(v) {
			return true
		}
		switch parts++; v := v.(type) {
		case *ssa.BinOp:
			return c.IsFolded(v) && isFixed(v.X) && isFixed(v.Y)
		case *ssa.Call: // which is folded only if it is the length of a slice or a string
			return c.IsFolded(v) && isFixed(v.Call.Args[0])
		}
		return false
	}
	if !isFixed(c.test.Y) {
		return false
	}
	for _, instr := range c.head.SSA.Instrs[:len(c.head.SSA.Instrs)-1] {
		if _, isPhi := instr.(*ssa.Phi); !isPhi && instr != c.test && any(instr) != c.counter {
			parts--
		}
	}
	return parts == 0
}

// rewrite adds the planning and the paying. It must follow every other charge of the function.
func (c *countedLoop) rewrite() {
	integer := reflect.TypeFor[int]()
	from, limit := c.Local(integer), c.Local(integer)
	counter, stride, phi := c.Value(c.counter), c.Value(c.stride), c.Value(c.phi)
	plan := tree.Set(limit, &tree.Call{Func: c.Helper(c.Machine.PlanRounds(c.Loop)), Args: []tree.Expr{from, c.Value(c.test.Y), stride}})
	pay := tree.Do(c.Helper(c.Machine.PayRounds(c.Loop)), from, counter, stride)

	start, again := tree.Set(from, phi), []tree.Stmt{tree.Set(from, counter), plan}
	if c.counter != c.phi { // the head will move the counter on
		start.From = &tree.Binary{X: phi, Op: token.ADD, Y: stride}
		again = append(again, tree.Set(phi, &tree.Binary{X: counter, Op: token.SUB, Y: stride}))
	}
	c.entry.Before = append(c.entry.Before, start, plan)

	branch := c.head.Ops[len(c.head.Ops)-1].Body[0].(*tree.If)
	goesOn := &tree.If{Cond: branch.Cond, Then: append(again, &tree.Jump{To: c.head})}
	branch.Cond = &tree.Binary{X: counter, Op: c.test.Op, Y: limit}
	for _, b := range c.blocks {
		for _, jump := range b.Jumps {
			switch {
			case slices.Contains(c.blocks, jump.To):
			case b == c.head:
				jump.Before = slices.Insert(jump.Before, 0, tree.Stmt(tree.When(counter, token.NEQ, from, pay, testFuel(c.Func, c.site), goesOn)))
			default:
				jump.Before = slices.Insert(jump.Before, 0, tree.Stmt(pay))
			}
		}
	}
}
