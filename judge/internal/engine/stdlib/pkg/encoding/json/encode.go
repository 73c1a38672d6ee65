package json

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unsafe"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/layout"
	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

// Encode is json.Marshal. Other offered packages use it too.
func Encode(v view.Value, escapeHTML bool) ([]byte, error) {
	e := &encoder{escapeHTML: escapeHTML}
	e.leaves = json.NewEncoder(&e.out)
	e.leaves.SetEscapeHTML(escapeHTML)
	if err := e.value(v, false); err != nil {
		return nil, err
	}
	return e.out.Bytes(), nil
}

type encoder struct {
	out        bytes.Buffer
	leaves     *json.Encoder // writes to out
	escapeHTML bool
	references int                // how many lead to the present value
	within     map[reference]bool // those of them past the first thousand
}

type reference struct {
	t       *view.Type
	address unsafe.Pointer
	length  int
}

// leaf has Go's own code write a native value.
func (e *encoder) leaf(x any) error {
	err := e.leaves.Encode(x)
	if err == nil {
		e.out.Truncate(e.out.Len() - len("\n"))
	}
	return err
}

func (e *encoder) value(v view.Value, quoted bool) (err error) {
	if !v.IsValid() {
		return e.leaf(nil)
	}
	p := v.Type().Program
	p.Visit(1)
	p.Reserve(e.out.Len())
	for _, method := range []string{"MarshalJSON", "MarshalText"} {
		if receiver := v.Receiver(method, view.Marshals); receiver.IsValid() {
			if err := e.byMethod(receiver, method); err != nil {
				return &MarshalerError{ownreflect.TypeOf(v.Type()), err, method}
			}
			return nil
		}
	}
	if isScalar(v.Type()) {
		return e.scalar(v, quoted)
	}
	p.Nested(func() { err = e.composite(v, quoted) })
	return err
}

func isNilReference(v view.Value) bool {
	return (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && v.IsNil()
}

func marshalled(receiver view.Value, method string) ([]byte, error) {
	results := receiver.Invoke(method)
	receiver.Type().Program.Text(results[0].Len())
	return view.To[[]byte](results[0]), view.To[error](results[1])
}

func (e *encoder) byMethod(receiver view.Value, method string) error {
	if isNilReference(receiver) {
		return e.leaf(nil)
	}
	text, err := marshalled(receiver, method)
	if err != nil {
		return err
	}
	if method == "MarshalText" {
		return e.leaf(string(text))
	}
	var compact bytes.Buffer
	if err = json.Compact(&compact, text); e.escapeHTML {
		json.HTMLEscape(&e.out, compact.Bytes())
	} else {
		e.out.Write(compact.Bytes())
	}
	return err
}

func (e *encoder) scalar(v view.Value, quoted bool) error {
	start, native := e.out.Len(), leafType(v.Type())
	err := e.leaf(v.Contents().Convert(native).Interface())
	if unsupported, ok := errors.AsType[*json.UnsupportedValueError](err); ok {
		return &UnsupportedValueError{ownreflect.ValueOf(v), unsupported.Str}
	}
	v.Type().Program.Text(e.out.Len() - start)
	if err != nil || !quoted {
		return err
	}
	text := string(e.out.Bytes()[start:])
	e.out.Truncate(start)
	return e.leaf(text)
}

func (e *encoder) composite(v view.Value, quoted bool) error {
	switch t := v.Type(); t.Kind() {
	case reflect.Struct:
		return e.structure(v)
	case reflect.Array:
		return e.list(v)
	case reflect.Interface:
		return e.value(v.Elem(), false)
	case reflect.Pointer:
		return e.follow(v, func(v view.Value) error { return e.value(v.Elem(), quoted) })
	case reflect.Slice:
		if elem := t.Elem().Pointer(); isBytes(t) && !elem.HasMethod("MarshalJSON", view.Marshals) && !elem.HasMethod("MarshalText", view.Marshals) {
			return e.scalar(v, false)
		}
		return e.follow(v, e.list)
	case reflect.Map:
		if key := t.Key(); key.Kind() == reflect.String || isInteger(key) || key.HasMethod("MarshalText", view.Marshals) {
			return e.follow(v, e.table)
		}
	}
	return &UnsupportedTypeError{ownreflect.TypeOf(v.Type())}
}

// follow writes what a pointer, slice or map refers to. Go looks for a cycle only
// below a certain depth, which decides the type that its error names.
func (e *encoder) follow(v view.Value, write func(view.Value) error) error {
	const suspect = 1000
	if v.IsNil() {
		return e.leaf(nil)
	}
	if e.references++; e.references > suspect {
		here := reference{t: v.Type(), address: v.Contents().UnsafePointer()}
		if v.Kind() == reflect.Slice {
			here.length = v.Len()
		}
		if e.within[here] {
			return &UnsupportedValueError{ownreflect.ValueOf(v), "encountered a cycle via " + v.Type().String()}
		}
		if e.within == nil {
			e.within = map[reference]bool{}
		}
		e.within[here] = true
		defer delete(e.within, here)
	}
	err := write(v)
	e.references--
	return err
}

func (e *encoder) list(v view.Value) error {
	e.out.WriteByte('[')
	for i := range v.Len() {
		if i > 0 {
			e.out.WriteByte(',')
		}
		if err := e.value(v.Index(i), false); err != nil {
			return err
		}
	}
	return e.out.WriteByte(']')
}

// A member is a key of an object with its value.
type member struct {
	key    string
	value  view.Value
	quoted bool
}

func (e *encoder) object(members []member) error {
	e.out.WriteByte('{')
	for i, m := range members {
		if i > 0 {
			e.out.WriteByte(',')
		}
		_ = e.leaf(m.key) // a string cannot fail
		e.out.WriteByte(':')
		if err := e.value(m.value, m.quoted); err != nil {
			return err
		}
	}
	return e.out.WriteByte('}')
}

func (e *encoder) structure(v view.Value) error {
	var members []member
	for _, f := range fieldsOf(v.Type()) {
		if value, ok := v.Member(f.index); ok && (!f.omitEmpty || !value.IsEmpty()) && (!f.omitZero || !isZero(value)) {
			members = append(members, member{f.key, value, f.quoted})
		}
	}
	return e.object(members)
}

// isZero reports whether the option omitzero leaves v out.
func isZero(v view.Value) bool {
	if !v.CanAddr() {
		variable := v.Type().New()
		variable.Set(v)
		v = variable
	}
	receiver := v.Receiver("IsZero", "func() bool")
	if !receiver.IsValid() {
		return v.IsZero()
	}
	return isNilReference(receiver) || isNilReference(receiver.Concrete()) || view.To[bool](receiver.Invoke("IsZero")[0])
}

func (e *encoder) table(v view.Value) error {
	var members []member
	for _, entry := range v.Sorted() {
		key, err := keyText(entry.Key)
		if err != nil {
			return fmt.Errorf("json: encoding error for type %q: %q", v.Type().String(), err.Error())
		}
		v.Type().Program.Text(len(key))
		members = append(members, member{key: key, value: entry.Value})
	}
	sorting.Stable(members, func(a, b member) int { return strings.Compare(a.key, b.key) })
	return e.object(members)
}

func keyText(key view.Value) (string, error) {
	switch {
	case key.Kind() == reflect.String || !key.Type().HasMethod("MarshalText", view.Marshals):
		return fmt.Sprint(key.Contents().Convert(layout.Predeclared(key.Kind()))), nil
	case isNilReference(key):
		return "", nil
	}
	text, err := marshalled(key, "MarshalText")
	return string(text), err
}
