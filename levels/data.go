package levels

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/yamlvalue"
)

// Pos returns the place of the data in its file.
func (d Data) Pos() Pos {
	if d.Node == nil {
		return Pos{File: d.File}
	}
	return Pos{d.File, d.Node.Line, d.Node.Column}
}

// Decode overrides the defaults in the value that into points at. Keys are the
// names of fields in snake_case. Structs and maps keep what the data does not
// mention; slices are replaced. A type with an UnmarshalText method reads itself.
// The error is a Problems. Absent data changes nothing.
func (d Data) Decode(into any) error {
	pointer := reflect.ValueOf(into)
	if pointer.Kind() != reflect.Pointer || pointer.IsNil() {
		return fmt.Errorf("cannot decode settings into %T, which points at nothing", into)
	}
	if d.Node == nil {
		return nil
	}
	r := reader{file: d.File}
	// The reader turns one error past its limit into a note that there are more.
	for _, err := range yamlvalue.Decode(d.Node, setting{"this block", pointer.Elem()}, maxProblems+1) {
		r.fail(err.Node, "%s", err.Message)
	}
	return r.problems.sorted().orNil()
}

// A setting is a Go value for package yamlvalue to override.
type setting struct {
	key string // what messages call it
	v   reflect.Value
}

// kind reports false for what YAML cannot express, such as a function.
func (s setting) kind() (yamlvalue.Kind, bool) {
	switch {
	case s.v.CanInt():
		return yamlvalue.Int, true
	case s.v.CanUint():
		return yamlvalue.Uint, true
	case s.v.CanFloat():
		return yamlvalue.Float, true
	}
	kind, ok := map[reflect.Kind]yamlvalue.Kind{
		reflect.Bool: yamlvalue.Bool, reflect.String: yamlvalue.Text, reflect.Pointer: yamlvalue.Pointer,
		reflect.Slice: yamlvalue.Slice, reflect.Array: yamlvalue.Array, reflect.Map: yamlvalue.Map, reflect.Struct: yamlvalue.Struct,
	}[s.v.Kind()]
	return kind, ok
}

func (s setting) Type() yamlvalue.Type {
	t := yamlvalue.Type{Name: s.key, Setting: true}
	switch t.Kind, _ = s.kind(); t.Kind {
	case yamlvalue.Int, yamlvalue.Uint, yamlvalue.Float:
		t.Bits = s.v.Type().Bits()
	case yamlvalue.Array:
		t.Len = s.v.Len()
	case yamlvalue.Struct:
		for _, field := range s.fields() {
			t.Fields = append(t.Fields, field.key)
		}
	}
	return t
}

// fields returns the exported fields of a struct, those of embedded structs included.
func (s setting) fields() (fields []setting) {
	for _, field := range reflect.VisibleFields(s.v.Type()) {
		if v, err := s.v.FieldByIndexErr(field.Index); err == nil && field.IsExported() && !field.Anonymous {
			fields = append(fields, setting{snakeCase(field.Name), v})
		}
	}
	return fields
}

func (s setting) Field(i int) yamlvalue.Target { return s.fields()[i] }

func (s setting) Custom(node *yaml.Node) (bool, error) {
	if yamlvalue.IsNull(node) {
		return true, nil // the default stays
	}
	if custom, ok := s.v.Addr().Interface().(encoding.TextUnmarshaler); ok && node.Kind == yaml.ScalarNode {
		return true, custom.UnmarshalText([]byte(node.Value))
	}
	if _, ok := s.kind(); !ok {
		return true, fmt.Errorf("%s cannot be set in a level; delete it", s.key)
	}
	return false, nil
}

func (s setting) Set(scalar yamlvalue.Scalar) {
	switch kind, _ := s.kind(); kind {
	case yamlvalue.Bool:
		s.v.SetBool(scalar.Int != 0)
	case yamlvalue.Int:
		s.v.SetInt(scalar.Int)
	case yamlvalue.Uint:
		s.v.SetUint(uint64(scalar.Int))
	case yamlvalue.Float:
		s.v.SetFloat(scalar.Float)
	default:
		s.v.SetString(scalar.Text)
	}
}

// Fill copies a pointer's or a map's defaults before it changes them, since they may be shared.
func (s setting) Fill(n int, decode func(int, yamlvalue.Target)) error {
	switch t := s.v.Type(); t.Kind() {
	case reflect.Pointer:
		element := copyOf(t.Elem(), s.v.Elem())
		decode(0, setting{s.key, element})
		s.v.Set(element.Addr())
	case reflect.Map:
		fresh := reflect.MakeMap(t)
		for key, element := range s.v.Seq2() {
			fresh.SetMapIndex(key, element)
		}
		for i := 0; i < n; i += 2 {
			key := reflect.New(t.Key()).Elem()
			decode(i, setting{"a key of " + s.key, key})
			element := copyOf(t.Elem(), fresh.MapIndex(key))
			decode(i+1, setting{fmt.Sprint(key), element})
			fresh.SetMapIndex(key, element)
		}
		s.v.Set(fresh)
	default:
		if t.Kind() == reflect.Slice {
			s.v.Set(reflect.MakeSlice(t, n, n))
		}
		for i := range n {
			decode(i, setting{s.key, s.v.Index(i)})
		}
	}
	return nil
}

// copyOf returns a new variable of type t that holds old, if old is valid.
func copyOf(t reflect.Type, old reflect.Value) reflect.Value {
	v := reflect.New(t).Elem()
	if old.IsValid() {
		v.Set(old)
	}
	return v
}

// snakeCase turns "MaxHPGain" into "max_hp_gain".
func snakeCase(name string) string {
	var b strings.Builder
	letters := []rune(name)
	for i, c := range letters {
		if i > 0 && unicode.IsUpper(c) && (!unicode.IsUpper(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(c))
	}
	return b.String()
}
