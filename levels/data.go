package levels

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// Pos returns the place of the data in its file.
func (d Data) Pos() Pos {
	if d.Node == nil {
		return Pos{File: d.File}
	}
	return Pos{d.File, d.Node.Line, d.Node.Column}
}

// Decode lays the data over the defaults in the value that into points at. Keys
// are the names of fields in snake_case. Structs and maps keep what the data
// does not mention; slices are replaced. A type with an UnmarshalText method
// reads itself. Faults come as Problems. Absent data changes nothing.
func (d Data) Decode(into any) error {
	target := reflect.ValueOf(into)
	if target.Kind() != reflect.Pointer || target.IsNil() {
		return fmt.Errorf("cannot decode settings into %T, which points at nothing", into)
	}
	if d.Node == nil {
		return nil
	}
	r := reader{file: d.File}
	r.decode(d.Node, "the settings", target.Elem())
	return r.problems.sorted().orNil()
}

// decode stores n in v, which messages call name.
func (r *reader) decode(n *yaml.Node, name string, v reflect.Value) {
	if isNull(n) {
		return
	}
	if custom, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok && n.Kind == yaml.ScalarNode {
		if err := custom.UnmarshalText([]byte(n.Value)); err != nil {
			r.fail(n, "%v", err)
		}
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(r.flag(n))
	case kind == reflect.String:
		v.SetString(r.text(n))
	case v.CanInt():
		most := int64(math.MaxInt64) >> (64 - v.Type().Bits())
		v.SetInt(r.whole(n, name, -most-1, most))
	case v.CanUint():
		v.SetUint(uint64(r.whole(n, name, 0, int64(math.MaxInt64)>>max(0, 63-v.Type().Bits()))))
	case v.CanFloat():
		v.SetFloat(r.float(n))
	case kind == reflect.Pointer:
		fresh := reflect.New(v.Type().Elem())
		if !v.IsNil() {
			fresh.Elem().Set(v.Elem())
		}
		r.decode(n, name, fresh.Elem())
		v.Set(fresh)
	case kind == reflect.Slice || kind == reflect.Array:
		r.decodeList(n, name, v)
	case kind == reflect.Map:
		r.decodeMap(n, name, v)
	case kind == reflect.Struct:
		r.decodeStruct(n, name, v)
	default:
		r.fail(n, "%s cannot be set in a level; delete it", name)
	}
}

func (r *reader) decodeList(n *yaml.Node, name string, v reflect.Value) {
	all := items(n)
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(all), len(all)))
	} else if len(all) != v.Len() {
		r.fail(n, "%s must be a list of %d, but has %d", name, v.Len(), len(all))
		return
	}
	for i, item := range all {
		r.decode(item, name, v.Index(i))
	}
}

func (r *reader) decodeMap(n *yaml.Node, name string, v reflect.Value) {
	if n.Kind != yaml.MappingNode {
		r.expected(n, name+`, written as "key: value"`)
		return
	}
	// The defaults may be shared, so they are copied.
	fresh := reflect.MakeMap(v.Type())
	for key, element := range v.Seq2() {
		fresh.SetMapIndex(key, element)
	}
	for keyNode, valueNode := range entries(n) {
		key, element := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		r.decode(keyNode, "a key of "+name, key)
		if old := fresh.MapIndex(key); old.IsValid() {
			element.Set(old)
		}
		r.decode(valueNode, keyNode.Value, element)
		fresh.SetMapIndex(key, element)
	}
	v.Set(fresh)
}

func (r *reader) decodeStruct(n *yaml.Node, name string, v reflect.Value) {
	known := keys{}
	for _, field := range reflect.VisibleFields(v.Type()) {
		place, err := v.FieldByIndexErr(field.Index)
		if err == nil && field.IsExported() && !field.Anonymous {
			key := snakeCase(field.Name)
			known[key] = func(value *yaml.Node) { r.decode(value, key, place) }
		}
	}
	r.fields(n, name, known)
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
