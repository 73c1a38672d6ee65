package rt

import (
	"go/types"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/layout"
)

// The capacity to which append grows a slice depends on the size of an element,
// and the Rep of an interface or of a cut slice has another size than in Go.

// compiledSize returns the size of a value in compiled Go, or 0 if that is the size of its Rep.
func compiledSize(t *layout.Type) int {
	if size := measure(t); size != int(t.Rep.Size()) {
		return size
	}
	return 0
}

func measure(t *layout.Type) int {
	switch kind := t.Kind(); {
	case kind == reflect.Interface || t.IsCut():
		return int(types.SizesFor("gc", "amd64").Sizeof(t.Go))
	case kind == reflect.Array:
		return measure(t.Elem()) * t.Rep.Len()
	case kind == reflect.Struct && t.Rep.Name() == "":
		size := int(t.Rep.Size()) // the differences are whole words, so the padding stays
		for _, field := range t.Fields() {
			size += measure(field.Type) - int(field.Type.Rep.Size())
		}
		return size
	}
	return int(t.Rep.Size())
}

// grown returns s with room for more elements, and the capacity that compiled Go
// gives to elements of a size that hold pointers.
func grown(s reflect.Value, more, size int) reflect.Value {
	need, capacity := s.Len()+more, s.Cap()
	if need <= capacity {
		return s
	}
	if need > 2*capacity {
		capacity = need
	}
	for capacity < need { // twice as large at first, and in the end a quarter larger
		capacity += min(capacity, capacity/4+192)
	}
	const word, page, small = 8, 8 << 10, 32 << 10
	bytes := (capacity*size + page - 1) / page * page
	if capacity*size <= small { // the allocator knows its own size classes
		bytes = word * cap(slices.Grow([]*byte(nil), capacity*size/word))
	}
	larger := reflect.MakeSlice(s.Type(), s.Len(), bytes/size)
	reflect.Copy(larger, s)
	return larger
}
