package json

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

type options struct{ useNumber, strict bool }

// A decoder stores valid JSON in the program's variables. Its methods return the
// errors that end its work. After a lesser one it goes on, and reports the first.
type decoder struct {
	cursor
	options
	*view.Program
	lesser error
	owner  *view.Type // the innermost struct
	path   []string   // of the fields that lead to the present value
}

func decode(text []byte, target view.Value, o options) error {
	if target.Kind() != reflect.Pointer || target.IsNil() {
		return &InvalidUnmarshalError{ownreflect.TypeOf(target.Type())}
	}
	d := &decoder{cursor: cursor{text: text}, options: o, Program: target.Type().Program}
	if err := d.value(target); err != nil {
		return d.placed(err)
	}
	return d.lesser
}

// placed makes a mismatch say which field it is in.
func (d *decoder) placed(err error) error {
	if mismatch, ok := err.(*UnmarshalTypeError); ok && d.owner != nil { //nolint:errorlint // Go leaves a wrapped one alone
		mismatch.Struct = d.owner.Name()
		mismatch.Field = strings.TrimSuffix(strings.Join(d.path, ".")+"."+mismatch.Field, ".")
	}
	return err
}

func (d *decoder) note(err error) {
	if d.lesser == nil {
		d.lesser = d.placed(err)
	}
}

// refuse skips a value that does not suit t.
func (d *decoder) refuse(t *view.Type) error {
	first := d.peek()
	offset := d.at + 1
	if d.take(); first != '[' && first != '{' {
		offset = d.at
	}
	d.note(&UnmarshalTypeError{Value: describe(first), Type: ownreflect.TypeOf(t), Offset: int64(offset)})
	return nil
}

// unmarshaler names the method by which a pointer takes a value, if it has one.
func unmarshaler(pointer *view.Type, null bool) string {
	switch {
	case pointer.HasMethod("UnmarshalJSON", view.Unmarshals):
		return "UnmarshalJSON"
	case !null && pointer.HasMethod("UnmarshalText", view.Unmarshals):
		return "UnmarshalText"
	}
	return ""
}

// target follows v to the variable that takes a value, and makes the variables on
// the way. If it meets a method for that, it returns the receiver instead.
func (d *decoder) target(v view.Value, null bool) (_ view.Value, method string) {
	if v.Kind() != reflect.Pointer && v.Type().Name() != "" && !v.Sealed() {
		if method = unmarshaler(v.Type().Pointer(), null); method != "" {
			return v.Addr(), method
		}
	}
	for ; ; v = v.Elem() {
		d.Visit(1)
		if held := v.Concrete(); v.Kind() == reflect.Interface && leadsOn(v, held, null) {
			v = held
		}
		if v.Kind() != reflect.Pointer || null && v.CanAddr() && !v.Sealed() {
			return v, ""
		}
		if v.IsNil() {
			v.Set(v.Type().Elem().New().Addr())
		}
		if method = unmarshaler(v.Type(), null); method != "" {
			return v, method
		}
	}
}

// leadsOn reports whether a value goes where an interface points, and not into the interface.
func leadsOn(variable, held view.Value, null bool) bool {
	return held.Kind() == reflect.Pointer && !held.IsNil() && (!null || held.Elem().Kind() == reflect.Pointer) &&
		held.Contents().UnsafePointer() != variable.Addr().Contents().UnsafePointer()
}

func (d *decoder) call(receiver view.Value, method string, text []byte) error {
	d.Text(len(text))
	return view.To[error](receiver.Invoke(method, d.Of(text))[0])
}

