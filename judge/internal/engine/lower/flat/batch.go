package flat

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// An action is work for the host. It is called once, when the program is linked
// and the group compiled, and returns the function that does the work.
type action func() func()

// A batch writes statements, and joins the actions between two of them into one quick call.
//
// Either side can count, test the fuel and copy a variable. That goes to the host
// if there is a quick call anyway, or if yaegi would take longer than one.
type batch struct {
	program *Program
	out     *[]tree.Stmt
	actions []action
	instead []tree.Stmt // what yaegi would run in the place of actions
	cost    int         // of instead, in yaegi's nodes
	// counts wait for the next action, branch or jump. Until then nothing reads a
	// counter: if yaegi panics meanwhile, the run is thrown away and repeated.
	counts []tree.Count
}

// quickCost is the cost from which a quick call takes less time.
const quickCost = 3

// host adds what only the host can do.
func (b *batch) host(a action) {
	b.settle()
	b.either(a, nil, quickCost)
}

func (b *batch) either(a action, instead tree.Stmt, cost int) {
	b.actions, b.instead, b.cost = append(b.actions, a), append(b.instead, instead), b.cost+cost
}

func (b *batch) count(s *tree.Count) {
	by := b.takeCount(s.Counter) + s.By
	b.counts = append(b.counts, tree.Count{Counter: s.Counter, By: by})
}

// takeCount removes what waits to be added to a counter, and returns it.
func (b *batch) takeCount(counter *tree.Var) (by int) {
	if i := slices.IndexFunc(b.counts, func(c tree.Count) bool { return c.Counter == counter }); i >= 0 {
		by = b.counts[i].By
		b.counts = slices.Delete(b.counts, i, i+1)
	}
	return by
}

// settle turns the counts that wait into actions.
func (b *batch) settle() {
	counts := b.counts
	b.counts = nil
	for _, c := range counts {
		b.either(func() func() {
			counter, by := address[int](b.program, c.Counter), c.By
			return func() { *counter += by }
		}, &c, 1)
	}
}

// compute adds an assignment that yaegi does.
func (b *batch) compute(s *tree.Assign) {
	if b.cost >= quickCost {
		b.settle()
	}
	b.writeActions()
	*b.out = append(*b.out, s)
}

// emit adds a branch or a jump.
func (b *batch) emit(all ...tree.Stmt) {
	b.flush()
	*b.out = append(*b.out, all...)
}

func (b *batch) flush() {
	b.settle()
	b.writeActions()
}

func (b *batch) isEmpty() bool { return len(b.actions)+len(b.counts) == 0 }

func (b *batch) writeActions() {
	if actions := b.actions; b.cost >= quickCost {
		*b.out = append(*b.out, symbols.QuickLater(b.program.table, func() func() { return sequence(actions) }))
	} else {
		*b.out = append(*b.out, b.instead...)
	}
	b.actions, b.instead, b.cost = nil, nil, 0
}

func sequence(actions []action) func() {
	var all []func()
	for _, a := range actions {
		all = append(all, a())
	}
	if len(all) == 1 {
		return all[0]
	}
	return func() {
		for _, do := range all {
			do()
		}
	}
}

// move rewrites the copying of one variable to another.
func (w *writer) move(s *tree.Assign) bool {
	switch tree.Bare(s.From).(type) {
	case *tree.Var, tree.Int:
	default:
		return false
	}
	if !areVariables(s.To) || isLarge(s.To[0].Type()) {
		return false
	}
	w.copyVariable(w.results(s.To)[0], w.operand(s.From))
	return true
}

func (w *writer) copyVariable(to, from *tree.Var) {
	mustHave([]*tree.Var{from}, to.Of)
	p := w.program
	w.either(func() func() {
		if to.Of.Kind() == reflect.Int {
			to, from := address[int](p, to), address[int](p, from)
			return func() { *to = *from }
		}
		to, from := p.set(to), p.set(from)
		return func() { to.Copy(from) }
	}, tree.Set(to, from), 2)
}

// testFuel rewrites the test that the pass Steps adds, if s is that.
func (w *writer) testFuel(s *tree.If) bool {
	if test, ok := s.Cond.(*tree.Binary); !ok || test.X != w.built.Fuel || test.Op != token.LSS {
		return false
	}
	call, p := s.Then[0].(*tree.Assign).From.(*tree.Call), w.program
	native, _ := w.built.Native(call.Func.(*tree.Var))
	tick, site, g := native.Func.Interface().(func(int)), int(call.Args[0].(tree.Int)), w.group
	by := w.takeCount(w.built.Fuel)
	w.host(func() func() {
		fuel := address[int](p, p.table.Fuel)
		return func() {
			if *fuel += by; *fuel < 0 {
				self := g.owner
				tick(site)
				g.resume(self)
			}
		}
	})
	return true
}
