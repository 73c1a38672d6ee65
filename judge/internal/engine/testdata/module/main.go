package main

import (
	"container/list"
	"errors"
	"fmt"

	_ "example.com/m/early"
	"example.com/m/log"
	other "example.com/m/other/shapes"
	"example.com/m/shapes"
	. "example.com/m/zoo"
)

var first = log.Note("main.first")

func init() { log.Note("main.init") }

// square has its own hidden, beside the one that it embeds.
type square struct{ shapes.Square }

func (square) hidden() string { return "main" }

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	fmt.Println(log.Lines, Count)
	s := square{shapes.Square{Side: 2}}
	fmt.Println(shapes.Hidden(s), s.hidden(), s.Area(), s)
	fmt.Printf("%T %T %T %#v %+v\n", s, &s.Square, other.Square{}, s.Square, other.Square{})
	fmt.Printf("%T %T %T\n", Cage[shapes.Square]{}, Cage[[]*list.List]{}, Cage[Cage[square]]{})
	fmt.Println(any(other.Square{}) == any(shapes.Square{}), errors.Is(shapes.Check(-1), shapes.ErrSide))
	for n := range (Cage[int]{Animals: []int{4, 5}}).All {
		Count += n
	}
	fmt.Println(Count, Order())
	try(func() { _ = any(s).(shapes.Square) })
	try(func() { _ = any(1).(shapes.Shape) })
	try(func() { shapes.Divide(0) })
}
