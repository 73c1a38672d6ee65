package flat

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/lower/words"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A group is one function of yaegi's. The host enters it to call its first routine.
//
// It has one set of variables, but may be entered again before it has returned:
// by a callback, a deferred call or another goroutine. All of those happen
// only within a call of the host. So the variables have an owner. Whoever enters
// saves them for that owner, and after each call of the host that may have run the
// program, the caller takes them back. An activation that a panic or a stop has
// abandoned simply never does.
type group struct {
	*Program
	name      string
	source    string
	routines  []*routine
	members   map[*function]*routine
	door      *site // the host's call of the first routine
	weight    int   // how many more bytes that takes than a framed call does, roughly
	hasLocals bool  // some variables are in its frame

	body  func()     // nil until it is compiled
	kept  *keptFrame // or nil
	owner *activation
	idle  []*activation
	// The arguments and results of the host's call pass through these.
	params, results []reflect.Value
	in, out         *words.Set
}

// An activation is one call of a group that is under way.
type activation struct {
	// values and places hold the calls of each routine but its innermost. While the
	// activation is not the owner, they hold the innermost too.
	values words.Stack
	places []place
}

func (p *Program) groupOf(f *function) *group {
	if f.rooted == nil {
		f.rooted = &group{Program: p, name: "G" + strconv.Itoa(len(p.groups)), members: map[*function]*routine{}}
		p.groups = append(p.groups, f.rooted)
		f.rooted.gather(f)
	}
	return f.rooted
}

// prepare compiles the group when it is first called. Much of a program, and most of a library, never is.
func (g *group) prepare() {
	if g.body != nil {
		return
	}
	if err := g.compile(); err != nil {
		g.table.Machine.Abort(rt.Broken, "the interpreter refused the compiled solution: %v", err)
	}
}

func (g *group) compile() error {
	body, err := g.eval(g.source, g.name)
	if err != nil {
		return err
	}
	root := g.routines[0]
	g.params, g.results = newCells(tree.Types(root.params)), newCells(root.built.Results)
	g.in, g.out = words.Of(g.params...), words.Of(g.results...)
	g.door.results = g.out
	for _, r := range g.routines {
		r.link()
	}
	const stackBytes, bytesPerInstruction = 1 << 10, 16
	g.weight = stackBytes
	for _, r := range g.routines[1:] {
		g.weight += r.size * bytesPerInstruction
	}
	g.body = body.Interface().(func())
	return nil
}

// call runs the first routine on the arguments in g.in, and leaves its results in
// g.out. free holds its free variables, and may be nil if it has none.
func (g *group) call(free *words.Stack) {
	if g.owner != nil {
		g.suspend()
	}
	var self *activation
	if last := len(g.idle) - 1; last >= 0 {
		self, g.idle[last], g.idle = g.idle[last], nil, g.idle[:last]
	} else {
		self = new(activation)
	}
	g.owner = self
	g.routines[0].enter(g.door, g.in, free)
	g.in.Release()
	g.table.Machine.Carry(g.weight)
	g.runBody()
	g.table.Machine.Carry(-g.weight)
	g.owner = nil
	const mostIdle, mostRoom = 32, 8 << 10
	if len(g.idle) < mostIdle && self.values.Room() <= mostRoom && cap(self.places) <= mostRoom {
		g.idle = append(g.idle, self)
	}
}

// suspend saves the variables for their owner, and leaves every routine at rest.
func (g *group) suspend() {
	for _, r := range g.routines {
		if g.owner.places = append(g.owner.places, r.place); r.caller != nil {
			g.owner.values.Push(r.variables)
			r.variables.Release()
		}
		r.place = place{}
	}
}

// resume must follow whatever may have run the program, before any variable is used.
// self is the owner that the group had before that.
func (g *group) resume(self *activation) {
	if g.owner != self {
		g.takeBack(self)
	}
}

func (g *group) takeBack(self *activation) {
	if g.owner != nil {
		g.suspend()
	}
	g.owner = self
	for _, r := range slices.Backward(g.routines) {
		if r.place = self.popPlace(); r.caller != nil {
			self.values.Pop(r.variables)
		}
	}
}

func (a *activation) popPlace() place {
	last := len(a.places) - 1
	top := a.places[last]
	a.places = a.places[:last]
	return top
}

func (g *group) reset() {
	if g.kept != nil && g.kept.user != nil { // it has ended with its thread
		g.kept = nil
	}
	if g.owner != nil {
		g.suspend()
		g.owner = nil
	}
}
