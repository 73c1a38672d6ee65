package flat

import (
	"reflect"
	"slices"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/lower/words"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A call of a function value or through an interface finds its callee as it runs.
// If the group holds that, the host starts the call and yaegi jumps there. If not,
// the host makes the whole call. So a wrong guess costs only time.

// A guess is a routine that such a call may reach, with the site for that case.
type guess struct {
	*routine
	site *site
}

// guesses returns the members that the present instruction might call.
func (w *writer) guesses() (all []guess) {
	instr, _ := w.instr.(*ssa.Call)
	if instr == nil {
		return nil
	}
	callees := w.program.callees(call{Call: instr})
	if callees == nil && w.mayBeCalledBy(call{Call: instr}) {
		callees = []*function{w.function} // among many, a closure most likely calls itself
	}
	for _, f := range callees {
		if r := w.group.members[f]; r != nil {
			all = append(all, guess{routine: r})
		}
	}
	return all
}

// follow writes what comes after an action that has set next: to the number of a
// guess whose call it has started, or to len(guesses) if the call is over.
func (w *writer) follow(guesses []guess) {
	if guesses == nil {
		return
	}
	after := new(tree.Block)
	var ways []*tree.Block
	for i, guess := range guesses {
		guesses[i].site, ways = guess.newSite(after), append(ways, new(tree.Block))
		w.writer(ways[i]).open(guess.routine)
	}
	w.emit(w.program.dispatch(0, append(ways, after))...)
	w.out = &after.Start
}

func (w *writer) callValue(to []*tree.Var, callee *tree.Var, args []*tree.Var) {
	g, guesses := w.group, w.guesses()
	args = w.apart(args, w.params)
	w.host(func() func() {
		identity, next := address[unsafe.Pointer](g.Program, callee), address[int](g.Program, g.next)
		slowly := g.byReflection(to, g.cell(callee).Call, args)
		args, results := g.set(args...), g.set(to...)
		for _, guess := range guesses {
			guess.site.results = results
		}
		return func() {
			if c := g.recent.find(*identity); c == nil {
				slowly()
			} else if i := slices.IndexFunc(guesses, func(guess guess) bool { return guess.function == c.function }); i >= 0 {
				guesses[i].enter(guesses[i].site, args, &c.free)
				*next = i
				return
			} else {
				target := c.function.rooted
				target.prepare()
				target.in.Copy(args)
				g.callOut(target, &c.free, results)
			}
			*next = len(guesses)
		}
	})
	w.follow(guesses)
}

// A method is where a call through an interface leads for one dynamic type.
type method struct {
	*function
	guess    int           // or -1
	receiver reflect.Value // takes the value out of the interface
	args     *words.Set    // receiver and the other arguments
}

// invoke rewrites a call through an interface. op makes it for any type.
func (w *writer) invoke(to []*tree.Var, id string, op rt.Op, args []*tree.Var) {
	g, guesses := w.group, w.guesses()
	args = w.apart(args, w.params)
	w.host(func() func() {
		iface, next := address[layout.Iface](g.Program, args[0]), address[int](g.Program, g.next)
		slowly, results := g.byReflection(to, op, args), g.set(to...)
		for _, guess := range guesses {
			guess.site.results = results
		}
		methods := map[int]*method{}
		return func() {
			m, known := methods[iface.T]
			if !known {
				m = g.findMethod(iface.T, id, guesses, args[1:])
				methods[iface.T] = m
			}
			if m == nil {
				slowly()
				*next = len(guesses)
				return
			}
			m.receiver.Set(reflect.ValueOf(iface.V))
			if m.guess >= 0 {
				guesses[m.guess].enter(guesses[m.guess].site, m.args, nil)
				m.receiver.SetZero()
				*next = m.guess
				return
			}
			m.rooted.prepare()
			m.rooted.in.Copy(m.args)
			m.receiver.SetZero()
			g.callOut(m.rooted, nil, results)
			*next = len(guesses)
		}
	})
	w.follow(guesses)
}

// findMethod returns nil unless the method is a flat function.
func (p *Program) findMethod(typeID int, id string, guesses []guess, args []*tree.Var) *method {
	for t, fn := range p.table.Methods(id) {
		if f := p.functions[fn]; t.ID == typeID && f.built.Flat {
			receiver := reflect.New(f.built.Params[0].Of).Elem()
			return &method{
				function: f, guess: slices.IndexFunc(guesses, func(guess guess) bool { return guess.function == f }),
				receiver: receiver, args: words.Of(append([]reflect.Value{receiver}, p.cells(args)...)...),
			}
		}
	}
	return nil
}
