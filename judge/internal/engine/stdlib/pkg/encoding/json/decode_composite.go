package json

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	ownreflect "github.com/judge/judge/judge/internal/engine/stdlib/pkg/reflect"
	"github.com/judge/judge/judge/internal/engine/view"
)

func (d *decoder) list(v view.Value) (err error) {
	isSlice, n := v.Kind() == reflect.Slice, 0
	for d.at++; err == nil && d.more(); n++ {
		switch {
		case n < v.Len():
			err = d.value(v.Index(n))
		case isSlice:
			err = d.value(v.Extend())
		default:
			d.take()
		}
	}
	switch {
	case err != nil:
	case !isSlice:
		for ; n < v.Len(); n++ {
			v.Index(n).SetZero()
		}
	case n == 0:
		v.Set(v.Type().MakeSlice(0, 0))
	default:
		v.SetContents(v.Contents().Slice(0, n))
	}
	return err
}

func (d *decoder) structure(v view.Value) error {
	fields, outer := fieldsOf(v.Type()), d.owner
	for d.at++; d.more(); {
		key := unquote(d.take())
		d.Visit(1 + len(fields)/16)
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
		if i < 0 {
			i = slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.key, key) })
		}
		if i < 0 {
			if d.take(); d.strict {
				d.note(fmt.Errorf("json: unknown field %q", key))
			}
			continue
		}
		d.owner, d.path = v.Type(), append(d.path, fields[i].path)
		if err := d.field(v, fields[i]); err != nil {
			return err
		}
		d.owner, d.path = outer, d.path[:len(d.path)-1]
	}
	return nil
}

// field makes the embedded structs on the way to f, and reads it.
func (d *decoder) field(structure view.Value, f field) error {
	for {
		v, arrived := structure.Member(f.index)
		switch {
		case v.Sealed() && v.Kind() == reflect.Pointer && v.IsNil():
			d.take()
			d.note(fmt.Errorf("json: cannot set embedded pointer to unexported struct: %v", v.Type().Elem()))
			return nil
		case !arrived:
			v.Set(v.Type().Elem().New().Addr())
		case f.quoted:
			return d.quoted(v)
		default:
			return d.value(v)
		}
	}
}

func (d *decoder) table(v view.Value) error {
	t := v.Type()
	byMethod := t.Key().Pointer().HasMethod("UnmarshalText", view.Unmarshals)
	if !byMethod && t.Key().Kind() != reflect.String && !isInteger(t.Key()) {
		return d.refuse(t)
	}
	if v.IsNil() {
		v.Set(t.MakeMap())
	}
	for d.at++; d.more(); {
		start := d.at
		text := d.take()
		key, elem := t.Key().New(), t.Elem().New()
		if err := d.value(elem); err != nil {
			return err
		}
		if byMethod {
			method := unmarshaler(t.Key().Pointer(), false)
			if method == "UnmarshalText" {
				text = []byte(unquote(text))
			}
			if err := d.call(key.Addr(), method, text); err != nil {
				return err
			}
		} else if !setKey(key.Contents(), unquote(text)) {
			d.note(&UnmarshalTypeError{Value: "number " + unquote(text), Type: ownreflect.TypeOf(t.Key()), Offset: int64(start + 1)})
			continue
		}
		v.Store(key, elem)
	}
	return nil
}

// setKey reports whether text is a string or an integer that fits key.
func setKey(key reflect.Value, text string) bool {
	switch {
	case key.CanInt():
		n, err := strconv.ParseInt(text, 10, key.Type().Bits())
		key.SetInt(n)
		return err == nil
	case key.CanUint():
		n, err := strconv.ParseUint(text, 10, key.Type().Bits())
		key.SetUint(n)
		return err == nil
	}
	key.SetString(text)
	return true
}
