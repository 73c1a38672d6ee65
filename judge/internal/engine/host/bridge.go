package host

import (
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// bridge makes a native function callable as the type want. A call costs steps,
// and in a checked program its panic becomes the program's.
func (b *Bridge) bridge(f function, want reflect.Type) rt.Native {
	if !f.code.IsValid() {
		return rt.Native{}
	}
	in, out := signatureRep(want)
	sized := slices.ContainsFunc(append(in, out...), bind.HasSize)
	metered := !f.cost.Unmetered && (sized || f.listed)
	watched := b.isWatched(want)
	call := b.direct(f.code, want)
	brief := !watched && keepsNothing(f.code.Type(), want)
	if call == nil || watched {
		call = b.adapt(f.code, want)
	}
	if f.code.Type() == want && !metered && !watched && !b.m.Checked {
		return rt.Native{Func: f.code, Op: call, Brief: brief}
	}
	if b.m.Checked {
		call = b.checked(call, f)
	}
	if watched {
		call = b.watched(call, f, want)
	}
	if metered {
		call = b.metered(call, f.cost)
	}
	return rt.Native{Func: reflect.MakeFunc(want, call), Op: call, Brief: brief}
}

// keepsNothing reports whether each argument reaches a native function unconverted, or as another
// kind of number. The call then copies it at once.
func keepsNothing(native, want reflect.Type) bool {
	for i := range want.NumIn() {
		if native.In(i) != want.In(i) && want.In(i).Kind() > reflect.Complex128 {
			return false
		}
	}
	return true
}

func (b *Bridge) checked(call rt.Op, f function) rt.Op {
	return func(in []reflect.Value) (out []reflect.Value) {
		b.m.Provoke(f.cause, func() { out = call(in) })
		return out
	}
}

func (b *Bridge) metered(call rt.Op, cost bind.Cost) rt.Op {
	return func(in []reflect.Value) []reflect.Value {
		if !b.m.FullCost() {
			b.chargeSizes(in)
			out := call(in)
			b.chargeSizes(out)
			return out
		}
		if cost.Before != nil {
			b.m.Charge(0, cost.Before(in))
		}
		if cost.After == nil {
			return call(in)
		}
		in = rt.Copies(in)
		out := call(in)
		b.m.Charge(0, cost.After(in, out))
		return out
	}
}

func (b *Bridge) chargeSizes(all []reflect.Value) {
	for _, v := range all {
		b.m.Charge(bind.UsualSteps(v), 0)
	}
}

// adapt calls f with the arguments and results of the type want.
func (b *Bridge) adapt(f reflect.Value, want reflect.Type) rt.Op {
	var ins, outs []func(reflect.Value) reflect.Value
	for i := range want.NumIn() {
		ins = append(ins, b.Converter(want.In(i), f.Type().In(i)))
	}
	for i := range want.NumOut() {
		outs = append(outs, b.Converter(f.Type().Out(i), want.Out(i)))
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	return func(in []reflect.Value) []reflect.Value {
		for i, convert := range ins {
			in[i] = convert(in[i])
		}
		out := call(in)
		for i, convert := range outs {
			out[i] = convert(out[i])
		}
		return out
	}
}
