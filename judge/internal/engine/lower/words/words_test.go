package words

import (
	"reflect"
	"runtime"
	"strings"
	"testing"
)

type mixed struct {
	flag  bool
	text  string
	small [3]int16
	_     struct{}
	pairs [2]struct {
		b byte
		p *int
	}
	list  []string
	table map[int]int
	value any
	z     complex128
}

// samples are allocated afresh, so that nothing else keeps them alive.
func samples(n int) []any {
	m := mixed{flag: true, text: strings.Repeat("x", n), small: [3]int16{1, 2, int16(n)}, list: []string{strings.Repeat("y", n)}, table: map[int]int{n: n}, value: new(n), z: 2i}
	m.pairs[1].b, m.pairs[1].p = 7, new(n)
	return []any{true, int8(n), int32(n), n, float32(n), strings.Repeat("z", n), []int{n}, [11]byte{10: byte(n)}, struct{}{}, m}
}

func variables(values []any, set bool) (all []reflect.Value) {
	for _, x := range values {
		v := reflect.New(reflect.TypeOf(x)).Elem()
		if all = append(all, v); set {
			v.Set(reflect.ValueOf(x))
		}
	}
	return all
}

func check(t *testing.T, what string, got []reflect.Value, want []any) {
	t.Helper()
	runtime.GC()
	_ = samples(99) // takes the place of whatever was wrongly freed
	for i, v := range got {
		if !reflect.DeepEqual(v.Interface(), want[i]) {
			t.Errorf("%s: got %v, want %v", what, v, want[i])
		}
	}
}

func TestValuesSurviveEveryWayOfCopying(t *testing.T) {
	all := variables(samples(0), false)
	set := Of(all...)
	var stack Stack
	for n := 20; n < 23; n++ {
		set.Copy(Of(variables(samples(n), true)...))
		check(t, "Copy", all, samples(n))
		stack.Push(set)
	}
	snapshot := set.Snapshot()
	set.Zero()
	for _, v := range all {
		if !v.IsZero() {
			t.Errorf("Zero left %v", v)
		}
	}
	for n := 22; n >= 20; n-- {
		runtime.GC()
		stack.Pop(set)
		check(t, "Pop", all, samples(n))
	}
	snapshot.Peek(set)
	stored := variables(samples(0), false)
	for i, v := range all {
		Of(v).Store(v.Addr().UnsafePointer(), stored[i].Addr().UnsafePointer())
	}
	set.Release()
	check(t, "Store", stored, samples(22))
}

func TestNeighboursAreLeftAlone(t *testing.T) {
	to, from := [4][3]byte{}, [3]byte{1, 2, 3}
	Of(reflect.ValueOf(&to[1]).Elem()).Copy(Of(reflect.ValueOf(&from).Elem()))
	if want := [4][3]byte{1: from}; to != want {
		t.Errorf("got %v, want %v", to, want)
	}
}
