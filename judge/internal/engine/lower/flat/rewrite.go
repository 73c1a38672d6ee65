package flat

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// rewrite returns the group as a function.
func (g *group) rewrite() *tree.Func {
	start, root := new(tree.Block), g.routines[0]
	g.door = root.newSite(g.ending(start))
	root.writer(start).open(root)
	for _, r := range g.routines {
		for _, b := range r.built.Blocks {
			if len(b.SSA.Preds) != 1 {
				r.writer(r.block(b)).body(b)
			}
		}
	}
	for _, r := range g.routines {
		r.close()
	}
	locals := largeLocals(root.built)
	g.hasLocals = len(locals) > 0
	return &tree.Func{Name: g.name, Locals: locals, Blocks: []*tree.Block{start}}
}

// block returns the routine's copy of a block.
func (r *routine) block(b *tree.Block) *tree.Block {
	if r.blocks[b] == nil {
		r.blocks[b] = new(tree.Block)
	}
	return r.blocks[b]
}

// A writer rewrites statements of a routine.
type writer struct {
	*routine
	*batch
	instr ssa.Instruction // the one whose body is being rewritten, or nil
	taken int             // how many spares the present statement uses
}

func (r *routine) writer(b *tree.Block) *writer {
	return &writer{routine: r, batch: &batch{program: r.group.Program, out: &b.Start}}
}

// open writes what follows the start of a call, up to the jump into the callee.
// So its Entry shares a quick call with what comes before.
func (w *writer) open(callee *routine) {
	(&writer{routine: callee, batch: w.batch}).statements(callee.built.Entry)
	w.emit(&tree.Jump{To: callee.block(callee.built.Blocks[0])})
}

func (w *writer) body(b *tree.Block) {
	w.instr = nil
	w.statements(b.Start)
	for _, op := range b.Ops {
		w.statements(op.Before)
		w.instr = op.Instr
		w.statements(op.Body)
		w.instr = nil
		w.statements(op.After)
	}
	w.flush()
}

func (w *writer) statements(list []tree.Stmt) {
	for _, s := range list {
		switch w.taken = 0; s := s.(type) {
		case *tree.Assign:
			w.assign(s)
		case *tree.Count:
			w.count(s)
		case *tree.If:
			w.branch(s)
		case *tree.Jump:
			w.jump(s)
		case *tree.Return:
			w.statements(s.Before)
			w.leave(s.Results)
		}
	}
}

func (w *writer) branch(s *tree.If) {
	if w.testFuel(s) {
		return
	}
	branch := &tree.If{Cond: w.expr(s.Cond), Panics: s.Panics}
	w.emit(branch)
	inner := &writer{routine: w.routine, batch: &batch{program: w.program, out: &branch.Then}, instr: w.instr}
	inner.statements(s.Then)
	inner.flush()
}

// jump goes on into a block that has no other way in, so that one quick call can serve both.
func (w *writer) jump(s *tree.Jump) {
	w.statements(s.Before)
	if len(s.To.SSA.Preds) != 1 {
		w.emit(&tree.Jump{To: w.block(s.To)})
		return
	}
	if w.isEmpty() { // leave it to the printer, which knows how deep it may nest
		w.emit(&tree.Jump{To: w.block(s.To)})
		w.out = &w.block(s.To).Start
	}
	w.body(s.To)
}

func (w *writer) assign(s *tree.Assign) {
	from := tree.Bare(s.From)
	if call, ok := from.(*tree.Call); ok && areVariables(s.To) {
		w.call(w.results(s.To), call)
		return
	}
	if w.move(s) || w.literal(s) || w.sliceOperation(s) || w.mapOperation(s) {
		return
	}
	rewritten := &tree.Assign{From: w.expr(s.From)}
	for _, to := range s.To {
		rewritten.To = append(rewritten.To, w.expr(to))
	}
	w.compute(rewritten)
}

func areVariables(all []tree.Expr) bool {
	return !slices.ContainsFunc(all, func(e tree.Expr) bool {
		_, ok := e.(*tree.Var)
		return !ok
	})
}

// results renames the variables that a statement writes.
func (w *writer) results(all []tree.Expr) (list []*tree.Var) {
	for _, e := range all {
		list = append(list, w.variable(e.(*tree.Var)))
	}
	return list
}

// expr renames the variables of an expression that is left to yaegi. A call
// within one only opens or shuts a cut type, and runs none of the program.
func (w *writer) expr(e tree.Expr) tree.Expr { return tree.Replace(e, w.variable) }

func (w *writer) variable(v *tree.Var) *tree.Var {
	if renamed := w.renamed[v]; renamed != nil {
		return renamed
	}
	w.program.needValue(w.built.Body(v))
	return v
}

// A spare names a variable that holds an operand for the length of one statement.
type spare struct {
	of     reflect.Type
	number int
}

func (w *writer) spare(t reflect.Type) *tree.Var {
	key := spare{t, w.taken}
	if w.taken++; w.spares[key] == nil {
		w.spares[key] = w.declare(t)
	}
	return w.spares[key]
}

// operand returns a variable that holds the value of e, for the host to read.
func (w *writer) operand(e tree.Expr) *tree.Var {
	switch e := tree.Bare(e).(type) {
	case *tree.Var:
		if !isLarge(e.Of) { // or it may be in the frame, and a pass has added this use
			return w.variable(e)
		}
	case tree.Int:
		return w.built.Int(int(e))
	case *tree.Call:
		v := w.spare(e.Type())
		w.call([]*tree.Var{v}, e)
		return v
	}
	v := w.spare(e.Type())
	w.compute(tree.Set(v, w.expr(e)))
	return v
}

// mustHave gives up unless the variables have these types. The host copies them as
// bare memory, so a slip in the lowering would otherwise go unnoticed.
func mustHave(all []*tree.Var, types ...reflect.Type) {
	if !slices.Equal(tree.Types(all), types) {
		symbols.Unsupported("code that takes %v for %v", tree.Types(all), types)
	}
}

func (w *writer) operands(all []tree.Expr) []*tree.Var {
	list := make([]*tree.Var, len(all))
	for i, e := range all {
		list[i] = w.operand(e)
	}
	return list
}
