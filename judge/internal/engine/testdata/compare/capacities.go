// The lengths and capacities of the slices that Go and its library make.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"math/big"
	"math/rand"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

var kept any

// show keeps its slices, so that the compiler puts them on the heap.
func show[E any](name string, all ...[]E) {
	fmt.Print(name)
	for _, s := range all {
		kept = s
		fmt.Print(" ", len(s), "/", cap(s), "/", s == nil)
	}
	fmt.Println()
}

func growth[E any](name string, most int) {
	var s []E
	var zero E
	fmt.Print(name)
	for one := make([]E, 1); len(s) < most; {
		before := cap(s)
		if s = append(s, one...); cap(s) != before {
			kept = s
			fmt.Print(" ", cap(s))
		}
	}
	fmt.Println()
	for _, n := range []int{0, 1, 3, 5, 9, most} {
		part := make([]E, n)
		show(name, append([]E(nil), part...), append(part, part...))
		show(name, slices.Clone(part), slices.Clip(part[:n/2]), slices.Grow(part, 1), slices.Grow(part[:0], n), slices.Repeat(part, 3))
		show(name, slices.Concat(part, part[:n/2]), slices.Insert(part, n/2, zero), slices.Insert(part, n, part...), slices.Insert(part, 0))
		show(name, slices.Replace(part, 0, n/2, part...), slices.Replace(part, n/2, n), slices.Delete(part, 0, n/2))
		show(name, slices.Collect(slices.Chunk(part, 2*n/3+1))...)
	}
}

type node struct {
	next *node
	kids []node
}

func text(s string) {
	b := []byte(s)
	show("convert", b, append([]byte(nil), s...), append(b, s...))
	show("runes", bytes.Runes(b))
	show("bytes", bytes.Clone(b), bytes.Repeat(b, 3), bytes.ToUpper(b), bytes.TrimSpace(b), bytes.Join([][]byte{b, b}, b), bytes.ReplaceAll(b, b[:0], b))
	show("parts", bytes.Split(b, []byte(" "))...)
	show("fields", bytes.Fields(b)...)
	show("strings", strings.Split(s, " "), strings.SplitN(s, "", 3), strings.SplitAfter(s, " "), strings.Fields(s), regexp.MustCompile(`\w+`).FindAllString(s, -1))
	show("append", strconv.AppendQuote(nil, s), utf8.AppendRune(b, 'é'), fmt.Append(nil, s), fmt.Appendf(b, "%s", s), fmt.Appendln(nil, s, 1))
	all, _ := io.ReadAll(strings.NewReader(s))
	line, _ := bufio.NewReader(strings.NewReader(s)).ReadBytes(' ')
	show("read", all, line, bufio.NewWriter(io.Discard).AvailableBuffer())

	builder, buffer := new(strings.Builder), new(bytes.Buffer)
	builder.WriteString(s)
	buffer.WriteString(s)
	fmt.Println(builder.Cap(), buffer.Cap())
	builder.Grow(100)
	buffer.Grow(100)
	fmt.Fprint(builder, s, s)
	fmt.Println(builder.Cap(), buffer.Cap(), buffer.Available())
}

// A short conversion that stays in its function has room for 32 elements.
//
//go:noinline
func local(s string) {
	runes := []rune(s)
	fmt.Println(cap(runes), len(runes) > 9 || string(runes[6:9]) != "")
}

func timers() {
	timer, ticker := time.NewTimer(0), time.NewTicker(time.Millisecond)
	time.Sleep(5 * time.Millisecond)
	fmt.Println(len(timer.C), cap(timer.C), len(ticker.C), cap(ticker.C), cap(time.After(0)), timer.Stop(), timer.Stop())
}

func main() {
	growth[byte]("byte", 600)
	growth[int]("int", 600)
	growth[string]("string", 600)
	growth[[3]int32]("array", 600)
	growth[node]("node", 600)
	growth[struct{}]("empty", 10)
	growth[any]("any", 3000)
	growth[[2]struct {
		b   byte
		err error
	}]("errors", 600)
	for _, n := range []int{0, 1, 2, 5, 6, 30} {
		text(strings.Repeat("é ab c", n))
		local(strings.Repeat("é ab c", n))
	}
	show("collect", slices.Collect(slices.Values(make([]int, 600))), slices.AppendSeq(make([]int, 3), slices.Values(make([]int, 9))))
	show("others", rand.Perm(5), slices.Sorted(maps.Keys(map[int]int{1: 1, 2: 2, 3: 3})), make([]int, 2, 7)[1:], make([]int, 7)[1:2:4])
	show("big", big.NewInt(1<<40).Bytes())
	timers()
}
