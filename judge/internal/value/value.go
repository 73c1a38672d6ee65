// Package value holds the arguments and answers of a level as plain trees, so
// that one comparer and one printer serve every level.
package value

// Kind says which fields of a Value carry its contents.
type Kind uint8

// The kinds of value that a level can pass to a solution or get back.
const (
	Nil     Kind = iota // a nil pointer, slice, map or error
	Bool                // Int is 0 or 1
	Int                 // Int
	Uint                // Int holds the bits
	Float               // Float
	String              // Text
	List                // Items are the elements of a slice or an array
	Map                 // Items alternate between keys and values, sorted by key
	Struct              // Items are the fields in order, unexported ones included
	Pointer             // Items[0] is what it points at
	Error               // Text is the result of Error()
)

// A Value is a Go value without its type. The zero Value is nil.
type Value struct {
	Kind  Kind
	Int   int64
	Float float64
	Text  string
	Items []Value
}
