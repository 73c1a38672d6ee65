package worker

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
	"unsafe"

	"github.com/judge/judge/judge/internal/engine/rt"
	"github.com/judge/judge/judge/internal/value"
)

// The encoding follows a type's fields by reflection, so a field that is added
// to the protocol is carried with no change here. Unlike gob it costs nothing to
// start, unlike JSON it keeps any bytes, and decoding allocates a bounded amount.

var errMalformed = errors.New("a malformed message")

// What one message may hold: two answers, as results and as arguments, and an observation.
const (
	maxBytes = 2*rt.MaxAnswerSize*valueSize + 16<<20
	maxDepth = rt.MaxAnswerDepth + 16

	valueSize = int(unsafe.Sizeof(value.Value{}))
)

var valueType = reflect.TypeFor[value.Value]()

// encode appends what pointer points at. It panics on a type that it cannot carry.
func encode(data []byte, pointer any) []byte { return appendAny(data, reflect.ValueOf(pointer).Elem()) }

func appendAny(data []byte, v reflect.Value) []byte {
	switch {
	case v.CanInt():
		return appendInt(data, v.Int())
	case v.CanUint():
		return appendInt(data, v.Uint())
	case v.CanFloat():
		return appendInt(data, math.Float64bits(v.Float()))
	}
	switch v.Kind() {
	case reflect.Bool:
		return appendBool(data, v.Bool())
	case reflect.String:
		return appendText(data, v.String())
	case reflect.Pointer:
		if data = appendBool(data, !v.IsNil()); !v.IsNil() {
			data = appendAny(data, v.Elem())
		}
	case reflect.Slice:
		data = appendInt(data, v.Len())
		for i := range v.Len() {
			data = appendAny(data, v.Index(i))
		}
	case reflect.Struct:
		if v.Type() == valueType {
			return appendValue(data, v.Addr().Interface().(*value.Value))
		}
		for i := range v.NumField() {
			data = appendAny(data, v.Field(i))
		}
	default:
		panic(fmt.Sprintf("a message cannot hold a %v", v.Type()))
	}
	return data
}

func appendInt[N ~uint8 | ~int | ~int64 | ~uint64](data []byte, n N) []byte {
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
	d := decoder{data: data, room: maxBytes}
	if d.any(reflect.ValueOf(pointer).Elem(), 0); d.failed || len(d.data) > 0 {
		return errMalformed
	}
	return nil
}

// A decoder reads only zeros once it has failed.
type decoder struct {
	data   []byte
	room   int // bytes that may still be allocated
	failed bool
}

func (d *decoder) fail() { d.data, d.failed = nil, true }

func (d *decoder) int() int64 {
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

func (d *decoder) any(v reflect.Value, depth int) {
	switch kind := v.Kind(); {
	case v.CanInt():
		v.SetInt(d.int())
	case v.CanUint():
		v.SetUint(uint64(d.int()))
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(uint64(d.int())))
	case kind == reflect.Bool:
		v.SetBool(d.int() != 0)
	case kind == reflect.String:
		v.SetString(d.text())
	case kind == reflect.Pointer:
		if elem := v.Type().Elem(); d.count(int(elem.Size()), depth) > 0 {
			v.Set(reflect.New(elem))
			d.any(v.Elem(), depth+1)
		}
	case kind == reflect.Slice:
		n := d.count(int(v.Type().Elem().Size()), depth)
		v.Grow(n)
		v.SetLen(n)
		for i := range n {
			d.any(v.Index(i), depth+1)
		}
	case v.Type() == valueType:
		d.value(v.Addr().Interface().(*value.Value), depth)
	default:
		for i := range v.NumField() {
			d.any(v.Field(i), depth)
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
			v.Items = make([]value.Value, n)
		}
		for i := range v.Items {
			d.value(&v.Items[i], depth+1)
		}
	default:
		d.fail()
	}
}
