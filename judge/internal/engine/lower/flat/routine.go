package flat

import (
	"go/token"
	"reflect"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/lower/words"
)

// A routine is a group's copy of a function.
type routine struct {
	*function
	group   *group
	renamed map[*tree.Var]*tree.Var
	own     []*tree.Var
	params  []*tree.Var
	spares  map[spare]*tree.Var
	blocks  map[*tree.Block]*tree.Block
	sites   []*site
	exit    *tree.Block // goes on at the site that next numbers

	place
	variables, parameters, free, fresh *words.Set
	results                            *words.Set // on their way to the caller
	next                               *int
}

// A place says how a routine's innermost call was made. It is zero if there is none.
type place struct {
	caller *site
	nested bool // it was made during another, whose variables are saved
}

// A site is a call of a routine.
type site struct {
	number  int
	after   *tree.Block
	results *words.Set
}

func (g *group) newRoutine(f *function) *routine {
	r := &routine{
		function: f, group: g, renamed: map[*tree.Var]*tree.Var{}, spares: map[spare]*tree.Var{},
		blocks: map[*tree.Block]*tree.Block{}, exit: new(tree.Block),
	}
	for _, v := range slices.Concat(f.built.Free, f.built.Params, f.built.Cells, f.built.Locals) {
		if !isLarge(v.Of) {
			r.renamed[v] = r.declare(v.Of)
		}
	}
	r.params = r.rename(f.built.Params)
	g.routines = append(g.routines, r)
	return r
}

func (r *routine) declare(t reflect.Type) *tree.Var {
	table := r.group.table
	v := &tree.Var{Name: "x" + strconv.Itoa(len(table.Vars)), Of: t}
	table.Vars, r.own = append(table.Vars, v), append(r.own, v)
	return v
}

func (r *routine) rename(all []*tree.Var) []*tree.Var {
	list := make([]*tree.Var, len(all))
	for i, v := range all {
		list[i] = r.renamed[v]
	}
	return list
}

func (r *routine) newSite(after *tree.Block) *site {
	if r.group.door != nil { // so this is a call within the group
		r.group.table.Machine.SharesFrames = true
	}
	r.sites = append(r.sites, &site{number: len(r.sites), after: after})
	return r.sites[len(r.sites)-1]
}

// dispatch returns statements that jump to the way which next numbers, by halving. The first has the number first.
func (p *Program) dispatch(first int, ways []*tree.Block) []tree.Stmt {
	if len(ways) == 1 {
		return []tree.Stmt{&tree.Jump{To: ways[0]}}
	}
	half := len(ways) / 2
	lower := tree.When(p.next, token.LSS, tree.Int(first+half), p.dispatch(first, ways[:half])...)
	return append([]tree.Stmt{lower}, p.dispatch(first+half, ways[half:])...)
}

// close completes the exit, once every site is known.
func (r *routine) close() {
	var ways []*tree.Block
	for _, s := range r.sites {
		ways = append(ways, s.after)
	}
	if ways != nil {
		r.exit.Start = r.group.dispatch(0, ways)
	}
}

func (r *routine) link() {
	p := r.group.Program
	r.variables, r.parameters = p.set(r.own...), p.set(r.params...)
	r.free, r.fresh = p.set(r.rename(r.built.Free)...), p.set(r.rename(r.built.Fresh())...)
	r.results, r.next = words.Of(newCells(r.built.Results)...), address[int](p, p.next)
}

// enter starts a call. args must not hold a parameter in the place of another.
func (r *routine) enter(caller *site, args *words.Set, free *words.Stack) {
	nested := r.caller != nil
	if nested {
		self := r.group.owner
		self.values.Push(r.variables)
		self.places = append(self.places, r.place)
	}
	r.place = place{caller, nested}
	r.parameters.Copy(args)
	if free != nil {
		free.Peek(r.free)
	}
	r.fresh.Zero()
}

// leave ends the innermost call. Like a frame that is dropped, it then keeps nothing alive.
func (r *routine) leave(results *words.Set) {
	caller := r.caller
	*r.next = caller.number
	if !r.nested { // so the caller is another routine
		caller.results.Copy(results)
		r.variables.Release()
		r.caller = nil
		return
	}
	r.results.Copy(results)
	self := r.group.owner
	self.values.Pop(r.variables)
	r.place = self.popPlace()
	caller.results.Copy(r.results)
	r.results.Release()
}