func (d *decoder) value(given view.Value) (err error) {
	first := d.peek()
	v, method := d.target(given, first == 'n')
	switch t := v.Type(); {
	case method == "UnmarshalJSON":
		return d.call(v, method, d.take())
	case method != "" && first == '"':
		return d.call(v, method, []byte(unquote(d.take())))
	case method != "":
		return d.refuse(given.Type())
	case first == 'n':
		if d.take(); t.Kind() == reflect.Interface || t.Kind() == reflect.Pointer || t.Kind() == reflect.Map || t.Kind() == reflect.Slice {
			v.SetZero()
		}
	case t.Kind() == reflect.Interface && len(t.Methods()) == 0:
		d.Nested(func() { err = d.anything(v, first) })
	case first == '[' && (t.Kind() == reflect.Slice || t.Kind() == reflect.Array):
		d.Nested(func() { err = d.list(v) })
	case first == '{' && t.Kind() == reflect.Struct:
		d.Nested(func() { err = d.structure(v) })
	case first == '{' && t.Kind() == reflect.Map:
		d.Nested(func() { err = d.table(v) })
	case isScalar(t) || isBytes(t) && first == '"':
		return d.scalar(v)
	default:
		return d.refuse(t)
	}
	return err
}

// anything fills an empty interface.
func (d *decoder) anything(v view.Value, first byte) error {
	var example any
	switch describe(first) {
	case "array":
		example = []any{}
	case "object":
		example = map[string]any{}
	case "string":
		example = ""
	case "bool":
		example = false
	default:
		if example = 0.0; d.useNumber {
			example = json.Number("")
		}
	}
	held, before := d.NativeType(reflect.TypeOf(example)).New(), d.lesser
	err := d.value(held)
	if d.lesser != before && held.Kind() == reflect.Float64 { //nolint:errorlint // it asks whether there is a new one
		d.lesser.(*UnmarshalTypeError).Offset++ //nolint:errorlint // Go has read one byte more here
		return nil
	}
	v.Set(held)
	return err
}

// scalar has Go's own code read a value.
func (d *decoder) scalar(v view.Value) error {
	text := d.take()
	variable := reflect.New(leafType(v.Type()))
	err := json.Unmarshal(text, variable.Interface())
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		d.note(ownMismatch(mismatch, v.Type(), d.at-len(text)))
		return nil
	}
	if err == nil {
		v.SetContents(variable.Elem())
	} else if isBytes(v.Type()) {
		d.note(err)
		return nil
	}
	return err
}

// quoted reads a field that has the option string.
func (d *decoder) quoted(given view.Value) error {
	const misuse = "json: invalid use of ,string struct tag, trying to unmarshal "
	switch d.peek() {
	case 'n':
		return d.value(given)
	case '"':
	default:
		d.take()
		d.note(errors.New(misuse + "unquoted value into " + given.Type().String()))
		return nil
	}
	text := d.take()
	inner := unquote(text)
	v, method := d.target(given, inner == "null")
	switch {
	case method == "UnmarshalJSON" && inner != "":
		return d.call(v, method, []byte(inner))
	case method != "" && strings.HasPrefix(inner, `"`) && json.Valid([]byte(inner)):
		return d.call(v, method, []byte(unquote([]byte(inner))))
	case method != "" || inner == "":
		d.note(fmt.Errorf("%s%q into %v", misuse, inner, given.Type()))
		return nil
	case inner == "null":
		if v.Kind() == reflect.Pointer {
			v.SetZero()
		}
		return nil
	}
	return d.quotedScalar(v, text)
}

// quotedScalar has Go's own code read a struct of two fields. The second tells whether it went on after an error.
func (d *decoder) quotedScalar(v view.Value, text []byte) error {
	const before = `{"V":`
	native := leafType(v.Type())
	pair := reflect.New(reflect.StructOf([]reflect.StructField{
		{Name: "V", Type: native, Tag: `json:",string"`}, {Name: "On", Type: reflect.TypeFor[bool]()},
	}))
	err := json.Unmarshal([]byte(before+string(text)+`,"On":true}`), pair.Interface())
	if err == nil {
		v.SetContents(pair.Elem().Field(0))
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = ownMismatch(mismatch, v.Type(), d.at-len(text)-len(before))
	} else if message, found := strings.CutSuffix(err.Error(), " "+native.String()); found {
		err = errors.New(message + " " + v.Type().String())
	}
	if !pair.Elem().Field(1).Bool() {
		return err
	}
	d.note(err)
	return nil
}
