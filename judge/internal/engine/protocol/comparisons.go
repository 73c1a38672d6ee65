package protocol

import (
	"encoding/binary"
	"iter"
	"math"

	"github.com/judge/judge/judge/internal/value"
)

// A Comparison is a pair of numbers or strings that a probe saw. There is a
// probe at each comparison and case, and at each index and slice expression,
// where X is the index and Y the length. min and max compare their arguments,
// and a remainder that is not compared is X with a Y of 0. Strings are cut to 32
// bytes, and are the nearer the longer their common start is.
type Comparison struct {
	Probe int
	X, Y  value.Value
}

// Comparisons is a list of them, packed. A search gets thousands, and keeps few.
type Comparisons string

// AppendTo packs c after others. Its operands are of one kind.
func (c *Comparison) AppendTo(packed []byte) []byte {
	packed = append(binary.AppendVarint(packed, int64(c.Probe)), byte(c.X.Kind))
	return appendOperand(appendOperand(packed, &c.X), &c.Y)
}

func appendOperand(packed []byte, v *value.Value) []byte {
	switch v.Kind {
	case value.String:
		return append(binary.AppendVarint(packed, int64(len(v.Text))), v.Text...)
	case value.Float:
		return binary.AppendVarint(packed, int64(math.Float64bits(v.Float)))
	}
	return binary.AppendVarint(packed, v.Int)
}

// All yields each Comparison, which is good until the next. It ends at one that is malformed.
func (all Comparisons) All() iter.Seq[*Comparison] {
	return func(yield func(*Comparison) bool) {
		var c Comparison
		for rest := all; rest.next(&c); {
			if !yield(&c) {
				return
			}
		}
	}
}

func (all *Comparisons) next(c *Comparison) bool {
	probe, ok := all.number()
	if !ok || *all == "" {
		return false
	}
	kind := value.Kind((*all)[0])
	c.Probe, *all = int(probe), (*all)[1:]
	return all.operand(kind, &c.X) && all.operand(kind, &c.Y)
}

func (all *Comparisons) number() (n int64, ok bool) {
	n, size := binary.Varint([]byte((*all)[:min(len(*all), binary.MaxVarintLen64)]))
	*all = (*all)[max(size, 0):]
	return n, size > 0
}

func (all *Comparisons) operand(kind value.Kind, v *value.Value) bool {
	n, ok := all.number()
	switch *v = (value.Value{Kind: kind}); {
	case kind == value.Int || kind == value.Uint:
		v.Int = n
	case kind == value.Float:
		v.Float = math.Float64frombits(uint64(n))
	case kind == value.String && 0 <= n && n <= int64(len(*all)):
		v.Text, *all = string((*all)[:n]), (*all)[n:]
	default:
		return false
	}
	return ok
}
