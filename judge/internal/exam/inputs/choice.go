package inputs

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A choice is one of a list of values, the simplest first.
type choice struct {
	values   []value.Value
	favoured []value.Value   // those that the reference mentions
	twins    [][]value.Value // letters in both their cases
	places   map[int64]int   // of each value, if they are characters
}

func (c *choice) hasChar(char int64) bool {
	_, ok := c.places[char]
	return ok
}

func (c *choice) invent(in *inventor) value.Value {
	switch {
	case in.least:
		return c.values[0]
	case in.most:
		return c.values[len(c.values)-1]
	}
	alphabet, chosen := in.alphabets[c]
	if !chosen {
		alphabet = c.alphabet(in)
		in.alphabets[c] = alphabet
	}
	return pick(in, alphabet)
}

// alphabet returns the values that one input keeps to.
func (c *choice) alphabet(in *inventor) []value.Value {
	switch {
	case len(c.twins) > 0 && in.aims(12):
		return append([]value.Value{pick(in, c.values)}, pick(in, c.twins)...)
	case len(c.favoured) > 0 && in.aims(25):
		return append([]value.Value{pick(in, c.values)}, c.favoured...)
	case len(c.favoured) > 0 && in.aims(20):
		return []value.Value{pick(in, c.favoured), pick(in, c.favoured), pick(in, c.values)}
	case len(c.values) > 2 && in.aims(25):
		common := pick(in, c.values)
		return []value.Value{common, common, pick(in, c.values)}
	case len(c.values) > 2 && in.aims(35):
		return []value.Value{pick(in, c.values), pick(in, c.values), pick(in, c.values)}
	}
	return c.values
}

func (c *choice) transcribe(t *tape, v value.Value) value.Value {
	at := 0
	if t.writing && c.places != nil {
		at = c.places[v.Int]
	} else if t.writing {
		at = max(0, slices.IndexFunc(c.values, func(option value.Value) bool { return value.Order(option, v) == 0 }))
	}
	return c.values[t.draw(uint64(at), t.within(uint64(len(c.values)-1), 1))]
}

// A record is a struct, or a list of arguments.
type record struct{ fields []shape }

func (r *record) invent(in *inventor) value.Value {
	fields := make([]value.Value, len(r.fields))
	for i, field := range r.fields {
		fields[i] = field.invent(in)
	}
	return value.Value{Kind: value.Struct, Items: fields}
}

func (r *record) transcribe(t *tape, v value.Value) value.Value {
	fields := v.Items[:0:0]
	if len(v.Items) == 0 {
		fields = make([]value.Value, 0, len(r.fields))
	}
	for i, field := range r.fields {
		fields = follow(v.Items, fields, field.transcribe(t, item(v.Items, i)))
	}
	return value.Value{Kind: value.Struct, Items: fields}
}

// A pointer is nil only if it is optional, as the links of a list or a tree are.
type pointer struct {
	to       shape
	optional bool
	key      int   // in the root of a list or a tree, the field that patterns are made in; else -1
	links    []int // the fields that point at another of the same
}

func (p *pointer) invent(in *inventor) value.Value {
	if p.optional && (in.least || !in.most && in.IntN(4) == 0) {
		return value.Value{}
	}
	v := value.Value{Kind: value.Pointer, Items: []value.Value{p.to.invent(in)}}
	if p.key >= 0 && !in.most && in.IntN(2) == 0 {
		if arranged := arrangeNodes(in, v, p.key); allows(p, arranged) {
			return arranged
		}
	}
	return v
}

func (p *pointer) transcribe(t *tape, v value.Value) value.Value {
	if p.optional && !t.flag(v.Kind != value.Nil) {
		return value.Value{}
	}
	return value.Value{Kind: value.Pointer, Items: []value.Value{p.to.transcribe(t, item(v.Items, 0))}}
}
