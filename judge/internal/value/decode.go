package value

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/suggest"
)

// A Misfit is YAML that is not a value of the type that it stands for.
type Misfit struct {
	Node    *yaml.Node
	Message string
}

func misfit(node *yaml.Node, format string, args ...any) *Misfit {
	return &Misfit{node, fmt.Sprintf(format, args...)}
}

// Decode reads YAML, whose aliases are resolved, as a value of the type.
func (t *Type) Decode(node *yaml.Node) (Value, *Misfit) {
	scalar := node.Kind == yaml.ScalarNode
	switch {
	case isNil(node) && t.Zero().Kind == Nil:
		return Value{}, nil
	case t.Kind == Pointer:
		v, bad := t.Elem.Decode(node)
		return Value{Kind: Pointer, Items: []Value{v}}, bad
	case scalar && (t.IsScalar() || t.Kind == Error):
		return t.decodeScalar(node)
	case scalar && t.Kind == List && !t.Array && t.Elem.IsChar():
		return t.Elem.Chars(node.Value), nil
	case node.Kind == yaml.SequenceNode && (t.Kind == List || t.Kind == Struct):
		return t.decodeItems(node)
	case node.Kind == yaml.MappingNode && t.Kind == Struct:
		return t.decodeFields(node)
	case node.Kind == yaml.MappingNode && t.Kind == Map:
		return t.decodeMap(node)
	}
	return Value{}, t.mismatch(node)
}

func isNil(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && (node.ShortTag() == "!!null" || node.Style == 0 && node.Value == "nil")
}

func (t *Type) mismatch(node *yaml.Node) *Misfit {
	found := strconv.Quote(Cut(node.Value, 0, briefLength))
	switch {
	case node.Kind == yaml.SequenceNode:
		found = "a list"
	case node.Kind == yaml.MappingNode:
		found = "a map"
	case node.Value == "" && node.Style == 0:
		found = "nothing"
	}
	return misfit(node, "found %s where the type is %s; write %s", found, t.Name, t.howToWrite())
}

func (t *Type) howToWrite() string {
	switch t.Kind {
	case Bool:
		return "true or false"
	case Int, Uint:
		if t.IsChar() {
			return "one character, such as 'a', or its number"
		}
		if len(t.Members) > 0 {
			return "one of its constants, such as " + t.Members[0].Name + ", or a whole number"
		}
		return "a whole number, such as 3"
	case Float:
		return "a number, such as 2.5"
	case String:
		return `text in quotes, such as "abc"`
	case Error:
		return "nil, error, or the error's text"
	case List:
		return "a list in square brackets"
	case Struct:
		var fields []string
		for _, field := range t.Fields {
			fields = append(fields, field.Name+": …")
		}
		return "{" + strings.Join(fields, ", ") + "}"
	}
	return "{key: value, …}"
}

func (t *Type) decodeScalar(node *yaml.Node) (Value, *Misfit) {
	text := node.Value
	if node.ShortTag() == "!!binary" {
		data, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return Value{}, misfit(node, "this is not base64: %v", err)
		}
		text = string(data)
	}
	switch {
	case t.Kind == Error && text == "error" && node.Style == 0:
		return Value{Kind: Error}, nil
	case t.Kind == Error || t.Kind == String:
		return Value{Kind: t.Kind, Text: text}, nil
	case t.IsChar() && node.Style != 0 && utf8.RuneCountInString(text) == 1:
		text = strconv.Itoa(int([]rune(text)[0]))
	}
	v, err := t.Parse(text)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return v, misfit(node, "%s does not fit the type %s", Cut(node.Value, 0, briefLength), t.Name)
	case err != nil:
		return v, t.mismatch(node)
	}
	return v, nil
}

