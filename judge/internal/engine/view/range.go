package view

import "reflect"

// Range is a range loop over any kind that allows one. second is invalid if that gives one value.
// A map comes in the order in which fmt prints it if sorted, and else as the seed has it.
func (v Value) Range(sorted bool, yield func(first, second Value) bool) {
	p := v.t.Program
	next := func(first, second Value) bool {
		p.Visit(1)
		return yield(first, second)
	}
	switch v.t.kind {
	case reflect.Pointer:
		if !v.IsNil() {
			v.Elem().Range(sorted, yield)
		}
	case reflect.Array, reflect.Slice:
		for i, n := 0, v.Len(); i < n && next(p.Of(i), v.Index(i)); {
			i++
		}
	case reflect.String:
		for i, r := range v.v.String() {
			if !next(p.Of(i), p.Of(r)) {
				return
			}
		}
	case reflect.Map:
		for _, entry := range v.entries(!sorted) {
			if !next(entry.Key, entry.Value) {
				return
			}
		}
	case reflect.Chan:
		for {
			if _, received, ok := p.Select([]Case{{Chan: v}}, true); !ok || !next(received, Value{}) {
				return
			}
		}
	case reflect.Func:
		v.Call(v.t.Func().In[0].MakeFunc(func(args []Value) []Value {
			args = append(args, Value{})
			return []Value{p.Of(next(args[0], args[1]))}
		}))
	default:
		for i := uint64(0); v.v.CanInt() && int64(i) < v.v.Int() || v.v.CanUint() && i < v.v.Uint(); i++ {
			if !next(v.t.Wrap(reflect.ValueOf(i)), Value{}) {
				return
			}
		}
	}
}
