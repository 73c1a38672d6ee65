package main

import "fmt"

type Node struct {
	Value       int
	Left, Right *Node
}

func insert(n *Node, value int) *Node {
	if n == nil {
		return &Node{Value: value}
	}
	if value < n.Value {
		n.Left = insert(n.Left, value)
	} else {
		n.Right = insert(n.Right, value)
	}
	return n
}

func height(n *Node) int {
	if n == nil {
		return 0
	}
	left := height(n.Left)
	right := height(n.Right)
	if left > right {
		return left + 1
	}
	return right + 1
}

func main() {
	var root *Node
	x := 1
	for i := 0; i < 4000; i++ {
		x = x * 48271 % 2147483647
		root = insert(root, x)
	}
	fmt.Println(height(root))
}
