package pass

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/access"
	"github.com/judge/judge/judge/internal/engine/lower/build"
	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// transparent lists the libraries that work on their caller's memory, and keep none of their own.
var transparent = []string{"cmp", "fmt", "maps", "slices", "sort"}

// Races returns a pass that shows the machine each access which could be part of
// a data race. It needs KeepReads, and must follow Checks, so that an access
// which panics is not shown.
//
// An access in a transparent library counts as made by the call of that library.
// Any other library is taken to guard its own memory: see rt.Guarded.
func Races(index *access.Index, table *symbols.Table) Pass {
	w := &watch{index: index, cells: map[cellKey]*symbols.Cell{}, place: symbols.Shared(table, &table.Machine.Watch.Place)}
	return func(f *build.Func) { (&watcher{watch: w, Func: f}).function() }
}

// A watch is what the functions of a program share.
type watch struct {
	index *access.Index
	place *tree.Var
	cells map[cellKey]*symbols.Cell
}

type watcher struct {
	*watch
	*build.Func
	own, guarded bool // the student's or the level's code; a library that is not transparent
	setsPlace    bool
}

func (w *watcher) function() {
	w.own = !w.InLibrary(w.SSA)
	w.guarded = !w.own && !symbols.IsWrapper(w.SSA) && !slices.Contains(transparent, symbols.PathOf(w.SSA))
	for op := range w.Ops() {
		w.instruction(op)
	}
	if !w.setsPlace && !w.guarded {
		return
	}
	// The caller may be a library, which goes on under its own caller's place.
	outer := &tree.Var{Name: "outer", Of: w.place.Of}
	w.Cells, w.Entry = append(w.Cells, outer), append(w.Entry, tree.Set(outer, w.place))
	if w.guarded {
		w.Entry = append(w.Entry, tree.Set(w.place, tree.Int(rt.Guarded)))
	}
	for _, ret := range w.Returns {
		ret.Before = append(ret.Before, tree.Set(w.place, outer))
	}
}

func (w *watcher) instruction(op *tree.Op) {
	switch instr := op.Instr.(type) {
	case *ssa.UnOp:
		if instr.Op == token.MUL && w.index.CanRace(instr, instr.X) {
			w.load(op, instr)
		}
	case *ssa.Store:
		if w.index.CanRace(instr, instr.Addr) {
			op.Before = append(op.Before, w.memory(op, instr.Addr, w.whole(instr.Addr), true)...)
		}
	case *ssa.Lookup:
		w.table(op, instr.X, false)
	case *ssa.MapUpdate:
		w.table(op, instr.Map, true)
	case *ssa.Call:
		w.call(op, instr)
	case *ssa.Convert:
		if w.TypeOf(instr.X).Kind() == reflect.Slice {
			w.delegate(op)
		}
	case *ssa.Next:
		if !instr.IsString {
			w.delegate(op)
		}
	case *ssa.Go, *ssa.Defer, *ssa.Send, *ssa.Select:
		w.delegate(op)
	}
}

func (w *watcher) load(op *tree.Op, load *ssa.UnOp) {
	var shown []tree.Stmt
	for _, part := range w.usedParts(load, w.whole(load.X)) {
		shown = append(shown, w.memory(op, load.X, part, false)...)
	}
	if ret := w.ReturnOf(load); ret == nil {
		op.Before = append(op.Before, shown...)
	} else {
		ret.Before = append(ret.Before, shown...)
	}
}

// usedParts narrows the extent of a loaded value to the fields that the compiler would load.
func (w *watcher) usedParts(v ssa.Value, whole extent) (parts []extent) {
	for _, selection := range access.Fields(v) {
		field := w.StructField(v.Type(), selection.Field)
		parts = append(parts, w.usedParts(selection, extent{whole.offset + field.Offset, field.Type.Size()})...)
	}
	if parts == nil {
		return []extent{whole}
	}
	return parts
}

func (w *watcher) call(op *tree.Op, call *ssa.Call) {
	args := call.Call.Args
	switch name := build.BuiltinName(call); {
	case name == "len":
		w.table(op, args[0], false)
	case name == "append" && w.Appended(call) > 0:
		set, slice := w.hand(args[0], 0)
		m, place, added := w.Machine, w.placeOf(op), w.Appended(call)
		op.Before = append(op.Before, set, tell(w.Func, func() { m.TouchAppend(place, slice(), added) }))
	case name == "":
		if fn := call.Call.StaticCallee(); fn == nil || w.InLibrary(fn) {
			w.delegate(op)
		}
	case slices.Contains([]string{"append", "copy", "clear", "delete", "close"}, name):
		w.delegate(op)
	}
}

// table shows a use of x, if that is a map.
func (w *watcher) table(op *tree.Op, x ssa.Value, write bool) {
	if _, isMap := x.Type().Underlying().(*types.Map); isMap && w.index.CanRace(op.Instr, x) {
		set, table := w.hand(x, 0)
		m, place := w.Machine, w.placeOf(op)
		op.Before = append(op.Before, set, tell(w.Func, func() { m.TouchMap(place, table(), write) }))
	}
}

// delegate sets the place for an op whose accesses the machine or a library makes.
func (w *watcher) delegate(op *tree.Op) {
	if w.own {
		op.Before, w.setsPlace = append(op.Before, tree.Set(w.place, tree.Int(w.placeOf(op)))), true
	}
}

func (w *watcher) placeOf(op *tree.Op) int {
	if w.guarded {
		return rt.Guarded
	}
	if !w.own {
		return rt.Delegated
	}
	index, table, instr, site := w.index, w.Table, op.Instr, op.Site
	return w.Machine.Watch.AddPlace(func() rt.Place {
		d := index.Describe(instr)
		_, isCall := instr.(ssa.CallInstruction)
		place := rt.Place{Site: site, Variable: d.Variable, Object: d.Object, Guess: isCall, Appends: d.Appends}
		if d.Pos.IsValid() {
			place.Site = table.SiteAt(instr.Parent(), d.Pos)
		}
		return place
	})
}
