package layout

import (
	"go/types"
	"iter"
	"reflect"
)

// OfHost returns the Type of a value that comes from compiled code.
func (table *Table) OfHost(host reflect.Type) *Type {
	if found := table.byHost[host]; found != nil {
		return found
	}
	if t := table.written(host); t != nil {
		table.byHost[host] = table.Of(t)
	} else {
		table.byHost[host] = table.add(&Type{Rep: host, Open: host, Host: host})
	}
	return table.byHost[host]
}

// written returns a native type as the program would write it, or nil if the
// program has no name for some part of it.
func (table *Table) written(host reflect.Type) types.Type {
	if t := table.known[host]; t != nil || host.Name() != "" {
		return t
	}
	switch host.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
	case reflect.Func:
		in, inOK := table.writtenTuple(host.Ins())
		if out, outOK := table.writtenTuple(host.Outs()); inOK && outOK {
			return types.NewSignatureType(nil, nil, nil, in, out, host.IsVariadic())
		}
		return nil
	default:
		return nil
	}
	switch elem := table.written(host.Elem()); {
	case elem == nil:
	case host.Kind() == reflect.Pointer:
		return types.NewPointer(elem)
	case host.Kind() == reflect.Slice:
		return types.NewSlice(elem)
	case host.Kind() == reflect.Array:
		return types.NewArray(elem, int64(host.Len()))
	case table.written(host.Key()) != nil:
		return types.NewMap(table.written(host.Key()), elem)
	}
	return nil
}

func (table *Table) writtenTuple(hosts iter.Seq[reflect.Type]) (*types.Tuple, bool) {
	var all []*types.Var
	for host := range hosts {
		t := table.written(host)
		if t == nil {
			return nil, false
		}
		all = append(all, types.NewParam(0, nil, "", t))
	}
	return types.NewTuple(all...), true
}

// NativeMethod returns the type, without the receiver, of a method of t.Host. It is nil if there is none.
func (t *Type) NativeMethod(name string) reflect.Type {
	method, found := t.Host.MethodByName(name)
	switch {
	case !found:
		return nil
	case t.Host.Kind() == reflect.Interface:
		return method.Type
	}
	return reflect.Zero(t.Host).Method(method.Index).Type()
}

// nativeField describes a field of a struct that is its own Rep.
func (t *Type) nativeField(field reflect.StructField) Field {
	if t.Go != nil && field.IsExported() {
		declared := t.Go.Underlying().(*types.Struct)
		for i := range declared.NumFields() {
			if f := declared.Field(i); f.Name() == field.Name {
				return Field{Name: f.Name(), Type: t.table.Of(f.Type()), Tag: string(field.Tag), Exported: true, Embedded: f.Embedded()}
			}
		}
	}
	return Field{
		Name: field.Name, Type: t.table.OfHost(field.Type), Tag: string(field.Tag), PkgPath: field.PkgPath,
		Exported: field.IsExported(), Embedded: field.Anonymous, Inner: t.Go != nil || !field.IsExported(),
	}
}
