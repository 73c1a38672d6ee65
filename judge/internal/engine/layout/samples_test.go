package layout

// The tests read this file with go/types, and compare its types with the compiled ones.

type (
	celsius float64
	node    struct {
		Value int
		Next  *node
	}
	forest         []forest
	trie           map[byte]trie
	state          func(rune) state
	pair[A, B any] struct {
		First  A
		Second B
	}
)

// A type is marked as cut if it cannot be built without standing in for itself.
type sampleTypes struct {
	Byte      byte
	Uint8     uint8
	Float     float64
	Named     celsius
	Complex   complex64
	Pointer   **string
	Slice     []celsius
	Array     [3][2]int16
	Map       map[[2]rune][]string
	Send      chan<- chan int
	Receive   <-chan <-chan int
	Both      chan (<-chan int)
	Func      func(int, ...string) (func() error, bool)
	Any       any
	Error     error
	Interface interface {
		Read([]byte) (int, error)
		close()
	}
	Empty  struct{}
	Struct struct {
		celsius
		*node
		A, _ int8
		B    any `tag:"b"`
	}
	Node    node
	Nodes   []*node
	Link    *node  `cut:""`
	Forest  forest `cut:""`
	Trie    trie   `cut:""`
	State   state  `cut:""`
	Generic pair[celsius, map[string]pair[int, *node]]
}
