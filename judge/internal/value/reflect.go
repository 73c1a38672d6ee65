package value

import (
	"errors"
	"fmt"
	"reflect"
)

// TypeOf describes a type of the judge's own Go, as a solution would name it.
func TypeOf(t reflect.Type) (*Type, error) { return reflectTypes{}.describe(t) }

type reflectTypes map[reflect.Type]*Type

func (seen reflectTypes) describe(t reflect.Type) (*Type, error) {
	if known := seen[t]; known != nil {
		return known, nil
	}
	d := &Type{Kind: kindOf(t), Name: nameOf(t)}
	seen[t] = d
	var err error
	switch d.Kind {
	case Nil:
		return nil, fmt.Errorf("values of type %s cannot be written down or compared", t)
	case Int, Uint, Float:
		d.Bits = t.Bits()
	case List, Pointer:
		if t.Kind() == reflect.Array {
			d.Array, d.Len = true, t.Len()
		}
		d.Elem, err = seen.describe(t.Elem())
	case Map:
		if d.Key, err = seen.describe(t.Key()); err == nil {
			d.Elem, err = seen.describe(t.Elem())
		}
	case Struct:
		for i := range t.NumField() {
			field := t.Field(i)
			if !field.IsExported() {
				return nil, fmt.Errorf("%s has the unexported field %s", t, field.Name)
			}
			fieldType, err := seen.describe(field.Type)
			if err != nil {
				return nil, err
			}
			d.Fields = append(d.Fields, Field{field.Name, fieldType})
		}
	}
	return d, err
}

func kindOf(t reflect.Type) Kind {
	switch t.Kind() {
	case reflect.Bool:
		return Bool
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return Int
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return Uint
	case reflect.Float32, reflect.Float64:
		return Float
	case reflect.String:
		return String
	case reflect.Slice, reflect.Array:
		return List
	case reflect.Map:
		return Map
	case reflect.Struct:
		return Struct
	case reflect.Pointer:
		return Pointer
	}
	if t == reflect.TypeFor[error]() {
		return Error
	}
	return Nil
}

// nameOf writes a type without its package.
func nameOf(t reflect.Type) string {
	if t.Name() != "" {
		return t.Name()
	}
	switch t.Kind() {
	case reflect.Slice:
		return "[]" + nameOf(t.Elem())
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), nameOf(t.Elem()))
	case reflect.Map:
		return "map[" + nameOf(t.Key()) + "]" + nameOf(t.Elem())
	case reflect.Pointer:
		return "*" + nameOf(t.Elem())
	}
	return t.String()
}

// Of copies a value whose type TypeOf accepts.
func Of(v reflect.Value) (out Value) {
	out.load(v)
	return out
}

// load is Of into a zero Value.
func (v *Value) load(from reflect.Value) {
	switch kind := from.Kind(); {
	case from.CanInt():
		v.Kind, v.Int = Int, from.Int()
	case kind == reflect.String:
		v.Kind, v.Text = String, from.String()
	case kind == reflect.Struct:
		v.Kind, v.Items = Struct, make([]Value, from.NumField())
		for i := range v.Items {
			v.Items[i].load(from.Field(i))
		}
	case from.CanUint():
		v.Kind, v.Int = Uint, int64(from.Uint())
	case from.CanFloat():
		v.Kind, v.Float = Float, from.Float()
	case kind == reflect.Bool:
		if v.Kind = Bool; from.Bool() {
			v.Int = 1
		}
	case kind == reflect.Array || !from.IsNil():
		v.loadContents(from)
	}
}

func (v *Value) loadContents(from reflect.Value) {
	switch v.Kind = kindOf(from.Type()); v.Kind {
	case List:
		v.Items = make([]Value, from.Len())
		for i := range v.Items {
			v.Items[i].load(from.Index(i))
		}
	case Pointer:
		v.Items = []Value{Of(from.Elem())}
	case Map:
		items := make([]Value, 0, 2*from.Len())
		for entry := from.MapRange(); entry.Next(); {
			items = append(items, Of(entry.Key()), Of(entry.Value()))
		}
		*v = NewMap(items)
	default:
		v.Text = from.Interface().(error).Error()
	}
}

// Reflect makes a fresh Go value of type t, whose Type must hold v.
func (v Value) Reflect(t reflect.Type) reflect.Value {
	made := reflect.New(t).Elem()
	v.store(made)
	return made
}

func (v *Value) store(into reflect.Value) {
	switch v.Kind {
	case Bool:
		into.SetBool(v.Int != 0)
	case Int:
		into.SetInt(v.Int)
	case Uint:
		into.SetUint(uint64(v.Int))
	case Float:
		into.SetFloat(v.Float)
	case String:
		into.SetString(v.Text)
	case Error:
		into.Set(reflect.ValueOf(errors.New(v.Text)))
	case Pointer:
		into.Set(v.Items[0].Reflect(into.Type().Elem()).Addr())
	case Struct:
		for i := range v.Items {
			v.Items[i].store(into.Field(i))
		}
	case List:
		if into.Kind() == reflect.Slice {
			into.Set(reflect.MakeSlice(into.Type(), len(v.Items), len(v.Items)))
		}
		for i := range v.Items {
			v.Items[i].store(into.Index(i))
		}
	case Map:
		t := into.Type()
		into.Set(reflect.MakeMap(t))
		for i := 0; i < len(v.Items); i += 2 {
			into.SetMapIndex(v.Items[i].Reflect(t.Key()), v.Items[i+1].Reflect(t.Elem()))
		}
	}
}
