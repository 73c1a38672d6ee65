package similar

import (
	"cmp"
	"go/token"

	"github.com/judge/judge/internal/sorting"
)

// A word is one node of a program, as it is compared.
type word struct {
	code uint32 // 0 for a name that the author chose
	name uint32 // which such name it is
	pos  token.Pos
}

// A writer puts a program's nodes in an order that does not depend on that of its declarations.
type writer struct {
	words  []word
	called []*node // the functions that are used, and not yet written
	turns  int
}

// functions returns the words of each function that can run. Those start at the
// exported names, the methods, and the names for which isGiven is true.
func (p program) functions(isGiven func(name string) bool) (all [][]word) {
	p.prune()
	var roots, rest []*node
	for _, g := range p.globals {
		switch {
		case g.value == nil:
		case g.open || isGiven(g.name):
			roots = append(roots, newNode(other, token.NoPos, g.value, g.at(name, token.NoPos)))
		default:
			rest = append(rest, newNode(other, token.NoPos, g.value, g.at(name, token.NoPos)))
		}
	}
	if roots == nil {
		roots = rest
	}
	var w writer
	for i, root := range roots {
		roots[i] = newNode(other, token.NoPos, arrange(root.kids[0], other), root.kids[1])
		w.meet(root.kids[1].symbol)
	}
	w.sort(roots)
	for _, root := range roots {
		w.called = append(w.called, root.kids[0])
	}
	for i := 0; i < len(w.called); i++ {
		w.words = nil
		w.write(w.called[i])
		all = append(all, w.words)
	}
	return all
}

// meet reports whether this is the first use of a symbol.
func (w *writer) meet(s *symbol) bool {
	if s.turn > 0 {
		return false
	}
	w.turns++
	s.turn = w.turns
	return true
}

func (w *writer) write(n *node) {
	switch {
	case n.op == block:
		w.writeBlock(n.kids)
		return
	case n.symbol != nil:
		w.writeName(n)
		return
	case n.op == token.ASSIGN && len(n.kids) == 2:
		n = shortened(n)
	}
	if n.op != field && n.op != token.FUNC && (n.op != call || n.kids[0].op != fixed) {
		w.words = append(w.words, word{code: uint32(mix(uint64(n.op), uint64(n.value))), pos: n.pos})
	}
	kids := n.kids
	if commutes(n.op) && len(kids) == 2 {
		kids = appendOperands(nil, n.op, n)
		w.sort(kids)
	}
	for _, kid := range kids {
		w.write(kid)
	}
}

// writeName follows the first use of a variable with its first value.
func (w *writer) writeName(n *node) {
	s := n.symbol
	isNew := w.meet(s)
	id := uint32(2 * s.turn)
	if n.op == element {
		id++
	}
	w.words = append(w.words, word{name: id, pos: n.pos})
	switch {
	case !isNew || s.value == nil:
	case s.value.op == token.FUNC:
		w.called = append(w.called, arrange(s.value, other))
	default:
		w.write(arrange(s.value, other))
	}
}

// writeBlock sorts each series of assignments, as their order is mostly free.
func (w *writer) writeBlock(list []*node) {
	for start, end := 0, 0; start < len(list); start = end {
		for end = start + 1; end < len(list) && list[start].op == token.ASSIGN && list[end].op == token.ASSIGN; {
			end++
		}
		series := append([]*node(nil), list[start:end]...)
		w.sort(series)
		for _, n := range series {
			w.write(n)
		}
	}
}

// shortened makes x += y of x = x + y, so that x does not count twice.
func shortened(n *node) *node {
	target, value := n.kids[0], n.kids[1]
	if value.op.Precedence() == token.LowestPrec || len(value.kids) != 2 {
		return n
	}
	for i, operand := range value.kids {
		if operand.exact == target.exact && (i == 0 || commutes(value.op)) {
			return newNode(value.op-token.ADD+token.ADD_ASSIGN, n.pos, target, value.kids[1-i])
		}
	}
	return n
}

// appendOperands lists a, b and c for a + (b + c).
func appendOperands(list []*node, op token.Token, n *node) []*node {
	if n.op != op || len(n.kids) != 2 {
		return append(list, n)
	}
	return appendOperands(appendOperands(list, op, n.kids[0]), op, n.kids[1])
}

// sort orders nodes by their operators, so that a change deep in one seldom moves it; then by
// their shapes; and then by when their names were first used.
func (w *writer) sort(nodes []*node) {
	if len(nodes) > 1 {
		sorting.Stable(nodes, func(a, b *node) int {
			if a.op != b.op {
				return int(a.op - b.op)
			}
			if a.shape != b.shape || a.size > largeValue {
				return cmp.Compare(a.shape, b.shape)
			}
			return cmp.Compare(turns(a), turns(b))
		})
	}
}

func turns(n *node) (sum uint64) {
	switch s := n.symbol; {
	case s != nil && s.turn == 0 && s.value != nil:
		return s.value.shape
	case s != nil:
		return uint64(s.turn)<<32 | uint64(s.place)
	}
	for _, kid := range n.kids {
		if commutes(n.op) {
			sum += turns(kid)
		} else {
			sum = mix(sum, turns(kid))
		}
	}
	return sum
}

// fingerprints returns a hash of each run of words. A chosen name counts
// as the distance to its last use within the run, so renaming changes nothing,
// while a + a and a + b still differ.
func fingerprints(words []word) []uint64 {
	if len(words) < run {
		return nil
	}
	back := make([]int, len(words))
	for i, w := range words {
		for d := 1; w.code == 0 && d < run && d <= i; d++ {
			if words[i-d].code == 0 && words[i-d].name == w.name {
				back[i] = d
				break
			}
		}
	}
	prints := make([]uint64, len(words)-run+1)
	for start := range prints {
		for i, w := range words[start : start+run] {
			code := uint64(w.code)
			if d := back[start+i]; d <= i {
				code |= uint64(d) << 32
			}
			prints[start] = mix(prints[start], code)
		}
	}
	return prints
}
