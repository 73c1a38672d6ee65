package inputs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A Plan is all that a Generator is built from.
type Plan struct {
	Func   string // for messages
	Params []value.Field
	// Inputs are the level's, and then a group's, which override them.
	Inputs    []map[string]*levels.Input
	Constants Constants
	// Exact says that floats are compared with no tolerance.
	Exact bool
	// Program lets a range of numbers describe a string, and names describe the entries of a map.
	Program bool
	// Reach, if set, widens what is not stated from small values to all ordinary ones.
	Reach *Reach
}

// maxShapes is how many shapes are built before nothing more is nested.
const maxShapes = 2000

// maxNesting is how deep a type may lie inside itself.
func (p Plan) maxNesting() int {
	if p.Reach != nil {
		return 7
	}
	return 4
}

type builder struct {
	Plan
	numbers  []*number
	dials    []dial
	problems levels.Problems
	path     []place // the types that are being built, outermost first
	shapes   int
}

type place struct {
	typ   *value.Type
	input levels.Input
}

// New builds a Generator, or finds where the inputs do not suit the parameters.
func New(plan Plan) (*Generator, levels.Problems) {
	b := builder{Plan: plan}
	var merged map[string]*levels.Input
	for _, inputs := range plan.Inputs {
		merged = overlayFields(merged, inputs)
	}
	params := b.record(plan.Params, merged, plan.Func+" has no parameter")
	tiny := sync.OnceValue(func() [][]value.Value { return tiniest(params) })
	return &Generator{params: *params, numbers: b.numbers, dials: b.dials, tiny: tiny, clues: plan.Constants.clues()}, b.problems
}

func overlayFields(base, top map[string]*levels.Input) map[string]*levels.Input {
	if len(top) == 0 {
		return base
	}
	merged := map[string]*levels.Input{}
	maps.Copy(merged, base)
	for _, name := range slices.Sorted(maps.Keys(top)) {
		under := name
		for _, other := range slices.Sorted(maps.Keys(base)) {
			if base[name] == nil && top[other] == nil && strings.EqualFold(other, name) {
				under = other
			}
		}
		merged[under] = overlay(base[under], top[name])
	}
	return merged
}

// overlay keeps of base all that top does not mention.
func overlay(base, top *levels.Input) *levels.Input {
	if base == nil || top == nil {
		return cmp.Or(top, base)
	}
	if top.Range != nil || top.Choices != nil {
		return top
	}
	return &levels.Input{
		Pos: top.Pos, Chars: cmp.Or(top.Chars, base.Chars),
		Len: cmp.Or(top.Len, base.Len), Rows: cmp.Or(top.Rows, base.Rows), Cols: cmp.Or(top.Cols, base.Cols),
		Each: overlay(base.Each, top.Each), Keys: overlay(base.Keys, top.Keys),
		Fields: overlayFields(base.Fields, top.Fields),
	}
}

