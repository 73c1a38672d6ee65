package main

import "slices"

const debug = false

type flag bool

type box struct{ open bool }

var ready = func() bool { return /*1 0*/ len(table) > 0 && /*0 1*/ table["b"] }()

var table = map[string]bool{"a": true}

var either = /*0 1*/ ready || /*1 0*/ !ready

func F(n int) {
	conditions(n, true, false)
	loops(n)
	switches(n)
	for _, x := range /*3 1*/ []any{1, "a", nil} {
		kinds(x)
	}
	larger(1, 2)
	larger("b", "a")
	box{}.method()
}

func conditions(n int, yes bool, no flag) bool {
	if /*1 0*/ yes {
		println()
	}
	if /*0 1*/ !yes {
		println()
	} else if /*0 1*/ no {
		println()
	} else if /*1 0*/ flag(n > 1) {
		println()
	}
	if !( /*1 0*/ n > 0 && /*0 1*/ n > 5) || /*0 0*/ n == 9 {
		println()
	}
	if _, ok := table["z"]; /*1 0*/ !ok && ( /*1 0*/ table["a"]) {
		println()
	}
	if debug || /*1 0*/ identity( /*0 1*/ n < 0 || /*1 0*/ yes) {
		println()
	}
	if debug {
		println()
	}
	return /*0 1*/ n == 0 || /*1 0*/ yes && /*0 1*/ !yes
}

func identity(b bool) bool { return b }

func loops(n int) {
	for i := 0; /*3 1*/ i < n; i++ {
		for range /*3 3*/ i {
		}
	}
	for range /*2 1*/ 2 {
	}
	for range /*2 1*/ "é!" {
	}
	for range /*1 1*/ table {
	}
	for range /*1 0*/ [2]int{} {
		println()
		break
	}
	for range /*1 0*/ n {
		if /*1 0*/ n > 0 {
			break
		}
	}
	c := make(chan int, 1)
	c <- 1
	close(c)
	for range /*1 1*/ c {
	}
	for range /*2 1*/ slices.Values([]int{1, 2}) {
	}
	for x := range /*2 0*/ slices.Values([]int{1, 2, 3}) {
		if /*1 1*/ x == 2 {
			return
		}
	}
	for {
	}
}

func switches(n int) {
	switch n {
	case /*0 1*/ 1 /*1 0*/, 3:
		println()
	case /*0 0*/ 4:
		println()
	default:
	}
	switch {
	case /*0 1*/ n < 0:
		println()
	case /*1 0*/ n > 0 && /*1 0*/ !ready:
		println()
	}
}

func kinds(x any) {
	switch x.(type) {
	case /*1 2*/ int /*0 2*/, bool:
		println()
	case /*1 1*/ nil:
		println()
	}
}

func larger[T int | string](a, b T) T {
	if /*1 1*/ a > b {
		return a
	}
	return b
}

func (b box) method() {
	if /*0 1*/ b.open {
		println()
	}
}

func neverCalled(n int) {
	if /*0 0*/ n > 0 {
		println()
	}
}
