package worker

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/judge/judge/judge/internal/value"
)

// A layout lists the fields of a type, with those of the structs inside it. It
// is worked out once, since reflection on every call would take longer than the call.
type layout struct{ fields []field }

type field struct {
	offset uintptr
	form   form

	// Of a reference or a list:
	typ      reflect.Type
	elemSize int
	elem     func() *layout // lazy, since a type can hold itself
}

// A form is how a field is encoded. The zero value of each is one zero byte.
type form uint8

const (
	oneByte form = iota // a number
	fourBytes
	eightBytes
	boolean
	text
	tree // a value.Value
	reference
	list
)

var (
	valueType  = reflect.TypeFor[value.Value]()
	valuesType = reflect.TypeFor[[]value.Value]()
	layouts    sync.Map // by their types
)

func layoutOf(t reflect.Type) *layout {
	known, ok := layouts.Load(t)
	if !ok {
		known, _ = layouts.LoadOrStore(t, &layout{appendFields(nil, t, 0)})
	}
	return known.(*layout)
}

func appendFields(fields []field, t reflect.Type, offset uintptr) []field {
	f := field{offset: offset}
	switch kind := t.Kind(); {
	case t == valueType:
		f.form = tree
	case kind == reflect.Struct:
		for inner := range t.Fields() {
			fields = appendFields(fields, inner.Type, offset+inner.Offset)
		}
		return fields
	case kind == reflect.Bool:
		f.form = boolean
	case kind == reflect.String:
		f.form = text
	case kind == reflect.Pointer, kind == reflect.Slice:
		f.form, f.typ, f.elemSize = list, t, int(t.Elem().Size())
		f.elem = sync.OnceValue(func() *layout { return layoutOf(t.Elem()) })
		if kind == reflect.Pointer {
			f.form = reference
		}
	case kind > reflect.Float64 || t.Size() == 2:
		panic(fmt.Sprintf("a message cannot hold a %v", t))
	default:
		f.form = [...]form{1: oneByte, 4: fourBytes, 8: eightBytes}[t.Size()]
	}
	return append(fields, f)
}

// A sliceHeader is a slice of any type.
type sliceHeader struct {
	items    unsafe.Pointer
	len, cap int
}

func (s *sliceHeader) item(n, size int) unsafe.Pointer { return unsafe.Add(s.items, n*size) }
