package pass

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// Steps charges a function for the blocks that it runs, and one step more for
// each call of it and each time round a loop.
//
// A subtraction in every block would be slow, so most blocks leave their steps
// owing. What is owed at the start of a block is a constant: the cost of the
// cheapest way there. A dearer way pays the difference where it joins, the end
// of a loop pays for one time round, and a return pays the rest.
//
// The fuel is tested at the end of each loop, and on entering a function that calls.
// A countedLoop gets the same results with fewer tests.
func Steps(f *build.Func) {
	if symbols.IsWrapper(f.SSA) {
		return
	}
	if slices.ContainsFunc(f.Blocks, calls) {
		f.Entry = append(f.Entry, testFuel(f, f.Site))
	}
	l := newLedger(f.Blocks)
	counted := findCountedLoops(f, l)
	due := func(from, to *tree.Block) int {
		if counted[to] != nil && l.goesBack(from, to) {
			return l.due(from, to) - counted[to].Least
		}
		return l.due(from, to)
	}
	for _, b := range f.Blocks {
		now := l.atOnce[b]
		switch len(b.Jumps) {
		case 0:
			now += l.owedAfter[b]
		case 1:
			now += due(b, b.Jumps[0].To)
		default:
			for _, jump := range b.Jumps {
				jump.Before = charge(f, jump.Before, due(b, jump.To))
			}
		}
		b.Start = charge(f, b.Start, now)
		for _, jump := range b.Jumps {
			if l.goesBack(b, jump.To) && counted[jump.To] == nil {
				jump.Before = append(jump.Before, testFuel(f, f.SiteAt(f.SSA, loopPos(b.SSA, jump.To.SSA))))
			}
		}
	}
	for _, b := range f.Blocks {
		if counted[b] != nil {
			counted[b].rewrite()
		}
	}
}

// A ledger says when the steps of each block are paid.
type ledger struct {
	position              map[*tree.Block]int
	atOnce                map[*tree.Block]int // paid at the block's start
	owedBefore, owedAfter map[*tree.Block]int
	// tangled says that a goto leads into the middle of a loop. Such a function
	// pays only for the cheapest way to each return and round each loop.
	tangled bool
}

func newLedger(blocks []*tree.Block) *ledger {
	l := &ledger{
		position: map[*tree.Block]int{}, atOnce: map[*tree.Block]int{},
		owedBefore: map[*tree.Block]int{blocks[0]: 1}, owedAfter: map[*tree.Block]int{},
	}
	for i, b := range blocks {
		l.position[b] = i
	}
	for _, b := range blocks {
		for _, jump := range b.Jumps {
			l.tangled = l.tangled || l.goesBack(b, jump.To) && !jump.To.SSA.Dominates(b.SSA)
		}
	}
	if l.tangled { // so that a recursion still uses up its fuel
		l.atOnce[blocks[0]], l.owedBefore[blocks[0]] = 1, 0
	}
	for _, b := range blocks {
		// A recursion or a panic may never come back to pay, so these blocks cannot wait.
		const costly = 64
		l.owedAfter[b] = l.owedBefore[b]
		if own := blockSteps(b.SSA); !l.tangled && (own >= costly || calls(b)) {
			l.atOnce[b] = own
		} else {
			l.owedAfter[b] += own
		}
		for _, jump := range b.Jumps {
			if owed, seen := l.owedBefore[jump.To]; !l.goesBack(b, jump.To) && (!seen || l.owedAfter[b] < owed) {
				l.owedBefore[jump.To] = l.owedAfter[b]
			}
		}
	}
	return l
}

func (l *ledger) goesBack(from, to *tree.Block) bool { return l.position[to] <= l.position[from] }

// due returns what must be paid on an edge.
func (l *ledger) due(from, to *tree.Block) int {
	difference := max(0, l.owedAfter[from]-l.owedBefore[to])
	switch {
	case l.goesBack(from, to):
		return difference + 1
	case l.tangled:
		return 0
	}
	return difference
}

func charge(f *build.Func, list []tree.Stmt, steps int) []tree.Stmt {
	if steps == 0 {
		return list
	}
	return append(list, &tree.Count{Counter: f.Fuel, By: -steps})
}

func testFuel(f *build.Func, site int) tree.Stmt {
	name, tick := "Tick", f.Machine.Tick
	if f.InLibrary(f.SSA) {
		name, tick = "TickAtomic", f.Machine.TickAtomic
	}
	return tree.When(f.Fuel, token.LSS, tree.Int(0), tree.Do(f.Support(name, tick), tree.Int(site)))
}

// loopPos finds a place in the source for a loop, whose edges have none.
func loopPos(from, header *ssa.BasicBlock) token.Pos {
	for _, instr := range slices.Concat(header.Instrs, from.Instrs) {
		if _, isPhi := instr.(*ssa.Phi); !isPhi && instr.Pos().IsValid() {
			return instr.Pos()
		}
	}
	fn := header.Parent()
	if fn.Syntax() != nil {
		for node := range ast.Preorder(fn.Syntax()) {
			if loop, ok := node.(*ast.ForStmt); ok && loop.Cond == nil {
				return loop.Pos()
			}
		}
	}
	return fn.Pos()
}
