// Package binary offers Go's own encoding/binary. It is given a value in a native
// type with the same layout, and with the names that decide how a field is treated.
package binary

import (
	"encoding/binary"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
	"github.com/judge/judge/judge/internal/engine/view"
)

//bind:all

func table(r bind.Runtime) bind.Table {
	with := func(x any, use func(data any) error) error {
		v := r.View().Of(x)
		data := mirror(v)
		r.View().Visit(max(0, binary.Size(data)) / 8)
		return renamed(use(data), data, v)
	}
	return bind.Table{
		Funcs: map[string]any{
			"Size": func(x any) int { return binary.Size(mirror(r.View().Of(x))) },
			"Read": func(in io.Reader, order binary.ByteOrder, x any) error {
				return with(x, func(data any) error { return binary.Read(in, order, data) })
			},
			"Write": func(w io.Writer, order binary.ByteOrder, x any) error {
				return with(x, func(data any) error { return binary.Write(w, order, data) })
			},
			"Append": func(b []byte, order binary.ByteOrder, x any) ([]byte, error) {
				err := with(x, func(data any) (err error) { b, err = binary.Append(b, order, data); return err })
				return b, err
			},
			"Encode": func(b []byte, order binary.ByteOrder, x any) (n int, err error) {
				err = with(x, func(data any) (err error) { n, err = binary.Encode(b, order, data); return err })
				return n, err
			},
			"Decode": func(b []byte, order binary.ByteOrder, x any) (n int, err error) {
				err = with(x, func(data any) (err error) { n, err = binary.Decode(b, order, data); return err })
				return n, err
			},
		},
		Costs:   costs(),
		Proxies: func(p bind.Proxy) []any { return []any{orderProxy{p}} },
	}
}

// costs says that work on one number does not depend on the size of the buffer.
func costs() map[string]bind.Cost {
	free := bind.Cost{Unmetered: true}
	all := map[string]bind.Cost{"Append": free, "Encode": free, "Decode": free}
	for _, prefix := range []string{"", "Put", "Append"} {
		all[prefix+"Varint"], all[prefix+"Uvarint"] = free, free
		for _, order := range []string{"bigEndian.", "littleEndian.", "nativeEndian."} {
			for _, size := range []string{"Uint16", "Uint32", "Uint64"} {
				all[order+prefix+size] = free
			}
		}
	}
	return all
}

// unsized stands for any type that has no fixed size.
type unsized struct{ _ int }

// mirror returns a native value that shares the memory which v refers to.
func mirror(v view.Value) any {
	if !v.IsValid() {
		return nil
	}
	native := shape(v.Type(), reflect.Pointer)
	if native == nil {
		return unsized{}
	}
	spare := v.Type().New()
	spare.Set(v)
	return reflect.NewAt(native, spare.Addr().Contents().UnsafePointer()).Elem().Interface()
}

// shape is nil for a type of no fixed size. A pointer may lead to a slice, and a slice to no further reference.
func shape(t *view.Type, allowed reflect.Kind) reflect.Type {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		return structShape(t)
	case t.IsScalar() && binary.Size(reflect.Zero(t.Rep).Interface()) > 0:
		return t.Rep
	case kind == reflect.Pointer && allowed == reflect.Pointer:
		if elem := shape(t.Elem(), reflect.Slice); elem != nil {
			return reflect.PointerTo(elem)
		}
	case kind == reflect.Slice && allowed != reflect.Invalid:
		if elem := shape(t.Elem(), reflect.Invalid); elem != nil {
			return reflect.SliceOf(elem)
		}
	case kind == reflect.Array:
		if elem := shape(t.Elem(), reflect.Invalid); elem != nil {
			return reflect.ArrayOf(t.Rep.Len(), elem)
		}
	}
	return nil
}

func structShape(t *view.Type) reflect.Type {
	if len(t.Fields()) < len(t.Insides()) {
		return nil
	}
	fields := make([]reflect.StructField, len(t.Fields()))
	for i, f := range t.Fields() {
		if fields[i] = (reflect.StructField{Name: f.Name, Type: shape(f.Type, reflect.Invalid)}); fields[i].Type == nil {
			return nil
		}
		if !f.Exported {
			fields[i].PkgPath = "main"
		}
	}
	return reflect.StructOf(fields)
}

// renamed gives an error about the mirror's type the name of v's.
func renamed(err error, data any, v view.Value) error {
	if err == nil || data == nil {
		return err
	}
	if text, found := strings.CutSuffix(err.Error(), " type "+reflect.TypeOf(data).String()); found {
		return errors.New(text + " type " + v.Type().String())
	}
	return err
}
