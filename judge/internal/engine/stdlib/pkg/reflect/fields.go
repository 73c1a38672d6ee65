package reflect

import (
	"errors"
	"iter"
	"reflect"
	"slices"

	"github.com/judge/judge/judge/internal/engine/view"
)

// IsExported reports whether the field is.
func (f StructField) IsExported() bool { return f.PkgPath == "" }

func (t *rtype) structure(method string) *view.Type {
	return t.of(method, "non-struct", reflect.Struct)
}

func (t *rtype) NumField() int { return len(t.structure("NumField").Fields()) }

func (t *rtype) Fields() iter.Seq[StructField] {
	return each(len(t.structure("Fields").Fields()), t.Field)
}

func (t *rtype) Field(i int) StructField {
	fields := t.structure("Field").Fields()
	refuse(i < 0 || i >= len(fields), "reflect: Field index out of bounds")
	f := fields[i]
	return StructField{f.Name, f.PkgPath, TypeOf(f.Type), reflect.StructTag(f.Tag), t.view().Offset(f), []int{i}, f.Embedded}
}

func (t *rtype) FieldByIndex(index []int) StructField {
	f := StructField{Type: TypeOf(t.structure("FieldByIndex"))}
	for _, i := range index {
		outer := Viewed(f.Type)
		if outer.Kind() == reflect.Pointer && outer.Elem().Kind() == reflect.Struct {
			outer = outer.Elem()
		}
		f = (*rtype)(outer).Field(i)
	}
	return f
}

func (t *rtype) FieldByName(name string) (StructField, bool) {
	return t.selected(t.structure("FieldByName").Members(), func(m view.Member) bool { return m.Name == name })
}

func (t *rtype) FieldByNameFunc(match func(string) bool) (StructField, bool) {
	return t.selected(t.structure("FieldByNameFunc").Members(), func(m view.Member) bool { return match(m.Name) })
}

func (t *rtype) selected(members []view.Member, match func(view.Member) bool) (StructField, bool) {
	t.Program.Visit(len(members))
	member, found := view.Select(members, match)
	if !found {
		return StructField{}, false
	}
	f := t.FieldByIndex(member.Index)
	f.Index = slices.Clone(member.Index)
	return f, true
}

func visibleFields(t Type) (fields []StructField) {
	refuse(t == nil, "reflect: VisibleFields(nil)")
	refuse(Viewed(t).Kind() != reflect.Struct, "reflect.VisibleFields of non-struct type")
	for _, member := range Viewed(t).Members() {
		if f, found := t.common().FieldByName(member.Name); found && slices.Equal(f.Index, member.Index) {
			fields = append(fields, f)
		}
	}
	return fields
}

// NumField and the methods below are those of Go's reflect.Value.
func (v Value) NumField() int { return len(v.of("NumField", reflect.Struct).Type().Fields()) }

func (v Value) Field(i int) Value {
	fields := v.of("Field", reflect.Struct).Type().Fields()
	refuse(i < 0 || i >= len(fields), "reflect: Field index out of range")
	return Value{v.v.Field(fields[i])}
}

func (v Value) Fields() iter.Seq2[StructField, Value] {
	t := v.Type().common()
	return pairs(len(t.structure("Fields").Fields()), t.Field, v.Field)
}

func (v Value) FieldByIndex(index []int) Value {
	if len(index) != 1 {
		v.of("FieldByIndex", reflect.Struct)
	}
	field, err := v.FieldByIndexErr(index)
	refuse(err != nil, "reflect: indirection through nil pointer to embedded struct")
	return field
}

func (v Value) FieldByIndexErr(index []int) (Value, error) {
	for depth, i := range index {
		if t := v.v.Type(); depth > 0 && t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct {
			if v = v.Elem(); !v.IsValid() {
				return v, errors.New("reflect: indirection through nil pointer to embedded struct field " + t.Elem().Name())
			}
		}
		v = v.Field(i)
	}
	return v, nil
}

func (v Value) FieldByName(name string) Value {
	v.of("FieldByName", reflect.Struct)
	return v.found(v.Type().common().FieldByName(name))
}

func (v Value) FieldByNameFunc(match func(string) bool) Value {
	return v.found(v.Type().common().FieldByNameFunc(match))
}

func (v Value) found(f StructField, ok bool) Value {
	if !ok {
		return Value{}
	}
	return v.FieldByIndex(f.Index)
}
