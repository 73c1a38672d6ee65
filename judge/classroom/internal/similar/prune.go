package similar

import "go/token"

const (
	maxRounds  = 8  // of pruning, each of which may leave more to remove
	smallValue = 5  // the size up to which a value replaces its name wherever that is used
	largeValue = 60 // and up to which it does if there is one use
)

// prune removes the code that does nothing, puts values in place of the
// variables that only name them, and gives each loop one form.
func (p program) prune() {
	for round, before := 0, uint64(0); round < maxRounds; round++ {
		p.count()
		var after uint64
		for _, g := range p.globals {
			if g.value != nil {
				g.value = simplify(g.value)
				after = mix(after, g.value.exact)
			}
		}
		if after == before {
			return
		}
		before = after
	}
}

// count works out each symbol's reads and writes.
func (p program) count() {
	for _, visit := range []func(*node){forget, func(n *node) { count(n, nil) }} {
		for _, g := range p.globals {
			if g.value != nil {
				visit(g.value)
			}
		}
	}
}

func forget(n *node) {
	if n.symbol != nil {
		n.symbol.reads, n.symbol.writes = 0, 0
	}
	for _, kid := range n.kids {
		forget(kid)
	}
}

// count counts the uses in n, which is part of a new value for the variable changed, if that is not nil.
func count(n *node, changed *symbol) {
	kids := n.kids
	switch {
	case n.symbol != nil && n.symbol != changed:
		n.symbol.reads++
	case n.op == token.DEFINE, n.op == token.RANGE:
		kids = kids[1:]
	case n.op == token.AND && len(kids) == 1 && kids[0].op == name:
		kids[0].symbol.writes++
	case n.op == token.ASSIGN:
		targets, value := kids[:len(kids)-1], kids[len(kids)-1]
		for _, target := range targets {
			if target.op == name {
				target.symbol.writes++
			} else {
				count(target, nil)
			}
		}
		if kids, changed = kids[len(targets):], nil; !value.effects && targets[0].op == name {
			changed = targets[0].symbol
		}
	}
	for _, kid := range kids {
		count(kid, changed)
	}
}

// isAlias reports whether a variable only gives a name to its value.
func (s *symbol) isAlias() bool {
	v := s.value
	if v == nil || s.over != nil || s.writes > 0 || s.open && v.size > 1 {
		return false
	}
	if s.reads == 1 && s.nesting > 0 && v.size <= largeValue {
		return true
	}
	return v.size <= smallValue && !v.effects && !v.is(empty) && v.op != literal && v.op != token.FUNC && (v.op != call || v.isLen())
}

func (n *node) isUnread() bool { return n.op == name && n.symbol.reads == 0 && !n.symbol.open }

// simplify returns an expression or a block, pruned.
func simplify(n *node) *node {
	switch {
	case n.op == block:
		var list []*node
		for _, statement := range n.kids {
			if list = appendLive(list, statement); len(list) > 0 && list[len(list)-1].jumps() {
				break
			}
		}
		return newNode(block, n.pos, list...)
	case n.op == name && n.symbol.isAlias():
		return n.symbol.value
	case len(n.kids) == 0:
		return n
	}
	kids := make([]*node, len(n.kids))
	for i, kid := range n.kids {
		kids[i] = simplify(kid)
	}
	switch {
	case n.op == token.NOT:
		return not(kids[0])
	case n.op.Precedence() > token.LowestPrec && len(kids) == 2:
		return binary(n.op, kids[0], kids[1])
	case n.op == item && kids[1].op == name && kids[1].symbol.over != nil && kids[1].symbol.over.exact == kids[0].exact:
		return kids[1].symbol.at(element, n.pos)
	}
	return newNode(n.op, n.pos, kids...)
}

