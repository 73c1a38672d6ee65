package host

import (
	"errors"
	"io"
	"reflect"
	"sort"
	"testing"
	"time"
	"unicode"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/rt"
)

func TestValuesCrossTheBridgeAndComeBack(t *testing.T) {
	b := New(rt.New(nil, false))
	for _, test := range []struct{ native, rep any }{
		{new(time.Second), int64(0)},
		{new(sort.IntSlice{2, 1}), []int{}},
		{new([]time.Month{time.May}), []int{}},
		{new(map[string]time.Weekday{"a": time.Monday}), map[string]int{}},
		{new(*unicode.Latin), unicode.RangeTable{}},
		{new(io.EOF), layout.Iface{}},
		{new(error), layout.Iface{}},
		{new([]error{io.EOF, nil, errors.ErrUnsupported}), []layout.Iface{}},
		{new([]error), []layout.Iface{}},
		{new(func(error) bool), func(layout.Iface) bool { return false }},
	} {
		native, rep := reflect.ValueOf(test.native).Elem(), reflect.TypeOf(test.rep)
		inside := b.Converter(native.Type(), rep)(native)
		back := b.Converter(rep, native.Type())(inside)
		if inside.Type() != rep || inside.IsZero() != native.IsZero() || !reflect.DeepEqual(back.Interface(), native.Interface()) {
			t.Errorf("%#v went in as %#v, and came back as %#v", native, inside, back)
		}
	}
}

func TestAConvertedFunctionConvertsItsArgumentsAndResults(t *testing.T) {
	b := New(rt.New(nil, false))
	native := func(err error, waits ...time.Duration) (time.Duration, error) { return waits[1], errors.Unwrap(err) }
	var f func(layout.Iface, []int64) (int64, layout.Iface)
	reflect.ValueOf(&f).Elem().Set(b.Converter(reflect.TypeOf(native), reflect.TypeOf(f))(reflect.ValueOf(native)))
	if n, err := f(b.FromNative(wrapping{io.EOF}), []int64{1, 2}); n != 2 || err != b.FromNative(io.EOF) {
		t.Errorf("got %v, %v", n, err)
	}
}

type wrapping struct{ error }

func (w wrapping) Unwrap() error { return w.error }
