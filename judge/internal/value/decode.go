package value

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/yamlvalue"
)

// Decode reads YAML, whose aliases are resolved, as a value of the type. It stops
// at the first error.
func (t *Type) Decode(node *yaml.Node) (Value, *yamlvalue.Error) {
	v := t.Zero()
	if errs := yamlvalue.Decode(node, target{t, &v}, 1); errs != nil {
		return Value{}, &errs[0]
	}
	return v, nil
}

// Parse reads a boolean or a number, which may be written as a constant of the type
// or, for a rune or a byte, as a character. Its errors are those of package strconv.
func (t *Type) Parse(text string) (Value, error) {
	for _, member := range t.Members {
		if member.Name == strings.TrimSpace(text) {
			return member.Value, nil
		}
	}
	scalar, err := yamlvalue.ParseScalar(text, yamlKinds[t.Kind], t.Bits)
	if chars := []rune(text); errors.Is(err, strconv.ErrSyntax) && t.IsChar() && len(chars) == 1 {
		return t.Parse(strconv.Itoa(int(chars[0])))
	}
	return t.scalarValue(scalar), err
}

func (t *Type) scalarValue(s yamlvalue.Scalar) Value {
	return Value{Kind: t.Kind, Int: s.Int, Float: s.Float, Text: s.Text}
}

// Chars returns text as a list of t, which is rune or byte.
func (t *Type) Chars(text string) Value {
	list := Value{Kind: List, Items: slices.Grow([]Value(nil), len(text))}
	if t.Kind == Int {
		for _, r := range text {
			list.Items = append(list.Items, Value{Kind: Int, Int: int64(r)})
		}
		return list
	}
	for _, b := range []byte(text) {
		list.Items = append(list.Items, Value{Kind: Uint, Int: int64(b)})
	}
	return list
}

// FindField returns the index of the field with a name, in any letter case. Its
// error is the complaint, the name, and the nearest spelling.
func FindField(fields []Field, name, complaint string) (int, error) {
	return yamlvalue.FindName(fieldNames(fields), name, complaint)
}

func fieldNames(fields []Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}

var yamlKinds = [...]yamlvalue.Kind{
	Bool: yamlvalue.Bool, Int: yamlvalue.Int, Uint: yamlvalue.Uint, Float: yamlvalue.Float,
	String: yamlvalue.Text, Error: yamlvalue.Text,
	List: yamlvalue.Slice, Map: yamlvalue.Map, Struct: yamlvalue.Struct, Pointer: yamlvalue.Pointer,
}

// A target is a Value for package yamlvalue to fill in. It starts as its type's zero value.
type target struct {
	t *Type
	v *Value
}

func (g target) Type() yamlvalue.Type {
	t := g.t
	described := yamlvalue.Type{Kind: yamlKinds[t.Kind], Name: t.Name, Bits: t.Bits, Len: t.Len, Fields: fieldNames(t.Fields)}
	switch {
	case t.Array:
		described.Kind = yamlvalue.Array
	case t.IsChar():
		described.Advice = "one character, such as 'a', or its number"
	case len(t.Members) > 0 && t.Kind != String:
		described.Advice = "one of its constants, such as " + t.Members[0].Name + ", or a whole number"
	case t.Kind == Error:
		described.Advice = "nil, error, or the error's text"
	}
	return described
}

// Custom reads Go's own forms: nil, error, characters and named constants.
func (g target) Custom(node *yaml.Node) (bool, error) {
	t, text, quoted := g.t, node.Value, node.Style != 0
	switch {
	case node.Kind != yaml.ScalarNode:
		return false, nil
	case g.v.Kind == Nil && (yamlvalue.IsNull(node) || text == "nil" && !quoted):
	case t.Kind == Error && text == "error" && !quoted:
		*g.v = Value{Kind: Error}
	case t.Kind == List && !t.Array && t.Elem.IsChar():
		*g.v = t.Elem.Chars(text)
	case t.Kind == Int || t.Kind == Uint:
		if chars := []rune(text); t.IsChar() && quoted && len(chars) == 1 {
			text = strconv.Itoa(int(chars[0])) // "7" is a character, and 7 a number
		}
		v, err := t.Parse(text)
		*g.v = v
		return err == nil, nil // otherwise the decoder explains it
	default:
		return false, nil
	}
	return true, nil
}

func (g target) Set(s yamlvalue.Scalar) { *g.v = g.t.scalarValue(s) }

func (g target) Fill(n int, decode func(int, yamlvalue.Target)) error {
	items := make([]Value, n)
	for i := range items {
		items[i] = g.t.part(i).Zero()
		decode(i, target{g.t.part(i), &items[i]})
	}
	if g.t.Kind != Map {
		*g.v = Value{Kind: g.t.Kind, Items: items}
	} else if *g.v = NewMap(items); len(g.v.Items) < n {
		return errors.New("this map has a key twice; remove one")
	}
	return nil
}

func (g target) Field(i int) yamlvalue.Target { return target{g.t.Fields[i].Type, &g.v.Items[i]} }
