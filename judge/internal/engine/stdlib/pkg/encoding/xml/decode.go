package xml

import (
	"encoding/xml"
	"errors"
	"reflect"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/view"
)

const (
	unmarshalsElement   = "func(*xml.Decoder, xml.StartElement) error"
	unmarshalsAttribute = "func(xml.Attr) error"
)

func decode(d *xml.Decoder, v view.Value, start *xml.StartElement) error {
	switch {
	case v.Kind() != reflect.Pointer:
		return d.DecodeElement(0, start) //nolint:staticcheck // for the error
	case v.IsNil():
		return d.DecodeElement((*int)(nil), start)
	}
	before := d.InputOffset()
	err := d.DecodeElement(&target{v.Elem}, start)
	if start == nil { // or else an outer call pays
		v.Type().Program.Text(int(d.InputOffset() - before))
	}
	return err
}

// A target takes what is decoded for one of the program's variables. Only
// then does it ask for the variable, which may lie behind an embedded pointer.
type target struct{ variable func() view.Value }

// allocated follows a pointer, to a new variable if it was nil.
func allocated(v view.Value) view.Value {
	if v.Kind() != reflect.Pointer {
		return v
	}
	if v.IsNil() {
		if v.Sealed() {
			panic("reflect: reflect.Value.Set using value obtained using unexported field")
		}
		v.Set(v.Type().Elem().New().Addr())
	}
	return v.Elem()
}

// appended fills one more element of a slice, and takes it off again if that fails.
func appended(slice view.Value, fill func(*target) error) (err error) {
	n, elem := slice.Len(), slice.Extend()
	slice.Type().Program.Nested(func() { err = fill(&target{func() view.Value { return elem }}) })
	if err != nil {
		slice.SetContents(slice.Contents().Slice(0, n))
	}
	return err
}

func takesText(v view.Value) bool { return v.Receiver("UnmarshalText", view.Unmarshals).IsValid() }

func (t *target) UnmarshalXML(d *xml.Decoder, start xml.StartElement) (err error) {
	v := t.variable()
	if held := v.Concrete(); held.Kind() == reflect.Pointer && !held.IsNil() {
		v = held
	}
	v = allocated(v)
	p := v.Type().Program
	p.Visit(1)
	if receiver := v.Receiver("UnmarshalXML", unmarshalsElement); receiver.IsValid() {
		method := &elementTaker{receiver: receiver}
		if err = d.DecodeElement(method, &start); !method.failed {
			err = renamed(err, reflect.TypeOf(method).String(), receiver.Type().String())
		}
		return err
	}
	switch typ := v.Type(); {
	case takesText(v) || isScalar(typ) || isBytes(typ):
		var text string
		if err := d.DecodeElement(&text, &start); err != nil {
			return err
		}
		return storeText(v, text)
	case typ.Kind() == reflect.Slice:
		return appended(v, func(elem *target) error { return elem.UnmarshalXML(d, start) })
	case typ.Kind() == reflect.Interface:
		return d.Skip()
	case is[xml.Name](typ):
		v.Set(p.Of(start.Name))
		return d.Skip()
	case typ.Kind() == reflect.Struct:
		p.Calling(func() { err = decodeStruct(d, v, start) })
		return err
	}
	return errors.New("unknown type " + v.Type().String())
}

type elementTaker struct {
	receiver view.Value
	failed   bool
}

func (m *elementTaker) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	p := m.receiver.Type().Program
	err := failure(m.receiver.Invoke("UnmarshalXML", p.Of(d), p.Of(start)))
	m.failed = err != nil
	return err
}

func decodeStruct(d *xml.Decoder, v view.Value, start xml.StartElement) error {
	m := mirrorOf(v.Type(), decoding)
	if m.err != nil {
		return m.err
	}
	var afterwards []func()
	err := d.DecodeElement(m.aim(func() view.Value { return v }, &afterwards).Interface(), &start)
	for _, store := range afterwards {
		store()
	}
	return err
}

// aim returns a pointer to a mirror whose fields lead to those of a struct.
// A few must have native types, and it adds the work of copying those to afterwards.
func (m *mirror) aim(owner func() view.Value, afterwards *[]func()) reflect.Value {
	aimed := reflect.New(m.native)
	for i, f := range m.fields {
		place, variable := aimed.Elem().Field(i), func() view.Value { return allocated(owner()).Field(f.Field) }
		switch f.role {
		case embedded:
			place.Set(f.inner.aim(variable, afterwards))
		case ownName, verbatim:
			*afterwards = append(*afterwards, func() {
				if !place.IsZero() && (f.role == ownName && is[xml.Name](f.Type) || f.role == verbatim && isBytes(f.Type)) {
					variable().SetContents(place)
				} else if !place.IsZero() && f.role == verbatim && f.Type.Kind() == reflect.String {
					variable().SetContents(reflect.ValueOf(string(place.Bytes())))
				}
			})
		default:
			place.Set(reflect.ValueOf(target{variable}))
		}
	}
	return aimed
}

func (t *target) UnmarshalXMLAttr(attr xml.Attr) error {
	v := allocated(t.variable())
	p := v.Type().Program
	switch receiver := v.Receiver("UnmarshalXMLAttr", unmarshalsAttribute); {
	case receiver.IsValid():
		return failure(receiver.Invoke("UnmarshalXMLAttr", p.Of(attr)))
	case v.Kind() == reflect.Slice && !isBytes(v.Type()) && !takesText(v):
		return appended(v, func(elem *target) error { return elem.UnmarshalXMLAttr(attr) })
	case is[xml.Attr](v.Type()):
		v.Set(p.Of(attr))
		return nil
	}
	return storeText(v, attr.Value)
}

func (t *target) UnmarshalText(text []byte) error {
	return storeText(allocated(t.variable()), string(text))
}

func storeText(v view.Value, text string) (err error) {
	t := v.Type()
	if takesText(v) {
		return failure(v.Receiver("UnmarshalText", view.Unmarshals).Invoke("UnmarshalText", t.Program.Of([]byte(text))))
	}
	var parsed any
	switch contents, trimmed := v.Contents(), strings.TrimSpace(text); {
	case isBytes(t):
		parsed = []byte(text)
	case !isScalar(t):
		return errors.New("cannot unmarshal into " + t.String())
	case t.Kind() == reflect.String:
		parsed = text
	case text == "":
		v.SetZero()
		return nil
	case contents.CanInt():
		parsed, err = strconv.ParseInt(trimmed, 10, contents.Type().Bits())
	case contents.CanUint():
		parsed, err = strconv.ParseUint(trimmed, 10, contents.Type().Bits())
	case contents.CanFloat():
		parsed, err = strconv.ParseFloat(trimmed, contents.Type().Bits())
	default:
		parsed, err = strconv.ParseBool(trimmed)
	}
	if err == nil {
		v.SetContents(reflect.ValueOf(parsed))
	}
	return err
}
