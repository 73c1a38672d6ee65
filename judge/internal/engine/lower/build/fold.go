package build

import (
	"go/token"
	"maps"
	"math"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/judge/judge/judge/internal/engine/lower/symbols"
	"github.com/judge/judge/judge/internal/engine/lower/tree"
)

// large is the size from which a value must not appear in an expression without
// need: yaegi allocates room for every expression at every call.
const large = 512

// folding decides which values get no statement of their own, but are written
// into the statement that uses them. SSA takes s[i].x = y apart into three
// instructions, and yaegi is much quicker on the whole.
type folding struct {
	folded   map[ssa.Instruction]bool
	dropped  map[ssa.Instruction]bool  // folded, and into nothing
	appended map[*ssa.Call][]ssa.Value // the elements of an append that has no "..."
}

// Appended counts the elements of an append that has no "...". It is 0 for any other call.
func (f *Func) Appended(call *ssa.Call) int { return len(f.appended[call]) }

// IsFolded reports whether v has no register, but is written into the statements that use it.
//
//go:noinline // for size
func (f *Func) IsFolded(v ssa.Value) bool {
	instr, ok := v.(ssa.Instruction)
	return ok && f.folded[instr]
}

func (f *Func) isLarge(pointer ssa.Value) bool {
	return f.TypeOf(pointer).Open.Elem().Size() >= large
}

// operands lists the values that an instruction reads.
func (f *Func) operands(instr ssa.Instruction) []ssa.Value {
	if call, ok := instr.(*ssa.Call); ok && f.appended[call] != nil {
		return append([]ssa.Value{call.Call.Args[0]}, f.appended[call]...)
	}
	var all []ssa.Value
	for _, operand := range instr.Operands(nil) {
		if *operand != nil {
			all = append(all, *operand)
		}
	}
	return all
}

func (f *Func) fold() {
	f.folding = folding{map[ssa.Instruction]bool{}, map[ssa.Instruction]bool{}, map[*ssa.Call][]ssa.Value{}}
	for _, b := range f.order {
		for _, instr := range b.Instrs {
			if call, ok := instr.(*ssa.Call); ok && BuiltinName(call) == "append" {
				f.foldAppend(call)
			}
		}
	}
	maps.Copy(f.folded, f.dropped)
	users := map[ssa.Value][]ssa.Instruction{}
	for _, b := range f.order {
		for _, instr := range b.Instrs {
			if !f.folded[instr] {
				for _, operand := range f.operands(instr) {
					users[operand] = append(users[operand], instr)
				}
			}
		}
	}
	for _, b := range f.order {
		f.foldBlock(b, users)
	}
}

// foldAppend drops the array into which go/ssa packs the elements. A variable
// may be called varargs too, but slicing that has a position.
func (f *Func) foldAppend(call *ssa.Call) {
	slice, _ := call.Call.Args[1].(*ssa.Slice)
	if slice == nil {
		return
	}
	array, _ := slice.X.(*ssa.Alloc)
	if array == nil || array.Comment != "varargs" || slice.Pos().IsValid() {
		return
	}
	f.dropped[slice], f.dropped[array] = true, true
	for _, user := range *array.Referrers() {
		if element, ok := user.(*ssa.IndexAddr); ok {
			store := (*element.Referrers())[0].(*ssa.Store)
			f.dropped[element], f.dropped[store] = true, true
			f.appended[call] = append(f.appended[call], store.Val)
		}
	}
}

// A span is where in its block an instruction is carried out: for a folded one,
// from the first to the last statement that it is written into.
type span struct{ first, last int }

func (f *Func) foldBlock(b *ssa.BasicBlock, users map[ssa.Value][]ssa.Instruction) {
	spans := map[ssa.Instruction]span{}
	nextEffect, nextWrite := len(b.Instrs), len(b.Instrs)
	for i, instr := range slices.Backward(b.Instrs) {
		if f.folded[instr] {
			continue
		}
		v, _ := instr.(ssa.Value)
		if field, ok := v.(*ssa.FieldAddr); ok && f.isBridged(field) {
			if slices.ContainsFunc(users[v], func(user ssa.Instruction) bool { return !accesses(user, v) }) {
				symbols.Unsupported("code that takes the address of the field %s", f.fieldName(field.X.Type(), field.Field))
			}
			f.folded[instr] = true
			continue
		}
		// A load may move up to the next write. An address may move further, but its
		// panic must come before anything that can be seen.
		if at, local := within(spans, users[v]); local &&
			(f.isPlace(v, users[v]) && at.first <= nextEffect || f.isMovable(v, users[v]) && at.last <= nextWrite) {
			f.folded[instr], spans[instr] = true, at
			continue
		}
		// yaegi takes the address of an element only of a plain variable.
		if _, isElement := v.(*ssa.IndexAddr); !isElement {
			spans[instr] = span{i, i}
		}
		switch effectOf(instr) {
		case visible:
			nextEffect, nextWrite = i, i
		case writes:
			nextWrite = i
		case pure:
		}
	}
}

