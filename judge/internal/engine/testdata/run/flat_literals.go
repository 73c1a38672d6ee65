package main

import "fmt"

type node struct {
	tag   int8
	kids  [2]*node
	_     int
	names []string
	inner struct {
		ok bool
		at [3]int16
	}
	visit func() int
	value any
}

type wide struct {
	first byte
	rows  [40][3]string
	last  *node
}

func seven() int { return 7 }

func outOfRange() (failure any) {
	defer func() { failure = recover() }()
	fill(0)
	return nil
}

func fill(n int) {
	var a [2]int
	i := 2
	a[i] = n
	fmt.Println(a)
}

var boxes, others [300]any

// The checked form has the host compare these copies.
func compare() (bool, int) {
	counts := map[int]int{}
	for i := range 3 {
		if boxes[i] = i; boxes == others {
			counts[i]++
		}
		others[i], others[i+1] = i, i+1
	}
	return boxes != others, len(counts)
}

func main() {
	fmt.Println(compare())
	for i := range 2 {
		leaf := &node{tag: 1, visit: seven, value: "leaf"}
		leaf.inner.at[2], leaf.inner.at[i] = 5, 6
		root := node{kids: [2]*node{1: leaf}, names: []string{2: "c", 0: "a"}}
		root.kids[1].tag, root.inner.ok = 9, true
		w := wide{first: 3, rows: [40][3]string{39: {1: "end"}}, last: &root}
		table := []*node{{tag: 4}, {inner: leaf.inner, kids: [2]*node{leaf, nil}}}
		pointer := &table
		*pointer = append(table, leaf)
		fmt.Println(leaf.tag, leaf.inner, leaf.visit(), leaf.value, root.names, root.inner, root.kids[0] == nil)
		fmt.Println(w.first, w.rows[39], w.last.kids[1].tag, len(table), table[0].tag, table[1].inner, table[1].kids[0].tag)
	}
	fmt.Println(outOfRange())
}
