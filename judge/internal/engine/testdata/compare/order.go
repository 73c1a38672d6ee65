package main

import "fmt"

type node struct{ left, right int }
type pair struct{ a, b int }
type calc struct{ stack []int }

func (c *calc) pop() int {
	top := c.stack[len(c.stack)-1]
	c.stack = c.stack[:len(c.stack)-1]
	return top
}

var nodes []node

func build(depth int) int {
	nodes = append(nodes, node{})
	me := len(nodes) - 1
	if depth > 0 {
		nodes[me].left = build(depth - 1)
		nodes[me].right = build(depth - 1)
	}
	return me
}

var n int

func bump() int { n++; return n }

func both() (int, int) { return n, bump() }

func sum(p pair, k int) int { return p.a*100 + k }

func main() {
	stack := []int{1, 2, 3}
	pop := func() int {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		return top
	}
	stack = append(stack, pop()+pop())
	c := &calc{[]int{4, 5, 6}}
	c.stack = append(c.stack, c.pop()*c.pop())
	build(2)
	fmt.Println(stack, c.stack, nodes)
	fmt.Println(both())
	fmt.Println(n, bump(), n, bump())
	fmt.Println(n+bump(), sum(pair{n, 0}, bump()), []int{n, bump()}, pair{n, bump()})
	fmt.Println(stack, len(stack), stack[:1], pop())
	fmt.Println(c.stack, *c, c.pop())
	m := map[int]int{}
	set := func() int { m[0]++; return 0 }
	fmt.Println(m[0]+set(), n > 0 && n == bump())
	bumpIf := func(ok bool) int { return bump() }
	fmt.Println(max(n, bumpIf(n > 0 && n < 99)-5), n+bumpIf(n < 0 || n > 1)+n+bumpIf(n < 0 || n > 1))
	fmt.Println(n, n > 0 && bump() > 0)
	p, array := pair{1, 2}, [3]int{}
	change := func() int { p.a++; array[0]++; return 0 }
	fmt.Println(array, change(), p.a, array[0], change())
	fmt.Println(pair{n, 0}, n%2 == 0, int8(n), n+1, any([2]int{n}), bump())
	digits := func() string { return fmt.Sprint(bump() * 1234567) }
	fmt.Println(digits()[bump()%3], digits()[n%3], [2]int{bump(), 0}[bump()&0])
	m[n] = bump()
	n += bump()
	a, b := n, bump()
	var x, y = n, bump()
	text := "a"
	grow := func() string { text += "b"; return "c" }
	text += grow()
	text = text + grow()
	fmt.Println(m, n, a, b, x, y, text)
}
