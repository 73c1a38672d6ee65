package value

// A Type is as much of a Go type as it takes to read, make and print its values.
type Type struct {
	Kind   Kind
	Name   string // as it is written in a solution: "[]Gem"
	Bits   int    // of a number
	Array  bool   // a List that always has Len items
	Len    int
	Key    *Type   // of a Map
	Elem   *Type   // of a List, a Map or a Pointer
	Fields []Field // of a Struct
	// Members are the constants of an enumeration, in the order of their values.
	Members []Member
}

// A Member is one constant of an enumeration.
type Member struct {
	Name  string
	Value Value
}

// A Field is a field of a struct, or a parameter.
type Field struct {
	Name string
	Type *Type
}

// StringType returns the type string.
func StringType() *Type { return &Type{Kind: String, Name: "string"} }

// Text returns a string as a Value.
func Text(s string) Value { return Value{Kind: String, Text: s} }

// Zero returns the type's zero value.
func (t *Type) Zero() Value {
	switch {
	case t.Kind == Struct:
		fields := make([]Value, len(t.Fields))
		for i, field := range t.Fields {
			fields[i] = field.Type.Zero()
		}
		return Value{Kind: Struct, Items: fields}
	case t.Array:
		items := make([]Value, t.Len)
		for i := range items {
			items[i] = t.Elem.Zero()
		}
		return Value{Kind: List, Items: items}
	case t.IsScalar():
		return Value{Kind: t.Kind}
	}
	return Value{}
}

// IsScalar reports whether the type is a boolean, a number or a string.
func (t *Type) IsScalar() bool { return Bool <= t.Kind && t.Kind <= String }

// IsChar reports whether the type was written as rune or byte.
func (t *Type) IsChar() bool { return t.Name == "rune" || t.Name == "byte" }

// IsGrid reports whether the type is a list of lists of scalars.
func (t *Type) IsGrid() bool {
	return t.Kind == List && t.Elem.Kind == List && t.Elem.Elem.IsScalar()
}

// Shared reports whether a caller can see changes to an argument of the type.
func (t *Type) Shared() bool {
	for _, field := range t.Fields {
		if field.Type.Shared() {
			return true
		}
	}
	if t.Array {
		return t.Elem.Shared()
	}
	return t.Elem != nil
}

// Bounds returns the least and the greatest value of an integer type, as far as an int64 goes.
func (t *Type) Bounds() (lo, hi int64) {
	if t.Kind == Uint {
		return 0, int64(uint64(1)<<min(t.Bits, 63) - 1)
	}
	return -1 << (t.Bits - 1), int64(uint64(1)<<(t.Bits-1) - 1)
}

// Fits reports whether values of t are values of other, whatever the two are called.
func (t *Type) Fits(other *Type) bool { return fits(t, other, map[[2]*Type]bool{}) }

func fits(a, b *Type, assumed map[[2]*Type]bool) bool {
	if a == nil || b == nil {
		return a == b
	}
	if assumed[[2]*Type{a, b}] {
		return true
	}
	assumed[[2]*Type{a, b}] = true
	if a.Kind != b.Kind || a.Bits != b.Bits || a.Array != b.Array || a.Len != b.Len || len(a.Fields) != len(b.Fields) {
		return false
	}
	for i, field := range a.Fields {
		if !fits(field.Type, b.Fields[i].Type, assumed) {
			return false
		}
	}
	return fits(a.Key, b.Key, assumed) && fits(a.Elem, b.Elem, assumed)
}

// part returns the type of Items[i] in a value of type t.
func (t *Type) part(i int) *Type {
	switch {
	case t.Kind == Struct:
		return t.Fields[i].Type
	case t.Kind == Map && i%2 == 0:
		return t.Key
	}
	return t.Elem
}

// Holds reports whether v has the shape of the type. What comes from a worker
// is checked with it before anything else looks inside.
func (t *Type) Holds(v Value) bool {
	switch {
	case v.Kind == Nil:
		return len(v.Items) == 0 && (t.Kind == Error || t.Elem != nil && !t.Array)
	case v.Kind != t.Kind,
		t.Array && len(v.Items) != t.Len,
		t.Kind == Map && len(v.Items)%2 != 0,
		t.Kind == Pointer && len(v.Items) != 1,
		t.Elem == nil && len(v.Items) != len(t.Fields):
		return false
	}
	for i, item := range v.Items {
		if !t.part(i).Holds(item) {
			return false
		}
	}
	return true
}
