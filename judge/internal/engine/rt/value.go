package rt

import (
	"errors"
	"reflect"

	"github.com/judge/judge/judge/internal/engine/layout"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/value"
)

// The bounds on what one call may give back.
const (
	MaxAnswerSize  = 1 << 20 // values, where 16 bytes of text count as one
	MaxAnswerDepth = 20_000
)

// Import builds an argument of type t.
func (m *Machine) Import(t *layout.Type, x value.Value) reflect.Value {
	v := reflect.New(t.Rep).Elem()
	m.fill(t, v, &x)
	return v
}

func (m *Machine) fill(t *layout.Type, v reflect.Value, x *value.Value) {
	switch x.Kind {
	case value.Nil:
	case value.Bool:
		v.SetBool(x.Int != 0)
	case value.Int:
		v.SetInt(x.Int)
	case value.Uint:
		v.SetUint(uint64(x.Int))
	case value.Float:
		v.SetFloat(x.Float)
	case value.String:
		v.SetString(x.Text)
	case value.Error:
		v.Set(reflect.ValueOf(m.Bridge.FromNative(errors.New(x.Text))))
	case value.Struct:
		for i, field := range t.Fields() {
			m.fill(field.Type, v.Field(i), &x.Items[i])
		}
	case value.Pointer:
		v.Set(t.Closed(m.Import(t.Elem(), x.Items[0]).Addr()))
	case value.List:
		if t.Kind() == reflect.Slice {
			slice := reflect.MakeSlice(t.Open, len(x.Items), len(x.Items))
			v.Set(t.Closed(slice))
			v = slice
		}
		elem := t.Elem()
		for i := range x.Items {
			m.fill(elem, v.Index(i), &x.Items[i])
		}
	case value.Map:
		table := reflect.MakeMap(t.Open)
		for i := 0; i < len(x.Items); i += 2 {
			table.SetMapIndex(m.Import(t.Key(), x.Items[i]), m.Import(t.Elem(), x.Items[i+1]))
		}
		v.Set(t.Closed(table))
	}
}

// Export takes answers apart. It must be called during a Run, which it stops if
// they are too large.
func (m *Machine) Export(types []*layout.Type, answers []reflect.Value) []value.Value {
	e := exporter{m: m, room: MaxAnswerSize}
	var all []value.Value
	for i, v := range answers {
		all = append(all, e.export(types[i], v, 0))
	}
	return all
}

type exporter struct {
	m    *Machine
	room int
}

func (e *exporter) spend(room, depth int) {
	if e.room -= room; e.room < 0 || depth > MaxAnswerDepth {
		e.m.stop(&Stop{Reason: OutOfOutput, Cause: protocol.AnswerTooLarge, Message: "the answer is far too large, or contains itself"})
	}
}

func (e *exporter) items(kind value.Kind, n, depth int, item func(i int) (*layout.Type, reflect.Value)) value.Value {
	e.spend(n, depth)
	x := value.Value{Kind: kind, Items: make([]value.Value, n)}
	for i := range x.Items {
		t, v := item(i)
		x.Items[i] = e.export(t, v, depth+1)
	}
	return x
}

func (e *exporter) text(kind value.Kind, s string) value.Value {
	e.spend(len(s)/16, 0)
	return value.Value{Kind: kind, Text: s}
}

func (e *exporter) export(t *layout.Type, v reflect.Value, depth int) value.Value {
	switch v = t.Opened(v); {
	case v.CanInt():
		return value.Value{Kind: value.Int, Int: v.Int()}
	case v.CanUint():
		return value.Value{Kind: value.Uint, Int: int64(v.Uint())}
	case v.CanFloat():
		return value.Value{Kind: value.Float, Float: v.Float()}
	}
	switch kind := t.Kind(); kind {
	case reflect.Bool:
		return value.Value{Kind: value.Bool, Int: int64(rank(v.Bool()))}
	case reflect.String:
		return e.text(value.String, v.String())
	case reflect.Interface:
		return e.dynamic(v, depth)
	case reflect.Struct:
		fields := t.Fields()
		return e.items(value.Struct, len(fields), depth, func(i int) (*layout.Type, reflect.Value) { return fields[i].Type, v.Field(i) })
	case reflect.Array, reflect.Slice:
		if kind == reflect.Slice && v.IsNil() {
			return value.Value{}
		}
		elem := t.Elem()
		return e.items(value.List, v.Len(), depth, func(i int) (*layout.Type, reflect.Value) { return elem, v.Index(i) })
	case reflect.Pointer:
		if v.IsNil() {
			return value.Value{}
		}
		return e.items(value.Pointer, 1, depth, func(int) (*layout.Type, reflect.Value) { return t.Elem(), v.Elem() })
	case reflect.Map:
		return e.table(t, v, depth)
	}
	e.m.Abort(Broken, "a value of type %v cannot be an answer", t)
	return value.Value{}
}

func (e *exporter) table(t *layout.Type, v reflect.Value, depth int) value.Value {
	if v.IsNil() {
		return value.Value{}
	}
	entries := e.m.Entries(v)
	return e.items(value.Map, 2*len(entries), depth, func(i int) (*layout.Type, reflect.Value) {
		if i%2 == 0 {
			return t.Key(), entries[i/2].Key
		}
		return t.Elem(), entries[i/2].Value
	})
}

func (e *exporter) dynamic(v reflect.Value, depth int) value.Value {
	t, inner := e.m.Dynamic(v)
	switch {
	case t == nil:
		return value.Value{}
	case t.Signature("Error") == TextMethod:
		// By way of fmt, because a nil pointer in an error is still an error.
		return e.text(value.Error, e.m.Bridge.Format(box(t, inner)))
	}
	e.spend(1, depth)
	return e.export(t, inner, depth+1)
}
