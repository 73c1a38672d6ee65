package main

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strings"
	"sync"
)

type Shape interface{ Area() int }
type Square struct{ side int }

func (s Square) Area() int { return s.side }

type Tree struct{ left *Tree }

func try(name string, f func()) {
	defer func() {
		r := recover()
		_, isError := r.(error)
		_, isRuntime := r.(interface{ RuntimeError() })
		fmt.Println(name+":", r, isError, isRuntime)
	}()
	f()
}

func twice() (n int, err error) {
	defer func() { n *= 2 }()
	defer func() { err = fmt.Errorf("second: %v", recover()) }()
	defer func() { panic(fmt.Sprint("after ", recover())) }()
	n = 21
	panic("first")
}

func indirect() any { return recover() }

func dive(n int) int {
	if n == 0 {
		panic("bottom")
	}
	return dive(n-1) + 1
}

func rude(yield func(int) bool) {
	yield(1)
	yield(2)
}

func main() {
	s, text, array := []int{1, 2, 3}, "abc", [3]int{}
	minus, five, zero, huge := -1, 5, 0, ^uint(0)
	var tree *Tree
	var table map[string]int
	var shape Shape
	var x any = "s"
	var f func()
	shapes := []Shape{(*Square)(nil)}
	try("index", func() { _ = s[five] })
	try("negative", func() { s[minus] = 1 })
	try("unsigned", func() { _ = s[huge] })
	try("string", func() { _ = text[five] })
	try("array", func() { array[five]++ })
	try("high", func() { _ = s[:five] })
	try("low", func() { _ = s[five:] })
	try("below", func() { _ = s[minus:] })
	try("substring", func() { _ = text[:five] })
	try("of array", func() { _ = array[:five] })
	try("max", func() { _ = s[:1:five] })
	try("max of array", func() { _ = array[:1:five] })
	try("divide", func() { _ = five / zero })
	try("remainder", func() { _ = five % zero })
	try("shift", func() { _ = five << minus })
	try("nil field", func() { _ = tree.left })
	try("nil map", func() { table["a"]++ })
	try("nil method", func() { shape.Area() })
	try("nil func", func() { f() })
	try("nil defer", func() { defer f() })
	try("nil receiver", func() { shapes[0].Area() })
	try("assert", func() { _ = x.(int) })
	try("assert method", func() { _ = x.(Shape) })
	try("assert nil", func() { _ = shape.(Square) })
	try("assert nil interface", func() { _ = shape.(fmt.Stringer) })
	try("compare", func() { _ = any(s) == any(s) })
	try("hash", func() { map[any]int{1: 1}[s] = 1 })
	try("make", func() { _ = make([]int, minus) })
	try("make cap", func() { _ = make([]int, five, zero) })
	try("make constant cap", func() { _ = make([]int, five, 2) })
	try("make chan", func() { _ = make(chan int, minus) })
	try("to array", func() { _ = [4]int(s) })
	try("close nil", func() { close((chan int)(nil)) })
	try("close twice", func() { c := make(chan int); close(c); close(c) })
	try("send closed", func() { c := make(chan int); close(c); c <- 1 })
	try("nil panic", func() { panic(nil) })
	try("error", func() { panic(errors.New("mine")) })
	try("library", func() { _ = strings.Repeat("x", minus) })
	try("big", func() { new(big.Int).Div(big.NewInt(1), new(big.Int)) })
	try("empty max", func() { slices.Max(s[:0]) })
	try("callback", func() { sort.Slice(s, func(i, j int) bool { return s[i+five] < 0 }) })
	try("wait group", func() { new(sync.WaitGroup).Done() })
	try("indirect", func() { defer func() { indirect() }(); panic("kept") })
	try("deep", func() { dive(20000) })
	try("iterator", func() {
		for range rude {
			break
		}
	})
	fmt.Println(twice())
}
