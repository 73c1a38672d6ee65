package tree

import (
	"slices"
	"strconv"
)

// yaegi runs a node for each goto, for each label that control passes, and for
// the end of each block or if that it reaches. But it goes from a condition
// straight into either branch. So a block that only one jump leads to is written
// in that jump's place, what follows an if is written as its else, and every
// labelled block ends in a goto or a return.

// deepest bounds the nesting, since yaegi looks each name up in every scope around it.
const deepest = 12

// flow is the layout of the function that is being printed.
type flow struct {
	bodies   map[*Block][]Stmt
	arrivals map[*Block]int // how many jumps lead there
	labels   map[*Block]string
	labelled []*Block
}

// blocks jumps over the declarations: yaegi has made the variables with the
// frame, and would only make them again.
func (p *Printer) blocks(f *Func) {
	p.flow = flow{bodies: map[*Block][]Stmt{}, arrivals: map[*Block]int{}, labels: map[*Block]string{}}
	start := []Stmt{&Jump{To: f.Blocks[0]}}
	p.survey(start)
	if len(f.Locals) == 0 {
		p.statements(start, 0)
	} else {
		p.goTo(p.target(f.Blocks[0]))
		p.declare(f.Locals)
	}
	for i := 0; i < len(p.labelled); i++ {
		p.write(p.labels[p.labelled[i]], ": {\n")
		p.statements(p.body(p.labelled[i]), 0)
		p.write("}\n")
	}
}

// survey counts the jumps that can be reached from list.
func (p *Printer) survey(list []Stmt) {
	for _, s := range list {
		switch s := s.(type) {
		case *If:
			p.survey(s.Then)
		case *Jump:
			to := p.target(s.To)
			if p.arrivals[to]++; p.arrivals[to] == 1 {
				p.survey(p.body(to))
			}
		}
	}
}

func (p *Printer) body(b *Block) []Stmt {
	if p.bodies[b] == nil {
		p.bodies[b] = unfold(b.Statements())
	}
	return p.bodies[b]
}

// unfold moves what comes before a jump or a return into the list itself.
func unfold(list []Stmt) []Stmt {
	last := len(list) - 1
	if last < 0 {
		return list
	}
	switch s := list[last].(type) {
	case *Jump:
		if s.Before != nil {
			return append(slices.Concat(list[:last], s.Before), &Jump{To: s.To})
		}
	case *Return:
		if s.Before != nil {
			return append(slices.Concat(list[:last], s.Before), &Return{Results: s.Results})
		}
	}
	return list
}

// target skips blocks that only jump on. They may form a ring, so it gives up after a few.
func (p *Printer) target(b *Block) *Block {
	for range 8 {
		jump := onlyJump(p.body(b))
		if jump == nil {
			break
		}
		b = jump.To
	}
	return b
}

func onlyJump(list []Stmt) *Jump {
	if len(list) != 1 {
		return nil
	}
	jump, _ := list[0].(*Jump)
	return jump
}

// isBareReturn finds the blocks that must be written out at each jump: a bare
// return that two jumps reach directly sends yaegi into endless recursion.
func isBareReturn(list []Stmt) bool {
	if len(list) != 1 {
		return false
	}
	s, ok := list[0].(*Return)
	return ok && len(s.Results) == 0
}

func (p *Printer) goTo(b *Block) {
	if p.labels[b] == "" {
		p.labels[b] = "B" + strconv.Itoa(len(p.labelled))
		p.labelled = append(p.labelled, b)
	}
	p.write("goto ", p.labels[b], "\n")
}

// statements writes a list that has depth ifs around it.
func (p *Printer) statements(list []Stmt, depth int) {
	for list = unfold(list); len(list) > 0; {
		s := list[0]
		switch list = list[1:]; s := s.(type) {
		case *Assign:
			p.assign(s)
		case *Count:
			p.count(s)
		case *If:
			list = p.branch(s, list, depth)
		case *Jump:
			if to := p.target(s.To); p.arrivals[to] == 1 && depth < deepest || isBareReturn(p.body(to)) {
				list = p.body(to)
			} else {
				p.goTo(to)
			}
		case *Return:
			p.enclosed("return ", s.Results, "\n")
		}
	}
}

// branch writes an if, and returns what it has left unwritten of the statements after it.
func (p *Printer) branch(s *If, rest []Stmt, depth int) []Stmt {
	then, leaves := unfold(s.Then), s.Panics
	if len(then) > 0 {
		switch then[len(then)-1].(type) {
		case *Jump, *Return:
			leaves = true
		}
	}
	if jump := onlyJump(rest); !leaves && jump != nil && p.arrivals[p.target(jump.To)] > 1 {
		then, leaves = append(slices.Clip(then), jump), true
	}
	p.write("if ")
	p.expr(s.Cond)
	p.write(" {\n")
	p.statements(then, depth+1)
	if leaves && len(rest) > 0 && depth < deepest {
		p.write("} else {\n")
		p.statements(rest, depth+1)
		rest = nil
	}
	p.write("}\n")
	return rest
}
