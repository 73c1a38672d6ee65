package tree

import "go/token"

// A Stmt is a statement.
type Stmt interface{ stmt() }

type (
	// An Assign is To = From. With nothing in To, it is the call From by itself.
	Assign struct {
		To   []Expr
		From Expr
	}
	// A Count adds By to a variable of type int.
	Count struct {
		Counter *Var
		By      int
	}
	// An If has no else.
	If struct {
		Cond Expr
		Then []Stmt
		// Panics says that Then never reaches its end.
		Panics bool
	}
	// A Jump is an edge of the control-flow graph.
	Jump struct {
		Before []Stmt // run only on this edge; at first, the moves for To's phis
		To     *Block
	}
	// A Return leaves a function, or the function literal of its Guard.
	Return struct {
		Before  []Stmt
		Results []Expr
	}
)

func (*Assign) stmt() {}
func (*Count) stmt()  {}
func (*If) stmt()     {}
func (*Jump) stmt()   {}
func (*Return) stmt() {}

// Set returns the statement to = from.
//
//go:noinline // for size
func Set(to, from Expr) *Assign { return &Assign{To: []Expr{to}, From: from} }

// Do returns a statement that calls fn, which neither panics nor asks for a line.
func Do(fn Expr, args ...Expr) *Assign { return &Assign{From: &Call{Func: fn, Args: args}} }

// DoTraced returns a statement that calls any other function.
func DoTraced(fn Expr, args ...Expr) *Assign {
	return &Assign{From: &Call{Func: fn, Args: args, Traced: true}}
}

// When returns the statement if x op y { then }.
func When(x Expr, op token.Token, y Expr, then ...Stmt) *If {
	return &If{Cond: &Binary{X: x, Op: op, Y: y}, Then: then}
}
