package trace

import "slices"

// An Object is a piece of memory at one step: a variable, what a pointer points
// at, the array behind a slice, or the contents of a map, a channel or a closure.
type Object struct {
	ID    int   `json:"id"` // from 1, and the same at every step
	Value Value `json:"value"`
}

// A Kind says which fields of a Value are set.
type Kind string

// The kinds of value that a variable, a field or an element can have.
const (
	// Plain has only Text: a number, a quoted string, a function's name, or what
	// can be said of a value whose inside is not the student's, such as an error.
	Plain     Kind = "plain"
	Nil       Kind = "nil"
	Struct    Kind = "struct"    // Items with a Name
	Array     Kind = "array"     // Len, and Items with an Index
	Interface Kind = "interface" // one Item, whose Type is the dynamic type
	Pointer   Kind = "pointer"   // To
	// Slice is Len elements from Offset on of the Array at To, with room for Cap.
	// If Cap is 0 it has no array, and To is zero.
	Slice Kind = "slice"
	Map   Kind = "map"  // To is an Object of kind Entries
	Chan  Kind = "chan" // To is an Object of kind Buffer
	Func  Kind = "func" // Text is its name, and To is an Object of kind Closure
)

// The kinds that only a whole Object has.
const (
	Entries Kind = "entries" // Len, and Items with a Key, in the order of the keys
	Buffer  Kind = "buffer"  // Len, Cap, Closed, and Items with an Index, the oldest first
	Closure Kind = "closure" // Text is its name; each Item has a Name, and is a Pointer to that variable
)

// A Value is a tree. It refers to other objects by ID, so it has no cycles.
type Value struct {
	Kind Kind   `json:"kind"`
	Type string `json:"type"` // as the student would write it
	Text string `json:"text,omitempty"`
	// Items may be fewer than Len. The rest were left out.
	Items  []Item `json:"items,omitempty"`
	To     Place  `json:"to,omitzero"`
	Offset int    `json:"offset,omitempty"`
	Len    int    `json:"len,omitempty"`
	Cap    int    `json:"cap,omitempty"`
	Closed bool   `json:"closed,omitempty"`
}

// An Item is a field, an element or an entry.
type Item struct {
	Name  string `json:"name,omitempty"`
	Index int    `json:"index"` // of an element, or of a field in its struct
	Key   *Value `json:"key,omitempty"`
	Value Value  `json:"value"`
}

// A Place is an Object, or a part of one.
type Place struct {
	Object int `json:"object"` // its ID
	// Path has the Index of each Item on the way from the object's Value to the part.
	Path []int `json:"path,omitempty"`
}

// Equal reports whether two values are the same. It does not look at the objects that they refer to.
func (v Value) Equal(w Value) bool {
	return v.Kind == w.Kind && v.Type == w.Type && v.Text == w.Text && v.To.Equal(w.To) &&
		v.Offset == w.Offset && v.Len == w.Len && v.Cap == w.Cap && v.Closed == w.Closed &&
		slices.EqualFunc(v.Items, w.Items, func(a, b Item) bool {
			return a.Index == b.Index && a.Value.Equal(b.Value) && (a.Key == b.Key || a.Key != nil && b.Key != nil && a.Key.Equal(*b.Key))
		})
}

// Equal reports whether two places are the same.
func (p Place) Equal(q Place) bool { return p.Object == q.Object && slices.Equal(p.Path, q.Path) }
