package similar

import "go/token"

// A node is an expression or a statement, in a form that has one way to write
// what Go has several for. It does not change once it is made.
//
// Its op is one of Go's operators or keywords, or one of the constants below.
// Statements have these operands:
//
//	DEFINE  variable, value
//	ASSIGN  targets..., value
//	IF      condition, block, block
//	FOR     condition, block, block that ends each round
//	RANGE   variable, what it ranges over, block
type node struct {
	op     token.Token
	pos    token.Pos
	value  int64   // of a number; for a fixed name, a hash of it
	symbol *symbol // of a name or an element
	kids   []*node

	size    int    // in nodes
	shape   uint64 // a hash that leaves out which names are used
	exact   uint64 // one that does not
	effects bool   // evaluating it may do more than give a value
}

const (
	name    = token.IDENT   // one that the author chose
	fixed   = token.TYPE    // one that the author did not choose, or a constant that is no whole number
	number  = token.INT     // a whole number or a character
	element = token.ILLEGAL // the element of a RANGE whose variable is the symbol
	call    = token.LPAREN
	item    = token.LBRACK // x[i]
	field   = token.PERIOD
	literal = token.LBRACE // composite
	block   = token.RBRACE
	other   = token.COMMENT // what has no rules of its own
)

// A symbol is a variable, a constant, a function, a type or a field.
type symbol struct {
	id      uint64
	open    bool // code that is not here may use it
	nesting int  // in how many loops, branches and functions it is declared
	place   int  // of a parameter, from 1
	unset   bool // it is declared with its zero value, and not mentioned since

	reads, writes int   // not counting its declaration, or what is read only to change it
	value         *node // what it is declared as
	over          *node // what it ranges over
	turn          int   // from 1, in the order in which symbols are first written out
}

func newNode(op token.Token, pos token.Pos, kids ...*node) *node {
	n := &node{op: op, pos: pos, kids: kids, size: 1, shape: uint64(op), exact: uint64(op)}
	for _, kid := range kids {
		n.size += kid.size
		n.effects = n.effects || kid.effects
		n.exact = mix(n.exact, kid.exact)
		if commutes(op) {
			n.shape += mix(0, kid.shape)
		} else {
			n.shape = mix(n.shape, kid.shape)
		}
	}
	switch op {
	case call:
		n.effects = n.effects || !kids[0].isHarmless()
	case token.ARROW, token.GO, token.DEFER, token.SELECT, token.ASSIGN, token.FOR, token.RETURN, token.BREAK, token.CONTINUE, token.GOTO:
		n.effects = true
	}
	return n
}

//go:noinline // for size
func newLeaf(op token.Token, pos token.Pos, value int64) *node {
	shape := mix(uint64(op), uint64(value))
	return &node{op: op, pos: pos, value: value, size: 1, shape: shape, exact: shape}
}

func (s *symbol) at(op token.Token, pos token.Pos) *node {
	return &node{op: op, pos: pos, symbol: s, size: 1, shape: uint64(op), exact: mix(uint64(op), s.id)}
}

//go:noinline // for size
func spelled(text string, pos token.Pos) *node { return newLeaf(fixed, pos, int64(hash(text))) }

// harmless is spelled for a function that only computes its result.
func harmless(text string, pos token.Pos) *node { return newLeaf(fixed, pos, -int64(hash(text))) }

func (n *node) isHarmless() bool { return n.op == fixed && n.value < 0 }

// Spellings that stand for many.
const (
	empty    = "nil"   // also an empty slice, map or struct
	noText   = `""`    // the empty string
	someText = `"any"` // any other
)

//go:noinline // for size
func (n *node) is(text string) bool {
	return n.op == fixed && max(n.value, -n.value) == int64(hash(text))
}

func (n *node) isNumber(value int64) bool { return n.op == number && n.value == value }

func (n *node) isZero() bool { return n.isNumber(0) || n.is(empty) || n.is(noText) || n.is("false") }

func (n *node) isLen() bool { return n.op == call && len(n.kids) == 2 && n.kids[0].is("len") }

func (n *node) isPrint() bool {
	return n.op == call && (n.kids[0].is("fmt.Print") || n.kids[0].is("fmt.Println") || n.kids[0].is("fmt.Printf"))
}

func (n *node) mentions(s *symbol) bool {
	for _, kid := range n.kids {
		if kid.mentions(s) {
			return true
		}
	}
	return n.symbol == s
}

// jumps reports whether the statement after n is never reached from it.
func (n *node) jumps() bool {
	switch n.op {
	case block:
		return len(n.kids) > 0 && n.kids[len(n.kids)-1].jumps()
	case token.IF:
		return n.kids[1].jumps() && n.kids[2].jumps()
	case call:
		return n.kids[0].is("panic")
	}
	return n.op == token.RETURN || n.op == token.BREAK || n.op == token.CONTINUE || n.op == token.GOTO
}

func commutes(op token.Token) bool {
	switch op {
	case token.ADD, token.MUL, token.AND, token.OR, token.XOR, token.LAND, token.LOR, token.EQL, token.NEQ:
		return true
	}
	return false
}

// hash is FNV-1a.
func hash(text string) uint32 {
	sum := uint32(2166136261)
	for i := range len(text) {
		sum = (sum ^ uint32(text[i])) * 16777619
	}
	return sum
}

// mix adds to a hash. Both may be small numbers.
func mix(sum, next uint64) uint64 {
	sum = (sum*0xbf58476d1ce4e5b9 + next + 1) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}
