package xml

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

// A role is what a field's tag makes of it.
type role int

const (
	element role = iota
	attribute
	characters // chardata or cdata
	verbatim   // a comment, or innerxml
	ownName    // XMLName
	embedded
)

// A mirror is a native struct type with the field names and tags of one of the program's.
type mirror struct {
	native reflect.Type
	fields []field
	err    error // what is wrong with the tags
}

type field struct {
	view.Field
	role      role
	omitEmpty bool
	inner     *mirror // if it is embedded
}

// A direction is encoding or decoding. It is also a key for view.Cached.
type direction bool

const encoding, decoding direction = true, false

// typeFor returns the type of a mirror's field.
func (d direction) typeFor(f field) reflect.Type {
	switch {
	case f.role == embedded:
		return reflect.PointerTo(f.inner.native)
	case f.role == ownName:
		return reflect.TypeFor[xml.Name]()
	case d == encoding:
		return reflect.TypeFor[any]()
	case f.role == verbatim:
		return reflect.TypeFor[[]byte]()
	}
	return reflect.TypeFor[target]()
}

func mirrorOf(t *view.Type, d direction) *mirror {
	return view.Cached(t, d, func() *mirror {
		m := newMirror(t, d, nil)
		if m.err == nil {
			m.err = m.checkTags(t)
		}
		return m
	})
}

// newMirror takes the structs in which t is embedded.
func newMirror(t *view.Type, d direction, within []*view.Type) *mirror {
	m, within := &mirror{}, append(slices.Clip(within), t)
	var natives []reflect.StructField
	for _, original := range t.Fields() {
		t.Program.Visit(32)
		tag := reflect.StructTag(original.Tag).Get("xml")
		inner := original.Embeds()
		if tag == "-" || !original.Exported && inner == nil || slices.Contains(within, inner) {
			continue
		}
		f, name := field{Field: original}, original.Name
		f.role, f.omitEmpty = roleOf(name, tag)
		if inner != nil {
			f.role, f.inner, name = embedded, newMirror(inner, d, within), "Embedded_"+name
			m.err = errors.Join(m.err, f.inner.err)
		} else if f.role == element {
			var err error
			if tag, err = named(t, original, tag); m.err == nil {
				m.err = err
			}
		}
		m.fields = append(m.fields, f)
		natives = append(natives, reflect.StructField{
			Name: name, Type: d.typeFor(f), Tag: reflect.StructTag("xml:" + strconv.Quote(tag)), Anonymous: inner != nil,
		})
	}
	m.native = reflect.StructOf(natives)
	return m
}

func roleOf(name, tag string) (r role, omitEmpty bool) {
	for _, option := range strings.Split(tag, ",")[1:] {
		switch option {
		case "attr":
			r = attribute
		case "chardata", "cdata":
			r = characters
		case "comment", "innerxml":
			r = verbatim
		case "omitempty":
			omitEmpty = true
		}
	}
	if name == "XMLName" {
		r = ownName
	}
	return r, omitEmpty
}

// named completes the tag of an element with the name that its type asks for, which a mirror's field cannot.
func named(owner *view.Type, f view.Field, tag string) (string, error) {
	t := f.Type
	for seen := []*view.Type{}; t.Kind() == reflect.Pointer && !slices.Contains(seen, t); t = t.Elem() {
		seen = append(seen, t)
	}
	if t.Kind() != reflect.Struct {
		return tag, nil
	}
	i := slices.IndexFunc(t.Fields(), func(f view.Field) bool { return f.Name == "XMLName" })
	if i < 0 {
		return tag, nil
	}
	local := func(name string) string { return name[strings.LastIndexAny(name, " >")+1:] }
	wanted, _, _ := strings.Cut(reflect.StructTag(t.Fields()[i].Tag).Get("xml"), ",")
	switch given, _, _ := strings.Cut(tag, ","); {
	case given == "":
		return wanted + tag, nil
	case wanted != "" && local(given) != "" && local(given) != local(wanted):
		return tag, fmt.Errorf("xml: name %q in tag of %s.%s conflicts with name %q in %s.XMLName", local(given), owner, f.Name, local(wanted), f.Type)
	}
	return tag, nil
}

// checkTags has Go's own code read the tags, and restates its complaint for the program's type.
func (m *mirror) checkTags(t *view.Type) error {
	zero := reflect.New(m.native).Elem()
	empty := xml.NewDecoder(strings.NewReader(""))
	err := empty.DecodeElement(zero.Addr().Interface(), &xml.StartElement{})
	if conflict, ok := errors.AsType[*xml.TagPathError](err); ok {
		return &TagPathError{ownreflect.TypeOf(t), conflict.Field1, conflict.Tag1, conflict.Field2, conflict.Tag2}
	}
	if _, wrongName := errors.AsType[xml.UnmarshalError](err); wrongName || errors.Is(err, io.EOF) {
		return nil
	}
	return renamed(err, m.native.String(), t.String())
}

// renamed puts the name of one of the program's types in the place of its stand-in's.
func renamed(err error, standIn, name string) error {
	if err == nil || !strings.Contains(err.Error(), standIn) {
		return err
	}
	return errors.New(strings.ReplaceAll(err.Error(), standIn, name))
}

func isBytes(t *view.Type) bool { return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8 }

// isScalar leaves out the complex numbers, which XML does not have.
func isScalar(t *view.Type) bool { return t.Kind() <= reflect.Float64 || t.Kind() == reflect.String }

func is[T any](t *view.Type) bool { return t.Host == reflect.TypeFor[T]() }

// failure returns the error that is a method's last result.
func failure(results []view.Value) error { return view.To[error](results[len(results)-1]) }
