package similar

import "go/token"

func truth(holds bool, pos token.Pos) *node {
	if holds {
		return spelled("true", pos)
	}
	return spelled("false", pos)
}

// not pushes a negation down to the comparisons.
func not(x *node) *node {
	switch {
	case x.is("true"), x.is("false"):
		return truth(x.is("false"), x.pos)
	case x.op == token.NOT:
		return x.kids[0]
	}
	switch x.op {
	case token.EQL:
		return binary(token.NEQ, x.kids[0], x.kids[1])
	case token.NEQ:
		return binary(token.EQL, x.kids[0], x.kids[1])
	case token.LSS:
		return binary(token.GEQ, x.kids[0], x.kids[1])
	case token.LEQ:
		return binary(token.GTR, x.kids[0], x.kids[1])
	case token.LAND:
		return binary(token.LOR, not(x.kids[0]), not(x.kids[1]))
	case token.LOR:
		return binary(token.LAND, not(x.kids[0]), not(x.kids[1]))
	}
	return newNode(token.NOT, x.pos, x)
}

// binary returns x op y in its simplest form, with a constant on the right where the order is free.
func binary(op token.Token, x, y *node) *node {
	switch {
	case op == token.GTR:
		op, x, y = token.LSS, y, x
	case op == token.GEQ:
		op, x, y = token.LEQ, y, x
	case commutes(op) && (x.op == number || x.op == fixed):
		x, y = y, x
	}
	if x.op == number && y.op == number {
		if folded := fold(op, x.value, y.value, x.pos); folded != nil {
			return folded
		}
	}
	switch op {
	case token.ADD, token.SUB, token.OR, token.XOR, token.SHL, token.SHR:
		if y.isNumber(0) || y.is(noText) {
			return x
		}
	case token.MUL, token.QUO:
		if y.isNumber(1) {
			return x
		}
	case token.LAND, token.LOR:
		if neutral := truth(op == token.LAND, 0); y.shape == neutral.shape {
			return x
		} else if y.shape == not(neutral).shape {
			return y
		}
	case token.EQL, token.NEQ:
		return equality(op, x, y)
	case token.LSS, token.LEQ:
		return inequality(op, x, y)
	}
	return newNode(op, x.pos, x, y)
}

// fold returns nil for an operator that it does not know.
func fold(op token.Token, x, y int64, pos token.Pos) *node {
	switch op {
	case token.ADD:
		return newLeaf(number, pos, x+y)
	case token.SUB:
		return newLeaf(number, pos, x-y)
	case token.MUL:
		return newLeaf(number, pos, x*y)
	case token.OR:
		return newLeaf(number, pos, x|y)
	case token.EQL, token.NEQ:
		return truth(x == y == (op == token.EQL), pos)
	case token.LSS, token.LEQ:
		return truth(x < y || x == y && op == token.LEQ, pos)
	}
	return nil
}

func equality(op token.Token, x, y *node) *node {
	switch same := op == token.EQL; {
	case y.is("true") && same, y.is("false") && !same:
		return x
	case y.is("true"), y.is("false"):
		return not(x)
	case y.is(noText):
		x, y = newNode(call, x.pos, harmless("len", x.pos), x), newLeaf(number, y.pos, 0)
	case x.op == name && x.exact == y.exact:
		return truth(same, x.pos)
	}
	return newNode(op, x.pos, x, y)
}

// inequality takes its operands for whole numbers, for which x <= y is x < y+1.
func inequality(op token.Token, x, y *node) *node {
	switch strict := op == token.LSS; {
	case !strict && y.op == number:
		return inequality(token.LSS, x, newLeaf(number, y.pos, y.value+1))
	case !strict && x.op == number:
		return inequality(token.LSS, newLeaf(number, x.pos, x.value-1), y)
	case !strict && y.op == token.SUB && y.kids[1].isNumber(1):
		op, y = token.LSS, y.kids[0]
	case strict && y.op == token.ADD && y.kids[1].isNumber(1):
		op, y = token.LEQ, y.kids[0]
	case strict && x.op == token.SUB && x.kids[1].isNumber(1):
		op, x = token.LEQ, x.kids[0]
	case !strict && x.op == token.ADD && x.kids[1].isNumber(1):
		op, x = token.LSS, x.kids[0]
	case x.isLen() && y.isNumber(0):
		return truth(false, x.pos)
	case x.isLen() && y.isNumber(1):
		op, y = token.EQL, newLeaf(number, y.pos, 0)
	case x.isNumber(0) && y.isLen():
		op, x, y = token.NEQ, y, x
	}
	return newNode(op, x.pos, x, y)
}
