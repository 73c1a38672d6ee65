package reflect

import (
	"go/token"
	"go/types"
	"path"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

// The functions that make a type first have Go's own make one of Reps, for its panics.

// part returns a type from which another is to be made.
func part(t Type) types.Type {
	const lasting = 100 // a new type is never freed
	v := Viewed(t)
	if v.Program.Visit(lasting); v.Go == nil {
		panic("reflect: the judge cannot make a type from " + t.String())
	}
	return v.Go
}

func made(from Type, t types.Type) Type { return TypeOf(Viewed(from).Program.Type(t)) }

func pointerTo(t Type) Type { return TypeOf(Viewed(t).Pointer()) }
func sliceOf(t Type) Type   { return made(t, types.NewSlice(part(t))) }

func arrayOf(length int, elem Type) Type {
	reflect.ArrayOf(length, Viewed(elem).Rep)
	return made(elem, types.NewArray(part(elem), int64(length)))
}

func mapOf(key, elem Type) Type {
	if !Viewed(key).Comparable() {
		panic("reflect.MapOf: invalid key type " + key.String())
	}
	return made(key, types.NewMap(part(key), part(elem)))
}

func chanOf(dir reflect.ChanDir, elem Type) Type {
	reflect.ChanOf(dir, Viewed(elem).Rep)
	directions := map[reflect.ChanDir]types.ChanDir{reflect.BothDir: types.SendRecv, reflect.SendDir: types.SendOnly, reflect.RecvDir: types.RecvOnly}
	return made(elem, types.NewChan(directions[dir], part(elem)))
}

func funcOf(p *view.Program, in, out []Type, variadic bool) Type {
	tuple := func(list []Type) (reps []reflect.Type, _ *types.Tuple) {
		var all []*types.Var
		for _, t := range list {
			reps, all = append(reps, Viewed(t).Open), append(all, types.NewParam(token.NoPos, nil, "", part(t)))
		}
		return reps, types.NewTuple(all...)
	}
	inReps, params := tuple(in)
	outReps, results := tuple(out)
	reflect.FuncOf(inReps, outReps, variadic)
	return TypeOf(p.Type(types.NewSignatureType(nil, nil, nil, params, results, variadic)))
}

func structOf(p *view.Program, fields []StructField) Type {
	reps, vars, tags := make([]reflect.StructField, len(fields)), make([]*types.Var, len(fields)), make([]string, len(fields))
	for i, f := range fields {
		if reps[i] = (reflect.StructField{Name: f.Name, PkgPath: f.PkgPath, Anonymous: f.Anonymous}); f.Type == nil {
			continue
		}
		if f.Anonymous && len(Viewed(f.Type).Methods())+len(Viewed(f.Type).Pointer().Methods()) > 0 {
			panic("reflect.StructOf: the judge cannot embed a type with methods")
		}
		reps[i].Type, tags[i] = reflect.ArrayOf(1, Viewed(f.Type).Rep), string(f.Tag)
		vars[i] = types.NewField(token.NoPos, types.NewPackage(f.PkgPath, path.Base(f.PkgPath)), f.Name, part(f.Type), f.Anonymous)
	}
	reflect.StructOf(reps)
	return TypeOf(p.Type(types.NewStruct(vars, tags)))
}

func newValue(t Type) Value {
	if t == nil {
		panic("reflect: New(nil)")
	}
	return Value{Viewed(t).New().Addr()}
}

func zero(t Type) Value {
	if t == nil {
		panic("reflect: Zero(nil)")
	}
	return Value{Viewed(t).Zero()}
}

// refuse panics with the message if the condition holds.
func refuse(condition bool, message string) {
	if condition {
		panic(message)
	}
}

func makeSlice(t Type, length, capacity int) Value {
	refuse(Viewed(t).Kind() != reflect.Slice, "reflect.MakeSlice of non-slice type")
	refuse(length < 0, "reflect.MakeSlice: negative len")
	refuse(capacity < 0, "reflect.MakeSlice: negative cap")
	refuse(length > capacity, "reflect.MakeSlice: len > cap")
	return Value{Viewed(t).MakeSlice(length, capacity)}
}

func makeMap(t Type) Value {
	refuse(Viewed(t).Kind() != reflect.Map, "reflect.MakeMapWithSize of non-map type")
	return Value{Viewed(t).MakeMap()}
}

func makeChan(t Type, buffer int) Value {
	refuse(Viewed(t).Kind() != reflect.Chan, "reflect.MakeChan of non-chan type")
	refuse(buffer < 0, "reflect.MakeChan: negative buffer size")
	refuse(Viewed(t).ChanDir() != reflect.BothDir, "reflect.MakeChan: unidirectional channel type")
	return Value{Viewed(t).MakeChan(buffer)}
}
