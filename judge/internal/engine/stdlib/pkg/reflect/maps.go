package reflect

import (
	"reflect"

	"github.com/judge/judge/judge/internal/engine/view"
)

func (v Value) MapIndex(key Value) Value {
	table := v.of("MapIndex", reflect.Map)
	return Value{table.Lookup(assigned("reflect.Value.MapIndex", key.of("Type"), table.Type().Key()))}
}

func (v Value) SetMapIndex(key, elem Value) {
	const method = "SetMapIndex"
	t := v.usable(method, reflect.Map).Type()
	assigned("reflect.Value."+method, key.usable(method), t.Key())
	if elem.IsValid() {
		assigned("reflect.Value."+method, elem.usable(method), t.Elem())
	}
	v.v.Store(key.v, elem.v)
}

func (v Value) MapKeys() []Value {
	keys := []Value{}
	for _, entry := range v.of("MapKeys", reflect.Map).Shuffled() {
		keys = append(keys, Value{entry.Key})
	}
	return keys
}

func (v Value) MapRange() *MapIter { return &MapIter{over: Value{v.of("MapRange", reflect.Map)}} }

func (it *MapIter) Reset(v Value) {
	if v.IsValid() {
		v.of("MapIter.Reset", reflect.Map)
	}
	*it = MapIter{over: v}
}

// Next skips an entry that was deleted meanwhile.
func (it *MapIter) Next() bool {
	refuse(!it.over.IsValid(), "MapIter.Next called on an iterator that does not have an associated map Value")
	refuse(it.started && !it.current.Key.IsValid(), "MapIter.Next called on exhausted iterator")
	if !it.started {
		it.started, it.left = true, it.over.v.Shuffled()
	}
	for len(it.left) > 0 {
		it.current, it.left = it.left[0], it.left[1:]
		if now := it.over.v.Lookup(it.current.Key); now.IsValid() {
			it.current.Value = now
			return true
		}
		if !it.current.Key.Equal(it.current.Key) { //nolint:gocritic // it holds NaN, so no lookup finds it
			return true
		}
	}
	it.current = view.Entry{}
	return false
}

func (it *MapIter) entry(method string) view.Entry {
	if !it.started {
		panic(method + " called before Next")
	}
	if !it.current.Key.IsValid() {
		panic(method + " called on exhausted iterator")
	}
	return it.current
}

func (it *MapIter) Key() Value   { return Value{it.entry("MapIter.Key").Key} }
func (it *MapIter) Value() Value { return Value{it.entry("MapIter.Value").Value} }

func (v Value) SetIterKey(it *MapIter)   { v.Set(Value{it.entry("reflect: Value.SetIterKey").Key}) }
func (v Value) SetIterValue(it *MapIter) { v.Set(Value{it.entry("reflect: Value.SetIterValue").Value}) }
