package rt

import (
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// An Iterator is a range loop over a map or a string.
type Iterator struct {
	over reflect.Value
	next int     // the offset in a string
	left []Entry // of a map
	// given is set while left is borrowed from an earlier loop, and so may lack
	// newer keys. It holds the keys that have come up.
	given map[any]bool
}

// Range starts a loop.
//
// Taking any one key from a set is a loop that breaks at once. So that this does
// not cost the size of the set each time, a loop over a large map begins with
// the keys that the same statement left over the time before.
//
//go:noinline // for size
func (m *Machine) Range(t *layout.Type) Op {
	const largeMap = 32
	statement := new(int)
	return func(in []reflect.Value) []reflect.Value {
		it := &Iterator{over: t.Opened(in[0])}
		if t.Kind() == reflect.String {
			return one(it)
		}
		if before := m.loops[statement]; before != nil && len(before.left) > 0 && before.over.UnsafePointer() == it.over.UnsafePointer() {
			it.left, it.given = before.left, map[any]bool{}
		} else {
			it.left = m.shuffled(it.over)
		}
		if delete(m.loops, statement); it.over.Len() > largeMap {
			if m.loops == nil {
				m.loops = map[*int]*Iterator{}
			}
			m.loops[statement] = it
		}
		return one(it)
	}
}

func (m *Machine) shuffled(table reflect.Value) []Entry {
	switch table.Type().Key() {
	case reflect.TypeFor[int]():
		return shuffledKeys[int](m, table)
	case reflect.TypeFor[string]():
		return shuffledKeys[string](m, table)
	}
	all := m.Entries(table)
	m.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// shuffledKeys gives the same order in less time. It leaves out the values, which only a NaN needs.
func shuffledKeys[K int | string](m *Machine, table reflect.Value) []Entry {
	keys, all := make([]K, table.Len()), make([]Entry, table.Len())
	list, it := reflect.ValueOf(keys), table.MapRange()
	for i := 0; it.Next(); i++ {
		all[i].Key = list.Index(i)
		all[i].Key.SetIterKey(it)
	}
	m.charge(len(keys))
	slices.Sort(keys)
	m.random.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	return all
}

// NextEntry gives whether there is one, its key and its value. An entry that
// was deleted meanwhile is skipped.
func (m *Machine) NextEntry(t *layout.Type) Op {
	end := values(reflect.ValueOf(false), reflect.Zero(t.Open.Key()), reflect.Zero(t.Open.Elem()))
	return func(in []reflect.Value) []reflect.Value {
		it := (*Iterator)(in[0].UnsafePointer())
		m.TouchMap(Delegated, it.over, false)
		e, ok := it.nextEntry()
		if given := it.given; !ok && given != nil {
			it.given = nil
			it.left = slices.DeleteFunc(m.shuffled(it.over), func(e Entry) bool { return given[e.Key.Interface()] })
			e, ok = it.nextEntry()
		}
		if !ok {
			return end
		}
		return values(reflect.ValueOf(true), e.Key, e.Value)
	}
}

func (it *Iterator) nextEntry() (Entry, bool) {
	for len(it.left) > 0 && it.over.Len() > 0 {
		e := it.left[0]
		it.left = it.left[1:]
		if value := it.over.MapIndex(e.Key); value.IsValid() {
			if it.given != nil {
				it.given[e.Key.Interface()] = true
			}
			return Entry{e.Key, value}, true
		}
		if it.given == nil && !equalsItself(e.Key) { // it holds NaN, so no lookup finds it
			return e, true
		}
	}
	return Entry{}, false
}

func equalsItself(v reflect.Value) bool { return v.Equal(reflect.ValueOf(v.Interface())) }

// NextRune gives whether there is one, its offset and the rune.
func NextRune(it *Iterator) (bool, int, rune) {
	offset := it.next
	r, size := utf8.DecodeRuneInString(it.over.String()[offset:])
	it.next += size
	return size > 0, offset, r
}
