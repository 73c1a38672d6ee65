package flat

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/lower/words"
)

// call rewrites any call. to has been renamed.
func (w *writer) call(to []*tree.Var, call *tree.Call) {
	name, _ := call.Func.(*tree.Var)
	if native, ok := w.built.Native(name); ok {
		w.callNative(to, native, call)
		return
	}
	callee, g := w.program.functions[w.built.Body(name)], w.group
	if callee == nil {
		name = w.operand(call.Func)
	}
	args := w.operands(call.Args)
	mustHave(args, slices.Collect(name.Of.Ins())...)
	mustHave(to, slices.Collect(name.Of.Outs())...)
	switch {
	case callee == nil:
		w.callValue(to, name, args)
	case !callee.built.Flat:
		w.host(func() func() { return g.byReflection(to, g.compiled[callee.built.Name].Call, args) })
	case len(callee.built.Free) > 0:
		w.makeClosure(to[0], callee, args)
	case g.members[callee] != nil:
		w.callMember(to, g.members[callee], args)
	default:
		target := g.groupOf(callee)
		w.host(func() func() {
			args, results := g.set(args...), g.set(to...)
			return func() {
				target.prepare()
				target.in.Copy(args)
				g.callOut(target, nil, results)
			}
		})
	}
}

// callOut calls a group, which may be g itself, whose arguments are in place.
func (g *group) callOut(target *group, free *words.Stack, results *words.Set) {
	self := g.owner
	target.call(free)
	g.resume(self)
	results.Copy(target.out)
	target.out.Release()
}

func (w *writer) callMember(to []*tree.Var, callee *routine, args []*tree.Var) {
	p, after := w.program, new(tree.Block)
	args, site := w.apart(args, callee.params), callee.newSite(after)
	w.host(func() func() {
		args := p.set(args...)
		site.results = p.set(to...)
		return func() { callee.enter(site, args, nil) }
	})
	w.open(callee)
	w.out = &after.Start
}

// apart copies each argument that is itself another of the callee's parameters, as in gcd(b, a%b).
func (w *writer) apart(args, params []*tree.Var) []*tree.Var {
	args = slices.Clone(args)
	for i, arg := range args {
		if at := slices.Index(params, arg); at >= 0 && at != i {
			args[i] = w.spare(arg.Of)
			w.copyVariable(args[i], arg)
		}
	}
	return args
}

// leave rewrites a return.
func (w *writer) leave(results []tree.Expr) {
	r, values := w.routine, w.operands(results)
	mustHave(values, r.built.Results...)
	w.host(func() func() {
		values := r.group.set(values...)
		return func() { r.leave(values) }
	})
	w.emit(&tree.Jump{To: r.exit})
}
