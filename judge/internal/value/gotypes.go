package value

import (
	"fmt"
	"go/constant"
	"go/types"

	"github.com/judge/judge/internal/sorting"
)

// maxArray bounds the length of an array that a level can pass.
const maxArray = 1 << 16

// TypeOfGo describes a type of the package pkg. It refuses those whose values
// cannot be written down, such as functions.
func TypeOfGo(t types.Type, pkg *types.Package) (*Type, error) {
	return goTypes{pkg, map[types.Type]*Type{}}.describe(t)
}

type goTypes struct {
	pkg  *types.Package
	seen map[types.Type]*Type
}

func (g goTypes) describe(t types.Type) (*Type, error) {
	if known := g.seen[t]; known != nil {
		return known, nil
	}
	d := &Type{Name: types.TypeString(t, g.qualifier)}
	g.seen[t] = d
	if types.Identical(t, types.Universe.Lookup("error").Type()) {
		d.Kind = Error
		return d, nil
	}
	var err error
	switch u := t.Underlying().(type) {
	case *types.Basic:
		d.Kind, d.Bits = basic(u)
		d.Members = g.members(t, d.Kind)
	case *types.Slice:
		d.Kind = List
		d.Elem, err = g.describe(u.Elem())
	case *types.Array:
		if u.Len() > maxArray {
			return nil, fmt.Errorf("%s is longer than the limit of %d for an array", d.Name, maxArray)
		}
		d.Kind, d.Array, d.Len = List, true, int(u.Len())
		d.Elem, err = g.describe(u.Elem())
	case *types.Pointer:
		d.Kind = Pointer
		d.Elem, err = g.describe(u.Elem())
	case *types.Map:
		d.Kind = Map
		if d.Key, err = g.describe(u.Key()); err == nil {
			d.Elem, err = g.describe(u.Elem())
		}
	case *types.Struct:
		err = g.fields(d, u)
	}
	if d.Kind == Nil {
		return nil, fmt.Errorf("values of type %s cannot be written down or compared", d.Name)
	}
	return d, err
}

// members returns the exported constants of one of the package's own types, if
// they enumerate it: several strings, or several integers without a gap.
func (g goTypes) members(t types.Type, kind Kind) []Member {
	named, ok := t.(*types.Named)
	if !ok || named.Obj().Pkg() != g.pkg || kind != String && kind != Int && kind != Uint {
		return nil
	}
	var members []Member
	for _, name := range g.pkg.Scope().Names() {
		c, ok := g.pkg.Scope().Lookup(name).(*types.Const)
		if !ok || !c.Exported() || c.Type() != t {
			continue
		}
		v := Value{Kind: kind}
		if kind == String {
			v.Text = constant.StringVal(c.Val())
		} else {
			v.Int, _ = constant.Int64Val(c.Val())
		}
		members = append(members, Member{name, v})
	}
	sorting.Stable(members, func(a, b Member) int { return Order(a.Value, b.Value) })
	if len(members) < 2 || kind != String && members[len(members)-1].Value.Int-members[0].Value.Int != int64(len(members)-1) {
		return nil
	}
	return members
}

// fields leaves d without a kind if it is another package's private struct.
func (g goTypes) fields(d *Type, s *types.Struct) error {
	d.Kind = Struct
	for field := range s.Fields() {
		if !field.Exported() && field.Pkg() != g.pkg {
			d.Kind = Nil
			return nil
		}
		t, err := g.describe(field.Type())
		if err != nil {
			return err
		}
		d.Fields = append(d.Fields, Field{field.Name(), t})
	}
	return nil
}

func (g goTypes) qualifier(pkg *types.Package) string {
	if pkg == g.pkg {
		return ""
	}
	return pkg.Name()
}

func basic(t *types.Basic) (Kind, int) {
	bits := func() int { return 8 * int(types.SizesFor("gc", "amd64").Sizeof(t)) }
	switch info := t.Info(); {
	case info&types.IsBoolean != 0:
		return Bool, 0
	case info&types.IsString != 0:
		return String, 0
	case info&types.IsUnsigned != 0:
		return Uint, bits()
	case info&types.IsInteger != 0:
		return Int, bits()
	case info&types.IsFloat != 0:
		return Float, bits()
	}
	return Nil, 0
}