//go:noinline // for size
func (b *builder) fail(pos levels.Pos, format string, args ...any) {
	b.problems = append(b.problems, levels.Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

func (b *builder) record(fields []value.Field, inputs map[string]*levels.Input, complaint string) *record {
	stated := make([]*levels.Input, len(fields))
	for _, name := range slices.Sorted(maps.Keys(inputs)) {
		if i, err := value.FindField(fields, name, complaint); err != nil {
			b.fail(inputs[name].Pos, "%v", err)
		} else {
			stated[i] = inputs[name]
		}
	}
	r := &record{}
	for i, field := range fields {
		r.fields = append(r.fields, b.shape(field.Type, stated[i]))
		if !slices.ContainsFunc(b.path, func(p place) bool { return p.typ.Kind != value.Struct }) {
			b.addDial(field.Name, r.fields[i])
		}
	}
	return r
}

// shape builds the values of a type. With nothing stated, a type inside itself
// is as it was further out.
func (b *builder) shape(t *value.Type, stated *levels.Input) shape {
	var input levels.Input
	nesting := 0
	for _, outer := range b.path {
		if outer.typ == t {
			input = outer.input
			nesting++
		}
	}
	if stated != nil {
		input = *stated
	}
	if b.shapes++; nesting >= b.maxNesting() && t.Zero().Kind == value.Nil || nesting > 0 && b.shapes > maxShapes {
		return &choice{values: []value.Value{t.Zero()}}
	}
	b.path = append(b.path, place{t, input})
	defer func() { b.path = b.path[:len(b.path)-1] }()
	if !b.suits(t, input) {
		input = levels.Input{}
	}
	return repeating{b.build(t, input), t.Name}
}

func (b *builder) build(t *value.Type, input levels.Input) shape {
	switch {
	case input.Choices != nil:
		return b.choice(t, input.Choices)
	case stated(input) == nil && len(t.Members) > 0:
		c := &choice{}
		for _, member := range t.Members {
			c.values = append(c.values, member.Value)
		}
		return c
	case t.Kind == value.Bool:
		return &choice{values: []value.Value{{Kind: value.Bool}, {Kind: value.Bool, Int: 1}}}
	case t.Kind == value.Error:
		return &choice{values: []value.Value{{}, {Kind: value.Error, Text: "failed"}}}
	case t.Kind == value.Pointer:
		return b.pointer(t, input)
	case t.Kind == value.Struct:
		return b.record(t.Fields, input.Fields, t.Name+" has no field")
	case t.Kind == value.Map && input.Fields != nil:
		return b.namedEntries(t, input.Fields)
	case t.Kind == value.String && input.Range != nil && b.Program && !unicode.IsLetter([]rune(input.Range.Min)[0]):
		return b.numeral(input)
	case t.Kind == value.String && input.Range != nil:
		return b.letter(input)
	case t.IsChar() && input.Range == nil:
		return b.chars(t, input.Chars)
	case t.Kind == value.List && (input.Rows != nil || input.Cols != nil || t.IsGrid() && !t.Array && !t.Elem.Array && stated(input) == nil):
		return b.grid(t, input)
	case t.Kind == value.String || t.Elem != nil:
		return b.sequence(t, input, b.listLength())
	}
	return b.number(t, input)
}

func (b *builder) pointer(t *value.Type, input levels.Input) shape {
	p := &pointer{to: b.shape(t.Elem, stated(input)), optional: reaches(t.Elem, t.Elem, map[*value.Type]bool{}), key: -1}
	inner := slices.ContainsFunc(b.path, func(outer place) bool { return outer.typ == t.Elem })
	other := slices.ContainsFunc(t.Elem.Fields, func(f value.Field) bool {
		return !f.Type.IsScalar() && (f.Type.Kind != value.Pointer || f.Type.Elem != t.Elem)
	})
	for i, field := range t.Elem.Fields {
		if field.Type.Kind == value.Pointer && field.Type.Elem == t.Elem {
			p.links = append(p.links, i)
		}
	}
	if p.optional && !inner && !other {
		p.key = slices.IndexFunc(t.Elem.Fields, func(f value.Field) bool { return f.Type.IsScalar() })
	}
	return p
}

// stated returns nil for an input that says nothing.
func stated(input levels.Input) *levels.Input {
	if len(keysOf(input)) == 0 {
		return nil
	}
	return &input
}

// reaches reports whether a value of type from can hold one of type to.
func reaches(from, to *value.Type, seen map[*value.Type]bool) bool {
	parts := []*value.Type{from.Elem}
	for _, field := range from.Fields {
		parts = append(parts, field.Type)
	}
	seen[from] = true
	return slices.ContainsFunc(parts, func(part *value.Type) bool {
		return part == to || part != nil && !seen[part] && reaches(part, to, seen)
	})
}

func (b *builder) choice(t *value.Type, options []levels.Data) shape {
	c := &choice{}
	for _, option := range options {
		v, bad := t.Decode(option.Node)
		if bad != nil {
			tip := ""
			if t.Kind == value.List {
				tip = ", or put the choices for its items under each"
			}
			b.fail(levels.Data{File: option.File, Node: bad.Node}.Pos(), "%s%s", bad.Message, tip)
			v = t.Zero()
		}
		c.values = append(c.values, v)
	}
	return c
}

// keysOf names what an input states.
func keysOf(input levels.Input) []string {
	var keys []string
	for key, set := range map[string]bool{
		"a range": input.Range != nil, "choices": input.Choices != nil, "fields": input.Fields != nil,
		"len": input.Len != nil, "rows": input.Rows != nil, "cols": input.Cols != nil,
		"chars": input.Chars != "", "each": input.Each != nil, "keys": input.Keys != nil,
	} {
		if set {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// keysFor names what can be stated of a type, and gives an example.
func keysFor(t *value.Type) (keys []string, example string) {
	switch {
	case t.Kind == value.Struct && len(t.Fields) > 0:
		return []string{"fields"}, "{" + t.Fields[0].Name + ": …}"
	case t.Kind == value.String:
		return []string{"len", "chars", "a range"}, "{len: 0..8, chars: abc}"
	case t.Kind == value.Map:
		return []string{"len", "keys", "each"}, "{len: 0..5, keys: …, each: …}"
	case t.Kind == value.List && t.Elem.Kind == value.String:
		return []string{"len", "each", "rows", "cols", "chars"}, "{len: 0..8, each: {len: 0..5, chars: abc}}"
	case t.Kind == value.List && t.Elem.Kind == value.List:
		return []string{"len", "each", "rows", "cols", "chars"}, "{rows: 1..6, cols: 1..6, each: …}"
	case t.Kind == value.List && t.Elem.IsChar():
		return []string{"len", "each", "chars"}, "{len: 0..8, chars: abc}"
	case t.Kind == value.List:
		return []string{"len", "each"}, "{len: 0..8, each: …}"
	case t.IsChar():
		return []string{"a range", "chars"}, "{chars: abc}"
	case t.IsScalar() && t.Kind != value.Bool:
		return []string{"a range"}, "a range such as 0..9, or a list of choices"
	}
	return nil, "a list of choices"
}

// suits reports whether all that an input states applies to the type.
func (b *builder) suits(t *value.Type, input levels.Input) bool {
	allowed, example := keysFor(t)
	for _, key := range keysOf(input) {
		if key == "choices" || t.Kind == value.Pointer || slices.Contains(allowed, key) || b.Program && t.Kind == value.Map && key == "fields" {
			continue
		}
		if key == "fields" && len(input.Fields) > 0 {
			name := slices.Min(slices.Collect(maps.Keys(input.Fields)))
			if nearest, ok := suggest.Nearest(name, allowed); ok {
				b.fail(input.Pos, "unknown key %q; did you mean %q?", name, nearest)
				return false
			}
			key = fmt.Sprintf("the key %q", name)
		}
		b.fail(input.Pos, "%s does not apply to the type %s; write %s", key, t.Name, example)
		return false
	}
	return true
}
