package yamlvalue

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/suggest"
)

// Kind says which YAML a target accepts.
type Kind uint8

// The kinds of target.
const (
	Bool Kind = iota
	Int
	Uint
	Float
	Text
	Slice
	Array
	Map
	Struct
	Pointer
)

func (k Kind) isScalar() bool { return k <= Text }

// A Type describes a target.
type Type struct {
	Kind   Kind
	Name   string   // what messages call it: a Go type, or the key of a setting
	Bits   int      // of a number
	Len    int      // of an Array
	Fields []string // of a Struct
	// Setting is true for an option in a level file, and false for a Go value. A
	// setting's list of one item needs no brackets. A Go struct may be written as
	// a list of its fields.
	Setting bool
	// Advice says how to write a value. Empty means the usual way for the Kind.
	Advice string
}

// IsNull reports whether node is ~, null or nothing at all.
func IsNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

func describe(node *yaml.Node) string {
	switch {
	case node.Kind == yaml.SequenceNode:
		return "a list"
	case node.Kind == yaml.MappingNode:
		return "a map"
	case node.Value == "" && node.Style == 0:
		return "nothing"
	}
	return strconv.Quote(shorten(node.Value))
}

func shorten(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

func (t Type) mismatch(node *yaml.Node) error {
	where := "where the type is"
	if t.Setting {
		where = "for"
	}
	advice := cmp.Or(t.Advice, t.usualAdvice())
	return fmt.Errorf("found %s %s %s; write %s", describe(node), where, t.Name, advice)
}

func (t Type) usualAdvice() string {
	switch t.Kind {
	case Bool:
		return "true or false"
	case Int, Uint:
		return "a whole number, such as 3"
	case Float:
		return "a number, such as 2.5"
	case Text:
		return `text in quotes, such as "abc"`
	case Slice, Array:
		return "a list in square brackets"
	case Struct:
		if len(t.Fields) == 0 {
			return "{}"
		}
		return "{" + strings.Join(t.Fields, ": …, ") + ": …}"
	}
	return "{key: value, …}"
}

func (t Type) outOfRange(node *yaml.Node) error {
	advice := "closer to 0"
	switch t.Kind {
	case Int:
		most := int64(math.MaxInt64) >> (64 - t.Bits)
		advice = fmt.Sprintf("from %d to %d", -most-1, most)
	case Uint:
		advice = fmt.Sprintf("from 0 to %d", uint64(math.MaxUint64)>>(64-t.Bits))
	}
	return fmt.Errorf("%s is out of range for %s; write a number %s", shorten(node.Value), t.Name, advice)
}

// field returns the index of the field that an entry of a map sets.
func (t Type) field(key, value *yaml.Node) (int, error) {
	complaint := t.Name + " has no field"
	if t.Setting {
		complaint = t.Name + " has no key"
	}
	i, err := FindName(t.Fields, key.Value, complaint)
	// YAML reads {x:1} as one key, and {note: yes, of course} as two.
	switch {
	case err != nil && IsNull(value) && strings.Contains(key.Value, ":"):
		err = fmt.Errorf("%s %s; put a space after the colon", complaint, describe(key))
	case err != nil && IsNull(value) && strings.Contains(key.Value, " "):
		err = fmt.Errorf("%s %s; if it is the rest of a text that has a comma, put that text in quotes", complaint, describe(key))
	}
	return i, err
}

// FindName returns the index of name in names. If there is no exact match, letter
// case and underscores are ignored. The error is the complaint, the name, and the
// nearest spelling or else all the names.
func FindName(names []string, name, complaint string) (int, error) {
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	joined := func(name string) string { return strings.ReplaceAll(name, "_", "") }
	if i := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(joined(other), joined(name)) }); i >= 0 {
		return i, nil
	}
	if nearest, ok := suggest.Nearest(name, names); ok {
		return 0, fmt.Errorf("%s %q; did you mean %s?", complaint, shorten(name), nearest)
	}
	if len(names) == 0 {
		return 0, fmt.Errorf("%s %q, nor any other; remove it", complaint, shorten(name))
	}
	return 0, fmt.Errorf("%s %q; it has %s", complaint, shorten(name), strings.Join(names, ", "))
}
