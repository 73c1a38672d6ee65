package layout

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"
)

// TypeString writes a type as a compiled program's reflection does, which is not
// quite as go/types does.
func TypeString(t types.Type) string { return qualifier((*types.Package).Name).typeString(t) }

// A qualifier gives what stands before the names of a package.
type qualifier func(*types.Package) string

func (q qualifier) typeString(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte is uint8
	case *types.Named:
		return q.named(t)
	case *types.Pointer:
		return "*" + q.typeString(t.Elem())
	case *types.Slice:
		return "[]" + q.typeString(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), q.typeString(t.Elem()))
	case *types.Map:
		return "map[" + q.typeString(t.Key()) + "]" + q.typeString(t.Elem())
	case *types.Chan:
		return q.channel(t)
	case *types.Signature:
		return "func" + q.signature(t)
	case *types.Struct:
		return "struct " + braces(q.fields(t))
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			name := method.Name()
			if !method.Exported() {
				name = q(method.Pkg()) + "." + name
			}
			methods = append(methods, name+q.signature(method.Signature()))
		}
		return "interface " + braces(methods)
	}
	return t.String()
}

func (q qualifier) named(t *types.Named) string {
	name := t.Obj().Name()
	if pkg := t.Obj().Pkg(); pkg != nil {
		name = q(pkg) + "." + name
	}
	var args []string
	for arg := range t.TypeArgs().Types() {
		args = append(args, qualifier((*types.Package).Path).typeString(arg))
	}
	if args != nil {
		name += "[" + strings.Join(args, ",") + "]"
	}
	return name
}

func (q qualifier) channel(t *types.Chan) string {
	elem := q.typeString(t.Elem())
	switch {
	case t.Dir() == types.SendOnly:
		return "chan<- " + elem
	case t.Dir() == types.RecvOnly:
		return "<-chan " + elem
	case strings.HasPrefix(elem, "<-"):
		return "chan (" + elem + ")"
	}
	return "chan " + elem
}

func (q qualifier) signature(t *types.Signature) string {
	list := func(tuple *types.Tuple) (all []string) {
		for v := range tuple.Variables() {
			all = append(all, q.typeString(v.Type()))
		}
		return all
	}
	params, results := list(t.Params()), list(t.Results())
	if last := len(params) - 1; t.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func (q qualifier) fields(t *types.Struct) []string {
	fields := make([]string, t.NumFields())
	for i := range fields {
		fields[i] = q.typeString(t.Field(i).Type())
		if !t.Field(i).Embedded() {
			fields[i] = t.Field(i).Name() + " " + fields[i]
		}
		if tag := t.Tag(i); tag != "" {
			fields[i] += " " + strconv.Quote(tag)
		}
	}
	return fields
}

func braces(items []string) string {
	if len(items) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(items, "; ") + " }"
}
