package similar

import "go/token"

// arrange gives one form to the ways of writing a choice: what follows an early
// exit becomes its else, and a condition and its opposite become the same.
// ending is the jump that goes without saying at the end of n, if n is a block.
func arrange(n *node, ending token.Token) *node {
	switch {
	case n.op == block:
		return arrangeList(n.kids, ending)
	case len(n.kids) == 0:
		return n
	case n.op == token.FUNC:
		ending = token.RETURN
	case n.op == token.FOR, n.op == token.RANGE:
		ending = token.CONTINUE
	default:
		ending = other
	}
	kids := make([]*node, len(n.kids))
	for i, kid := range n.kids {
		kids[i] = arrange(kid, ending)
	}
	return newNode(n.op, n.pos, kids...)
}

// arrangeList leaves out declarations, which are written where they are first used.
func arrangeList(list []*node, ending token.Token) *node {
	var done []*node
	for i, n := range list {
		switch {
		case n.op == token.DEFINE:
		case n.op == ending && len(n.kids) == 0:
		case n.op != token.IF:
			done = append(done, arrange(n, other))
		default:
			then, otherwise, rest := n.kids[1].kids, n.kids[2].kids, list[i+1:]
			switch {
			case len(rest) == 0:
			case n.kids[1].jumps():
				otherwise = join(otherwise, rest)
			case n.kids[2].jumps():
				then = join(then, rest)
			default:
				done = append(done, choice(n, arrangeList(then, other), arrangeList(otherwise, other)))
				continue
			}
			return newNode(block, token.NoPos, append(done, choice(n, arrangeList(then, ending), arrangeList(otherwise, ending)))...)
		}
	}
	return newNode(block, token.NoPos, done...)
}

func join(first, second []*node) []*node {
	if len(first) == 0 {
		return second
	}
	return append(first[:len(first):len(first)], second...)
}

// choice returns the if statement n with other branches.
func choice(n, then, otherwise *node) *node {
	condition := arrange(n.kids[0], other)
	opposite := not(condition)
	if len(then.kids) == 0 || len(otherwise.kids) > 0 && (opposite.op < condition.op || opposite.op == condition.op && opposite.shape < condition.shape) {
		condition, opposite, then, otherwise = opposite, condition, otherwise, then
	}
	switch {
	case returns(then, "true") && returns(otherwise, "false"):
		return newNode(token.RETURN, then.kids[0].pos, condition)
	case returns(then, "false") && returns(otherwise, "true"):
		return newNode(token.RETURN, then.kids[0].pos, opposite)
	case len(otherwise.kids) == 0 && len(then.kids) == 1 && then.kids[0].op == token.IF && len(then.kids[0].kids[2].kids) == 0 && then.kids[0].kids[0].size <= largeValue:
		condition, then = binary(token.LAND, condition, then.kids[0].kids[0]), then.kids[0].kids[1]
	}
	return newNode(token.IF, n.pos, condition, then, otherwise)
}

func returns(b *node, constant string) bool {
	return len(b.kids) == 1 && b.kids[0].op == token.RETURN && len(b.kids[0].kids) == 1 && b.kids[0].kids[0].is(constant)
}
