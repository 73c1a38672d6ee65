package inputs

import (
	"maps"
	"slices"
	"strconv"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// A converted shape has the values of another, in another type.
type converted struct {
	inner   shape
	out, in func(value.Value) value.Value
}

func (c *converted) invent(in *inventor) value.Value { return c.out(c.inner.invent(in)) }

func (c *converted) vary(m *varier, v value.Value) value.Value {
	return c.out(c.inner.vary(m, c.in(v)))
}

func (c *converted) transcribe(t *tape, v value.Value) value.Value {
	return c.out(c.inner.transcribe(t, c.in(v)))
}

// numeral is a whole number as text, as on a command line.
func (b *builder) numeral(input levels.Input) shape {
	return &converted{
		inner: b.number(&value.Type{Kind: value.Int, Name: "int", Bits: 64}, input),
		out:   func(v value.Value) value.Value { return value.Text(strconv.FormatInt(v.Int, 10)) },
		in: func(v value.Value) value.Value {
			n, _ := strconv.ParseInt(v.Text, 10, 64) // other text strays outside the set
			return value.Value{Kind: value.Int, Int: n}
		},
	}
}

// namedEntries is a map that always has the same keys, each with values of its own.
func (b *builder) namedEntries(t *value.Type, inputs map[string]*levels.Input) shape {
	names, entries := slices.Sorted(maps.Keys(inputs)), &record{}
	for _, name := range names {
		entries.fields = append(entries.fields, b.shape(t.Elem, inputs[name]))
	}
	out := func(v value.Value) value.Value {
		var items []value.Value
		for i, name := range names {
			items = append(items, value.Text(name), v.Items[i])
		}
		return value.NewMap(items)
	}
	in := func(v value.Value) value.Value {
		fields := slices.Repeat([]value.Value{t.Elem.Zero()}, len(names))
		for entry := range slices.Chunk(v.Items, 2) {
			if i, ok := slices.BinarySearch(names, entry[0].Text); ok {
				fields[i] = entry[1]
			}
		}
		return value.Value{Kind: value.Struct, Items: fields}
	}
	return &converted{entries, out, in}
}
