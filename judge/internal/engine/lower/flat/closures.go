package flat

import (
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/lower/words"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// A closure is what lies behind a function value that the host has made of a flat function.
type closure struct {
	function *function
	free     words.Stack
	identity unsafe.Pointer // the bits of the function value, if there is one
}

// recent holds the closures that were last made or called. A call of one of those
// needs no reflection. They are kept alive, so no other value has the same identity.
type recent struct {
	closures [8]*closure
	oldest   int
}

func (r *recent) find(identity unsafe.Pointer) *closure {
	for _, c := range &r.closures {
		if c != nil && c.identity == identity {
			return c
		}
	}
	return nil
}

func (r *recent) add(c *closure) {
	r.closures[r.oldest] = c
	r.oldest = (r.oldest + 1) % len(r.closures)
}

func (r *recent) clear() { *r = recent{} }

// bind stores in a variable a function value that calls f with some free variables.
func (p *Program) bind(variable reflect.Value, f *function, free words.Stack) {
	c := &closure{function: f, free: free}
	if variable.Type() == reflect.TypeFor[func(int, int) bool]() { // which sort.Slice calls many times
		*(*func(int, int) bool)(unsafe.Pointer(variable.UnsafeAddr())) = func(i, j int) bool {
			g := p.approach(c)
			g.params[0].SetInt(int64(i))
			g.params[1].SetInt(int64(j))
			g.call(&c.free)
			return g.results[0].Bool()
		}
	} else {
		variable.Set(reflect.MakeFunc(variable.Type(), p.opOf(c)))
	}
	c.identity = *(*unsafe.Pointer)(unsafe.Pointer(variable.UnsafeAddr()))
	p.recent.add(c)
}

func (p *Program) opOf(c *closure) rt.Op {
	return func(args []reflect.Value) []reflect.Value {
		g := p.approach(c)
		for i, arg := range args {
			g.params[i].Set(arg)
		}
		g.call(&c.free)
		return g.takeResults()
	}
}

// approach returns the group of a closure that is being called as a function value.
func (p *Program) approach(c *closure) *group {
	if c.identity != nil && p.recent.find(c.identity) == nil {
		p.recent.add(c)
	}
	c.function.rooted.prepare()
	return c.function.rooted
}

// takeResults hands the results to reflect or to the engine, which read them before anything else runs.
func (g *group) takeResults() []reflect.Value {
	if !g.out.HasPointers() {
		return g.results
	}
	results := rt.Copies(g.results)
	g.out.Release()
	return results
}

// valueOf returns what the name of a flat function stands for. If it has free
// variables, that is a function of those, which returns the closure.
func (p *Program) valueOf(f *function) reflect.Value {
	t := p.table.Function(f.built.SSA).Of
	if len(f.built.Free) > 0 {
		return reflect.MakeFunc(t, func(free []reflect.Value) []reflect.Value {
			result, variables := reflect.New(t.Out(0)).Elem(), newCells(tree.Types(f.built.Free))
			for i, v := range variables {
				v.Set(free[i])
			}
			p.bind(result, f, words.Of(variables...).Snapshot())
			return []reflect.Value{result}
		})
	}
	value := reflect.New(t).Elem()
	p.bind(value, f, words.Stack{})
	return reflect.ValueOf(value.Interface())
}

func (w *writer) makeClosure(to *tree.Var, f *function, free []*tree.Var) {
	p := w.program
	p.groupOf(f)
	w.host(func() func() {
		to, free := p.cell(to), p.set(free...)
		return func() { p.bind(to, f, free.Snapshot()) }
	})
}
