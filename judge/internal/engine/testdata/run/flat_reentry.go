package main

import (
	"fmt"
	"iter"
	"sort"
	"strings"
	"sync"
)

// weigh is entered again by a callback, in the middle of its own recursion.
func weigh(n int) int {
	if n < 2 {
		return n + 1
	}
	before := weigh(n - 2)
	xs := []int{n - 1, 0, n - 2}
	sort.Slice(xs, func(i, j int) bool { return weigh(xs[i]) < weigh(xs[j]) })
	return before + xs[2]*n + weigh(n-1)
}

type tree struct {
	name string
	kids []*tree
}

func (t *tree) String() string {
	text := t.name
	for i, kid := range t.kids {
		text += fmt.Sprintf("(%d %v)", i, kid)
	}
	return text + strings.ToUpper(t.name)
}

// fib runs long enough to be interrupted, by goroutines that run it too.
func fib(n int, tag string) (int, string) {
	if n < 2 {
		return n, tag
	}
	a, _ := fib(n-1, tag)
	b, inner := fib(n-2, tag)
	if inner != tag {
		panic("mixed up")
	}
	return a + b, tag
}

// dive is abandoned by a panic, within a call of itself that goes on.
func dive(n, trap int) (sum int) {
	for i := range n {
		if n == trap {
			panic(n)
		}
		if n == 4 {
			sum += try(n-1, 2-i%2*2)
		} else {
			sum += i + dive(n-1, trap)
		}
	}
	return sum + n
}

func try(n, trap int) (result int) {
	defer func() {
		if r := recover(); r != nil {
			result = dive(2, 0) * 100
		}
	}()
	return dive(n, trap)
}

func later(n int, log *[]int) int {
	defer func() { *log = append(*log, n) }()
	if n > 0 {
		defer later(n-1, log)
		return n + later(n-1, log)
	}
	return 0
}

func countdown(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if n > 0 && yield(n) {
			for k := range countdown(n - 1) {
				if !yield(k * n) {
					return
				}
			}
		}
	}
}

func main() {
	fmt.Println(weigh(5), &tree{"a", []*tree{{"b", []*tree{{"c", nil}, {"d", nil}}}, {"e", nil}}})
	var wg sync.WaitGroup
	answers := make([]string, 3)
	for i := range answers {
		wg.Go(func() { answers[i] = fmt.Sprint(fib(14+i, strings.Repeat("t", i))) })
	}
	wg.Wait()
	var log []int
	fmt.Println(answers, dive(5, 0), later(2, &log))
	fmt.Println(log)
	a, stopA := iter.Pull(countdown(4))
	b, stopB := iter.Pull(countdown(3))
	defer stopA()
	defer stopB()
	for range 4 {
		x, _ := a()
		y, ok := b()
		fmt.Println(x, y, ok)
	}
}
