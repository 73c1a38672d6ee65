package layout

import (
	"go/types"
	"reflect"
)

// A Field is one field of a struct type.
type Field struct {
	Name     string
	Type     *Type
	Tag      string
	PkgPath  string // empty if it is exported
	Exported bool
	Embedded bool
	Inner    bool // it is a library's, and the program cannot name it
}

// Kind is the kind that reflection would report in a compiled program.
func (t *Type) Kind() reflect.Kind {
	switch t.Open {
	case reflect.TypeFor[Iface]():
		return reflect.Interface
	case t.table.config.Chan:
		return reflect.Chan
	}
	return t.Open.Kind()
}

// Elem is the element type of a pointer, slice, array, map or channel.
func (t *Type) Elem() *Type {
	if t.Go == nil {
		return t.table.OfHost(t.Host.Elem())
	}
	return t.table.Of(t.Go.Underlying().(interface{ Elem() types.Type }).Elem())
}

// Key is the key type of a map.
func (t *Type) Key() *Type {
	if t.Go == nil {
		return t.table.OfHost(t.Host.Key())
	}
	return t.table.Of(t.Go.Underlying().(*types.Map).Key())
}

// Fields describes a struct, in the order of the fields of its Rep.
func (t *Type) Fields() []Field {
	if t.fields != nil {
		return t.fields
	}
	for i := range t.Rep.NumField() {
		if t.Go == nil || t.Rep.Name() != "" {
			t.fields = append(t.fields, t.nativeField(t.Rep.Field(i)))
			continue
		}
		structure := t.Go.Underlying().(*types.Struct)
		f := structure.Field(i)
		field := Field{Name: f.Name(), Type: t.table.Of(f.Type()), Tag: structure.Tag(i), Exported: f.Exported(), Embedded: f.Embedded()}
		if !f.Exported() {
			field.PkgPath, field.Inner = f.Pkg().Path(), t.table.offered[f.Pkg().Path()]
		}
		t.fields = append(t.fields, field)
	}
	return t.fields
}

// Signature returns the type of an exported method, as in "func() string". It
// is empty if the type has no such method.
func (t *Type) Signature(method string) string {
	signature, known := t.signatures[method]
	if known {
		return signature
	}
	if t.Host != nil {
		if native := t.NativeMethod(method); native != nil {
			signature = native.String()
		}
	} else if found := types.NewMethodSet(t.Go).Lookup(nil, method); found != nil {
		signature = TypeString(found.Type())
	}
	t.signatures[method] = signature
	return signature
}

// Lacks returns the name of a method of iface that t does not have, or "" if t
// implements it.
func (t *Type) Lacks(iface *types.Interface) string {
	if t.Go != nil {
		if missing, _ := types.MissingMethod(t.Go, iface, true); missing != nil {
			return missing.Name()
		}
		return ""
	}
	for method := range iface.Methods() {
		if t.Signature(method.Name()) != TypeString(method.Type()) && !t.hasSeal(method) {
			return method.Name()
		}
	}
	return ""
}

// hasSeal reports whether t.Host has an unexported method of one of the host's
// interfaces. reflect lists no such method, but knows who implements the interface.
func (t *Type) hasSeal(method *types.Func) bool {
	named, ok := method.Signature().Recv().Type().(*types.Named)
	if !ok || method.Exported() {
		return false
	}
	iface := t.table.config.Host(named.Obj())
	return iface != nil && t.Host.Implements(iface)
}

// String is what %T prints.
func (t *Type) String() string {
	if t.name == "" && t.Go != nil {
		t.name = TypeString(t.Go)
	} else if t.name == "" {
		t.name = t.Host.String()
	}
	return t.name
}

// Holds reports whether a value of type t has, in its own memory, a part for
// which is holds. It does not look behind references.
func Holds(t types.Type, is func(underlying types.Type) bool) bool {
	if is(t.Underlying()) {
		return true
	}
	switch t.Underlying().(type) {
	case *types.Struct, *types.Array:
		for _, part := range Parts(t) {
			if Holds(part, is) {
				return true
			}
		}
	}
	return false
}
