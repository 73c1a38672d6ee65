package rt

import (
	"reflect"
	"unicode/utf8"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

// Concat is + on strings.
func (m *Machine) Concat(a, b string) string {
	m.allocate(len(a)+len(b), 1)
	return a + b
}

// ConvertText is a conversion to or from a string.
func (m *Machine) ConvertText(to *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		if kind := in[0].Kind(); kind == reflect.String || kind == reflect.Slice {
			m.Charge(in[0].Len()/bind.BytesPerStep, in[0].Len()*bind.ItemSteps)
			m.TouchContents(in[0], false)
		}
		if s, ok := reflect.TypeAssert[string](in[0]); ok && to.Rep.Elem().Kind() == reflect.Int32 {
			return one(runes(s))
		}
		return values(in[0].Convert(to.Rep))
	}
}

// runes is []rune(s). Compiled Go gives a short result that stays in its function
// room for 32, and some programs slice into that room.
func runes(s string) []rune {
	const room = 32
	if utf8.RuneCountInString(s) > room {
		return []rune(s)
	}
	short := make([]rune, 0, room)
	for _, r := range s {
		short = append(short, r)
	}
	return short
}

// Converter is the interpreter's hook for conversions. It opens and closes cut
// pointers, and converts numbers without allocating.
func Converter(from, to reflect.Type) func(src, dest reflect.Value) {
	source, target := reflect.Zero(from), reflect.Zero(to)
	switch {
	case to.Kind() == reflect.UnsafePointer:
		return func(src, dest reflect.Value) { dest.SetPointer(src.UnsafePointer()) }
	case from.Kind() == reflect.UnsafePointer:
		return func(src, dest reflect.Value) {
			*(*unsafe.Pointer)(unsafe.Pointer(dest.UnsafeAddr())) = src.UnsafePointer()
		}
	case source.CanInt():
		return fromNumber(target, reflect.Value.Int)
	case source.CanUint():
		return fromNumber(target, reflect.Value.Uint)
	case source.CanFloat():
		return fromNumber(target, reflect.Value.Float)
	}
	return nil
}

func fromNumber[N int64 | uint64 | float64](target reflect.Value, read func(reflect.Value) N) func(src, dest reflect.Value) {
	switch {
	case target.Kind() == reflect.Int32:
		return func(src, dest reflect.Value) { dest.SetInt(int64(int32(read(src)))) }
	case target.CanInt():
		return func(src, dest reflect.Value) { dest.SetInt(int64(read(src))) }
	case target.CanUint():
		return func(src, dest reflect.Value) { dest.SetUint(uint64(read(src))) }
	case target.Kind() == reflect.Float32: // by way of float64 it would be rounded twice
		return func(src, dest reflect.Value) { dest.SetFloat(float64(float32(read(src)))) }
	}
	return func(src, dest reflect.Value) { dest.SetFloat(float64(read(src))) }
}

// Open and Shut open and close a cut slice, map or function.
func Open(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value { return values(t.Opened(in[0])) }
}

// Shut undoes Open.
func Shut(t *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value { return values(t.Closed(in[0])) }
}

// Recast converts between two types of one structure whose Reps differ.
func (m *Machine) Recast(from, to *layout.Type) Op {
	convert := m.Bridge.Converter(from.Open, to.Open)
	return func(in []reflect.Value) []reflect.Value { return values(to.Closed(convert(from.Opened(in[0])))) }
}

// Extreme is the builtin min or max on floats, with their rules for NaN and -0.
func Extreme(t *layout.Type, isMin bool) Op {
	return func(in []reflect.Value) []reflect.Value {
		best := in[0].Float()
		for _, v := range in[1:] {
			if isMin {
				best = min(best, v.Float())
			} else {
				best = max(best, v.Float())
			}
		}
		return values(reflect.ValueOf(best).Convert(t.Rep))
	}
}

// Complex is the builtin complex, real or imag.
func Complex(builtin string, result *layout.Type) Op {
	return func(in []reflect.Value) []reflect.Value {
		out := reflect.New(result.Rep).Elem()
		switch builtin {
		case "real":
			out.SetFloat(real(in[0].Complex()))
		case "imag":
			out.SetFloat(imag(in[0].Complex()))
		default:
			out.SetComplex(complex(in[0].Float(), in[1].Float()))
		}
		return values(out)
	}
}
