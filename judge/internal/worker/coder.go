package worker

import (
	"encoding/binary"
	"errors"
	"math"
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/value"
)

// The encoding follows a type's layout, so a field that is added
// to the protocol is carried with no change here. Unlike gob it costs nothing to
// start, unlike JSON it keeps any bytes, and decoding allocates a bounded amount.

var errMalformed = errors.New("a malformed message")

// What one message may hold: two answers, as results and as arguments, and an observation.
const (
	maxBytes = 2*rt.MaxAnswerSize*valueSize + 16<<20
	maxDepth = rt.MaxAnswerDepth + 16

	valueSize = int(unsafe.Sizeof(value.Value{}))
)

// encode appends what pointer points at. It panics on a type that it cannot carry.
func encode(data []byte, pointer any) []byte {
	v := reflect.ValueOf(pointer)
	return layoutOf(v.Type().Elem()).append(data, v.UnsafePointer())
}

// append writes the value at base, which has the layout.
func (l *layout) append(data []byte, base unsafe.Pointer) []byte {
	for i := range l.fields {
		f := &l.fields[i]
		switch at := unsafe.Add(base, f.offset); f.form {
		case oneByte:
			data = appendInt(data, *(*uint8)(at))
		case fourBytes:
			data = appendInt(data, *(*int32)(at))
		case eightBytes:
			data = appendInt(data, *(*int64)(at))
		case boolean:
			data = appendBool(data, *(*bool)(at))
		case text:
			data = appendText(data, *(*string)(at))
		case tree:
			data = appendValue(data, (*value.Value)(at))
		case reference:
			to := *(*unsafe.Pointer)(at)
			if data = appendBool(data, to != nil); to != nil {
				data = f.elem().append(data, to)
			}
		case list:
			items := (*sliceHeader)(at)
			data = appendInt(data, items.len)
			for n := range items.len {
				data = f.elem().append(data, items.item(n, f.elemSize))
			}
		}
	}
	return data
}

func appendInt[N ~uint8 | ~int32 | ~int | ~int64 | ~uint64](data []byte, n N) []byte {
	return binary.AppendVarint(data, int64(n))
}

func appendBool(data []byte, b bool) []byte {
	if b {
		return appendInt(data, 1)
	}
	return appendInt(data, 0)
}

func appendText(data []byte, s string) []byte { return append(appendInt(data, len(s)), s...) }

// appendValue writes only the field that the kind uses, since values are the bulk of all messages.
func appendValue(data []byte, v *value.Value) []byte {
	switch data = appendInt(data, v.Kind); v.Kind {
	case value.Nil:
	case value.Bool, value.Int, value.Uint:
		data = appendInt(data, v.Int)
	case value.Float:
		data = appendInt(data, math.Float64bits(v.Float))
	case value.String, value.Error:
		data = appendText(data, v.Text)
	default:
		data = appendInt(data, len(v.Items))
		for i := range v.Items {
			data = appendValue(data, &v.Items[i])
		}
	}
	return data
}

// decode fills in the zero value that pointer points at, from untrusted data.
func decode(data []byte, pointer any) error {
	if d := (decoder{data: data}); !d.next(pointer) || len(d.data) > 0 {
		return errMalformed
	}
	return nil
}

// A decoder reads only zeros once it has failed.
type decoder struct {
	data   []byte
	room   int // bytes that may still be allocated
	failed bool
	shelf  *shelf // or nil
}

// next is decode for the start of the data. It reports whether that is well formed.
func (d *decoder) next(pointer any) bool {
	v := reflect.ValueOf(pointer)
	d.room = maxBytes
	d.fill(layoutOf(v.Type().Elem()), v.UnsafePointer(), 0)
	return !d.failed
}

// A shelf is room for values that can be used again. New memory takes longer to touch than a small call does.
type shelf struct {
	values [1024]value.Value
	taken  int
}

// take returns n zero values. They are new ones if the shelf is nil or full.
func (s *shelf) take(n int) []value.Value {
	if s == nil || n > len(s.values)-s.taken {
		return make([]value.Value, n)
	}
	s.taken += n
	return s.values[s.taken-n : s.taken : s.taken]
}

func (s *shelf) empty() {
	clear(s.values[:s.taken])
	s.taken = 0
}

func (d *decoder) fail() { d.data, d.failed = nil, true }

func (d *decoder) int() int64 {
	if len(d.data) > 0 && d.data[0] < 0x80 { // as most are
		n := int64(d.data[0])
		d.data = d.data[1:]
		return n>>1 ^ -(n & 1)
	}
	n, size := binary.Varint(d.data)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.data = d.data[size:]
	return n
}

// count reads how many items of a size follow. Each takes at least a byte of the data.
func (d *decoder) count(size, depth int) int {
	n := d.int()
	if n < 0 || n > int64(len(d.data)) || n*int64(size) > int64(d.room) || n > 0 && depth > maxDepth {
		d.fail()
		return 0
	}
	d.room -= int(n) * size
	return int(n)
}

func (d *decoder) text() string {
	n := d.count(0, 0)
	s := string(d.data[:n])
	d.data = d.data[n:]
	return s
}

// fill reads the value at base, which has the layout.
func (d *decoder) fill(l *layout, base unsafe.Pointer, depth int) {
	for i := range l.fields {
		f := &l.fields[i]
		if len(d.data) > 0 && d.data[0] == 0 { // as most fields are
			d.data = d.data[1:]
			continue
		}
		switch at := unsafe.Add(base, f.offset); f.form {
		case oneByte:
			*(*uint8)(at) = uint8(d.int())
		case fourBytes:
			*(*int32)(at) = int32(d.int())
		case eightBytes:
			*(*int64)(at) = d.int()
		case boolean:
			*(*bool)(at) = d.int() != 0
		case text:
			*(*string)(at) = d.text()
		case tree:
			d.value((*value.Value)(at), depth)
		case reference:
			if d.count(f.elemSize, depth) > 0 {
				to := reflect.New(f.typ.Elem()).UnsafePointer()
				*(*unsafe.Pointer)(at) = to
				d.fill(f.elem(), to, depth+1)
			}
		case list:
			items, n := (*sliceHeader)(at), d.count(f.elemSize, depth)
			if f.typ == valuesType {
				*(*[]value.Value)(at) = d.shelf.take(n)
			} else {
				*items = sliceHeader{reflect.MakeSlice(f.typ, n, n).UnsafePointer(), n, n}
			}
			for n := range items.len {
				d.fill(f.elem(), items.item(n, f.elemSize), depth+1)
			}
		}
	}
}

func (d *decoder) value(v *value.Value, depth int) {
	switch v.Kind = value.Kind(d.int()); v.Kind {
	case value.Nil:
	case value.Bool, value.Int, value.Uint:
		v.Int = d.int()
	case value.Float:
		v.Float = math.Float64frombits(uint64(d.int()))
	case value.String, value.Error:
		v.Text = d.text()
	case value.List, value.Struct, value.Map, value.Pointer:
		n := d.count(valueSize, depth)
		if v.Kind == value.Map && n%2 != 0 || v.Kind == value.Pointer && n != 1 {
			d.fail()
		} else if n > 0 {
			v.Items = d.shelf.take(n)
		}
		for i := range v.Items {
			d.value(&v.Items[i], depth+1)
		}
	default:
		d.fail()
	}
}
