package listing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/trace"
)

// A node is a value with its references followed, as far as a line could show them.
type node struct {
	open, close string // a node without parts has all its text in open
	parts       []part
	length      int // of a list or a map, whose parts may be fewer
	// identity is what it refers to. Parts are compared one by one only while that stays the same.
	identity string
	isTarget bool // its one part is what a pointer points at
}

type part struct {
	label    string // before its text, as in "Power: "
	selector string // after the name of the whole, as in ".Power" or "[2]"
	index    int
	node
}

const ellipsis = "…"

// A viewer makes nodes of the values of one step.
type viewer struct {
	objects map[int]trace.Value
	names   map[int]string // of the variables that a pointer can be written with
	within  []trace.Place  // the references being followed
	room    int            // nodes
}

func newViewer(t *trace.Trace, step trace.Step) *viewer {
	v := &viewer{objects: map[int]trace.Value{}}
	for _, i := range step.Objects {
		if 0 <= i && i < len(t.Objects) {
			v.objects[t.Objects[i].ID] = t.Objects[i].Value
		}
	}
	return v
}

func (v *viewer) variable(variable trace.Variable) node {
	value, known := v.objects[variable.Object]
	if !known {
		return node{open: ellipsis}
	}
	return v.view(value)
}

func (v *viewer) view(value trace.Value) node {
	const room = 2000
	v.room = room
	return v.node(value)
}

func (v *viewer) node(value trace.Value) node {
	v.room--
	switch value.Kind {
	case trace.Nil:
		return node{open: "nil"}
	case trace.Struct:
		n := node{open: "{", close: "}", length: len(value.Items)}
		for i, item := range value.Items {
			n.parts = append(n.parts, part{item.Name + ": ", "." + item.Name, i, v.node(item.Value)})
		}
		return n
	case trace.Array:
		return v.list(value.Items, 0, value.Len)
	case trace.Interface:
		return v.dynamic(value)
	case trace.Pointer, trace.Slice, trace.Map, trace.Chan:
		return v.follow(value)
	case trace.Func:
		return node{open: value.Text, identity: fmt.Sprint(value.To)}
	}
	return node{open: value.Text}
}

// dynamic names the type in an interface, unless the value makes it plain.
func (v *viewer) dynamic(value trace.Value) node {
	if len(value.Items) != 1 {
		return node{open: ellipsis}
	}
	inner := value.Items[0].Value
	n := v.node(inner)
	switch {
	case inner.Kind == trace.Struct:
		n.open = inner.Type + n.open
	case n.isTarget && n.parts[0].open == "{":
		n.parts[0].open = strings.TrimPrefix(inner.Type, "*") + "{"
	case inner.Kind == trace.Plain && (strings.Contains(inner.Type, ".") || slices.Contains([]string{"int", "string", "bool"}, inner.Type)):
	case inner.Kind == trace.Nil:
		n.open = "(" + inner.Type + ")(nil)"
	default:
		n.open, n.close = inner.Type+"("+n.open, n.close+")"
	}
	return n
}

func (v *viewer) list(items []trace.Item, offset, length int) node {
	n := node{open: "[", close: "]", length: length}
	for _, item := range items {
		if i := item.Index - offset; 0 <= i && i < length {
			n.parts = append(n.parts, part{"", fmt.Sprintf("[%d]", i), i, v.node(item.Value)})
		}
	}
	return n
}

func (v *viewer) follow(value trace.Value) (n node) {
	const deepest = 12
	target, found := v.at(value.To)
	switch name := v.names[value.To.Object]; {
	case value.Kind == trace.Slice && (value.Len == 0 || !found):
		return v.list(nil, 0, value.Len)
	case value.Kind == trace.Pointer && name != "" && len(value.To.Path) == 0:
		n = node{open: "&" + name}
	case value.Kind == trace.Pointer && slices.ContainsFunc(v.within, value.To.Equal):
		n = node{open: "(cycle)"}
	case !found || len(v.within) == deepest || v.room <= 0:
		n = node{open: ellipsis}
	default:
		v.within = append(v.within, value.To)
		n = v.contents(value, target)
		v.within = v.within[:len(v.within)-1]
	}
	if value.Kind != trace.Slice { // a slice that has moved to a new array has not changed for that
		n.identity = fmt.Sprint(value.To)
	}
	return n
}

func (v *viewer) contents(reference, target trace.Value) node {
	switch reference.Kind {
	case trace.Slice:
		return v.list(target.Items, reference.Offset, reference.Len)
	case trace.Chan:
		n := v.list(target.Items, 0, target.Len)
		if n.open = "chan["; target.Closed {
			n.open = "closed chan["
		}
		return n
	case trace.Map:
		n := node{open: "map[", close: "]", length: target.Len}
		for i, item := range target.Items {
			key := v.node(*cmp.Or(item.Key, new(trace.Value))).text(longKey)
			n.parts = append(n.parts, part{key + ": ", "[" + key + "]", i, v.node(item.Value)})
		}
		return n
	}
	n := node{open: "pointer to ", isTarget: true, length: 1, parts: []part{{node: v.node(target)}}}
	if target.Kind == trace.Struct { // Go allows & before a literal of a struct, but not before 5
		n.open = "&"
	}
	return n
}

const longKey = 60

func (v *viewer) at(place trace.Place) (trace.Value, bool) {
	value, found := v.objects[place.Object]
	for _, index := range place.Path {
		i := slices.IndexFunc(value.Items, func(item trace.Item) bool { return item.Index == index })
		if i < 0 {
			return value, false
		}
		value = value.Items[i].Value
	}
	return value, found
}

// text writes a node, and leaves out parts to keep to about room bytes.
func (n node) text(room int) string {
	var texts []string
	room -= len(n.open) + len(n.close)
	for i, p := range n.parts {
		if p.index != i || room <= 0 && !n.isTarget {
			break
		}
		texts = append(texts, p.label+p.text(room-len(p.label)))
		room -= len(texts[i]) + len(", ")
	}
	switch {
	case len(texts) >= n.length:
	case strings.Contains(n.open, "["):
		texts = append(texts, fmt.Sprintf("%s %s in all", ellipsis, english.Thousands(n.length)))
	default:
		texts = append(texts, ellipsis)
	}
	return n.open + strings.Join(texts, ", ") + n.close
}