// appendLive adds what a statement does, if anything, to a list.
func appendLive(list []*node, n *node) []*node {
	switch n.op {
	case token.DEFINE:
		variable, value := n.kids[0], simplify(n.kids[1])
		if variable.symbol.over != nil {
			return list // it has become a range's
		}
		if variable.symbol.value = value; variable.isUnread() {
			return appendEffects(list, value)
		} else if variable.symbol.isAlias() {
			return list
		}
		return append(list, newNode(n.op, n.pos, variable, value))
	case token.ASSIGN:
		if n = simplify(n); len(n.kids) == 2 && (n.kids[0].isUnread() || n.kids[0].exact == n.kids[1].exact) {
			return appendEffects(list, n.kids[1])
		}
		return append(list, n)
	case token.IF:
		return appendIf(list, n)
	case token.FOR:
		return appendFor(list, n)
	case token.RANGE:
		return appendRange(list, n)
	}
	return appendEffects(list, simplify(n))
}

// appendEffects adds an expression whose value is not used. A function that is called where it stands gives its body.
func appendEffects(list []*node, n *node) []*node {
	inner := n
	if (n.op == token.DEFER || n.op == token.GO) && n.kids[0].op == call {
		inner = n.kids[0]
	}
	if inner.op == call && len(inner.kids) == 1 && inner.kids[0].op == token.FUNC {
		if body := inner.kids[0].kids[0]; len(body.kids) == 0 || inner == n && !body.jumps() {
			return append(list, body.kids...)
		}
	}
	if !n.effects || n.op == token.FUNC {
		return list
	}
	return append(list, n)
}

func appendIf(list []*node, n *node) []*node {
	condition := simplify(n.kids[0])
	switch {
	case condition.is("true"):
		return append(list, simplify(n.kids[1]).kids...)
	case condition.is("false"):
		return append(list, simplify(n.kids[2]).kids...)
	}
	then, otherwise := simplify(n.kids[1]), simplify(n.kids[2])
	if then.exact == otherwise.exact {
		return append(appendEffects(list, condition), then.kids...)
	}
	return append(list, newNode(token.IF, n.pos, condition, then, otherwise))
}

// appendFor moves a first "if … { break }" and a last step into the loop's header, and makes a range of a loop that counts from 0.
func appendFor(list []*node, n *node) []*node {
	n = simplify(n)
	condition, body, post := n.kids[0], n.kids[1].kids, n.kids[2].kids
	if len(body) > 0 && body[0].op == token.IF {
		if test, then := body[0].kids[0], body[0].kids[1].kids; len(then) == 1 && then[0].op == token.BREAK && len(body[0].kids[2].kids) == 0 {
			condition, body = binary(token.LAND, condition, not(test)), body[1:]
		}
	}
	if last := len(body) - 1; len(post) == 0 && last >= 0 && body[last].op == token.ASSIGN {
		if i := body[last].kids[0]; i.op == name && condition.mentions(i.symbol) {
			body, post = body[:last], body[last:]
		}
	}
	switch {
	case condition.is("false"):
		return list
	case condition.op == token.LSS && len(post) == 1 && countsFromZero(condition.kids[0], post[0]):
		condition.kids[0].symbol.over = condition.kids[1]
		return append(list, newNode(token.RANGE, n.pos, condition.kids[0], condition.kids[1], newNode(block, n.pos, body...)))
	}
	return append(list, newNode(token.FOR, n.pos, condition, newNode(block, n.pos, body...), newNode(block, n.pos, post...)))
}

func countsFromZero(i, step *node) bool {
	return i.op == name && i.symbol.writes == 1 && i.symbol.value != nil && i.symbol.value.isNumber(0) &&
		step.exact == newNode(token.ASSIGN, 0, i, binary(token.ADD, i, newLeaf(number, 0, 1))).exact
}

func appendRange(list []*node, n *node) []*node {
	key, over := n.kids[0], simplify(n.kids[1])
	if over.isLen() {
		over = over.kids[1]
	}
	key.symbol.over, key.symbol.value = over, nil
	body := simplify(n.kids[2])
	if over.isZero() || len(body.kids) == 0 {
		return appendEffects(list, over)
	}
	return append(list, newNode(token.RANGE, n.pos, key, over, body))
}
