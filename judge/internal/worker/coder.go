package worker

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/judge/judge/judge/internal/engine/rt"
)

var errMalformed = errors.New("a malformed message")

// What one message may hold: twice an answer, as results and as arguments, and a little more.
const (
	maxItems = 2*rt.MaxAnswerSize + 1024
	maxDepth = rt.MaxAnswerDepth + 8
)

// A coder writes fields or reads them, so that one function describes a type for
// both directions. Unlike gob it costs nothing to start, unlike JSON it keeps
// any bytes, and it allocates only what its input justifies.
type coder struct {
	data    []byte
	reading bool
	failed  bool
	room    int // list items that may still be read
	depth   int
}

func number[N ~uint8 | ~int | ~int64 | ~uint64](c *coder, n *N) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	x, size := binary.Varint(c.data)
	if size <= 0 {
		c.failed = true
		return
	}
	*n, c.data = N(x), c.data[size:]
}

func (c *coder) flag(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	if number(c, &n); c.reading {
		*b = n != 0
	}
}

func (c *coder) float(f *float64) {
	bits := math.Float64bits(*f)
	if number(c, &bits); c.reading {
		*f = math.Float64frombits(bits)
	}
}

// length codes the size of a string or a list, whose every item takes a byte at least.
func (c *coder) length(n int) int {
	if number(c, &n); c.reading && (c.failed || n < 0 || n > len(c.data)) {
		c.failed = true
		return 0
	}
	return n
}

func (c *coder) text(s *string) {
	if n := c.length(len(*s)); c.reading {
		*s, c.data = string(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *s...)
	}
}

func list[T any](c *coder, items *[]T, each func(*T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		if c.room -= n; c.room < 0 || c.depth > maxDepth {
			c.failed = true
			return
		}
		*items = make([]T, n)
	}
	c.depth++
	for i := range *items {
		each(&(*items)[i])
	}
	c.depth--
}