// Parse reads a boolean or a number. Its errors are those of package strconv.
func (t *Type) Parse(text string) (Value, error) {
	v := Value{Kind: t.Kind}
	word := strings.ToLower(strings.TrimSpace(text))
	switch t.Kind {
	case Bool:
		switch word {
		case "true", "yes":
			v.Int = 1
		case "false", "no":
		default:
			return v, strconv.ErrSyntax
		}
		return v, nil
	case Float:
		var err error
		word = strings.NewReplacer("_", "", ".inf", "inf", ".nan", "nan").Replace(word)
		v.Float, err = strconv.ParseFloat(word, t.Bits)
		return v, err
	}
	for _, member := range t.Members {
		if member.Name == strings.TrimSpace(text) {
			return member.Value, nil
		}
	}
	n, ok := parseInteger(word)
	if chars := []rune(text); !ok && t.IsChar() && len(chars) == 1 {
		n, ok = big.NewInt(int64(chars[0])), true
	}
	if !ok {
		return v, strconv.ErrSyntax
	}
	if t.Kind == Uint {
		u, err := strconv.ParseUint(n.String(), 10, t.Bits)
		if err != nil {
			return v, strconv.ErrRange
		}
		return Value{Kind: Uint, Int: int64(u)}, nil
	}
	var err error
	v.Int, err = strconv.ParseInt(n.String(), 10, t.Bits)
	return v, err
}

// parseInteger accepts 007, 1_000, 0xff, 3.0 and 1e6.
func parseInteger(word string) (*big.Int, bool) {
	word = strings.ReplaceAll(word, "_", "")
	for _, base := range []int{10, 0} {
		if n, ok := new(big.Int).SetString(word, base); ok {
			return n, true
		}
	}
	f, err := strconv.ParseFloat(word, 64)
	if err != nil || f != math.Trunc(f) || math.IsInf(f, 0) {
		return nil, false
	}
	n, _ := big.NewFloat(f).Int(nil)
	return n, true
}

// Chars returns text as a list of t, which is rune or byte.
func (t *Type) Chars(text string) Value {
	list := Value{Kind: List}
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

func (t *Type) decodeItems(node *yaml.Node) (Value, *Misfit) {
	switch n := len(node.Content); {
	case t.Array && n != t.Len:
		return Value{}, misfit(node, "%s has %d items, but this list has %d", t.Name, t.Len, n)
	case t.Kind == Struct && n != len(t.Fields):
		return Value{}, t.mismatch(node)
	}
	v := Value{Kind: t.Kind, Items: make([]Value, len(node.Content))}
	for i, item := range node.Content {
		var bad *Misfit
		if v.Items[i], bad = t.part(i).Decode(item); bad != nil {
			return Value{}, bad
		}
	}
	return v, nil
}

func (t *Type) decodeMap(node *yaml.Node) (Value, *Misfit) {
	entries, bad := t.decodeItems(node)
	if bad != nil {
		return Value{}, bad
	}
	v := NewMap(entries.Items)
	if len(v.Items) < len(entries.Items) {
		return Value{}, misfit(node, "this map has a key twice; remove one")
	}
	return v, nil
}

func (t *Type) decodeFields(node *yaml.Node) (Value, *Misfit) {
	v := t.Zero()
	set := make([]bool, len(t.Fields))
	for entry := range slices.Chunk(node.Content, 2) {
		i, err := FindField(t.Fields, entry[0].Value, t.Name+" has no field")
		if err != nil {
			return Value{}, misfit(entry[0], "%v", err)
		}
		if set[i] {
			return Value{}, misfit(entry[0], "the field %s is given twice; remove one", t.Fields[i].Name)
		}
		set[i] = true
		var bad *Misfit
		if v.Items[i], bad = t.Fields[i].Type.Decode(entry[1]); bad != nil {
			return Value{}, bad
		}
	}
	return v, nil
}

// FindField returns the index of the field with a name, in any letter case. Its
// error is the complaint, the name, and the nearest spelling.
func FindField(fields []Field, name, complaint string) (int, error) {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	joined := strings.ReplaceAll(name, "_", "")
	if i := slices.IndexFunc(names, func(field string) bool { return strings.EqualFold(field, joined) }); i >= 0 {
		return i, nil
	}
	if nearest, ok := suggest.Nearest(name, names); ok {
		return 0, fmt.Errorf("%s %q; did you mean %s?", complaint, name, nearest)
	}
	if len(names) == 0 {
		return 0, fmt.Errorf("%s %q, nor any other; remove it", complaint, name)
	}
	return 0, fmt.Errorf("%s %q; it has %s", complaint, name, strings.Join(names, ", "))
}
