package lower

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/host"
	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// dispatch finds the methods that can be called through an interface: those of
// a type that is put into one, with a name that is called on one.
type dispatch struct {
	boxed   []*layout.Type
	invoked map[string]bool // by types.Id
	printed map[*layout.Type]bool
	tabled  map[method]bool
}

func newDispatch() dispatch {
	d := dispatch{invoked: map[string]bool{}, printed: map[*layout.Type]bool{}, tabled: map[method]bool{}}
	for _, name := range host.Methods() {
		d.invoked[name] = true
	}
	return d
}

func (c *compiler) noteBoxed(t *layout.Type) {
	if !slices.Contains(c.boxed, t) {
		c.boxed = append(c.boxed, t)
		c.table(t, func(id string) bool { return c.invoked[id] })
		c.notePrinted(t)
	}
}

func (c *compiler) noteInvoked(fn *types.Func) {
	if !c.invoked[fn.Id()] {
		c.invoked[fn.Id()] = true
		for _, t := range c.boxed {
			c.table(t, func(id string) bool { return id == fn.Id() })
		}
	}
}

// notePrinted covers fmt, which calls the methods of a value's parts too.
func (c *compiler) notePrinted(t *layout.Type) {
	if c.printed[t] || t.Host != nil {
		return
	}
	c.printed[t] = true
	if t.Kind() != reflect.Func {
		for _, part := range layout.Parts(t.Go) {
			c.notePrinted(c.m.Types.Of(part))
		}
	}
	c.table(t, func(id string) bool { return slices.Contains([]string{"Error", "String", "GoString", "Format"}, id) })
}

// table lowers the chosen methods of t, and enters them in its method table.
func (c *compiler) table(t *layout.Type, chosen func(id string) bool) {
	if t.Host != nil || types.IsInterface(t.Go) {
		return
	}
	prog := c.main.Prog
	for selection := range prog.MethodSets.MethodSet(t.Go).Methods() {
		entry := method{receiver: t, id: selection.Obj().Id()}
		if chosen(entry.id) && !c.tabled[entry] {
			c.tabled[entry] = true
			entry.name = c.funcName(prog.MethodValue(selection))
			c.methods = append(c.methods, entry)
		}
	}
}

func (f *function) makeInterface(instr *ssa.MakeInterface) {
	t := f.typeOf(instr.X)
	f.noteBoxed(t)
	f.host(instr, rt.Box(t), instr.X)
}

func (f *function) typeAssert(instr *ssa.TypeAssert) {
	from, to := f.typeOf(instr.X), f.m.Types.Of(instr.AssertedType)
	if !instr.CommaOk || types.IsInterface(to.Go) {
		f.host(instr, f.m.Assert(from, to, instr.CommaOk), instr.X)
		return
	}
	// A type switch is a chain of these, so only the case that matches calls the host.
	result, ok := f.results(instr)[0], f.results(instr)[1]
	unbox := f.typed(f.m.Assert(from, to, false), f.repsOf(instr.X), f.resultReps(instr)[:1])
	f.emit("%s = %s.T == %d", ok, f.value(instr.X), to.ID)
	f.emit("%s = %s", result, f.zero(to.Rep))
	f.emit("if %s { %s = (%s(%s)) }", ok, result, unbox, f.value(instr.X))
}

func holdsInterface(t types.Type) bool { return layout.Holds(t, types.IsInterface) }

// compareInterfaces handles == and != where the operands' dynamic types may not
// be comparable, which yaegi would report in its own words.
func (f *function) compareInterfaces(instr *ssa.BinOp) {
	f.host(instr, f.m.Equal(f.typeOf(instr.X)), instr.X, instr.Y)
	if instr.Op == token.NEQ {
		f.emit("%[1]s = !%[1]s", f.value(instr))
	}
}
