package host

import (
	"reflect"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

// direct is adapt without reflect.Call, which takes many times as long as a
// small function does. It returns nil but for the signatures that inner loops
// use most.
func (b *Bridge) direct(f reflect.Value, want reflect.Type) rt.Op {
	switch f := f.Interface().(type) {
	case func(*strings.Builder, string) (int, error):
		return writer(func(in []reflect.Value) (int, error) { return f(builder(in[0]), in[1].String()) }, b)
	case func(*strings.Builder, rune) (int, error):
		return writer(func(in []reflect.Value) (int, error) { return f(builder(in[0]), rune(in[1].Int())) }, b)
	case func(*strings.Builder, byte) error:
		return small(func(in []reflect.Value) layout.Iface { return b.FromNative(f(builder(in[0]), byte(in[1].Uint()))) })
	case func(string) (int, error):
		return writer(func(in []reflect.Value) (int, error) { return f(in[0].String()) }, b)
	case func(...any) (int, error):
		return writer(func(in []reflect.Value) (int, error) { return f(asAnys(in[0])...) }, b)
	case func(string, ...any) (int, error):
		return writer(func(in []reflect.Value) (int, error) { return f(in[0].String(), asAnys(in[1])...) }, b)
	case func(...any) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(asAnys(in[0])...)) }
	case func(string, ...any) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(in[0].String(), asAnys(in[1])...)) }
	}
	if f.Type() != want {
		return nil
	}
	switch f := f.Interface().(type) {
	case func(float64) float64:
		return small(func(in []reflect.Value) float64 { return f(in[0].Float()) })
	case func(float64, float64) float64:
		return small(func(in []reflect.Value) float64 { return f(in[0].Float(), in[1].Float()) })
	case func(rune) bool:
		return small(func(in []reflect.Value) bool { return f(rune(in[0].Int())) })
	case func(rune) rune:
		return small(func(in []reflect.Value) rune { return f(rune(in[0].Int())) })
	case func(string, string) bool:
		return small(func(in []reflect.Value) bool { return f(in[0].String(), in[1].String()) })
	case func(string, rune) bool:
		return small(func(in []reflect.Value) bool { return f(in[0].String(), rune(in[1].Int())) })
	case func(string) int:
		return small(func(in []reflect.Value) int { return f(in[0].String()) })
	case func(string, string) int:
		return small(func(in []reflect.Value) int { return f(in[0].String(), in[1].String()) })
	case func(string, rune) int:
		return small(func(in []reflect.Value) int { return f(in[0].String(), rune(in[1].Int())) })
	case func(string, byte) int:
		return small(func(in []reflect.Value) int { return f(in[0].String(), byte(in[1].Uint())) })
	case func(uint) int:
		return small(func(in []reflect.Value) int { return f(uint(in[0].Uint())) })
	case func(*strings.Builder) int:
		return small(func(in []reflect.Value) int { return f(builder(in[0])) })
	case func(*strings.Builder) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(builder(in[0]))) }
	case func(int) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(int(in[0].Int()))) }
	case func(string) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(in[0].String())) }
	case func(string, int) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(in[0].String(), int(in[1].Int()))) }
	case func(string, string) string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(in[0].String(), in[1].String())) }
	case func(string, string, string) string:
		return func(in []reflect.Value) []reflect.Value {
			return fresh(f(in[0].String(), in[1].String(), in[2].String()))
		}
	case func(string) []string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(in[0].String())) }
	case func(string, string) []string:
		return func(in []reflect.Value) []reflect.Value { return fresh(f(in[0].String(), in[1].String())) }
	case func([]string, string) string:
		return func(in []reflect.Value) []reflect.Value {
			parts, _ := reflect.TypeAssert[[]string](in[0])
			return fresh(f(parts, in[1].String()))
		}
	}
	return nil
}

func builder(v reflect.Value) *strings.Builder { return (*strings.Builder)(v.UnsafePointer()) }

func fresh(result any) []reflect.Value { return []reflect.Value{reflect.ValueOf(result)} }

// small returns each result in the same variable. Whoever calls an Op copies its
// results before anything else runs.
func small[T any](f func([]reflect.Value) T) rt.Op {
	var result T
	out := []reflect.Value{reflect.ValueOf(&result).Elem()}
	return func(in []reflect.Value) []reflect.Value {
		result = f(in)
		return out
	}
}

// writer is small for a number and an error.
func writer(f func([]reflect.Value) (int, error), b *Bridge) rt.Op {
	var number int
	var failure layout.Iface
	out := []reflect.Value{reflect.ValueOf(&number).Elem(), reflect.ValueOf(&failure).Elem()}
	return func(in []reflect.Value) []reflect.Value {
		n, err := f(in)
		number, failure = n, b.FromNative(err)
		return out
	}
}
