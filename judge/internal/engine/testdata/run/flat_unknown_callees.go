package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
)

func counter(step int) func() int {
	n := 0
	return func() int { n += step; return n }
}

// Each closure calls another of the same function, with its arguments swapped.
func chain(n int, next func(a, b int) int) func(a, b int) int {
	return func(a, b int) int {
		if next == nil {
			return a*10 + b
		}
		return next(b, a) + n*a
	}
}

type expr interface{ eval(x, y float64) float64 }
type (
	number float64
	first  struct{}
	swap   struct{ expr }
	sum    struct{ left, right expr }
	heavy  [600]float64
)

func (n number) eval(_, _ float64) float64 { return float64(n) }
func (first) eval(x, _ float64) float64    { return x }
func (s swap) eval(x, y float64) float64   { return s.expr.eval(y, x) + x/100 }
func (s *sum) eval(x, y float64) float64   { return s.left.eval(x, y) + s.right.eval(y, x) }

type walker interface{ walk(a, b int) int }
type link struct {
	next walker
	n    int
}
type end struct{ heavy }

func (l link) walk(a, b int) int { return l.next.walk(b, a)*l.n + a }
func (e end) walk(a, b int) int  { return a - b + int(e.heavy[1]) }

type problem int

func (p problem) Error() string { return "problem " + strconv.Itoa(int(p)) }

func double(x float64) float64 { return 2 * x }

type state func(int) (state, int)

func up(n int) (state, int)   { return down, n + 3 }
func down(n int) (state, int) { return up, n - 1 }

func main() {
	var counters []func() int
	var f func(a, b int) int
	for i := range 12 {
		counters, f = append(counters, counter(i)), chain(i, f)
	}
	total := 0
	for i := range 50 {
		total += counters[i%12]() + counters[i%2]() + f(i, 3)
	}
	e := expr(&sum{swap{&sum{first{}, number(4)}}, swap{first{}}})
	w := walker(link{link{link{end{heavy{1: 9}}, 2}, 3}, 4})
	bound, s, n := w.walk, state(up), 0
	for i, g := range []func(float64) float64{double, math.Sqrt, func(x float64) float64 { return e.eval(x, 1) }} {
		s, n = s(n)
		fmt.Println(total, g(9), w.walk(i, 7), bound(7, i), walker.walk(w, 1, i), n)
	}
	for _, err := range []error{problem(1), errors.New("native"), fmt.Errorf("wrapped: %w", problem(2))} {
		fmt.Println(err.Error())
	}
}
