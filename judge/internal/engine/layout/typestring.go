package layout

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"
)

// Spell writes a type as a compiled program's reflection does, which is not
// quite as go/types does.
func Spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte is uint8
	case *types.Named:
		return spellNamed(t)
	case *types.Pointer:
		return "*" + Spell(t.Elem())
	case *types.Slice:
		return "[]" + Spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), Spell(t.Elem()))
	case *types.Map:
		return "map[" + Spell(t.Key()) + "]" + Spell(t.Elem())
	case *types.Chan:
		return spellChan(t)
	case *types.Signature:
		return "func" + spellSignature(t)
	case *types.Struct:
		return "struct " + braces(spellFields(t))
	case *types.Interface:
		var methods []string
		for method := range t.Methods() {
			name := method.Name()
			if !method.Exported() {
				name = method.Pkg().Name() + "." + name
			}
			methods = append(methods, name+spellSignature(method.Signature()))
		}
		return "interface " + braces(methods)
	}
	return t.String()
}

func spellNamed(t *types.Named) string {
	name := t.Obj().Name()
	if pkg := t.Obj().Pkg(); pkg != nil {
		name = pkg.Name() + "." + name
	}
	var args []string
	for arg := range t.TypeArgs().Types() {
		args = append(args, Spell(arg))
	}
	if args != nil {
		name += "[" + strings.Join(args, ",") + "]"
	}
	return name
}

func spellChan(t *types.Chan) string {
	elem := Spell(t.Elem())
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

func spellSignature(t *types.Signature) string {
	list := func(tuple *types.Tuple) (all []string) {
		for v := range tuple.Variables() {
			all = append(all, Spell(v.Type()))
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

func spellFields(t *types.Struct) []string {
	fields := make([]string, t.NumFields())
	for i := range fields {
		fields[i] = Spell(t.Field(i).Type())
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
