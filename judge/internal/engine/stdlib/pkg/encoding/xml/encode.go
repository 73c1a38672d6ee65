package xml

import (
	"encoding/xml"
	"fmt"
	"reflect"
	"strings"

	"github.com/judge/judge/judge/internal/engine/layout"
	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

const (
	marshalsElement   = "func(*xml.Encoder, xml.StartElement) error"
	marshalsAttribute = "func(xml.Name) (xml.Attr, error)"
)

func encode(e *xml.Encoder, v view.Value, start *xml.StartElement) error {
	if start != nil {
		return e.EncodeElement(elementOf(v, false), *start)
	}
	v = followed(v)
	native := elementOf(v, false)
	if _, isList := native.([]any); isList {
		var err error
		for i := 0; i < v.Len() && err == nil; i++ {
			err = encode(e, v.Index(i), nil)
		}
		return err
	}
	if native == nil {
		return e.Flush()
	}
	// A struct may name itself. If its mirror does not, Go's own code refuses it before it writes anything.
	if t := reflect.TypeOf(native); t.Kind() == reflect.Struct && t.Name() == "" {
		err := e.Encode(native)
		if nameless, ok := err.(*xml.UnsupportedTypeError); !ok || nameless.Type != t { //nolint:errorlint // it is not wrapped
			return err
		}
	}
	name, _, _ := strings.Cut(v.Type().Name(), "[")
	if name == "" {
		return unsupported(v).err
	}
	return e.EncodeElement(native, xml.StartElement{Name: xml.Name{Local: name}})
}

// followed goes through pointers and interfaces. The result is invalid at a nil.
func followed(v view.Value) view.Value {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v.Type().Program.Visit(1)
		v = v.Elem()
	}
	return v
}

// elementOf returns a native value that is encoded as v would be, but for its name.
func elementOf(v view.Value, omitEmpty bool) (native any) {
	if omitEmpty && v.IsEmpty() && followed(v).IsValid() {
		return []any{} // which, unlike nil, keeps the elements on its path
	}
	if v = followed(v); !v.IsValid() {
		return nil
	}
	if receiver := v.Receiver("MarshalXML", marshalsElement); receiver.IsValid() {
		return elementMethod{receiver}
	}
	if leaf, ok := leafOf(v); ok {
		return leaf
	} else if is[xml.Name](v.Type()) {
		return view.To[xml.Name](v)
	}
	v.Type().Program.Nested(func() {
		switch v.Kind() {
		case reflect.Slice, reflect.Array:
			list := make([]any, v.Len())
			for i := range list {
				list[i] = elementOf(v.Index(i), omitEmpty)
			}
			native = list
		case reflect.Struct:
			if m := mirrorOf(v.Type(), encoding); m.err != nil {
				native = refusal{m.err}
			} else if filled, err := m.fill(v); err != nil {
				native = refusal{err}
			} else {
				native = filled.Elem().Interface()
			}
		default:
			native = unsupported(v)
		}
	})
	return native
}

// leafOf takes a value that is written as plain text.
func leafOf(v view.Value) (native any, ok bool) {
	t := v.Type()
	t.Program.Visit(1)
	if receiver := v.Receiver("MarshalText", view.Marshals); receiver.IsValid() {
		return textMethod{receiver}, true
	}
	if isBytes(t) || t.Kind() == reflect.Array && t.Elem().Kind() == reflect.Uint8 {
		t.Program.Text(v.Len())
		text := make([]byte, v.Len())
		reflect.Copy(reflect.ValueOf(text), v.Contents())
		return string(text), true
	}
	if !isScalar(t) {
		return nil, false
	}
	if t.Kind() == reflect.String {
		t.Program.Text(v.Len())
	}
	return v.Touch(false).Contents().Convert(layout.Predeclared(t.Kind())).Interface(), true
}

// fill returns a pointer to a mirror of v.
func (m *mirror) fill(v view.Value) (reflect.Value, error) {
	filled := reflect.New(m.native)
	for i, f := range m.fields {
		var native any
		switch part := v.Field(f.Field); f.role {
		case element:
			native = elementOf(part, f.omitEmpty)
		case attribute:
			if !f.omitEmpty || !part.IsEmpty() {
				native = appendAttributes(nil, part)
			}
		case ownName:
			if is[xml.Name](f.Type) {
				native = view.To[xml.Name](part)
			}
		case embedded:
			if part = followed(part); part.IsValid() {
				inner, err := f.inner.fill(part)
				if err != nil {
					return filled, err
				}
				native = inner.Interface()
			}
		default:
			text, err := textOf(followed(part))
			if err != nil {
				return filled, err
			}
			native = text
		}
		if native != nil {
			filled.Elem().Field(i).Set(reflect.ValueOf(native))
		}
	}
	return filled, nil
}

// textOf takes character data, a comment or inner XML.
func textOf(v view.Value) (any, error) {
	if !v.IsValid() {
		return "", nil
	}
	leaf, ok := leafOf(v)
	if method, isMethod := leaf.(textMethod); isMethod {
		return method.MarshalText()
	} else if !ok {
		return "", nil
	}
	return leaf, nil
}

func appendAttributes(all []attributeSource, v view.Value) []attributeSource {
	if v = followed(v); !v.IsValid() {
		return all
	}
	if v.Kind() != reflect.Slice || isBytes(v.Type()) ||
		v.Receiver("MarshalXMLAttr", marshalsAttribute).IsValid() || v.Receiver("MarshalText", view.Marshals).IsValid() {
		return append(all, attributeSource{v})
	}
	v.Type().Program.Nested(func() {
		for i := range v.Len() {
			all = appendAttributes(all, v.Index(i))
		}
	})
	return all
}

type attributeSource struct{ v view.Value }

func (a attributeSource) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	if receiver := a.v.Receiver("MarshalXMLAttr", marshalsAttribute); receiver.IsValid() {
		results := receiver.Invoke("MarshalXMLAttr", a.v.Type().Program.Of(name))
		return view.To[xml.Attr](results[0]), failure(results)
	}
	if is[xml.Attr](a.v.Type()) {
		return view.To[xml.Attr](a.v), nil
	}
	leaf, ok := leafOf(a.v)
	if method, isMethod := leaf.(textMethod); isMethod {
		text, err := method.MarshalText()
		return xml.Attr{Name: name, Value: string(text)}, err
	} else if !ok {
		return xml.Attr{}, unsupported(a.v).err
	}
	return xml.Attr{Name: name, Value: fmt.Sprint(leaf)}, nil
}

type elementMethod struct{ receiver view.Value }

func (m elementMethod) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	p := m.receiver.Type().Program
	return failure(m.receiver.Invoke("MarshalXML", p.Of(e), p.Of(start)))
}

type textMethod struct{ receiver view.Value }

func (m textMethod) MarshalText() ([]byte, error) {
	results := m.receiver.Invoke("MarshalText")
	m.receiver.Type().Program.Text(results[0].Len())
	return view.To[[]byte](results[0]), failure(results)
}

// A refusal fails when its turn comes.
type refusal struct{ err error }

func (r refusal) MarshalXML(*xml.Encoder, xml.StartElement) error { return r.err }

func unsupported(v view.Value) refusal {
	return refusal{&UnsupportedTypeError{ownreflect.TypeOf(v.Type())}}
}
