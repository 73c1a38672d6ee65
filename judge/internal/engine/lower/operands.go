package lower

import (
	"reflect"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// value is an expression for v, in its Rep.
func (f *function) value(v ssa.Value) string {
	if f.hasPlace(v) {
		return f.shut(f.typeOf(v), "&"+f.place(v))
	}
	switch v := v.(type) {
	case *ssa.Const:
		return f.constant(v)
	case *ssa.Function:
		return f.funcValue(v, f.typeOf(v).Rep, f.typeOf(v).Closed)
	}
	if f.isFoldedValue(v) {
		return f.expression(v)
	}
	if name := f.fixed[v]; name != "" {
		return name
	}
	return registerName(f.tempOf(v).register)
}

func (f *function) values(all []ssa.Value) []string {
	list := make([]string, len(all))
	for i, v := range all {
		list[i] = f.value(v)
	}
	return list
}

func (f *function) repsOf(all ...ssa.Value) []reflect.Type {
	list := make([]reflect.Type, len(all))
	for i, v := range all {
		list[i] = f.typeOf(v).Rep
	}
	return list
}

// open is an expression for v that can be indexed, followed or called.
func (f *function) open(v ssa.Value) string {
	t := f.typeOf(v)
	switch {
	case !t.IsCut():
		return f.value(v)
	case t.Kind() == reflect.Pointer:
		return "(" + f.spell(t.Open) + ")(" + f.value(v) + ")"
	}
	return "(" + f.typed(rt.Open(t), []reflect.Type{t.Rep}, []reflect.Type{t.Open}) + "(" + f.value(v) + "))"
}

// shut turns an expression of t.Open into one of t.Rep.
func (f *function) shut(t *layout.Type, expression string) string {
	switch {
	case !t.IsCut():
		return expression
	case t.Kind() == reflect.Pointer:
		return f.spell(t.Rep) + "(" + expression + ")"
	}
	return f.typed(rt.Shut(t), []reflect.Type{t.Open}, []reflect.Type{t.Rep}) + "(" + expression + ")"
}

// hasPlace reports whether an address is known as a variable, or a part of one,
// rather than held in a pointer.
func (f *function) hasPlace(address ssa.Value) bool {
	switch address.(type) {
	case *ssa.Global:
		return true
	case *ssa.Alloc:
		return strings.HasPrefix(f.fixed[address], "a")
	}
	return isAddress(address) && f.isFoldedValue(address)
}

// place is an expression for the variable at an address.
func (f *function) place(address ssa.Value) string {
	if !f.hasPlace(address) {
		return "(*" + f.open(address) + ")"
	}
	switch address := address.(type) {
	case *ssa.Global:
		return f.global(address)
	case *ssa.Alloc:
		return f.fixed[address]
	}
	return f.part(address)
}

// part is the place of a field or an element.
func (f *function) part(address ssa.Value) string {
	if field, ok := address.(*ssa.FieldAddr); ok {
		return f.whole(field.X) + "." + f.fieldName(field.X.Type(), field.Field)
	}
	element := address.(*ssa.IndexAddr)
	if f.typeOf(element.X).Kind() == reflect.Slice {
		return f.open(element.X) + "[" + f.value(element.Index) + "]"
	}
	return f.whole(element.X) + "[" + f.value(element.Index) + "]"
}

// whole is the struct or array that a pointer points at, for selecting from. The
// pointer itself will do, except that yaegi indexes only one that is in a variable.
func (f *function) whole(pointer ssa.Value) string {
	if f.hasPlace(pointer) || f.isFoldedValue(pointer) && f.typeOf(pointer).Elem().Kind() == reflect.Array {
		return f.place(pointer)
	}
	return f.open(pointer)
}

// results names the registers that an instruction writes.
func (f *function) results(instr ssa.Instruction) []string {
	var names []string
	for _, t := range f.defines(instr) {
		names = append(names, registerName(t.register))
	}
	return names
}

// assign emits the statement that gives an instruction its results.
func (f *function) assign(instr ssa.Instruction, expression string) {
	results := f.defines(instr)
	switch {
	case len(results) == 0:
		f.emit("%s", expression)
	case len(results) == 1 && results[0].typ.Kind() == reflect.Func:
		// Without parentheses, a function from the host would replace the variable itself.
		f.emit("%s = (%s)", registerName(results[0].register), expression)
	case len(results) > 1 || registerName(results[0].register) != expression:
		f.emit("%s = %s", strings.Join(f.results(instr), ", "), expression)
	}
}

// host leaves an instruction to the machine.
func (f *function) host(instr ssa.Instruction, op rt.Op, operands ...ssa.Value) {
	var out []reflect.Type
	for _, t := range f.defines(instr) {
		out = append(out, t.typ)
	}
	f.track()
	f.assign(instr, call(f.typed(op, f.repsOf(operands...), out), f.values(operands)))
}

func call(callee string, args []string) string { return callee + "(" + strings.Join(args, ", ") + ")" }