// within joins the spans of a value's users. An instruction without a span is in
// another block, or can have nothing written into it.
func within(spans map[ssa.Instruction]span, users []ssa.Instruction) (span, bool) {
	all := span{first: math.MaxInt}
	for _, user := range users {
		s, ok := spans[user]
		if !ok {
			return all, false
		}
		all = span{min(all.first, s.first), max(all.last, s.last)}
	}
	return all, len(users) > 0
}

type effect int

const (
	pure    effect = iota
	writes         // to memory
	visible        // anything at all
)

func effectOf(instr ssa.Instruction) effect {
	switch instr := instr.(type) {
	case *ssa.Store, *ssa.MapUpdate, *ssa.Alloc:
		return writes
	case *ssa.Call:
		if name := BuiltinName(instr); name == "len" || name == "cap" || name == "min" || name == "max" {
			return pure
		}
		return visible
	case *ssa.UnOp:
		if instr.Op == token.ARROW {
			return visible
		}
	case *ssa.Send, *ssa.Select, *ssa.Go, *ssa.Defer, *ssa.RunDefers:
		return visible
	}
	return pure
}

// accesses reports whether user only loads from or stores to address.
func accesses(user ssa.Instruction, address ssa.Value) bool {
	switch user := user.(type) {
	case *ssa.UnOp:
		return true
	case *ssa.Store:
		return user.Val != address
	}
	return false
}

// isPlace reports whether v is an address that is never needed as a pointer.
func (f *Func) isPlace(v ssa.Value, users []ssa.Instruction) bool {
	return isAddress(v) && !f.isLarge(v) && !slices.ContainsFunc(users, func(user ssa.Instruction) bool {
		part, _ := user.(ssa.Value)
		return !accesses(user, v) && !isAddress(part)
	})
}

func isAddress(v ssa.Value) bool {
	switch v.(type) {
	case *ssa.FieldAddr, *ssa.IndexAddr:
		return true
	}
	return false
}

// isMovable reports whether v is a read or an operation that its one user can do itself.
func (f *Func) isMovable(v ssa.Value, users []ssa.Instruction) bool {
	if len(users) != 1 {
		return false
	}
	if binary, ok := v.(*ssa.BinOp); ok && !tree.IsComparison(binary.Op) {
		return !f.options.KeepReads && f.nests(binary, users[0])
	} else if ok {
		canPanic := f.options.KeepReads && ComparesInterfaces(binary)
		return !canPanic && f.endsBlockWithOneValue(users[0])
	}
	return !f.options.KeepReads && f.isRead(v) && takesExpressions(users[0])
}

func (f *Func) endsBlockWithOneValue(instr ssa.Instruction) bool {
	switch instr := instr.(type) {
	case *ssa.If:
		return true
	case *ssa.Return:
		return len(instr.Results) == 1 && f.defers == nil
	}
	return false
}

func (f *Func) isRead(v ssa.Value) bool {
	switch v := v.(type) {
	case *ssa.UnOp:
		if field, ok := v.X.(*ssa.FieldAddr); v.Op != token.MUL || ok && f.isBridged(field) {
			return false
		}
	case *ssa.Field:
		if f.isBridgedField(v.X.Type(), v.Field) {
			return false
		}
	case *ssa.Index:
	case *ssa.Call:
		kind := reflect.Invalid
		if BuiltinName(v) == "len" {
			kind = f.TypeOf(v.Call.Args[0]).Kind()
		}
		return kind == reflect.Slice || kind == reflect.String
	default:
		return false
	}
	t := f.TypeOf(v)
	return t.Kind() != reflect.Func && (t.Kind() != reflect.Pointer || !f.isLarge(v))
}

func takesExpressions(user ssa.Instruction) bool {
	switch user := user.(type) {
	case *ssa.BinOp:
		return !isShift(user)
	case *ssa.Call:
		name := BuiltinName(user)
		return name == "" || name == "len" || name == "append"
	case *ssa.UnOp:
		return user.Op == token.MUL
	case *ssa.Lookup:
		return !user.CommaOk
	case *ssa.FieldAddr, *ssa.IndexAddr, *ssa.Field, *ssa.Index, *ssa.Store, *ssa.Convert, *ssa.MakeInterface:
		return true
	}
	return false
}
