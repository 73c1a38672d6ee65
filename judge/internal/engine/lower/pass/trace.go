package pass

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"strconv"
	"unsafe"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/marks"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// Trace tells the tracer of each call, mark and return in the student's functions.
// The host cannot look into yaegi's frames, so each call keeps a struct with a field
// for each variable, which holds its address or a copy. It must be the first pass.
func Trace(index *marks.Index, tracer *rt.Tracer) Pass {
	return func(f *build.Func) {
		found := index.Of(f.SSA)
		if len(found.Points) == 0 {
			return
		}
		t := &traced{Func: f, tracer: tracer, marks: found, slots: map[*types.Var]int{}, record: &tree.Var{Name: "record"}}
		t.layOut()
		t.enter()
		for op := range f.Ops() {
			if point, ok := found.Points[op.Instr]; ok {
				t.reach(op, point)
			} else if instr, ok := op.Instr.(*ssa.MakeClosure); ok {
				t.closure(op, instr)
			}
		}
		for _, ret := range f.Returns {
			for i := range t.info.Results {
				ret.Before = append(ret.Before, tree.Set(t.field(len(t.info.Slots)+i), ret.Results[i]))
			}
			ret.Before = append(ret.Before, symbols.Quick(f.Table, tracer.Leave))
		}
		unmark(f, found)
	}
}

type traced struct {
	*build.Func
	tracer *rt.Tracer
	marks  *marks.Func
	info   rt.TracedFunc
	slots  map[*types.Var]int
	record *tree.Var
}

func isLoopBody(fn *ssa.Function) bool {
	_, ok := fn.Syntax().(*ast.RangeStmt)
	return ok
}

// captured returns the indexes of the free variables that the source has names for.
func captured(fn *ssa.Function) (indexes []int) {
	for i, v := range fn.FreeVars {
		if token.IsIdentifier(v.Name()) && v.Name() != "_" {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// layOut gives the record its fields: the captured variables, the function's own, and its results.
func (t *traced) layOut() {
	if !isLoopBody(t.SSA) { // which is shown with the variables of the function around it
		for _, i := range captured(t.SSA) {
			v := t.SSA.FreeVars[i]
			t.info.Slots = append(t.info.Slots, rt.Slot{Name: v.Name(), Role: trace.Captured, Type: t.TypeOf(v), IsAddress: true})
		}
		t.info.Results = t.Machine.Types.OfEach(t.SSA.Signature.Results())
	}
	t.info.Captured = len(t.info.Slots)
	for op := range t.Ops() {
		point := t.marks.Points[op.Instr]
		for i, ref := range point.Refs {
			v := point.Variables[i]
			if _, known := t.slots[v]; !known {
				t.slots[v] = len(t.info.Slots)
				t.info.Slots = append(t.info.Slots, rt.Slot{Name: v.Name(), Role: roleOf(v), Type: t.TypeOf(ref.X), IsAddress: ref.IsAddr})
			}
		}
	}
	var fields []reflect.StructField
	add := func(of reflect.Type) {
		fields = append(fields, reflect.StructField{Name: "F" + strconv.Itoa(len(fields)), Type: of})
	}
	for _, slot := range t.info.Slots {
		add(slot.Type.Rep)
	}
	for _, result := range t.info.Results {
		add(result.Rep)
	}
	t.info.Site, t.info.Record = t.Site, reflect.StructOf(fields)
	t.record.Of = reflect.PointerTo(t.info.Record)
}

func roleOf(v *types.Var) trace.Role {
	switch v.Kind() {
	case types.RecvVar:
		return trace.Receiver
	case types.ParamVar:
		return trace.Parameter
	case types.ResultVar:
		return trace.Result
	}
	return ""
}

func (t *traced) field(i int) tree.Expr { return &tree.Field{X: t.record, Name: "F" + strconv.Itoa(i)} }

func address(x tree.Expr) tree.Expr { return convert(x, reflect.TypeFor[unsafe.Pointer]()) }

func (t *traced) enter() {
	t.Cells = append(t.Cells, t.record)
	start := &t.Blocks[0].Start
	*start = append(*start, tree.Set(t.record, &tree.New{Elem: t.info.Record}))
	enter, loop := func(record, _ unsafe.Pointer) { t.tracer.Enter(&t.info, record) }, tree.Expr(t.record)
	if isLoopBody(t.SSA) {
		enter, loop = func(record, loop unsafe.Pointer) { t.tracer.EnterLoop(&t.info, record, loop) }, t.Free[loopState]
	} else {
		for slot, i := range captured(t.SSA) {
			*start = append(*start, tree.Set(t.field(slot), t.Free[i]))
		}
	}
	*start = append(*start, symbols.QuickCall(t.Table, enter, address(t.record), address(loop))...)
}

func (t *traced) reach(op *tree.Op, point marks.Point) {
	mark := &rt.Mark{Event: point.Event, Site: t.SiteAt(t.SSA, point.Pos)}
	for i, ref := range point.Refs {
		slot := t.slots[point.Variables[i]]
		mark.Slots = append(mark.Slots, slot)
		op.Before = append(op.Before, tree.Set(t.field(slot), t.Value(ref.X)))
	}
	op.Before = append(op.Before, symbols.Quick(t.Table, func() { t.tracer.Reach(mark) }))
}

// loopState is the free variable in which go/ssa keeps the state of a loop over a
// function. Its address tells which call the loop belongs to.
const loopState = 0

func (t *traced) closure(op *tree.Op, instr *ssa.MakeClosure) {
	fn := instr.Fn.(*ssa.Function)
	if isLoopBody(fn) {
		state := address(t.Value(instr.Bindings[loopState]))
		op.Before = append(op.Before, symbols.QuickCall(t.Table, func(loop, _ unsafe.Pointer) { t.tracer.OpenLoop(loop) }, state, state)...)
		return
	}
	if symbols.IsWrapper(fn) {
		return
	}
	var slots []rt.Slot
	var variables []tree.Expr
	for _, i := range captured(fn) {
		slots = append(slots, rt.Slot{Name: fn.FreeVars[i].Name(), Type: t.TypeOf(instr.Bindings[i])})
		variables = append(variables, t.Value(instr.Bindings[i]))
	}
	capture, made := t.tracer.Closure(t.SiteAt(fn, fn.Pos()), t.TypeOf(instr), slots)
	op.Before = append(op.Before, tree.Do(t.Typed(capture, tree.Types(variables), nil), variables...))
	op.After = append(op.After, tree.Do(t.Typed(made, []reflect.Type{t.Value(instr).Type()}, nil), t.Value(instr)))
}
